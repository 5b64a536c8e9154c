// Games in which the player types the whole word before any tile shows. What they typed is the
// game's first guess. If they passed instead, being shown the tiles is recorded as a clue.
#pragma once

#include <string>
#include <string_view>

#include "board/game.h"
#include "history/summary.h"

namespace hangman {

// The `list_id` of such a game ends in this, so that Friday's spelling test is another homework
// than Wednesday's game on the same words.
constexpr std::string_view spell_first_suffix = "-spelling";

constexpr bool is_spell_first(std::string_view list_id) {
  return list_id.ends_with(spell_first_suffix);
}

// Whether the word earns its mark: by a win, or if it had to be spelt first, by that spelling.
constexpr bool is_right(const Summary& game) {
  const bool was_spelt_right = game.guesses == 1 && game.clues == 0;
  return game.outcome == Outcome::win && (!is_spell_first(game.list_id) || was_spelt_right);
}

// In capitals. It is empty if the player passed or gave up.
inline std::string typed_spelling(const Record& game) {
  if (game.clues > 0 || game.guesses.empty() || !game.guesses.front().starts_with(word_prefix))
    return "";
  return game.guesses.front().substr(word_prefix.size());
}

}  // namespace hangman
