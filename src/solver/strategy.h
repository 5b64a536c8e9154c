// How hard the solver thinks.
#pragma once

#include <array>
#include <string_view>

namespace hangman {

enum class Strategy { greedy, quick, deep, exact };
constexpr std::array<std::string_view, 4> names_of(Strategy /*unused*/) {
  return {"greedy", "quick", "deep", "exact"};
}

}  // namespace hangman
