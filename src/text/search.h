// Looking through texts and lists, beyond the two searches of algorithms/search.h.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

#include "algorithms/search.h"

namespace hangman {

// The index of the first item, at `from` or later, that `matches`.
template <typename Items, typename Predicate>
constexpr std::optional<std::size_t> linear_search(const Items& items, Predicate matches,
                                                   std::size_t from = 0) {
  for (std::size_t i = from; i < std::size(items); ++i)
    if (matches(items[i])) return i;
  return std::nullopt;
}

template <typename Items, typename Value>
constexpr std::optional<std::size_t> index_of(const Items& items, const Value& value,
                                              std::size_t from = 0) {
  const auto equal = [&](const auto& item) { return item == value; };
  return linear_search(items, equal, from);
}

template <typename Items, typename Predicate>
constexpr bool any(const Items& items, Predicate matches) {
  return linear_search(items, matches).has_value();
}

template <typename Items, typename Predicate>
constexpr bool all(const Items& items, Predicate matches) {
  return !any(items, [&](const auto& item) { return !matches(item); });
}

template <typename Items, typename Predicate>
std::size_t count_with(const Items& items, Predicate matches) {
  return std::count_if(items.begin(), items.end(), matches);
}

// The first item that `matches`, or null.
template <typename Items, typename Predicate>
auto* first_with(Items& items, Predicate matches) {
  const auto index = linear_search(items, matches);
  return index ? &items[*index] : nullptr;
}

// These two stand in for the views of <ranges>, which the page's compiler lacks.
template <typename Items, typename Predicate>
auto those_with(const Items& items, Predicate matches) {
  std::vector<std::decay_t<decltype(*items.begin())>> found;
  std::copy_if(items.begin(), items.end(), std::back_inserter(found), matches);
  return found;
}

template <typename Items, typename Change>
auto mapped(const Items& items, Change change) {
  std::vector<std::decay_t<std::invoke_result_t<Change, decltype(*items.begin())>>> changed;
  changed.reserve(items.size());
  for (const auto& item : items) changed.push_back(std::invoke(change, item));
  return changed;
}

constexpr double share_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

template <typename Items, typename Predicate>
double share_with(const Items& items, Predicate matches) {
  return share_of(count_with(items, matches), items.size());
}

// Where `part` first stands in `text`, at `from` or later.
constexpr std::optional<std::size_t> search_text(std::string_view text, std::string_view part,
                                                 std::size_t from = 0) {
  for (std::size_t i = from; i + part.size() <= text.size(); ++i)
    if (part.empty() || (text[i] == part[0] && text.substr(i, part.size()) == part)) return i;
  return std::nullopt;
}

// Removes what comes before the first `end`, with the `end`, and returns it. With none, takes all.
constexpr std::string_view take_until(std::string_view& text, char end) {
  const std::string_view first = text.substr(0, index_of(text, end).value_or(text.size()));
  text.remove_prefix(first.size() < text.size() ? first.size() + 1 : first.size());
  return first;
}

// The fewest slips of the hand that turn one text into the other. A slip adds, drops or changes a
// character, or swaps two neighbours. `slips[i][j]` is the answer for the first i characters of `a`
// and the first j of `b`, and follows from the answers for shorter starts. O(nm).
inline std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) slips[i][0] = i;
  for (std::size_t j = 0; j <= b.size(); ++j) slips[0][j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i)
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      slips[i][j] = std::min({changed, slips[i - 1][j] + 1, slips[i][j - 1] + 1});
      const bool are_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (are_swapped) slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  return slips.back().back();
}

}  // namespace hangman
