#include "play/library.h"

#include <algorithm>
#include <utility>

#include "algorithms/sort.h"
#include "history/record.h"
#include "lists/answers.h"
#include "play/round.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/strings.h"

namespace hangman {
namespace {

struct TopicTally {
  // Every five games make a round. As in a session, games with different `list_id`s, such as those
  // at two difficulties, are counted apart.
  struct Rounds {
    std::size_t games = 0;
    int points = 0;  // Of the round in hand.
  };

  Topic topic;
  std::optional<Lexicon> lexicon;
  NumberTable<std::size_t, bool> won;
  HashTable<std::string, Rounds> rounds;

  void add(const Record& game) {
    const std::optional<std::size_t> word = lexicon->lookup(game.word);
    if (!word) return;
    if (game.outcome == Outcome::win) won.insert(*word);
    topic.words_won = won.size();
    Rounds& so_far = rounds[game.list_id];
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

// A topic is played whole if that part of it would not fill a round.
Lexicon of_difficulty(const Lexicon& lexicon, Difficulty difficulty, const Pack* pack) {
  const std::vector<std::size_t> words = words_of(lexicon, difficulty);
  const bool is_too_few =
      pack != nullptr && pack->is_topic() && words.size() < words_in_topic_round;
  return is_too_few ? lexicon : lexicon.part(words);
}

Lexicon with_clues(const Lexicon& lexicon) {
  std::vector<std::size_t> words;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (!lexicon.clue(i).empty()) words.push_back(i);
  return lexicon.part(words);
}

}  // namespace

std::string label_of(const ListOnOffer& list) {
  if (const Pack* pack = pack_named(list.name)) return tr(pack->label);
  return list.title.empty() ? list.name : list.title;
}

Lexicon narrowed(Lexicon lexicon, const Choices& choices) {
  if (choices.difficulty)
    lexicon = of_difficulty(lexicon, *choices.difficulty, pack_named(choices.list));
  if (choices.traits().is_marked && choices.games) {
    std::vector<std::size_t> words = words_to_set(lexicon, *choices.games, choices.seed);
    merge_sort(words, std::less<>());
    lexicon = lexicon.part(words);
  }
  // A few rare English words have no clue to be spelt from, and a user cannot mend that.
  if (choices.spell_first && choices.list == default_pack) lexicon = with_clues(lexicon);
  return choices.strict_accents ? lexicon.with_strict_accents(true) : std::move(lexicon);
}

std::string synonyms_left_out(const Lexicon& whole, const Lexicon& part, const Choices& choices) {
  if (!choices.spell_first || part.size() == whole.size()) return "";
  HashTable<std::string, bool> clues;
  for (std::size_t i = 0; i < part.size(); ++i)
    if (!part.clue(i).empty()) clues.insert(ascii_lower(part.clue(i)));
  std::string lines;
  for (std::size_t i = 0; i < whole.size(); ++i)
    if (clues.lookup(ascii_lower(whole.clue(i))) != nullptr && !part.lookup(whole.spelling(i)))
      lines += entry_line(whole.entry(i)) + '\n';
  return lines;
}

std::string words_without_clues(const Lexicon& lexicon) {
  return first_words_where(lexicon, [](const Entry& entry) { return entry.clue.empty(); });
}

void check_spellable(const Lexicon& lexicon, const Choices& choices) {
  if (!choices.spell_first || choices.dictation) return;
  if (const std::string words = words_without_clues(lexicon); !words.empty())
    throw Error(
        msg("a word cannot be spelt without a clue, a picture or dictation, and these "
            "have none: {words}",
            {{"words", words}}));
}

Lexicon missed_part(const Lexicon& lexicon, History& history) {
  std::vector<bool> is_missed(lexicon.size());
  history.each_game({}, [&](const Record& game) {
    if (is_right(game)) return;
    if (const auto index = lexicon.lookup(game.word)) is_missed[*index] = true;
  });
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (is_missed[i]) indices.push_back(i);
  if (indices.empty()) throw Error(Message::verbatim("nobody has missed any of its words"));
  return lexicon.part(indices);
}

std::vector<Topic> topics_of(Library& library, History& history, GameFilter games,
                             const std::string& language) {
  const std::vector<ListOnOffer> lists = library.lists();
  HashTable<std::string_view, TopicTally> tallies;
  for (const Pack& pack : built_in_packs) {
    const auto is_it = [&](const ListOnOffer& list) { return list.name == pack.name; };
    if (!pack.is_topic() || !any(lists, is_it)) continue;
    if (const auto words = words_of_topic(library, pack, language))
      tallies.insert(pack.name, {{&pack, words->size()}, words});
  }

  games.mode = Mode::normal;
  history.each_game(games, [&](const Record& game) {
    if (tallies.lookup(game.list) != nullptr) tallies[game.list].add(game);
  });

  std::vector<Topic> topics;
  for (const auto& tally : tallies) topics.push_back(tally.value.topic);
  return topics;
}

}  // namespace hangman
