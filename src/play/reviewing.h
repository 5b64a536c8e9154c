// Which games may be reviewed, and by which words the solver judges them.
#pragma once

#include <optional>

#include "history/record.h"
#include "solver/review.h"

namespace hangman {

// A friend's English word may be any word at all, so it is judged by the dictionary, not the list.
bool needs_dictionary(const Record& game);

// The words that were in play, given the game's list as it is now.
struct WordsOfGame {
  Lexicon lexicon;
  bool has_changed = false;  // The list has other words now than it had then.
};
WordsOfGame words_of_game(const Record& game, Lexicon list);

// The solver for that game, given the words that it is judged by.
Solver solver_of(const Record& game, const Lexicon& words, Strategy strategy);

// `playing` is the way that the player is playing at this moment, and nothing for `hangman review`,
// which runs between games. Throws an Error if that allows no review, or the game does not replay.
Review review_of(const Record& game, Solver& solver, std::optional<Mode> playing);
bool allows_review(std::optional<Mode> playing);

}  // namespace hangman
