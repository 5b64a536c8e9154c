// The solver plays a whole list, on several threads if it can. This is not part of the page.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/solver.h"

namespace hangman {

struct PlayedGame {
  std::u32string guesses;
  int misses = 0;
  bool won = false;
};

struct Benchmark {
  std::vector<PlayedGame> games;  // One for each secret, in their order.
  bool narrowed = false;          // Some search was too much work: see BestLetter.

  std::size_t wins() const;
  double mean_misses() const;
};

// Told how many games are over, by one thread at a time.
using OnProgress = std::function<void(std::size_t)>;

// Makes the very guesses that Solver::advise would. The secrets are in the solver's language.
Benchmark play_all(Solver& solver, const Lexicon& secrets, int lives, unsigned threads,
                   const OnProgress& progress = {});

// Up to ten of the secrets, those with the most misses first. Of two with as many misses, the
// harder is the one whose hits filled in more tiles.
std::vector<std::string_view> hardest_words(const Benchmark& benchmark, const Lexicon& secrets);

// Sixteen hex digits that any change in the guesses moves.
std::string signature(const Benchmark& benchmark);

}  // namespace hangman
