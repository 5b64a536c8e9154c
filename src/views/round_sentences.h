// What is said of a round: how far it has come, the teams' scores, and its last screen.
#pragma once

#include <string>

#include "session/session.h"
#include "views/table.h"

namespace hangman {

// "Word 3 of 20.", or once the round is over, its mark, its winner or its score.
std::string round_line(const Session& session);

// "Red to guess." and "Red 7, Blue 3." They are empty unless teams are playing.
std::string turn_line(const Session& session);
std::string scores_line(const Session& session);

// Goes beside a homework's mark, whose "7 of 10 words" could be read as three not done.
std::string won_line(const Session& session);

// The words that were not right, with their clues, and in a spelling test with what was typed.
Table words_to_look_at(const Session& session);

// The last screen for a terminal, with or without those words. It is empty until the round is over.
Lines round_over_lines(const Session& session, bool with_words);

}  // namespace hangman
