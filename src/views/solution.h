// What the solver makes of a board that somebody has copied from another game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "solver/solver.h"

namespace hangman {

struct Solution {
  Advice advice;
  std::vector<std::string> words;      // The likeliest of the listed words that fit.
  std::vector<std::string> spellings;  // If none fits, as for a phrase: what it might be.
};

// Without a limit there are at most 20 words, or 10 spellings.
Solution solution_of(Solver& solver, const Board& board, std::optional<int> limit = {});

}  // namespace hangman
