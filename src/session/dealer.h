// Deals a list's words like a deck of cards: none comes again until all have come.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "text/hashing.h"
#include "words/lexicon.h"

namespace hangman {

// The indices of the words with the highest commonness: all of them, in a user's own list.
std::vector<std::size_t> commonest_words(const Lexicon& lexicon);

class Dealer {
 public:
  Dealer(std::size_t words, std::uint64_t seed);

  // If some words are commoner than others, the commonest lead the first time through the deck.
  void deal_commonest_first(const Lexicon& lexicon);

  // Takes a word out of the deck, as having been dealt in an earlier run.
  void note(std::size_t word);

  // Uniform over the words left, and never the last one again unless there is no other.
  std::size_t deal();
  std::size_t peek();  // The word that `deal` will give.

 private:
  std::vector<std::uint32_t> deck_;    // The first `left_` of these have not been dealt.
  std::vector<std::uint32_t> places_;  // Where each word is in the deck.
  std::size_t left_;
  std::vector<std::size_t> first_;
  std::optional<std::size_t> next_;
  std::optional<std::size_t> last_;
  Random random_;
};

}  // namespace hangman
