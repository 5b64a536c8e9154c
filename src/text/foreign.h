// What the letters of some words tell of their language.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hangman {

struct Foreign {
  std::string letters;          // The first few: "ı ş ğ".
  std::string likely_language;  // A tag, or empty if none fits.
};

// Takes tidy words. A few borrowed ones, such as café and naïve, are no cause for doubt, and
// neither are accents that make no difference to the game.
std::optional<Foreign> foreign_letters(std::span<const std::string_view> words,
                                       const std::string& language);

// The tag of the language whose alphabet fits the words best. It is empty if they are plain a to z
// but for a borrowed word or two, or if no common language has all of their letters.
std::string likeliest_language(std::span<const std::string_view> words);

}  // namespace hangman
