// The game itself, in the full layout or the compact one.
#pragma once

#include <string>

#include "play/app.h"
#include "terminal/screen/canvas.h"

namespace hangman {

// All that the picture of a game is made from.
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

KeyHints key_hints(const App& app);  // The keys that work now, for the foot of the game.
void draw_game(Canvas& canvas, const Scene& scene);

}  // namespace hangman
