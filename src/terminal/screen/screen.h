// The full-screen game: it turns keys into moves, and decides what is on show.
#pragma once

#include "play/app.h"

namespace hangman {

// Plays until the player quits, then leaves the last game's ending on the ordinary screen.
void play_full_screen(App& app);

}  // namespace hangman
