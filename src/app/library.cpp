#include "app/library.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "algorithms/sort.h"
#include "history/spell_first.h"
#include "messages/error.h"

namespace hangman {

std::string label_of(const ListOnOffer& list) {
  if (const Pack* pack = pack_named(list.name)) return tr(pack->label);
  return list.title.empty() ? list.name : list.title;
}

Lexicon narrowed(Lexicon lexicon, const Choices& choices) {
  if (choices.difficulty) lexicon = lexicon.part(words_of(lexicon, *choices.difficulty));
  if (choices.way().is_marked && choices.games) {
    std::vector<std::size_t> words = words_to_set(lexicon, *choices.games, choices.seed);
    merge_sort(words, std::less<>());
    lexicon = lexicon.part(words);
  }
  return choices.strict_accents ? lexicon.with_strict_accents(true) : std::move(lexicon);
}

std::string words_without_clues(const Lexicon& lexicon) {
  constexpr std::size_t most = 5;
  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < lexicon.size() && words.size() <= most; ++i)
    if (lexicon.clue(i).empty()) words.push_back(words.size() < most ? lexicon.spelling(i) : "...");
  return fmt::format("{}", fmt::join(words, ", "));
}

void check_spellable(const Lexicon& lexicon, const Choices& choices) {
  if (!choices.spell_first || choices.dictation) return;
  if (const std::string words = words_without_clues(lexicon); !words.empty())
    throw Error(
        msg("a word cannot be spelt without a clue, a picture or dictation, and these "
            "have none: {words}",
            {{"words", words}}));
}

Lexicon missed_part(const Lexicon& lexicon, const History& history) {
  std::vector<bool> is_missed(lexicon.size());
  history.each_summary([&](const Summary& game) {
    if (is_right(game)) return;
    if (const auto index = lexicon.lookup(game.word)) is_missed[*index] = true;
  });
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (is_missed[i]) indices.push_back(i);
  if (indices.empty()) throw Error(Message::verbatim("nobody has missed any of its words"));
  return lexicon.part(indices);
}

}  // namespace hangman
