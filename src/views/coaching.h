// What the solver has to say, in the words that every front end uses.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "history/record.h"
#include "play/reverse_game.h"
#include "solver/review.h"
#include "solver/solver.h"
#include "views/table.h"

namespace hangman {

// "62%". Only a certainty is rounded to 0% or 100%.
std::string chance_text(double chance);

std::string hint_line(const Advice& advice);

// A few sentences, of which the first is the result. They may need wrapping.
Lines review_summary(const Review& review);

// "OTTER: a win for Ada, with 2 misses."
std::string review_heading(const Record& game);

// In English it fits 40 columns, since a guess at the whole word is shown as just "/word", unless
// there is room for words.
Table review_table(const Review& review, bool has_room_for_words = false);
Lines review_lines(const Review& review);  // The summary and the table, for a terminal.

// What the solver makes of a board that somebody has copied from another game.
struct Solution {
  Advice advice;
  std::string line;
  std::vector<std::string> words;      // The likeliest of the listed words that fit.
  std::vector<std::string> spellings;  // If none fits, as for a phrase: what it might be.
};

// Without a limit there are at most 20 words, or 10 spellings.
Solution solution_of(Solver& solver, const Board& board, std::optional<int> limit = {});

// A text for each tile, with "_" for a hidden one.
Lines tile_texts(const Board& board);

// What the solver says when it is the one who guesses.
Lines question_lines(const Question& question);  // The last line is the question itself.
std::string solver_lives_line(const Board& board);
std::string bad_answer_line(const Message& reason);
Lines ending_lines(const ReverseGame& game);

}  // namespace hangman
