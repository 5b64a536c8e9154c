// A board as a person types it: copied out whole from a game that is played somewhere else, or
// built up from their answers while the solver guesses. A UsageError says what cannot be.
#pragma once

#include <string_view>
#include <vector>

#include "board/game.h"
#include "solver/position.h"
#include "text/alphabet.h"
#include "text/message.h"

namespace hangman {

// `_`, `.`, `?` and `*` are hidden tiles, and so is `-` in a pattern with none of those. Tiles may
// all have spaces between them. Throws a UsageError if it could be read in two ways, has neither a
// letter nor a hidden tile, or has more tiles than any word.
std::vector<Tile> read_pattern(std::string_view pattern, const Alphabet& alphabet);

// The wrong letters are taken off the lives. Throws a UsageError if no game could look like this.
Board read_board(std::string_view pattern, std::string_view wrong, int lives,
                 const Alphabet& alphabet);

// Someone who typed one accent is trusted to have typed them all.
Accents accents_of(const Board& board);

// The hidden tiles of a word that the player thinks of, from a number of letters, or a pattern that
// shows no letter.
std::vector<Tile> read_shape(std::string_view answer, const Alphabet& alphabet);

// The board after the answer to a guess: its places, counted from 1, or a no.
Board answered(Board board, char32_t key, std::string_view answer);

// How the word goes against the answers on the board; empty if it does not.
Message contradiction(const Board& board, std::string_view word, const Alphabet& alphabet);

}  // namespace hangman
