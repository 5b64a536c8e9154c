// What a player who thinks of the word tells the solver. A UsageError says why an answer cannot be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/message.h"
#include "text/alphabet.h"
#include "words/game.h"

namespace hangman {

// From a number of letters, or a pattern that shows no letter.
std::vector<Tile> read_shape(std::string_view answer, const Alphabet& alphabet);

// The board after the answer to a guess: its places, counted from 1, or a no.
Board answered(Board board, char32_t key, std::string_view answer);

// How the word goes against the answers on the board; empty if it does not.
Message contradiction(const Board& board, std::string_view word, const Alphabet& alphabet);

}  // namespace hangman
