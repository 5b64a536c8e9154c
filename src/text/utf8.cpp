#include "text/utf8.h"

#include <array>
#include <bit>

namespace hangman {
namespace {

// By length in bytes. A smaller character in that many bytes is an overlong form, and invalid.
constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};

bool is_scalar(char32_t character) {
  return character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
}

}  // namespace

char32_t take_multibyte(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length < 2 || length > 4) return replacement_character;

  char32_t character = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement_character;
    character = character << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  return character >= smallest[length] && is_scalar(character) ? character : replacement_character;
}

void append_multibyte(std::string& text, char32_t character) {
  if (!is_scalar(character)) character = replacement_character;
  int length = 4;
  while (character < smallest[length]) --length;
  int shift = 6 * (length - 1);
  text += static_cast<char>(0xFF00U >> length | character >> shift);
  while ((shift -= 6) >= 0) text += static_cast<char>(0x80 | (character >> shift & 0x3F));
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string utf8(char32_t character) { return utf8(std::u32string_view(&character, 1)); }

std::string utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append(text, character);
  return text;
}

}  // namespace hangman
