#include "lists/formats/text_lines.h"

#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t sample_lines = 100;
constexpr std::size_t sample_line_bytes = 8192;

// Text that is copied from a PDF has a form feed before the first line of each page.
bool is_odd_space(char32_t c) {
  return c == '\f' || (c >= 0x80 && unicode::kind(c) == unicode::Kind::space);
}

}  // namespace

std::vector<std::string_view> first_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < sample_lines)
    if (const auto line = trimmed(take_line(text));
        !line.empty() && !is_comment(line) && !is_rule(line))
      lines.push_back(line.substr(0, sample_line_bytes));
  return lines;
}

std::string_view without_opening_comments(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest)
    if (const auto line = trimmed(take_line(rest)); !line.empty() && !is_comment(line)) break;
  return text;
}

bool has_odd_spaces(std::string_view text) {
  while (!text.empty())
    if (is_odd_space(take_character(text))) return true;
  return false;
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    append(plain, is_odd_space(character) ? U' ' : character);
  }
  return plain;
}

}  // namespace hangman
