#include "app/topics.h"

#include <algorithm>
#include <utility>

#include "messages/error.h"
#include "session/round.h"
#include "text/hashing.h"

namespace hangman {
namespace {

struct TopicTally {
  // The games are counted off in rounds as a session does it, for each `list_id` by itself.
  struct Rounds {
    std::size_t games = 0;
    int points = 0;  // Of the round in hand.
  };

  Topic topic;
  std::optional<Lexicon> lexicon;
  NumberTable<std::size_t, bool> won;
  HashTable<std::string, Rounds> rounds;

  void add(const Summary& game) {
    const std::optional<std::size_t> word = lexicon->lookup(game.word);
    if (!word) return;
    if (game.outcome == Outcome::win) won.insert(*word);
    topic.words_won = won.size();
    Rounds& so_far = rounds[std::string(game.list_id)];
    so_far.points += points(game);
    if (++so_far.games % words_in_topic_round == 0)
      topic.best_round = std::max(topic.best_round, std::exchange(so_far.points, 0));
  }
};

// Nothing if the options that the game was started with leave none of its words.
std::optional<Lexicon> words_of_topic(Library& library, const Pack& pack,
                                      const std::string& language) try {
  return library.load({.list = std::string(pack.name), .language = language}).lexicon;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

std::vector<Topic> topics_of(Library& library, const History& history,
                             const std::string& language) {
  const std::vector<ListOnOffer> lists = library.lists();
  HashTable<std::string_view, TopicTally> tallies;
  for (const Pack& pack : built_in_packs) {
    const auto is_it = [&](const ListOnOffer& list) { return list.name == pack.name; };
    if (!pack.is_topic() || !any(lists, is_it)) continue;
    if (const auto words = words_of_topic(library, pack, language))
      tallies.insert(pack.name, {{&pack, words->size()}, words});
  }

  GameFilter filter = history.filter();
  filter.mode = Mode::normal;
  history.of(filter).each_summary([&](const Summary& game) {
    if (tallies.lookup(game.list) != nullptr) tallies[game.list].add(game);
  });

  std::vector<Topic> topics;
  for (const auto& tally : tallies) topics.push_back(tally.value.topic);
  return topics;
}

}  // namespace hangman
