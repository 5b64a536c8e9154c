#include "play/library.h"

#include <algorithm>
#include <utility>

#include "algorithms/sort.h"
#include "history/record.h"
#include "lists/answers.h"
#include "play/round.h"
#include "text/hashing.h"
#include "text/languages.h"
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

}  // namespace

std::string label_of(const ListOnOffer& list) {
  if (const Pack* pack = pack_named(list.name)) return tr(pack->label);
  return list.title.empty() ? list.name : list.title;
}

Lexicon narrowed(Lexicon lexicon, const Choices& choices) {
  if (choices.difficulty) {
    // A topic is played whole if that part of it would not fill a round.
    const std::vector<std::size_t> words = words_of(lexicon, *choices.difficulty);
    const Pack* pack = pack_named(choices.list);
    if (pack == nullptr || !pack->is_topic() || words.size() >= words_in_topic_round)
      lexicon = lexicon.part(words);
  }
  if (choices.traits().is_marked && choices.games) {
    std::vector<std::size_t> words = words_to_set(lexicon, *choices.games, choices.seed);
    merge_sort(words, std::less<>());
    lexicon = lexicon.part(words);
  }
  // A few rare English words have no clue to be spelt from, and a user cannot mend that.
  if (choices.spell_first && choices.list == default_pack)
    lexicon = lexicon.part(words_where(lexicon, [&](auto i) { return !lexicon.clue(i).empty(); }));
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
  const auto indices = words_where(lexicon, [&](auto i) -> bool { return is_missed[i]; });
  if (indices.empty()) throw Error(Message::verbatim("nobody has missed any of its words"));
  return lexicon.part(indices);
}

bool needs_dictionary(const Record& game) {
  return deals(game.mode, Dealing::by_friend) && language_of(game.language) == "en" &&
         !game.strict_accents;
}

WordsOfGame words_of_game(const Record& game, Lexicon list) {
  if (traits_of(game.mode).is_marked) {
    // A homework may have been a part of the list. A game does not keep the seed that picked that
    // part, so we try the part that is set without a seed, and otherwise go by the whole list.
    Lexicon set = narrowed(list, {.mode = game.mode, .games = game.set_size});
    return {game.list_id.starts_with(set.fingerprint()) ? std::move(set) : std::move(list)};
  }
  const bool has_changed = !game.list_id.empty() && !needs_dictionary(game) &&
                           !game.list_id.starts_with(list.fingerprint());
  return {std::move(list), has_changed};
}

Solver solver_of(const Record& game, const Lexicon& words, Strategy strategy) {
  const bool is_friends = deals(game.mode, Dealing::by_friend);
  return {words, strategy, is_friends ? Secret::thought_of : Secret::dealt};
}

Review review_of(const Record& game, Solver& solver) {
  const Game played = replay(game, solver.lexicon().alphabet());
  if (played.outcome().value_or(Outcome::draw) != game.outcome || played.misses() != game.misses)
    throw Error(msg("this game was played with another alphabet, so it cannot be reviewed"));
  return review(solver, played, traits_of(game.mode).host_dodges, game.hints);
}

std::vector<Topic> topics_of(Library& library, History& history, GameFilter games,
                             const std::string& language) {
  const std::vector<ListOnOffer> lists = library.lists();
  HashTable<std::string_view, TopicTally> tallies;
  for (const Pack& pack : built_in_packs) {
    const auto is_it = [&](const ListOnOffer& list) { return list.name == pack.name; };
    if (!pack.is_topic() || !any(lists, is_it)) continue;
    try {
      const Lexicon words =
          library.load({.list = std::string(pack.name), .language = language}).lexicon;
      tallies.insert(pack.name, {{&pack, words.size()}, words});
    } catch (const Error&) {
      continue;  // The options that the game was started with leave none of its words.
    }
  }

  games.mode = Mode::normal;
  history.each_game(games, [&](const Record& game) {
    if (tallies.lookup(game.list) != nullptr) tallies[game.list].add(game);
  });
  return mapped(tallies, [](const auto& tally) { return tally.value.topic; });
}

}  // namespace hangman
