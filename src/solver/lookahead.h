// The search for the letter that loses least: branch and bound, with a memo.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/position.h"
#include "solver/strategy.h"

namespace hangman {

// Which letters a search considers: the `letters` commonest, as long as they hit `share` percent of
// what the commonest of all does.
struct Breadth {
  std::size_t letters = 1;
  int share = 0;
};

struct Effort {
  Breadth first;           // For the guess at hand,
  Breadth later;           // and for each one after it.
  bool shortlist = false;  // Whether a narrow search picks out the few that deserve a full one.
  std::int64_t work = 0;   // When to give up, in rows of the grid read.
};

struct SearchResult {
  char32_t key = 0;
  double lost = 0;  // The weight of the words that are lost even so.
};

// Nothing if the work runs out, or if it is stopped. `letters` are the position's, and not empty.
std::optional<SearchResult> look_ahead(const Position& position, std::vector<LetterCount> letters,
                                       const Effort& effort, const KeepGoing& keep_going = {});

}  // namespace hangman
