// Small tools for the ASCII syntax of files and commands: blanks, separators, numbers and names.
#pragma once

#include <fmt/ranges.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"
#include "text/search.h"

namespace hangman {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string ascii_lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

template <typename Items>
std::string joined_with(std::string_view gap, const Items& items) {
  return fmt::format("{}", fmt::join(items, gap));
}

// Whether the word is one of those, which have spaces between them.
bool is_among(std::string_view word, std::string_view words);

// Sixteen digits. Ids and fingerprints are stored in this form.
std::string hex_text(std::uint64_t number);

// The text as it may stand between the tags of HTML or XML.
std::string escaped_markup(std::string_view text);

// The value of a text that is all digits and fits an int.
std::optional<int> whole_number(std::string_view text, int base = 10);

// The same for a number that a person gave. Throws an Error that says what is allowed.
std::uint64_t number_between(std::uint64_t least, std::uint64_t most, std::string_view text);

// To and from the names by which users and files know the values of an enumeration. It takes part
// by declaring `names_of(Enum)`: an array of its names, in order.
template <typename Enum>
constexpr std::string_view name_of(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
Enum named(std::string_view name) {
  constexpr auto names = names_of(Enum{});
  if (const auto index = index_of(names, name)) return static_cast<Enum>(*index);
  throw Error(
      Message::verbatim(fmt::format("\"{}\" is not one of {}", name, fmt::join(names, ", "))));
}

}  // namespace hangman
