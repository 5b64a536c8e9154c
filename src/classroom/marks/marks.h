// Homework, marked from the records of its games.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "classroom/marks/roll_call.h"
#include "history/class_notes.h"
#include "history/who_is_who.h"

namespace hangman {

// A pupil's first game at a word, which is the only one that counts.
struct FirstTry {
  Outcome outcome = Outcome::draw;
  bool is_right = false;
  std::string typed;  // In a spelling test.
};

struct PupilMarks {
  std::string player;
  int done = 0;
  int won = 0;  // In a spelling test, the words that were spelt right.
  int mark = 0;
  std::vector<std::optional<FirstTry>> tries;  // For each of the sheet's words, if it was played.
  bool shares_name = false;                    // As "Sam" and "Sam (2)" do on one sheet.
  std::vector<Record> first_games;             // Of each device that they did it on.
};

struct MarkSheet {
  std::string list;
  std::string list_id;
  int set_size = 0;
  std::vector<std::string> words;  // Those that anyone has played, in order of code points.
  std::vector<PupilMarks> pupils;  // By name.
  RollCall roll;

  int average() const;
  int wins_at(std::size_t word) const;
  bool was_missed(std::size_t word) const;  // By a pupil who played it.
};

MarkSheet mark_sheet(History& history, const PlayedHomework& homework,
                     const std::vector<std::string>& class_list);

// Each homework that the filter lets through, in the order in which they were first
// played.
std::vector<MarkSheet> marks(History& history, const GameFilter& filter = {},
                             const std::vector<std::string>& class_list = {});

// Rounded, of the marks that there are. Work that was not handed in is no 0.
std::optional<int> average_of(std::span<const std::optional<int>> marks);

struct PupilsTerm {
  std::string player;
  std::vector<std::optional<int>> marks;  // For each homework, if they have a game in it.
};

struct Term {
  std::vector<PlayedHomework> homeworks;  // Oldest first.
  std::vector<PupilsTerm> pupils;  // By name, with those of the class list who have done nothing.
  RollCall roll;
};

Term term_of(History& history, const GameFilter& filter,
             const std::vector<std::string>& class_list);

}  // namespace hangman
