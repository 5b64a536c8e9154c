// A board copied out by hand from a game that is played somewhere else.
#pragma once

#include <string_view>
#include <vector>

#include "solver/words_of_length.h"
#include "words/game.h"

namespace hangman {

// `_`, `.` and `?` are hidden tiles, and so is `-` in a pattern with none of those. Tiles may
// all have spaces between them. Throws a UsageError if there is no hidden tile, or more tiles than
// any word has.
std::vector<Tile> read_pattern(std::string_view pattern, const Alphabet& alphabet);

// The wrong letters are taken off the lives. Throws a UsageError if no game could look like this.
Board read_board(std::string_view pattern, std::string_view wrong, int lives,
                 const Alphabet& alphabet);

// Someone who typed one accent is trusted to have typed them all.
Accents accents_of(const Board& board);

}  // namespace hangman
