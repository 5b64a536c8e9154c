// A game gone over guess by guess, beside what the solver would have played.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "board/game.h"
#include "solver/solver.h"

namespace hangman {

// The chance of winning if the solver took over, at three moments of one turn.
struct Odds {
  double before = 0;
  double chosen = 0;  // With the guess made but not answered: the change is the player's doing.
  double after = 0;   // With its answer: the change is luck.
};

struct Turn {
  Guess guess;
  bool hit = false;
  std::size_t candidates = 0;  // The words that were possible.
  double chance = 0;           // That the guess would hit.
  char32_t best = 0;           // The solver's letter, unless it knows no words in this script.
  double best_chance = 0;
  std::optional<Odds> odds;  // None for a word that is not in the list, or if the host dodges.
};

struct Review {
  std::string word;
  Outcome outcome = Outcome::draw;
  bool evil = false;  // The answers were the host's choice, and not chance.
  std::vector<Turn> turns;
  std::size_t hinted = 0;  // The guesses that are put down to hints.
  double skill = 0;  // The mean of each other guess's chance over the solver's, counting at most 1.
  double luck = 0;   // The hits made, less the hits to be expected from those chances.

  // The turn that made a win safe, or that did most towards a loss. None if the odds never moved.
  std::optional<std::size_t> turning_point;
  bool thrown_away = false;  // A loss that owes more to choices than to their answers.
};

Review review(Solver& solver, const Game& whole, bool evil, std::size_t hints = 0);

}  // namespace hangman
