// A phrase's board, taken apart into its words.
#pragma once

#include <vector>

#include "solver/words_of_length.h"
#include "words/game.h"

namespace hangman {

struct WordOnBoard {
  Board board;
  WordUse use = WordUse::alone;
};

// A board for each word that still has a hidden tile. A letter that only the other words show
// counts as missed, though it has cost no life. A final 'S is left off, since a list that has
// MOTHER seldom has MOTHER'S.
std::vector<WordOnBoard> unfinished_words(const Board& board);

}  // namespace hangman
