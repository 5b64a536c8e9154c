// Stable sorts: insertion sort, and a recursive merge sort that hands it the short runs.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace hangman {

// O(n²), but the fastest way to sort a handful of items, and it allocates nothing.
template <typename T, typename Less = std::less<>>
void insertion_sort(std::span<T> items, Less less = {}) {
  for (std::size_t next = 1; next < items.size(); ++next) {
    T item = std::move(items[next]);
    std::size_t gap = next;
    for (; gap > 0 && less(item, items[gap - 1]); --gap) items[gap] = std::move(items[gap - 1]);
    items[gap] = std::move(item);
  }
}

namespace sorting {

constexpr std::size_t short_run = 16;

// Merges the sorted runs before and after `middle`. Only the left one has to move out of the way.
template <typename T, typename Less>
void merge(std::span<T> items, std::size_t middle, std::vector<T>& left, Less less) {
  left.assign(std::move_iterator(items.begin()), std::move_iterator(items.begin() + middle));
  std::size_t right = middle;
  std::size_t out = 0;
  for (T& item : left) {
    while (right < items.size() && less(items[right], item))
      items[out++] = std::move(items[right++]);
    items[out++] = std::move(item);
  }
}

template <typename T, typename Less>
void merge_sort(std::span<T> items, std::vector<T>& spare, Less less) {
  if (items.size() <= short_run) return insertion_sort(items, less);
  const std::size_t middle = items.size() / 2;
  merge_sort(items.first(middle), spare, less);
  merge_sort(items.subspan(middle), spare, less);
  if (less(items[middle], items[middle - 1])) sorting::merge(items, middle, spare, less);
}

}  // namespace sorting

// O(n log n) time, and room for half the items.
template <typename Items, typename Less = std::less<>>
void merge_sort(Items& items, Less less = {}) {
  using T = typename Items::value_type;
  std::vector<T> spare;
  spare.reserve(items.size() / 2);
  sorting::merge_sort(std::span<T>(items.data(), items.size()), spare, less);
}

}  // namespace hangman
