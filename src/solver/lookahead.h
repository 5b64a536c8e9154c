// The search for the letter that loses the fewest words: branch and bound, with a memo.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/position.h"

namespace hangman {

// Which letters a search tries, commonest first, and when it gives up.
struct Effort {
  std::size_t first_width = 1;  // How many for the guess at hand,
  std::size_t width = 1;        // and for each one after it,
  int share = 0;                // if they hit this percentage of what the commonest does.
  std::int64_t work = 0;        // In rows of the grid read.
};

struct Plan {
  char32_t key = 0;
  std::size_t lost = 0;  // Of the position's words.
};

// Nothing if the work runs out. `letters` is the position's tally, and not empty.
std::optional<Plan> look_ahead(const Position& position, const std::vector<Tally>& letters,
                               const Effort& effort);

}  // namespace hangman
