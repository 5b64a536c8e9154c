// Homework, marked from the records of its games.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/history.h"

namespace hangman {

// Only a pupil's first game at a word counts.
struct PupilMarks {
  std::string player;
  int done = 0;
  int won = 0;
  int mark = 0;
  std::vector<std::optional<Outcome>> outcomes;  // For each of the sheet's words, if it was played.
  bool shares_name = false;                      // As "Sam" and "Sam (2)" do on one sheet.
};

// A homework is known by its list's name, its words, and how many of them were set.
struct MarkSheet {
  std::string list;
  std::string list_id;
  int set_size = 0;
  std::vector<std::string> words;  // Those that anyone has played, in order of code points.
  std::vector<PupilMarks> pupils;  // By name.
};

// Each homework that the history's filter lets through, in the order in which they were first
// played.
std::vector<MarkSheet> marks(const History& history);

}  // namespace hangman
