// Insertion sort and merge sort. Both are stable: items that tie stay in the order they came in.
// A range of items starts at index `begin` and stops just before `end`. std::move hands an item
// over, which is quicker than copying. `less(a, b)` says whether a belongs before b. In the call
// `merge_sort(words, comes_before)` there is no () after comes_before, so the function itself is
// passed. `Less` becomes the type of a pointer to it, and less(a, b) calls comes_before(a, b).
#pragma once

#include <cstddef>
#include <utility>

namespace hangman {

// As one sorts a hand of cards: take the next item, and shift the greater ones right to make room.
// O(n * n), but the fastest way to sort a handful of items.
template <typename Items, typename Less>
void insertion_sort(Items& items, std::size_t begin, std::size_t end, Less less) {
  for (std::size_t next = begin + 1; next < end; ++next) {
    auto item = std::move(items[next]);
    std::size_t gap = next;
    while (gap > begin && less(item, items[gap - 1])) {
      items[gap] = std::move(items[gap - 1]);
      --gap;
    }
    items[gap] = std::move(item);
  }
}

// Joins the two sorted halves that meet at `middle`. The left half moves out of the way. Then the
// smaller of the two halves' front items goes to index `out`, again and again. When the left half
// runs out, what remains of the right half is in its place already.
template <typename Items, typename Less>
void merge_halves(Items& items, std::size_t begin, std::size_t middle, std::size_t end, Less less) {
  Items left_half;
  left_half.reserve(middle - begin);
  for (std::size_t i = begin; i < middle; ++i) left_half.push_back(std::move(items[i]));

  std::size_t left = 0;
  std::size_t right = middle;
  for (std::size_t out = begin; left < left_half.size(); ++out) {
    if (right < end && less(items[right], left_half[left])) {
      items[out] = std::move(items[right]);
      ++right;
    } else {
      items[out] = std::move(left_half[left]);
      ++left;
    }
  }
}

// Recursion: sort each half in the same way, then merge them, unless they are in order as they are.
// O(n log n): there are log n levels of halving, and each level merges n items in all.
template <typename Items, typename Less>
void merge_sort(Items& items, std::size_t begin, std::size_t end, Less less) {
  if (end - begin <= 16) {  // The base case, which ends the recursion.
    insertion_sort(items, begin, end, less);
    return;
  }
  const std::size_t middle = (begin + end) / 2;
  merge_sort(items, begin, middle, less);
  merge_sort(items, middle, end, less);
  if (less(items[middle], items[middle - 1])) merge_halves(items, begin, middle, end, less);
}

template <typename Items, typename Less>
void merge_sort(Items& items, Less less) {
  merge_sort(items, 0, items.size(), less);
}

}  // namespace hangman
