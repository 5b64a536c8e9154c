// One pupil's way through a set of words, each of which is played once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/game.h"
#include "words/lexicon.h"

namespace hangman {

// The indices, ascending, of `count` of the words: the same for every pupil.
std::vector<std::size_t> words_to_set(const Lexicon& lexicon, std::size_t count,
                                      std::optional<std::uint64_t> seed);

// Words won over words set, as a rounded percentage.
constexpr int mark_for(int won, int set_size) { return (200 * won + set_size) / (2 * set_size); }

class Homework {
 public:
  // The seed decides the order.
  Homework(std::size_t words, std::uint64_t seed);

  // Takes the pupil's games, oldest first. Only the first at each word counts.
  void note(std::size_t word, Outcome outcome);

  bool is_to_do(std::size_t word) const { return !outcomes_[word]; }

  // Nothing once every word has been played.
  std::optional<std::size_t> next_word() const;

  std::size_t size() const { return order_.size(); }
  std::size_t done() const;
  std::size_t won() const { return done() - not_won().size(); }
  int mark() const { return mark_for(static_cast<int>(won()), static_cast<int>(size())); }
  std::vector<std::size_t> not_won() const;  // In the order in which they came.

 private:
  std::vector<std::size_t> order_;
  std::vector<std::optional<Outcome>> outcomes_;  // By word.
};

}  // namespace hangman
