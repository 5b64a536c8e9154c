#include "lists/notes.h"

#include <fmt/format.h>

#include "lists/clue.h"
#include "lists/layout/labels.h"
#include "lists/layout/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The length of "(note)", "（note）" or "[note]" at the end of the text, or 0.
std::size_t bracketed_note(std::string_view text) {
  if (text.ends_with("）")) return text.size() - search_text(text, "（", 1).value_or(text.size());
  if (!text.ends_with(')') && !text.ends_with(']')) return 0;
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 1;) {
    if (text[i] == ')' || text[i] == ']') ++depth;
    if ((text[i] == '(' || text[i] == '[') && --depth == 0) return text.size() - i;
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

std::string_view take_notes(std::string_view& word) {
  const std::string_view whole = word;
  while (const std::size_t size = bracketed_note(word) + grammar_note(word) + spoken_note(word)) {
    word = trimmed(word.substr(0, word.size() - size));
    if (word.ends_with(',')) word = trimmed(word.substr(0, word.size() - 1));
  }
  return trimmed(whole.substr(word.size()));
}

std::string_view take_picture(std::string_view& word) {
  if (!contains(word, ' ')) return {};
  const std::vector<std::string_view> parts = split(word, ' ');
  const bool is_first = is_picture(parts.front());
  const std::string_view picture = is_first ? parts.front() : parts.back();
  if (!is_picture(picture)) return {};
  word = trimmed(is_first ? word.substr(picture.size())
                          : word.substr(0, word.size() - picture.size()));
  return picture;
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
