#include "text/utf8.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <iterator>

namespace hangman {

char32_t take_multibyte(std::string_view& text) {
  const char* next = text.data();
  const bool valid =
      ::utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) != next;
  const char32_t character = valid ? ::utf8::unchecked::next(next) : replacement_character;
  text.remove_prefix(valid ? next - text.data() : 1);
  return character;
}

void append_multibyte(std::string& text, char32_t character) {
  ::utf8::unchecked::append(character, std::back_inserter(text));
}

bool is_utf8(std::string_view bytes) {
  constexpr std::size_t block = 64;  // Without a branch in it, it is a few vector instructions.
  while (bytes.size() >= block) {
    unsigned char bits = 0;
    for (std::size_t i = 0; i < block; ++i) bits |= static_cast<unsigned char>(bytes[i]);
    const char* start = bytes.data();
    const char* valid = bits < 0x80 ? start + block : ::utf8::find_invalid(start, start + block);
    if (valid == start) return false;
    bytes.remove_prefix(valid - start);
  }
  return ::utf8::is_valid(bytes.begin(), bytes.end());
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string utf8(char32_t character) { return utf8(std::u32string_view(&character, 1)); }

std::string utf8(std::u32string_view characters) { return parted_by("", characters); }

std::string parted_by(std::string_view gap, std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    if (!text.empty()) text += gap;
    append(text, character);
  }
  return text;
}

}  // namespace hangman
