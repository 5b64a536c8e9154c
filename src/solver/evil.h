// The host that commits to no word. Before each guess it switches to the secret that hurts most,
// among those that agree with all that it has shown.
#pragma once

#include <string>

#include "board/game.h"
#include "solver/solver.h"

namespace hangman {

// For a letter, a word whose answer leaves the player worst off. For a whole word, any other.
std::string evil_secret(Solver& solver, const Game& game, const Guess& guess);

}  // namespace hangman
