// All that a player can see of a game, and so all that the solver is told.
#pragma once

#include <string>
#include <vector>

#include "text/alphabet.h"

namespace hangman {

struct Board {
  std::vector<Tile> tiles;  // A hidden tile has neither text nor key.
  std::u32string missed;    // The wrong letters, each once, in the order guessed.
  std::vector<std::string> wrong_words;
  int lives = 0;  // Those left.
};

inline bool is_hidden(const Tile& tile) { return tile.text.empty(); }

}  // namespace hangman
