// UTF-8, the encoding of every std::string in the program. ASCII takes a short cut past the
// library, since these run for every letter of a list.
#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Stands for bytes that are not valid UTF-8.
constexpr char32_t replacement_character = 0xFFFD;

char32_t take_multibyte(std::string_view& text);
void append_multibyte(std::string& text, char32_t character);

// Removes the first character from a text that is not empty, and returns it.
inline char32_t take_character(std::string_view& text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte >= 0x80) return take_multibyte(text);
  text.remove_prefix(1);
  return byte;
}

inline void append(std::string& text, char32_t character) {
  if (character >= 0x80) return append_multibyte(text, character);
  text += static_cast<char>(character);
}

bool is_utf8(std::string_view bytes);
std::u32string characters_of(std::string_view text);
std::string utf8(char32_t character);
std::string utf8(std::u32string_view characters);
std::string parted_by(std::string_view gap, std::u32string_view characters);  // As in "A B C".

}  // namespace hangman
