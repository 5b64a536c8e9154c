// The game line by line, for pipes, scripts, screen readers and plain terminals.
#pragma once

#include "play/app.h"
#include "play/reverse_game.h"

namespace hangman {

// Plays until the player quits. A brief game has no drawing, guessed letters, meanings or totals.
void play_line_by_line(App& app, bool brief);

// Plays one game in which the solver guesses, or until the player quits.
void play_reverse(ReverseGame& game, Theme theme, bool brief);

}  // namespace hangman
