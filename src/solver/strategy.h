// How hard the solver thinks.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string_view>

#include "solver/position.h"

namespace hangman {

enum class Strategy { greedy, quick, deep, exact };
constexpr std::array<std::string_view, 4> names_of(Strategy /*unused*/) {
  return {"greedy", "quick", "deep", "exact"};
}

// A long search calls this about every 50 ms, and on false settles for what `quick` would say.
using KeepGoing = std::function<bool()>;

// What each strategy makes of a position. These are pure functions, and safe in threads.

struct BestLetter {
  char32_t key = 0;       // 0 if the words hold no letter that is still to try.
  bool narrowed = false;  // The strategy's own search was too much work, and a lesser one stood in.
};

BestLetter best_letter(const Position& position, Strategy strategy,
                       const KeepGoing& keep_going = {});

// The weight of the words that the strategy expects to lose. A caller that asks about all the
// families of `out_of` words gets one search's work shared between them.
double weight_lost(const Position& position, Strategy strategy, std::size_t out_of);

}  // namespace hangman
