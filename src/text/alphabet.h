// How one language turns text into tiles, and which letters are the same guess. In French, "été" is
// the three tiles É, T and É. The key of the tile É is E, so guessing E turns it over.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/hashing.h"
#include "text/unicode.h"

namespace hangman {

// One place in a word. Its text and its key can differ: in French, E turns over É.
struct Tile {
  std::string text;
  char32_t key = 0;  // The guess that turns it over, or 0 if it is not a letter.

  bool operator==(const Tile&) const = default;
};

// A word in upper case, with what a list needs to know about it.
struct Spelled {
  std::string upper;
  std::size_t tiles = 0;
  std::size_t letters = 0;
  std::size_t capitals = 0;  // Before it was put in upper case.
};

// Asking the platform about a character is slow, so each answer is remembered. Even the const
// functions write to that memory, so two threads must not share an alphabet.
class Alphabet {
 public:
  // With strict accents, a letter with an accent is a guess of its own.
  explicit Alphabet(std::string language, bool strict_accents = false);

  const std::string& language() const { return language_; }
  bool strict_accents() const { return strict_accents_; }

  // These take text that has been through `tidy` (tidy.h).
  void spell(std::string_view word, Spelled& result) const;
  std::string upper(std::string_view text) const;
  std::vector<Tile> tiles(std::string_view word) const;
  std::u32string keys(std::string_view word) const;  // One for each tile that is a letter.

  // The letter that names the guess: E for é in French, Ö for ø in Swedish, S for ß. A Korean
  // syllable is made of several letters, so ask `keys` about that.
  char32_t key(char32_t code) const;

  // Whether one would do as a guess at the other: CREME for CRÈME, and FUSS for FUß.
  bool same_word(std::string_view a, std::string_view b) const;

  // The same for a spelling test, in which spaces, hyphens, apostrophes and digits count too.
  bool same_spelling(std::string_view a, std::string_view b) const;

  // The keyboard for a script, such as "Cyrl". It is the language's own alphabet if the language is
  // written in that script, and otherwise that of the script's commonest language.
  std::u32string keys_of_script(const std::string& name) const;

  // The other letters that the language's words have in that script: É in French, ة in Arabic.
  std::u32string forms_of_script(const std::string& name) const;

  void sort(std::u32string& keys) const;

 private:
  struct Character {
    unicode::Kind kind = unicode::Kind::other;
    std::uint8_t letters = 0;  // Several in a syllable of Hangul.
    char32_t upper = 0;        // 0 until it has been looked up.
    char32_t key = 0;          // Also 0 until then. Reading a list seldom needs it.
  };

  struct Script {
    std::string writing;  // The language and the script, as "sr-Latn".
    std::u32string alphabet;
    NumberTable<char32_t, std::u32string> variants;  // As É counts as E. Filled when needed.
  };

  Character& character(char32_t code) const;
  Character& learn(char32_t code) const;
  bool joins(char32_t previous, char32_t code) const;
  Script& script(const std::string& name) const;
  bool ignores_marks_on(char32_t key) const;
  std::u32string plain_letters(char32_t capital) const;
  std::u32string essence(std::string_view word, bool with_signs = false) const;

  std::string language_;
  bool strict_accents_;
  mutable std::array<Character, 128> ascii_{};
  mutable NumberTable<char32_t, Character> beyond_ascii_;
  mutable HashTable<std::string, Script> scripts_;
};

// As HTML names the direction of that letter's script: "ltr" or "rtl".
const char* direction_of(char32_t letter);

// A letter with no single capital, such as ß, stays as it is, so that it stays one tile.
char32_t upper_case(char32_t character, const std::string& language);

// The same, except that Greek letters keep their accents, which capitals usually drop.
char32_t accented_upper_case(char32_t character, const std::string& language);

}  // namespace hangman
