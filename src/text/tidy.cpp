#include "text/tidy.h"

#include "text/search.h"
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

constexpr char32_t zero_width_non_joiner = 0x200C;
constexpr char32_t zero_width_joiner = 0x200D;
constexpr char32_t first_joined = 0x600;  // Arabic: the scripts before it need no joiners.
constexpr char32_t first_symbol = 0x2000;
constexpr std::u32string_view early_emoji = U"#*0123456789©®";

bool is_tag(char32_t c) { return c >= 0xE0020 && c <= 0xE007F; }
bool is_half_a_flag(char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }
bool is_skin_tone(char32_t c) { return c >= 0x1F3FB && c <= 0x1F3FF; }

bool is_variation_selector(char32_t c) {
  return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF) ||
         (c >= 0x180B && c <= 0x180F);  // Mongolian has its own.
}

// Whether the joiner means something after that character. Anywhere else it is a stray, and is
// dropped so that two words which look the same are the same.
bool can_follow(char32_t previous, char32_t joiner) {
  if (is_tag(joiner)) return previous == U'🏴' || is_tag(previous);
  if (is_variation_selector(joiner))
    return previous >= first_joined ? !is_joiner(previous) : contains(early_emoji, previous);
  return previous >= first_joined && previous != joiner;
}

}  // namespace

bool is_joiner(char32_t character) {
  return character == zero_width_joiner || character == zero_width_non_joiner ||
         is_variation_selector(character) || is_tag(character);
}

bool continues_emoji(char32_t previous, char32_t character) {
  if (previous < first_symbol || character < first_symbol) return false;
  return previous == zero_width_joiner || is_skin_tone(character) ||
         (is_half_a_flag(previous) && is_half_a_flag(character));
}

std::string_view tidy(std::string_view text, std::string& spare) {
  if (is_tidy_ascii(text)) return text;
  spare.clear();
  bool gap = false;
  bool may_compose = false;
  char32_t previous = 0;
  while (!text.empty()) {
    if (const std::size_t code = colour_code(text); code > 0) {
      text.remove_prefix(code);
      continue;
    }
    const char32_t character = take_character(text);
    const bool plain = character > ' ' && character <= '~';
    const auto kind = plain ? unicode::Kind::other : unicode::kind(character);
    if (kind == unicode::Kind::space) gap = !spare.empty();
    const bool joins = !plain && !gap && is_joiner(character) && can_follow(previous, character);
    if (kind == unicode::Kind::space || (kind == unicode::Kind::invisible && !joins)) continue;
    previous = character;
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

std::string folded(std::string_view name) {
  std::u32string characters = characters_of(tidy(name));
  std::erase_if(characters, is_joiner);
  return unicode::upper(utf8(characters), "en");
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  const char* start = nullptr;
  while (!text.empty()) {
    const char* here = text.data();
    const char32_t character = take_character(text);
    const unicode::Kind kind =
        is_joiner(character) ? unicode::Kind::mark : unicode::kind(character);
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
