// How hard the solver thinks, and what each strategy makes of a position.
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

// A page cannot think in the background, so there `deep` and `exact` get only a moment. If that is
// not enough, they settle for what `quick` says.
void keep_searches_short();

struct BestLetter {
  char32_t key = 0;       // 0 if the words hold no letter that is still to try.
  bool narrowed = false;  // The strategy's own search was too much work, and a lesser one stood in.
};

// This and `weight_lost` change nothing, so several threads may call them at once.
BestLetter best_letter(const Position& position, Strategy strategy,
                       const KeepGoing& keep_going = {});

// The weight of the words that the strategy expects to lose. The position is one of several, which
// have `out_of` words in all. Each gets its share of the work that is allowed for one search.
double weight_lost(const Position& position, Strategy strategy, std::size_t out_of);

}  // namespace hangman
