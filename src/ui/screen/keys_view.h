#pragma once

#include <string_view>

#include "ui/screen/canvas.h"
#include "words/game.h"

namespace hangman {

// The keyboard, in the largest keys that fit. Right and wrong differ in shape as well as colour.
void draw_keys(Canvas& canvas, Area area, std::u32string_view keys, const Game& game);

}  // namespace hangman
