// Spaced repetition, with time counted in games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "history/summary.h"
#include "text/hashing.h"

namespace hangman {

// A word that is won without a hint at first sight is known. One that is not comes back after each
// of the gaps in turn, and is known once it has been won after the last. A slip starts it again.
class Practice {
 public:
  static constexpr std::array<std::size_t, 3> gaps = {2, 4, 8};  // Other games in between.

  Practice(std::size_t words, std::uint64_t seed) : words_(words), random_(seed) {}

  // Takes the player's practice games, oldest first.
  void note(std::size_t word, const Summary& game);

  // A word that is due, else a new one, else whichever has waited longest for its turn.
  std::size_t deal();

  std::size_t known() const;

 private:
  struct Card {
    std::size_t wins_needed = 0;
    std::size_t due = 0;  // For a known word, when it was last played.
  };

  std::optional<std::size_t> earliest(bool known) const;
  std::size_t unseen_word();

  std::size_t words_;
  NumberTable<std::size_t, Card> cards_;
  std::size_t games_ = 0;
  std::optional<std::size_t> last_;
  Random random_;
};

}  // namespace hangman
