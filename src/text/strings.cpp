#include "text/strings.h"

#include <fmt/format.h>

#include <charconv>
#include <climits>

#include "text/utf8.h"

namespace hangman {

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (const auto end = index_of(text, separator)) {
    parts.push_back(text.substr(0, *end));
    text.remove_prefix(*end + 1);
  }
  parts.push_back(text);
  return parts;
}

bool is_among(std::string_view word, std::string_view words) {
  while (take_until(words, ' ') != word)
    if (words.empty()) return false;
  return true;
}

std::string hex_text(std::uint64_t number) { return fmt::format("{:016x}", number); }

std::string escaped_markup(std::string_view text) {
  std::string escaped;
  for (const char32_t c : characters_of(text)) {
    const bool is_forbidden = c == 0xFFFE || c == 0xFFFF;  // XML has no way to write these.
    if (c == '&' || c == '<' || c == '>')
      escaped += fmt::format("&#{};", static_cast<int>(c));
    else
      append(escaped, is_forbidden ? replacement_character : c);
  }
  return escaped;
}

std::optional<int> whole_number(std::string_view text, int base) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value, base);
  if (result.ec != std::errc() || result.ptr != end || text.front() == '-') return std::nullopt;
  return value;
}

std::uint64_t number_between(std::uint64_t least, std::uint64_t most, std::string_view text) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  const bool is_too_large = result.ec == std::errc::result_out_of_range || number > most;
  const bool is_too_small = result.ec != std::errc() || result.ptr != end || number < least;
  // A limit that is only that of the computer's numbers is not worth telling until it is passed.
  if (is_too_small && !is_too_large && most >= INT_MAX)
    throw Error(msg("\"{text}\" is not a whole number of {least} or more",
                    {{"text", text}, {"least", std::to_string(least)}}));
  if (is_too_small || is_too_large)
    throw Error(
        msg("\"{text}\" is not a whole number from {least} to {most}",
            {{"text", text}, {"least", std::to_string(least)}, {"most", std::to_string(most)}}));
  return number;
}

}  // namespace hangman
