#include "readers/layout/lines.h"

#include <array>

#include "text/tidy.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sample_lines = 100;
constexpr std::size_t sample_line_bytes = 8192;
constexpr std::array bullets = {"- [ ]"sv, "- [x]"sv, "- "sv, "* "sv, "+ "sv, "-\t"sv,   "*\t"sv,
                                "[ ]"sv,   "[x] "sv,  "•"sv,  "◦"sv,  "▪"sv,  "●"sv,     "‣"sv,
                                "·"sv,     "– "sv,    "— "sv, "☐"sv,  "✓"sv,  "\uF0B7"sv};
constexpr std::array<std::array<std::string_view, 2>, 9> quotes = {{{"\"", "\""},
                                                                    {"'", "'"},
                                                                    {"“", "”"},
                                                                    {"‘", "’"},
                                                                    {"«", "»"},
                                                                    {"**", "**"},
                                                                    {"*", "*"},
                                                                    {"_", "_"},
                                                                    {"`", "`"}}};

std::size_t count_digits(std::string_view text) {
  return linear_search(text, [](char c) { return !is_digit(c); }).value_or(text.size());
}

bool is_odd_space(char32_t c) { return c >= 0x80 && unicode::kind(c) == unicode::Kind::space; }

}  // namespace

std::vector<std::string_view> first_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < sample_lines)
    if (const auto line = trimmed(take_line(text));
        !line.empty() && !is_comment(line) && !is_rule(line))
      lines.push_back(line.substr(0, sample_line_bytes));
  return lines;
}

std::string_view unmarked(std::string_view line) {
  if (line.empty() || is_ascii_letter(line.front())) return line;
  for (const std::string_view bullet : bullets)
    if (line.starts_with(bullet)) return trimmed(line.substr(bullet.size()));

  const std::string_view number = line.substr(line.starts_with('(') ? 1 : 0);
  const std::size_t digits = count_digits(number);
  if (digits == 0) return line;
  for (const std::string_view stop : {"."sv, ")"sv, ":"sv, " - "sv, "- "sv, "\t"sv}) {
    if (!number.substr(digits).starts_with(stop)) continue;
    const std::string_view rest = number.substr(digits + stop.size());
    if (!rest.empty() && !is_digit(rest.front())) return trimmed(rest);
  }
  return line;
}

std::string_view lettering(std::string_view line) {
  const auto end = linear_search(line.substr(0, 7), [](char c) { return c == ')' || c == '.'; });
  if (!end || *end + 1 == line.size() || !is_blank(line[*end + 1])) return {};
  const std::string_view mark = line.substr(0, *end);
  const bool roman = all(mark, [](char c) { return contains("ivxlIVXL"sv, c); });
  return mark.size() == 1 || roman ? mark : std::string_view();
}

std::string_view without_first_number(std::string_view line) {
  const std::size_t digits = count_digits(line);
  return digits < line.size() && is_blank(line[digits]) ? trimmed(line.substr(digits)) : line;
}

std::string_view without_last_number(std::string_view line) {
  std::size_t end = line.size();
  while (end > 0 && contains("0123456789.,%"sv, line[end - 1])) --end;
  const bool apart = end > 0 && end < line.size() && is_blank(line[end - 1]);
  return apart && is_digit(line[end]) ? trimmed(line.substr(0, end)) : line;
}

std::string_view unquoted(std::string_view text) {
  if (text.ends_with(',') || text.ends_with(';')) text.remove_suffix(1);
  if (text.empty() || is_ascii_letter(text.front())) return text;
  for (const auto& [open, close] : quotes)
    if (text.size() > open.size() + close.size() && text.starts_with(open) && text.ends_with(close))
      return text.substr(open.size(), text.size() - open.size() - close.size());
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

bool is_grammar_note(std::string_view word) {
  constexpr std::array notes = {"m."sv,  "f."sv,   "n."sv,   "v."sv,    "vt."sv,   "vi."sv,
                                "pl."sv, "adj."sv, "adv."sv, "prep."sv, "pron."sv, "conj."sv};
  return contains(notes, word);
}

std::optional<ClueMark> find_unmarked_clue(std::string_view line) {
  const auto is_latin = [](std::string_view word) {
    const char32_t letter = take_character(word);
    return letter < 0x250 || (letter >= 0x1E00 && letter < 0x1F00);
  };
  if (!contains(line, ' ')) return std::nullopt;
  const std::vector<std::string_view> words = words_in(line.substr(0, 200));
  for (const std::string_view word : words) {
    const std::size_t at = word.data() - line.data();
    const bool grammar = is_grammar_note(line.substr(at, word.size() + 1));
    if (at > 0 && line[at - 1] == ' ' && (grammar || is_latin(word) != is_latin(words.front())))
      return ClueMark{at - 1, 1};
  }
  return std::nullopt;
}

std::optional<ClueMark> find_clue_mark(std::string_view line) {
  constexpr std::array marks = {"\t"sv, " - "sv, " -- "sv, " –"sv,  "—"sv, " -> "sv, " => "sv,
                                "="sv,  "::"sv,  ": "sv,   " | "sv, "→"sv, "："sv};
  int depth = 0;
  for (std::size_t at = 1; at < line.size(); ++at) {
    const char c = line[at];
    if (is_ascii_letter(c) || c == '\'') continue;
    if (c == ' ' && line[at - 1] == ',') continue;  // An ending: "der Lehrer, - = teacher".
    if (c == '(' || c == ')') depth = c == '(' ? 1 : 0;
    const auto mark = linear_search(
        marks, [&](auto it) { return it.front() == c && line.substr(at).starts_with(it); });
    if (mark && depth == 0) return ClueMark{at, marks[*mark].size()};
  }
  return std::nullopt;
}

}  // namespace hangman
