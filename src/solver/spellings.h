// All the ways in which a board could be spelled, for guessing a word that is not in the list.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "board/game.h"
#include "lists/lexicon.h"
#include "text/hashing.h"

namespace hangman {

// How a list's words are spelled: the chance of each letter after the few before it. It is a
// character n-gram model with Kneser-Ney smoothing, as an automaton. A state is the longest run of
// the latest letters that the list has seen.
class SpellingModel {
 public:
  using State = std::uint32_t;
  using Symbol = std::uint32_t;  // An index into keys().

  static constexpr Symbol gap = 0;  // The end of a word, or anything that is not a letter.
  static constexpr State start = 1;

  struct Step {
    double chance = 0;
    State next = 0;
  };

  // It learns from at most `max_words` of the words, evenly spaced.
  SpellingModel(const Lexicon& lexicon, std::size_t max_words);

  // The list's letters and the rest of their alphabet, after a 0 for the gap.
  const std::u32string& keys() const { return keys_; }
  Symbol symbol(char32_t key) const;

  // Fills in the step for each symbol.
  void predict(State state, std::vector<Step>& steps) const;

 private:
  static constexpr State no_context = 0;

  struct Edge {
    Symbol symbol = gap;
    State next = no_context;
    std::uint32_t count = 0;
  };

  struct Context {
    State shorter = no_context;  // Without its first letter.
    std::uint32_t length = 0;
    std::uint32_t count = 0;  // Of all its edges.
    std::vector<Edge> edges;
  };

  using EdgeIndex = NumberTable<std::uint64_t, std::uint32_t>;

  void add_key(char32_t key);
  State learn(State state, Symbol symbol, EdgeIndex& index);

  std::u32string keys_;
  NumberTable<char32_t, Symbol> symbols_;
  std::vector<Context> contexts_;
};

struct LetterChance {
  char32_t key = 0;
  double chance = 0;  // That the letter is in the word.
};

// What the model makes of a board, from all the spellings that fit it.
struct Spellings {
  double chance_of_fitting = 1;       // That a word made up by the model would fit.
  std::vector<LetterChance> letters;  // Every letter that is still to try, likeliest first.
};
Spellings spellings_of(const SpellingModel& model, const Board& board);

}  // namespace hangman
