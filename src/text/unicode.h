// What the platform knows about characters: ICU natively, and the browser in the page.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hangman::unicode {

// `capital` is upper or title case, and `letter` any other. Modifier letters (ʻ, ー) are `other`,
// since nobody can be expected to guess them. `invisible` is controls and default ignorables.
enum class Kind : std::uint8_t { letter, capital, mark, space, invisible, other };

Kind kind(char32_t character);

inline bool is_letter(Kind kind) { return kind == Kind::letter || kind == Kind::capital; }

// The script's four-letter code, such as "Latn".
std::string script(char32_t character);

std::string composed(std::string_view text);    // NFC
std::string decomposed(std::string_view text);  // NFD
std::string compatible(std::string_view text);  // NFKC
std::string upper(std::string_view text, const std::string& language);

// Whether `a` comes before `b` in that language's alphabetical order.
bool precedes(std::string_view a, std::string_view b, const std::string& language);

// The bytes as UTF-8, with U+FFFD for what is invalid. Throws Error for an unknown encoding.
std::string decode(std::string_view bytes, const std::string& encoding);

// The cells that the character takes in a terminal: 0, 1 or 2.
int width(char32_t character);

}  // namespace hangman::unicode
