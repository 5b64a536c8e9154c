// The ways to pick the next word: from a shuffled deck, by the date, and by spaced repetition.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "history/record.h"
#include "lists/lexicon.h"
#include "text/hashing.h"

namespace hangman {

// Deals a list's words like a deck of cards: none comes again until all have come.
class Dealer {
 public:
  Dealer(std::size_t words, std::uint64_t seed);

  // If some words are commoner than others, the commonest lead the first time through the deck.
  void deal_commonest_first(const Lexicon& lexicon);

  // Takes a word out of the deck, as having been dealt in an earlier run.
  void note(std::size_t word);

  // A word comes again only after that many others, or all the others. At first that is one.
  void keep_apart(std::size_t others) { gap_ = others; }

  std::size_t deal();
  std::size_t peek();  // The word that `deal` will give.

 private:
  std::vector<std::uint32_t> deck_;    // The first `left_` of these have not been dealt.
  std::vector<std::uint32_t> places_;  // Where each word is in the deck.
  std::size_t left_;
  std::vector<std::size_t> first_;
  std::optional<std::size_t> next_;
  std::vector<std::size_t> recent_;  // The words that may not come again yet.
  std::size_t gap_ = 1;
  Random random_;
};

// The index of the word for a date such as "2026-12-25". It depends on the date and the words
// alone. The days go through one fixed shuffle of the list's commonest words, so none comes again
// until all have come.
std::size_t daily_word(const Lexicon& lexicon, std::string_view day);

// Spaced repetition, with time counted in games. A word that is won without a hint at first sight
// is known. One that is not comes back after each of the gaps in turn, and is known once it has
// been won after the last. A slip starts it again.
class Practice {
 public:
  static constexpr std::array<std::size_t, 3> gaps = {2, 4, 8};  // Other games in between.

  explicit Practice(std::size_t words) : words_(words) {}

  // Takes the player's practice games, oldest first.
  void note(std::size_t word, const Record& game);

  // A word that is due, else the dealer's next new one, else whichever has waited longest.
  std::size_t deal(Dealer& dealer);

  std::size_t known() const;

 private:
  struct Card {
    std::size_t wins_needed = 0;
    std::size_t due = 0;  // For a known word, when it was last played.
  };

  std::optional<std::size_t> earliest(bool known) const;
  std::size_t unseen_word(Dealer& dealer) const;

  std::size_t words_;
  NumberTable<std::size_t, Card> cards_;
  std::size_t games_ = 0;
  std::optional<std::size_t> last_;
};

}  // namespace hangman
