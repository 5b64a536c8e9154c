// The last step after every reader: does the result look like a list of words?
#pragma once

#include "readers/word_list.h"

namespace hangman {

// What a reader had to guess. Lines and columns count from 1, and 0 is none.
struct Guesses {
  bool word_column = false;
  std::size_t header_line = 0;    // It was taken for a header by its looks alone.
  std::size_t heading_line = 0;   // It looks somewhat like a heading, but was read as a word.
  std::size_t unread_column = 0;  // It looks just like the column of words.
};

// Each warning says what is doubtful and what to do about it. A clean list gets none.
void add_doubts(const Lexicon& lexicon, const Guesses& guesses, Findings& findings);

}  // namespace hangman
