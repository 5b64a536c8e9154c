// Homework, marked from the records of its games, for one class at a time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "history/class_notes.h"
#include "history/classes.h"

namespace hangman {

// A pupil's first game at a word, which is the only one that counts.
struct FirstTry {
  Outcome outcome = Outcome::draw;
  bool is_right = false;
  std::string typed;  // In a spelling test.
};

// Whose a row is.
struct RowName {
  std::string name;
  std::string player;
  bool is_stranger = false;          // There are classes, and this is no pupil of one.
  std::vector<std::string> nearest;  // For a stranger, the pupils whose names are most like theirs.
};

struct PupilMarks : RowName {
  int done = 0;  // It is 0 for one on the class list who has handed in nothing.
  int won = 0;   // In a spelling test, the words that were spelt right.
  std::optional<int> mark;
  std::vector<std::optional<FirstTry>> tries;  // For each of the sheet's words, if it was played.
  std::vector<Record> first_games;             // Of each device that they did it on.
};

// The class that a sheet is of.
struct SheetsClass : SchoolClass {
  bool is_named_in_reports = false;  // Reports speak of classes only once one has a name.
};

struct MarkSheet {
  PlayedHomework homework;
  SheetsClass of_class;
  std::string language;
  std::vector<std::string> words;  // Those that anyone has played, in order of code points.
  std::vector<AcceptedAnswer> accepted;

  // In the order of the class list, or else of the language's alphabet. Strangers come last.
  std::vector<PupilMarks> pupils;

  std::optional<int> average() const;  // It leaves out the strangers.
  std::size_t wins_at(std::size_t word) const;
  std::vector<std::string> missed_words() const;  // By any pupil who played them.
};

// Rounded, of the marks that there are. Work that was not handed in is no 0.
std::optional<int> average_of(std::span<const std::optional<int>> marks);

struct PupilsTerm : RowName {
  std::vector<std::optional<int>> marks;  // For each homework, if they have a game in it.
  std::vector<bool> is_unfinished;
};

struct Term {
  SheetsClass of_class;
  std::vector<PlayedHomework> homeworks;  // Oldest first.
  std::vector<PupilsTerm> pupils;         // In the order of a sheet's.
};

class MarkBook {
 public:
  explicit MarkBook(History& history) : MarkBook(history, classes_in(history)) {}
  MarkBook(History& history, Classes classes, const GameFilter& filter = {});

  const Classes& classes() const { return classes_; }

  // The teacher's classes, and after them the one with no name if anybody's work is in no class.
  std::vector<SheetsClass> sheets_classes();

  // Those that the class has work in, in the order in which they were first played.
  std::vector<PlayedHomework> homeworks(const SchoolClass& of_class);
  const std::vector<PlayedHomework>& all_homeworks() const { return homeworks_; }

  MarkSheet sheet(const SheetsClass& of_class, const PlayedHomework& homework);
  Term term(const SheetsClass& of_class, std::vector<PlayedHomework> homeworks);

 private:
  std::vector<std::string> players_in(const SchoolClass& of_class, const PlayedHomework& homework);
  MarkSheet unsorted_sheet(const SheetsClass& of_class, const PlayedHomework& homework);
  template <typename Row>
  void call_roll(std::vector<Row>& rows, const Row& blank, const SchoolClass& of_class,
                 const std::string& language);

  History& history_;
  Classes classes_;
  std::vector<PlayedHomework> homeworks_;
  HashTable<std::string, std::string> class_names_;  // By player, as they are asked for.
};

// Counts that answer as right, or takes that back, in each of those that is a spelling test in
// which somebody has had the word. Throws an Error if none is.
void accept_answer(History& history, const std::vector<PlayedHomework>& homeworks,
                   const AcceptedAnswer& answer, bool is_accepted);

}  // namespace hangman
