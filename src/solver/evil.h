// The host that commits to no word. Before each guess it switches to the secret that hurts most,
// among those that agree with all that it has shown.
#pragma once

#include <string>
#include <string_view>

#include "board/game.h"
#include "solver/solver.h"

namespace hangman {

// A word whose answer to the key leaves the player worst off.
std::string evil_secret(Solver& solver, const Game& game, char32_t key);

// Any word but the one guessed, while there is one.
std::string evil_secret(Solver& solver, const Game& game, std::string_view word_guessed);

}  // namespace hangman
