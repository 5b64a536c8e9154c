// Gathers words in any order into a Lexicon: the hash table merges duplicates, and merge sort
// puts the rest in order.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "text/hashing.h"
#include "words/entry.h"
#include "words/lexicon.h"

namespace hangman {

constexpr std::size_t max_tiles = 64;
constexpr std::size_t max_text_bytes = 10'000;  // Of a word with all its marks, or of a clue.

// Why the word cannot be a secret, as a translatable sentence, or nothing if it can.
std::string_view why_unplayable(const Spelled& word);

class LexiconBuilder {
 public:
  explicit LexiconBuilder(std::string language, std::size_t expected_words = 0,
                          bool strict_accents = false);

  const Alphabet& alphabet() const { return lexicon_.alphabet(); }

  // Takes a playable word and tidy text. A duplicate adds at most its clue.
  void add(const Spelled& word, const Entry& entry);

  Lexicon finish() &&;

 private:
  using Stored = Lexicon::Stored;

  Stored store(std::uint64_t rank, std::string_view word, const Entry& entry);
  void merge_duplicates();
  void merge_clue(Stored& entry, std::string_view clue);

  Lexicon lexicon_;
  std::array<bool, 256> bytes_{};  // Those seen, which tell the ASCII characters.
  NumberTable<char32_t, bool> beyond_ascii_;
};

}  // namespace hangman
