// What the solver says when it is the one who guesses.
#pragma once

#include <string>

#include "session/reverse_game.h"
#include "views/alignment.h"

namespace hangman {

// The last line is the question itself.
Lines question_lines(const Question& question);

std::string solver_lives_line(const Board& board);
std::string bad_answer_line(const Message& reason);
Lines ending_lines(const ReverseGame& game);

}  // namespace hangman
