// Linear and binary search. They are templates: the compiler fills in `Items` from each call, so
// one function serves a string of letters and a vector of words alike.
#pragma once

#include <cstddef>

namespace hangman {

// Linear search looks at the items one by one: O(n), but they may be in any order.
// `constexpr` lets the full game search while it is being compiled. It changes nothing else.
template <typename Items, typename Value>
constexpr bool contains(const Items& items, const Value& value) {
  for (const auto& item : items)
    if (item == value) return true;
  return false;
}

// Binary search halves what is left with each look: O(log n), but the items must be sorted.
// `less(a, b)` is a function that says whether a belongs before b. The result is the index of the
// value if it is there, and otherwise the index where it would go, which may be items.size().
template <typename Items, typename Value, typename Less>
std::size_t binary_search(const Items& items, const Value& value, Less less) {
  std::size_t low = 0;              // Every item before this belongs before the value.
  std::size_t high = items.size();  // No item from here on does.
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    if (less(items[middle], value))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

}  // namespace hangman
