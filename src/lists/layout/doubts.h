// The last step after every reader: does the result look like a list of words?
#pragma once

#include <span>

#include "lists/word_list.h"

namespace hangman {

// What a reader had to guess. Lines count from 1, and 0 is none.
struct Guesses {
  Message close_reading;                      // Why another reading may be the right one.
  bool language = false;                      // The letters told it.
  bool word_column = false;                   // No label or option said which has the words.
  std::size_t played_heading = 0;             // It looks somewhat like one, but was read as a word.
  std::vector<std::size_t> dropped_headings;  // They were taken for headings by their looks alone.
  std::size_t wide_row = 0;                   // It has more cells than the others.
  bool out_of_step = false;                   // The lines do not come out even into entries.
};

// Each warning says what is doubtful and what to do about it. A clean list gets none.
void add_doubts(const Lexicon& lexicon, const Guesses& guesses, const ReadOptions& options,
                Findings& findings);

// Empty if the words' letters suit the language.
Message language_doubt(std::span<const std::string_view> words, const std::string& language);

}  // namespace hangman
