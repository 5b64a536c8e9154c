// A board as the solver thinks of it. Each word of the board's length is reduced to the answers
// that it gives to the letters. A position is the words that still fit, and the lives left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/game.h"
#include "lists/lexicon.h"

namespace hangman {

// What a guess shows: a fingerprint of the tiles that it turns over, and of their places.
using Answer = std::uint64_t;
constexpr Answer no_tiles = 0;  // A miss.

// A game shows that a turned E is an É. Someone who copies a board out may not bother.
enum class Accents { shown, ignored };

// Where a word stands, which changes how likely it is. Nobody chooses THAN by itself.
enum class WordUse { alone, inside_phrase, ending_phrase };

// How likely the word is, compared with the lexicon's others. For a word that stands alone or has
// no frequency, that is just its commonness.
inline std::uint32_t word_weight(const Lexicon& lexicon, std::size_t index, WordUse use) {
  const std::uint32_t commonness = lexicon.commonness(index);
  if (use == WordUse::alone) return commonness;
  // Commonness favours the names of things, and a phrase tends to end with one. Earlier in a phrase
  // commonness says less, so there 64 is added to it, which leaves the highest only five times the
  // lowest.
  const std::uint32_t levelling = use == WordUse::inside_phrase ? 64 : 0;
  const std::uint32_t times_used = (1U << lexicon.frequency(index)) - 1;
  return commonness + times_used * (commonness + levelling);
}

struct LetterAnswer {
  char32_t key = 0;
  std::uint32_t key_index = 0;  // The key's index among those of the list.
  Answer answer = no_tiles;
};

// Words of a WordsOfLength, by their places in it.
using WordIds = std::vector<std::uint32_t>;

// The words that give the same answer.
struct WordFamily {
  Answer answer = no_tiles;
  WordIds words;
};

// Families are kept in the order of their answers.
inline bool has_lower_answer(const WordFamily& family, Answer answer) {
  return family.answer < answer;
}

class WordsOfLength {
 public:
  WordsOfLength(const Lexicon& lexicon, std::size_t letters, Accents accents,
                WordUse use = WordUse::alone);

  std::size_t size() const { return shapes_.size(); }
  std::size_t lexicon_index(std::uint32_t word) const { return first_ + word; }
  std::string_view text(std::uint32_t word) const { return lexicon_->word(lexicon_index(word)); }
  std::uint32_t weight(std::uint32_t word) const {
    return word_weight(*lexicon_, lexicon_index(word), use_);
  }
  const std::u32string& keys() const { return keys_; }

  // One for each distinct letter of the word, in order of first appearance.
  std::span<const LetterAnswer> answers(std::uint32_t word) const {
    return {answers_.data() + starts_[word], answers_.data() + starts_[word + 1]};
  }
  Answer answer(std::uint32_t word, char32_t key) const;

  // The words that agree with all that the board shows.
  WordIds fitting(const Board& board) const;

  // All the words, by the spaces and punctuation that they show before the first guess.
  std::vector<WordFamily> by_shape() const;

  // The words by their answer to the key. Families are in order of answer, so a miss comes first.
  std::vector<WordFamily> families(const WordIds& words, char32_t key) const;

 private:
  const Lexicon* lexicon_;
  Accents accents_;
  WordUse use_;
  std::size_t first_;
  std::u32string keys_;
  std::vector<Answer> shapes_;
  std::vector<LetterAnswer> answers_;  // Of all the words, end to end.
  std::vector<std::size_t> starts_{0};
};

struct Position {
  const WordsOfLength* list = nullptr;
  WordIds words;         // Those that still fit.
  std::u32string tried;  // Hits and misses.
  int lives = 0;
};

// The position once the key has had that family's answer.
Position after(const Position& position, char32_t key, WordFamily family);

// Each word counts by its weight, which is 1 throughout most lists.
std::size_t weight_of(const Position& position);

// Whether the game cannot be lost. Every miss rules out a word, so that is so if there are no more
// words than lives.
bool is_safe(const Position& position);

struct LetterCount {
  char32_t key = 0;
  std::uint32_t key_index = 0;  // As in a LetterAnswer.
  std::size_t hits = 0;         // The weight of the words that hold it.
};

// The letters not yet tried that some word holds, commonest first and then by key.
std::vector<LetterCount> count_letters(const Position& position);

// For each word of the position, how many misses it costs a player who always guesses the commonest
// letter and never runs out of lives.
struct WordMisses {
  std::uint32_t word = 0;
  int misses = 0;
};
std::vector<WordMisses> greedy_misses(const Position& position);

}  // namespace hangman
