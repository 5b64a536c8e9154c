// The words in play: distinct, in upper case, and sorted by length and then by code point.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/alphabet.h"
#include "text/hashing.h"

namespace hangman {

// One entry of a word list, as a reader finds it.

struct Entry {
  std::string_view word;  // As the list spells it.
  std::string_view clue;
  std::string_view category;
  std::uint8_t commonness = 1;  // A weight from 1 to 255, relative to the list's other words.
  // With N here, the word is used about 2^N times in a million words. It is 0 for a rarer word, and
  // throughout every list but the `dictionary` pack.
  std::uint8_t frequency = 0;
};

std::uint8_t commonness_in(std::string_view cell);  // 1 unless the cell is a number.
std::uint8_t frequency_in(std::string_view cell);  // 0 unless the cell is a number.

// Packs and pages keep an entry as one line: its word, clue, commonness and any frequency, between
// tabs.
std::string entry_line(const Entry& entry);  // Without the newline.
Entry take_entry(std::string_view& lines);

// A LexiconBuilder makes it, and it never changes after that. A word is known by its index. For the
// line "Paris - a city", the word is PARIS, the spelling is Paris, and the clue is "a city".
class Lexicon {
 public:
  std::size_t size() const { return entries_.size(); }
  std::string_view word(std::size_t index) const { return entries_[index].word(); }
  std::string_view spelling(std::size_t index) const { return entries_[index].spelling(); }
  std::string_view clue(std::size_t index) const { return entries_[index].clue(); }
  std::size_t length(std::size_t index) const { return entries_[index].rank >> 56; }  // In letters.
  std::uint8_t commonness(std::size_t index) const { return entries_[index].commonness; }
  std::uint8_t frequency(std::size_t index) const { return entries_[index].frequency; }
  Entry entry(std::size_t index) const { return entries_[index].entry(); }  // With no category.

  const Alphabet& alphabet() const { return *alphabet_; }

  // The word's index, by binary search.
  std::optional<std::size_t> lookup(std::string_view word) const;

  // The indices [first, second) of the words with that many letters, by binary search.
  std::pair<std::size_t, std::size_t> of_length(std::size_t letters) const;

  // The lexicon of just the words at those ascending indices.
  Lexicon part(std::span<const std::size_t> indices) const;

  // The same words, played with or without strict accents.
  Lexicon with_strict_accents(bool strict) const;

  // Every key that some word needs, in alphabetical order. A part has the keys of the whole list,
  // so that its keyboard gives nothing away.
  std::u32string keys() const;

  // Sixteen hex digits that depend on the words and on nothing else.
  std::string fingerprint() const;

 private:
  friend class LexiconBuilder;

  // Lists run to millions of words, so an entry is 24 bytes that point into shared pages of text.
  // Its rank is one number that holds the word's length in its top byte, and below that the word's
  // first seven bytes. So comparing two ranks sorts most words without looking at their text.
  struct Stored {
    std::uint64_t rank = 0;
    const char* text = nullptr;  // The word, the spelling and the clue, end to end.
    std::uint16_t word_size = 0;
    std::uint16_t spelling_size = 0;
    std::uint16_t clue_size = 0;
    std::uint8_t commonness = 1;
    std::uint8_t frequency = 0;

    std::string_view word() const { return {text, word_size}; }
    std::string_view spelling() const { return {text + word_size, spelling_size}; }
    std::string_view clue() const { return {text + word_size + spelling_size, clue_size}; }
    Entry entry() const { return {spelling(), clue(), {}, commonness, frequency}; }

    bool precedes(std::uint64_t other_rank, std::string_view other_word) const {
      return rank != other_rank ? rank < other_rank : word() < other_word;
    }
  };
  static_assert(sizeof(Stored) <= 24);

  static std::uint64_t rank_of(const Spelled& word);

  explicit Lexicon(std::shared_ptr<const Alphabet> alphabet) : alphabet_(std::move(alphabet)) {}

  std::shared_ptr<const Alphabet> alphabet_;
  std::shared_ptr<std::deque<std::string>> pages_ = std::make_shared<std::deque<std::string>>();
  std::vector<Stored> entries_;
  std::u32string characters_;  // Every character of the words, once each.
};

// Gathers words in any order into a Lexicon: the hash table merges duplicates, and merge sort
// puts the rest in order.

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
