// `hangman reverse`, line by line.
#pragma once

#include "session/reverse_game.h"

namespace hangman {

// Plays one game, or until the player quits.
void play_reverse(ReverseGame& game, Theme theme, bool brief);

}  // namespace hangman
