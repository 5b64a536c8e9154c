// Small tools for the ASCII syntax of files and commands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// Sixteen digits. Ids and fingerprints are stored in this form.
std::string hex_text(std::uint64_t number);

// The text as it may stand between the tags of HTML or XML.
std::string escaped_markup(std::string_view text);

// The value of a text that is all digits and fits an int.
std::optional<int> whole_number(std::string_view text, int base = 10);

// The same for a number that a person gave. Throws an Error that says what is allowed.
std::uint64_t number_between(std::uint64_t least, std::uint64_t most, std::string_view text);

}  // namespace hangman
