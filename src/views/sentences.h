// What the game says, in every front end. Scripts rely on the English: see docs/playing.md.
#pragma once

#include <string>
#include <string_view>

#include "play/session.h"
#include "views/table.h"

namespace hangman {

std::string welcome_line();

// "-U---", or with underscores if the secret has a hyphen of its own.
std::string pattern_of(const Board& board);

std::string word_line(const Board& board);
std::string lives_line(const Board& board);
std::string guessed_line(const Game& game);
std::string response_line(const Response& response);

// The win, the loss or the draw.
Lines ending_lines(const Session& session, Theme theme);

// These are empty where they do not apply.
std::string clue_line(std::string_view clue);
std::string mode_line(const Session& session);      // Progress, or that a daily is a second try.
std::string practice_line(const Session& session);  // How many words are known.
std::string goal_line(const Session& session);      // Progress, while there is any to make.
std::string meaning_line(const Session& session);   // After a game.
std::string points_line(const Session& session);    // After a win that counts.
std::string share_line(const Session& session);     // After a daily game. It gives nothing away.
std::string test_line(const Choices& choices);      // Before a spelling test.
std::string no_mark_line(const Session& session);  // After a win that was not spelt right at first.

// For a phone's share sheet: the result, and a coloured square for each guess.
std::string share_text(const Session& session, const Record& game);

// "challenge 4821". A challenge and its reply both have this, since the word itself would spoil it
// for others who see the reply.
std::string challenge_name(const Choices& choices);

std::string totals_line(const Statistics& totals);

// What is unusual about the games: "evil", "easy", "stanford".
Lines tags_of(const Choices& choices);

// "Word 3 of 20.", or once the round is over, its mark, its winner or its score. A script
// gets the lines that docs/playing.md promises it.
std::string round_line(const Session& session, bool is_for_script = false);

// "Red to guess." and "Red 7, Blue 3." They are empty unless teams are playing.
std::string turn_line(const Session& session);
std::string scores_line(const Session& session);

// Says that every word is done. It goes beside a homework's mark, since "7 of 10 words" alone could
// be read as three still to do.
std::string won_line(const Session& session);

// The words that were not right, with their clues, and in a spelling test with what was typed.
Table words_to_look_at(const Session& session);

// The last screen for a terminal, with or without those words. It is empty until the round is over.
Lines round_over_lines(const Session& session, bool with_words, bool is_for_script = false);

}  // namespace hangman
