#pragma once

#include "ui/screen/canvas.h"
#include "words/game.h"

namespace hangman {

// Draws the word in the largest tiles that fit, wrapping between its words, and gives the rows
// used. With `reveal`, the tiles that were never turned show too.
int draw_tiles(Canvas& canvas, Area area, const Game& game, bool reveal, bool centre_vertically);

}  // namespace hangman
