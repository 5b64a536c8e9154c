// Languages: their tags, names and alphabets, which each platform supplies, and what the letters of
// some words tell of their language.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

struct Language {
  std::string tag;       // "de"
  std::string name;      // "German"
  std::string own_name;  // "Deutsch"
};

const std::vector<Language>& languages();

// "pt_br" and "pt_BR.UTF-8" as "pt-BR"; nothing unless it is the tag of a real language.
std::optional<std::string> language_tag(std::string_view text);

// "pt" for a tag or a locale such as "pt-BR" or "pt_BR.UTF-8".
std::string_view language_of(std::string_view tag);

// "pt_BR.UTF-8" as "pt-BR", without a check that there is such a language.
inline std::string as_tag(std::string_view locale) {
  std::string tag;
  for (const char c : locale) {
    if (c == '.' || c == '@') break;
    tag += c == '_' ? '-' : c;
  }
  return tag;
}

// What follows is asked of a language in one script: "sr-Latn", or "und-Cyrl" for the commonest
// language of that script. The letters are in upper case, and leave out ideographs and syllables
// of Hangul. The answers are empty if the language is not written in the script.

// One letter for each guess, in order: no É in French, but Ö in Swedish.
std::u32string alphabet_of(const std::string& tag);

// The other letters that its own words have: É in French.
std::u32string accented_letters_of(const std::string& tag);

// A letter, and those that it counts as: E for É, SS for ß.
struct Variant {
  char32_t letter = 0;
  std::u32string keys;
};

// The ligatures and other shapes of letters that old encodings had: ﬁ, ﻛ, Ａ, ｶ.
constexpr bool is_presentation_form(char32_t letter) {
  return letter >= 0xFB00 && letter <= 0xFFEF;
}

// The variants among all the letters of the script, other than its presentation forms. A letter
// that is not listed counts as itself. If a letter is listed twice, the later entry holds.
std::vector<Variant> variants_of(const std::string& tag);

// Only the native program has this. `hangman web` writes it into the page, which answers all of the
// above from it, so that both play by the same alphabets.
// It is a JSON object of texts, with bars between the items of a list and tabs between fields:
//   "languages"  The tag, name and own name of each.
//   "scripts"    The codes of those that have letters.
//   "sv-Latn"    Its alphabet, its accented letters, and its variants. Each variant is a letter
//                followed by its keys. Only those that differ from "und-Latn" are there.
std::string language_table();

// Letters in a list that do not belong to its language.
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
