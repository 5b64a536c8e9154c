#include "lists/layout/punctuation.h"

#include <algorithm>
#include <array>

#include "lists/layout/labels.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::array bullets = {"- [ ]"sv, "- [x]"sv, "- "sv, "* "sv, "+ "sv, "-\t"sv,   "*\t"sv,
                                "[ ]"sv,   "[x] "sv,  "•"sv,  "◦"sv,  "▪"sv,  "●"sv,     "‣"sv,
                                "·"sv,     "– "sv,    "— "sv, "☐"sv,  "✓"sv,  "\uF0B7"sv};
// What opens a quotation or an emphasis, and then what closes it.
constexpr std::array quotes = {R"(")"sv, R"(")"sv, "'"sv, "'"sv, "“"sv,  "”"sv,
                               "‘"sv,    "’"sv,    "«"sv, "»"sv, "**"sv, "**"sv,
                               "*"sv,    "*"sv,    "_"sv, "_"sv, "`"sv,  "`"sv};

std::size_t count_digits(std::string_view text) {
  return linear_search(text, [](char c) { return !is_digit(c); }).value_or(text.size());
}

// "v) to leave" or "adj.) quick", which follow a bracket.
bool is_bracketed_grammar(std::string_view text) {
  const auto end = search_text(text.substr(0, 12), ") ");
  const std::string note(text.substr(0, end.value_or(0)));
  return is_grammar_note(note) || is_grammar_note(note + '.') ||
         contains(std::array{"noun"sv, "verb"sv, "adjective"sv, "adverb"sv}, note);
}

}  // namespace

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

std::string_view without_lettering(std::string_view line) {
  const std::string_view letters = lettering(line);
  return letters.empty() ? line : trimmed(line.substr(letters.size() + 1));
}

std::string_view without_first_number(std::string_view text) {
  const std::size_t digits = count_digits(text);
  return digits < text.size() && is_blank(text[digits]) ? trimmed(text.substr(digits)) : text;
}

std::string_view without_last_number(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && contains("0123456789.,%"sv, text[end - 1])) --end;
  const bool apart = end > 0 && end < text.size() && is_blank(text[end - 1]);
  return apart && is_digit(text[end]) ? trimmed(text.substr(0, end)) : text;
}

bool starts_numbered(std::string_view text) {
  text = text.substr(0, 10);
  return text.size() > 3 && is_digit(text.front()) && unmarked(text) != text;
}

std::size_t label_size(std::string_view line) {
  const auto colon = index_of(line.substr(0, 60), ':');
  if (!colon || *colon + 1 == line.size()) return 0;
  if (line[*colon + 1] == ' ') return *colon + 2;
  return read_label(line.substr(0, *colon)).role == Role::unknown ? 0 : *colon + 1;
}

std::string_view unquoted(std::string_view text) {
  if (text.ends_with(',') || text.ends_with(';')) text.remove_suffix(1);
  if (text.empty() || is_ascii_letter(text.front())) return text;
  for (std::size_t i = 0; i < quotes.size(); i += 2)
    if (const std::size_t marks = quotes[i].size() + quotes[i + 1].size();
        text.size() > marks && text.starts_with(quotes[i]) && text.ends_with(quotes[i + 1]))
      return text.substr(quotes[i].size(), text.size() - marks);
  return text;
}

bool is_grammar_note(std::string_view word) {
  constexpr std::array notes = {"m."sv,    "f."sv,    "n."sv,   "v."sv,   "vt."sv,
                                "vi."sv,   "pl."sv,   "adj."sv, "adv."sv, "prep."sv,
                                "pron."sv, "conj."sv, "phr."sv};
  return contains(notes, word);
}

bool starts_in_latin(std::string_view word) {
  const char32_t letter = take_character(word);
  return letter < 0x2B0 || (letter >= 0x1E00 && letter < 0x1F00);
}

std::optional<WordAndClue> cut_at_script(std::string_view line) {
  const auto is_east_asian = [](char c) { return static_cast<unsigned char>(c) >= 0xE3; };
  const auto tight = linear_search(line, is_east_asian);
  if (!tight && !contains(line, ' ')) return std::nullopt;
  const std::vector<std::string_view> words = words_in(line.substr(0, 200));
  for (const std::string_view word : words) {
    const std::size_t at = word.data() - line.data();
    const std::size_t stop = at + word.size();
    const bool grammar = is_grammar_note(line.substr(at, word.size() + 1)) ||
                         (tight == stop + 1 && line[stop] == '.');
    if (at > 1 && line.substr(at - 2, 2) == " (" && is_bracketed_grammar(line.substr(at)))
      return cut_at(line, at - 2, 1);
    if (at > 0 && line[at - 1] == ' ' &&
        (grammar || starts_in_latin(word) != starts_in_latin(words.front())))
      return cut_at(line, at - 1, 1);
  }
  // Chinese and Japanese need no space: "apple苹果".
  if (tight > 2U && is_ascii_letter(line[*tight - 1])) return cut_at(line, *tight, 0);
  return std::nullopt;
}

std::optional<WordAndClue> cut_at_mark(std::string_view line) {
  constexpr std::array marks = {"\t"sv, " - "sv, " -- "sv, " –"sv, "—"sv,   " -> "sv, " => "sv,
                                "=>"sv, "="sv,   "::"sv,   ": "sv, " | "sv, "→"sv,    "："sv};
  int depth = 0;
  for (std::size_t at = line.starts_with(": ") ? 0 : 1; at < line.size(); ++at) {
    const char c = line[at];
    if (is_ascii_letter(c) || c == '\'') continue;
    if (c == ' ' && line[at - 1] == ',') continue;  // An ending: "der Lehrer, - = teacher".
    if (c == '(' || c == ')') depth = c == '(' ? 1 : 0;
    const auto mark = linear_search(
        marks, [&](auto it) { return it.front() == c && line.substr(at).starts_with(it); });
    if (mark && depth == 0) return cut_at(line, at, marks[*mark].size());
  }
  return std::nullopt;
}

std::string_view stop_inside(std::string_view text) {
  for (const std::string_view dots : {".."sv, "…"sv})
    if (search_text(text, dots, 1) && !text.ends_with(dots)) return dots;
  for (const std::string_view stop : {"? "sv, ". "sv})
    if (const auto at = search_text(text, stop); at > 3U && !contains(text.substr(*at - 4, 4), ' '))
      return stop;
  return {};
}

bool may_separate(char32_t character) {
  return contains(U"\t,;|:=-/\\@#$%&*+<>^_~、，،；：－–•·＝／｜⇒➔§¦"sv, character);
}

double separators_in(std::string_view cell) {
  double weight = std::count(cell.begin(), cell.end(), '"') % 2 == 1 ? 1.5 : 0;
  if (cut_at_mark(cell) || stop_inside(cell) == "? ") return weight + 1;
  const bool is_prose = is_capitalised(cell) && contains(".?!"sv, cell.back());
  double slight = stop_inside(cell).empty() ? 0 : 0.4;
  for (char32_t before = 0; !cell.empty();) {
    const char32_t mark = take_character(cell);
    const bool spaced = before == ' ' || cell.empty() || cell.starts_with(' ');
    if (contains(U"-/&_·"sv, mark))
      slight += spaced && mark != '&' ? 0.4 : 0.08;
    else if (((mark == ',' || mark == ';') && spaced) || (mark == ' ' && before == ' '))
      slight += is_prose ? 0 : 0.4;
    else if (may_separate(mark))
      weight += 1;
    before = mark;
  }
  return std::min(weight + std::min(slight, 0.6), 2.0);
}

}  // namespace hangman
