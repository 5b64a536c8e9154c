#include "play/puzzles.h"

#include <algorithm>
#include <climits>

#include "solver/typed_board.h"

namespace hangman {

const Lexicon& Puzzles::words() {
  if (!words_) words_ = library_.words_of("en");
  if (!words_) throw Error(msg("that cannot be chosen here"));
  return *words_;
}

Solver& Puzzles::solver(const Choices& choices) {
  if (!solver_) solver_.emplace(words(), choices.strategy, Secret::thought_of);
  return *solver_;
}

// We do not know how many lives the other game has, so we assume that at least one is left.
Board Puzzles::board(std::string_view pattern, std::string_view wrong, const Choices& choices) {
  Board board = read_board(pattern, wrong, INT_MAX, words().alphabet());
  board.lives = std::max(1, choices.rules().lives() - static_cast<int>(board.missed.size()));
  return board;
}

}  // namespace hangman
