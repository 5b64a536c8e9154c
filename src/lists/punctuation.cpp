#include <array>
#include <utility>

#include "lists/clue.h"
#include "lists/labels.h"
#include "lists/punctuation.h"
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

// What stands before and after the `size` bytes at `at`.
WordAndClue cut_at(std::string_view line, std::size_t at, std::size_t size) {
  return {line.substr(0, at), line.substr(at + size)};
}

std::size_t count_digits(std::string_view text) {
  return linear_search(text, [](char c) { return !is_digit(c); }).value_or(text.size());
}

// A dictionary's "f." or "adj.".
bool is_grammar_note(std::string_view word) {
  return word.ends_with('.') &&
         is_among(word, "m. f. n. v. vt. vi. pl. adj. adv. prep. pron. conj. phr.");
}

bool starts_in_latin(std::string_view word) {
  const char32_t letter = take_character(word);
  return letter < 0x2B0 || (letter >= 0x1E00 && letter < 0x1F00);
}

// "v) to leave" or "adj.) quick", which follow a bracket.
bool is_bracketed_grammar(std::string_view text) {
  const auto end = search_text(text.substr(0, 12), ") ");
  const std::string note(text.substr(0, end.value_or(0)));
  return is_grammar_note(note) || is_grammar_note(note + '.') ||
         is_among(note, "noun verb adjective adverb");
}

// The length of "(note)", "（note）" or "[note]" at the end of the text, or 0.
std::size_t bracketed_note(std::string_view text) {
  if (text.ends_with("）")) return text.size() - search_text(text, "（", 1).value_or(text.size());
  if (!text.ends_with(')') && !text.ends_with(']')) return 0;
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 1;) {
    if (text[i] == ')' || text[i] == ']') ++depth;
    if ((text[i] != '(' && text[i] != '[') || --depth != 0) continue;
    // In "un(e) ami(e)" the two endings go together, and neither is a note.
    const std::size_t earlier = index_of(text, '(').value_or(i);
    const bool is_paired = text[i - 1] != ' ' && earlier > 0 && earlier < i &&
                           text[earlier - 1] != ' ' &&
                           contains(text.substr(earlier, i - earlier), ' ');
    return is_paired ? 0 : text.size() - i;
  }
  return 0;
}

// The length of a dictionary's " f." or " adj." at the end of the text, or 0.
std::size_t grammar_note(std::string_view text) {
  if (!text.ends_with('.')) return 0;
  for (std::size_t size = 3; size < 7 && size < text.size(); ++size)
    if (text[text.size() - size] == ' ' && is_grammar_note(text.substr(text.size() - size + 1)))
      return size;
  return 0;
}

// The length of a pronunciation such as " /kæt/" at the end of the text, or 0.
std::size_t spoken_note(std::string_view text) {
  const auto start = text.ends_with('/') ? search_text(text, " /") : std::nullopt;
  return start ? text.size() - *start : 0;
}

// In "go / went" and "on/off" the first form is whole. In "he/she goes", "AC/DC" and
// "img/cat.png" it is not.
bool is_whole_form(std::string_view first, std::string_view others) {
  if (first.size() < 3 || contains(first, '(') || contains(others, '.')) return false;
  if (is_digit(first.back()) || is_capitalised(first.substr(first.size() - 1))) return false;
  const bool spaced = first.ends_with(' ') || others.starts_with(' ');
  const std::size_t most_words = spaced ? words_in(first).size() : 1;
  return words_in(split(others, '/').front()).size() <= most_words;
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

std::string_view without_start(std::string_view line, Strip strip) {
  if (strip == Strip::hyphens && line.starts_with('-')) return line.substr(1);
  if (strip == Strip::letters && !lettering(line).empty())
    return trimmed(line.substr(lettering(line).size() + 1));
  if (strip != Strip::numbers) return line;
  line = trimmed(line);
  const std::string_view rest = line.substr(count_digits(line));
  const bool is_glued = !rest.empty() && (is_ascii_letter(rest[0]) || !is_ascii_byte(rest[0]));
  // But "3d 1234" is a word with its count.
  return is_glued && without_last_number(line) == line ? rest : without_first_number(line);
}

bool starts_numbered(std::string_view text) {
  text = text.substr(0, 10);
  return text.size() > 3 && is_digit(text.front()) && unmarked(text) != text;
}

std::size_t label_size(std::string_view line) {
  const auto colon = index_of(line.substr(0, 60), ':');
  if (!colon || *colon + 1 == line.size()) return 0;
  if (line[*colon + 1] == ' ') return *colon + 2;
  return is_known_label(line.substr(0, *colon)) ? *colon + 1 : 0;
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

std::optional<WordAndClue> cut_at_script(std::string_view line) {
  const auto tight = linear_search(line, starts_east_asian);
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

bool may_separate(char32_t character) {
  return contains(U"\t,;|:=-/\\@#$%&*+<>^_~、，،；：－–•·＝／｜⇒➔§¦"sv, character);
}

// A number, a date or a level may have a few letters: "1st", "3 Jan 2026", "B2".
Content content_of(std::string_view cell) {
  if (cell.empty()) return Content::none;
  if (all(cell, is_digit)) return Content::number;

  const bool bracketed =
      cell.starts_with('[') && cell.ends_with(']') && !is_capitalised(cell.substr(1));
  if (bracketed || (cell.starts_with('/') && cell.ends_with('/')) || cell.starts_with("ˈ"))
    return Content::phonetics;
  if (cell.size() > 1 && is_ascii_letter(cell[0]) && is_ascii_letter(cell[1])) return Content::text;
  std::size_t letter_bytes = 0;
  for (const std::string_view word : words_in(cell.substr(0, 20))) letter_bytes += word.size();
  if (letter_bytes > (is_digit(cell.front()) ? 3U : is_digit(cell.back()) ? 1U : 0U))
    return Content::text;
  return any(cell, is_digit) ? Content::number : Content::symbols;
}

bool is_link(std::string_view cell) {
  constexpr std::array endings = {".png", ".jpg", ".gif", ".svg", ".mp3", ".wav", ".mp3]"};
  return (cell.starts_with("http") && contains(cell, '/')) ||
         any(endings, [&](auto it) { return cell.ends_with(it); });
}

bool is_flag(std::string_view cell) { return is_among(ascii_lower(cell), "true false null"); }

bool has_other_script(std::string_view text) {
  return !all(text, is_ascii_byte) && !all(words_in(text.substr(0, 100)), starts_in_latin);
}

std::string_view without_star(std::string_view word) {
  std::string_view bare = word;
  for (const std::string_view star : {"•", "†", "★", "*"})
    while (bare.ends_with(star)) bare.remove_suffix(star.size());
  return bare.size() > 2 && !contains(bare, '*') ? trimmed(bare) : word;  // "A*" is a name.
}

std::optional<WordAndClue> cut_at_careless_mark(std::string_view line) {
  if (const auto cut = cut_at_mark(line)) return cut;
  for (const std::string_view mark : {"- ", " -", ":"})
    if (const auto at = search_text(line, mark, 1)) return cut_at(line, *at, mark.size());
  return std::nullopt;
}

std::string_view take_other_script(std::string_view& word) {
  if (!contains(word, ' ') && !any(word, starts_east_asian)) return {};
  std::string_view bare = word;
  take_notes(bare);
  const auto cut = cut_at_script(bare);
  if (!cut || cut->clue.size() < 2 || is_capitalised(cut->clue)) return {};  // As in "витамин C".
  return std::exchange(word, trimmed(cut->word)).substr(bare.size() - cut->clue.size());
}

std::string_view take_notes(std::string_view& word) {
  const std::string_view whole = word;
  while (const std::size_t size = bracketed_note(word) + grammar_note(word) + spoken_note(word)) {
    word = trimmed(word.substr(0, word.size() - size));
    if (word.ends_with(',')) word = trimmed(word.substr(0, word.size() - 1));
  }
  return trimmed(whole.substr(word.size()));
}

std::string_view take_picture(std::string_view& word) {
  // Most words have none of the bytes that start an emoji, and are passed over quickly.
  if (!any(word, [](char byte) { return byte == '\xE2' || byte == '\xF0'; })) return {};
  const std::vector<std::string_view> letters = words_in(word);
  if (letters.empty()) return {};
  // It is all that stands beside the letters, as in "dog🐶", or else is set off by a space.
  const auto beside = [](std::string_view signs, std::string_view part) {
    return is_picture(trimmed(signs)) ? trimmed(signs) : part;
  };
  const std::string_view first =
      beside(word.substr(0, letters.front().data() - word.data()), split(word, ' ').front());
  const std::string_view last =
      beside(word.substr(letters.back().data() + letters.back().size() - word.data()),
             split(word, ' ').back());
  if (is_picture(first)) {
    word = trimmed(word.substr(first.size()));
    return first;
  }
  if (!is_picture(last)) return {};
  word = trimmed(word.substr(0, word.size() - last.size()));
  return last;
}

std::string_view take_forms(std::string_view& word) {
  const auto at = linear_search(word, [](char c) { return c == ',' || c == '/'; });
  if (!at || *at == 0) return {};
  const std::string_view first = word.substr(0, *at);
  const std::string_view others = trimmed(word.substr(*at + 1));
  const bool ending = others.starts_with('-') || others.starts_with("–") || others.starts_with("¨");
  const bool whole = word[*at] == ',' ? ending : is_whole_form(first, word.substr(*at + 1));
  if (others.empty() || !whole) return {};
  word = trimmed(first);
  return others;
}

std::string with_notes(std::string_view clue, std::string_view notes) {
  if (notes.starts_with(',')) notes = trimmed(notes.substr(1));
  if (!clue.empty()) return fmt::format("{} {}", clue, notes);
  const std::string_view inside = notes.substr(1, notes.size() - 2);
  const bool one_pair = (notes.starts_with('(') || notes.starts_with('[')) &&
                        !contains(inside, ')') && !contains(inside, ']');
  return std::string(one_pair ? trimmed(inside) : notes);
}

}  // namespace hangman
