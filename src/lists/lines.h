// Cuts a text into lines, and CSV into cells.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/table.h"
#include "text/search.h"

namespace hangman {

constexpr bool is_ascii_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
constexpr bool is_ascii_byte(char c) { return (c & 0x80) == 0; }
constexpr bool starts_east_asian(char c) { return static_cast<unsigned char>(c) >= 0xE3; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

constexpr bool is_comment(std::string_view line) {
  if (line.empty() || is_ascii_letter(line.front())) return false;
  if (line.starts_with("* =") || line.starts_with("*=")) return true;  // "* = a hard word"
  return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

// "-----" or "=====", under a heading or between parts.
constexpr bool is_rule(std::string_view line) {
  return line.size() > 2 && all(line, [](char c) { return c == '-' || c == '=' || c == '*'; });
}

constexpr bool has_any_of(std::string_view text, std::string_view characters) {
  return any(text, [&](char c) { return contains(characters, c); });
}

// How far it is to the separator or to the end of the line. This looks at every byte of a list, so
// it takes eight at a time: subtracting from each byte borrows into its top bit if it is smaller.
inline std::size_t cell_size(std::string_view text, char separator) {
  constexpr std::uint64_t each = 0x0101010101010101;
  const auto below = [](std::uint64_t bytes, unsigned limit) {
    return (bytes - each * limit) & ~bytes & each * 0x80;
  };
  std::size_t at = 0;
  for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
    std::memcpy(&bytes, text.data() + at, sizeof bytes);
    const std::uint64_t found =
        below(bytes, '\r' + 1) | below(bytes ^ each * static_cast<unsigned char>(separator), 1);
    if (found == 0) continue;
    if (std::endian::native == std::endian::little) at += std::countr_zero(found) / 8;
    break;
  }
  while (at < text.size() && text[at] != separator && !is_line_end(text[at])) ++at;
  return at;
}

// Removes the first line and its ending (LF, CRLF or CR) from the text, and returns the line.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.data(), cell_size(text, '\n'));
  text.remove_prefix(line.size());
  if (!text.empty())
    text.remove_prefix(text.size() > 1 && text[0] == '\r' && text[1] == '\n' ? 2 : 1);
  return line;
}

// Enough of a text's lines to tell what kind it is: trimmed, and neither blank nor comments.
std::vector<std::string_view> first_lines(std::string_view text, std::size_t most = 100);

std::size_t estimated_lines(std::string_view text);  // From its start, with a quarter to spare.

// The text from its first line that is neither blank nor a comment.
std::string_view without_opening_comments(std::string_view text);

// The value of a "#name: value" line at the top of a text, as Anki and our packs write them.
std::optional<std::string_view> directive(std::string_view text, std::string_view name);

// Word processors and French typists put no-break spaces around the marks that readers look for.
bool has_odd_spaces(std::string_view text);
std::string with_plain_spaces(std::string_view text);

// Splits CSV and its relatives into rows of cells. It is forgiving, as spreadsheets are: a quote
// that does not enclose a whole cell is just a character.
class DelimitedRows {
 public:
  DelimitedRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  // The cells last as long as this object and its text.
  bool next(TableRow& row);

 private:
  bool at_comment() const;
  std::optional<std::string_view> take_quoted();

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
  bool started_ = false;
  std::deque<std::string> unescaped_;
};

}  // namespace hangman
