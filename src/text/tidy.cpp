#include "text/tidy.h"

#include "algorithms/search.h"
#include "text/strings.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Counting the faults, not stopping at the first, lets the compiler check many bytes at once.
bool is_tidy_ascii(std::string_view text) {
  if (text.empty() || text.back() == ' ') return false;
  const auto is_unprintable = [](char c) {
    return static_cast<unsigned char>(c - ' ') > '~' - ' ';
  };
  auto faults = static_cast<unsigned char>(text.front() == ' ' || is_unprintable(text.front()));
  for (std::size_t i = 1; i < text.size(); ++i) {
    faults |= static_cast<unsigned char>(is_unprintable(text[i]));
    faults |= static_cast<unsigned char>((text[i] | text[i - 1]) == ' ');
  }
  return faults == 0;
}

// The length of a terminal's colour code at the start of the text, or 0.
std::size_t colour_code(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  const auto end = linear_search(
      text, [](char c) { return c != ';' && !is_digit(c); }, 2);
  return end && text[*end] == 'm' ? *end + 1 : 0;
}

}  // namespace

std::string_view tidy(std::string_view text, std::string& spare) {
  if (is_tidy_ascii(text)) return text;
  spare.clear();
  bool gap = false;
  bool may_compose = false;
  while (!text.empty()) {
    if (const std::size_t code = colour_code(text); code > 0) {
      text.remove_prefix(code);
      continue;
    }
    const char32_t character = take_character(text);
    const bool plain = character > ' ' && character <= '~';
    const auto kind = plain ? unicode::Kind::other : unicode::kind(character);
    if (kind == unicode::Kind::space) gap = !spare.empty();
    if (kind == unicode::Kind::space || kind == unicode::Kind::invisible) continue;
    if (gap) spare += ' ';
    gap = false;
    append(spare, character);
    may_compose = may_compose || character >= 0x300;  // The first combining mark.
  }
  if (may_compose) spare = unicode::composed(spare);
  return spare;
}

std::string tidy(std::string_view text) {
  std::string spare;
  return std::string(tidy(text, spare));
}

std::string folded(std::string_view name) { return unicode::upper(tidy(name), "en"); }

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  const char* start = nullptr;
  while (!text.empty()) {
    const char* here = text.data();
    const unicode::Kind kind = unicode::kind(take_character(text));
    if (start == nullptr && unicode::is_letter(kind)) {
      start = here;
      words.emplace_back();
    }
    if (!unicode::is_letter(kind) && kind != unicode::Kind::mark) start = nullptr;
    if (start != nullptr) words.back() = std::string_view(start, text.data() - start);
  }
  return words;
}

}  // namespace hangman
