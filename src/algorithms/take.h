// Taking a text apart without copying it.
#pragma once

#include <string_view>

#include "algorithms/search.h"

namespace hangman {

// Removes what comes before the first `end`, with the `end`, and returns it. With none, takes all.
constexpr std::string_view take_until(std::string_view& text, char end) {
  const std::string_view first = text.substr(0, index_of(text, end).value_or(text.size()));
  text.remove_prefix(first.size() < text.size() ? first.size() + 1 : first.size());
  return first;
}

}  // namespace hangman
