// A game of the history, gone over guess by guess.
#pragma once

#include "history/record.h"
#include "solver/review.h"
#include "views/table.h"

namespace hangman {

std::string review_heading(const Record& game);

// The guesses, with the summary as its notes. In English it fits 40 columns.
// Without room for them, guesses at the whole word are shown as the command, "/word".
Table review_table(const Review& review, bool has_room_for_words = false);

}  // namespace hangman
