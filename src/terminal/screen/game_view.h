// The game itself, in the full layout or the compact one.
#pragma once

#include <string>
#include <string_view>

#include "board/game.h"
#include "play/session.h"
#include "terminal/screen/canvas.h"
#include "views/picture.h"

namespace hangman {

// Draws the word in the largest tiles that fit, wrapping between its words, and gives the rows
// used. With `reveal`, the tiles that were never turned show too.
int draw_tiles(Canvas& canvas, Area area, const Game& game, bool reveal, bool centre_vertically);

// The keyboard, in the largest keys that fit. Right and wrong differ in shape as well as colour.
void draw_keys(Canvas& canvas, Area area, std::u32string_view keys, const Game& game);

struct Scene {
  const Session& session;
  Theme theme = Theme::gallows;
  std::string title;  // The pack, and whatever is unusual about the game.
  std::string message;
  char message_colour = '-';
  KeyHints keys;

  // Each runs from 0 to 1 while its animation plays.
  double stroke = 1;
  double ending = 1;
};

void draw_game(Canvas& canvas, const Scene& scene);

}  // namespace hangman
