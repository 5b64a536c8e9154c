// The words in play: distinct, in upper case, and sorted by length and then by code point.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/alphabet.h"

namespace hangman {

constexpr std::size_t max_tiles = 64;
constexpr std::size_t max_text_bytes = 10'000;  // Of a word with all its marks, or of a clue.

// Why the word cannot be a secret, as a translatable sentence, or nothing if it can.
std::string_view why_unplayable(const Spelled& word);

// One entry of a word list, as a reader finds it.
struct Entry {
  std::string_view word;  // As the list spells it.
  std::string_view clue;
  std::string_view category;
  std::uint8_t commonness = 1;  // A weight from 1 to 255, relative to the list's other words.
  // With N here, the word is used about 2^N times in a million words. It is 0 for a rarer word, and
  // in a list that gives no frequencies.
  std::uint8_t frequency = 0;
  std::string_view answers;  // Others that a spelling test takes: see answers.h.
};

std::uint8_t commonness_in(std::string_view cell);  // 1 unless the cell is a number.
std::uint8_t frequency_in(std::string_view cell);   // 0 unless the cell is a number.

// A page keeps an entry as one line: its word, clue, commonness and any frequency and answers,
// between tabs.
std::string entry_line(const Entry& entry);  // Without the newline.
Entry take_entry(std::string_view& lines);   // Removes the first line, and reads it.

// A LexiconBuilder makes it, and it never changes after that. A word is known by its index. For the
// line "Paris - a city", the word is PARIS, the spelling is Paris, and the clue is "a city".
class Lexicon {
 public:
  std::size_t size() const { return words_->size(); }
  std::string_view word(std::size_t index) const { return at(index).upper(*text_); }
  std::string_view spelling(std::size_t index) const { return entry(index).word; }
  std::string_view clue(std::size_t index) const { return entry(index).clue; }
  std::size_t length(std::size_t index) const { return at(index).letters(); }
  std::uint8_t commonness(std::size_t index) const { return at(index).commonness; }
  std::uint8_t frequency(std::size_t index) const { return at(index).frequency; }
  Entry entry(std::size_t index) const { return at(index).entry(*text_); }  // With no category.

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

  // The words share one text, in which each has its upper case, its spelling, its answers and its
  // clue, end to end. A string for each word doubles the time to load a list: a wait of seconds for
  // a language's whole dictionary.
  struct Word {
    // The number of letters and then the first seven bytes, which decide most comparisons.
    std::uint64_t rank = 0;
    std::uint32_t at = 0;  // In the text.
    std::uint16_t upper_size = 0;
    std::uint16_t spelling_size = 0;
    std::uint16_t answers_size = 0;
    std::uint16_t clue_size = 0;
    std::uint8_t commonness = 1;
    std::uint8_t frequency = 0;

    std::size_t letters() const { return rank >> 56; }
    std::string_view upper(std::string_view text) const { return text.substr(at, upper_size); }
    Entry entry(std::string_view text) const {
      text.remove_prefix(at + upper_size);
      return {.word = text.substr(0, spelling_size),
              .clue = text.substr(spelling_size + answers_size, clue_size),
              .commonness = commonness,
              .frequency = frequency,
              .answers = text.substr(spelling_size, answers_size)};
    }
  };

  Lexicon() = default;

  const Word& at(std::size_t index) const { return (*words_)[index]; }

  std::shared_ptr<const Alphabet> alphabet_;
  std::shared_ptr<const std::string> text_;  // These are shared, so that a copy costs nothing.
  std::shared_ptr<const std::vector<Word>> words_;
  std::u32string characters_;  // Every character of the words, once each.
};

// Gathers words, in any order, into a Lexicon.
class LexiconBuilder {
 public:
  explicit LexiconBuilder(std::string language, std::size_t expected_words = 0,
                          bool strict_accents = false);

  const Alphabet& alphabet() const { return *alphabet_; }

  // Takes a playable word and tidy text. A duplicate adds at most its clue and its answers.
  void add(const Spelled& word, const Entry& entry);

  // `drop` hears of a duplicate's clue for which its word has no more room.
  Lexicon finish(const std::function<void(std::string_view clue)>& drop = {}) &&;

 private:
  bool merge(Lexicon::Word& word, const Lexicon::Word& other);  // False if a clue has no room.

  std::shared_ptr<const Alphabet> alphabet_;
  std::string text_;
  std::vector<Lexicon::Word> words_;
  std::u32string characters_;
  std::vector<bool> has_character_ = std::vector<bool>(0x110000);  // By code point.
};

}  // namespace hangman
