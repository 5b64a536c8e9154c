// Handing results in: what a pupil sends, and what the teacher is told of a pile of them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marks/marks.h"
#include "classroom/page_data.h"
#include "history/class_notes.h"
#include "history/import.h"
#include "play/app.h"
#include "views/table.h"

namespace hangman {

// The player's ended games of the homework in hand, newest first.
std::vector<Record> homework_games(const App& app);

// Those games as a file, with the clues of the words that were missed.
std::string results_to_save(const App& app);

// Those games as a text for a mail or a chat, after a line for people to read.
std::string results_to_paste(const App& app);

// All the player's games as a file.
std::string games_to_save(const App& app);

// The same for a guest, who first takes that name. If the storage is too full to keep the name, the
// file still has it.
std::string signed_games(App& app, std::string_view name);

struct HandedIn {
  std::string summary;  // One line: how many were read, and which were not, and why.
  bool is_all_read = false;
  bool has_games = false;
  Lines notices;  // About pupils who share a name, and homework that was removed.
  Lines details;  // What each file added.

  // The sheet that most of it was for. The homework's key is empty if it held none.
  std::string class_name;
  std::string homework;
};

// The files of one drop, or the results of one paste. A bad one does not keep the others out.
class Pile {
 public:
  void add(std::string_view file, std::string_view bytes);  // Pasted text has no file.

  // Throws an Error, and changes nothing, if the history cannot keep them all.
  HandedIn hand_in(History& history, const std::string& class_name) const;

 private:
  std::string summary() const;

  std::vector<Delivery> deliveries_;
  Lines files_;  // Of those.
  bool is_pasted_ = false;
  std::size_t given_ = 0;
  std::size_t read_ = 0;
  Lines refusals_;
};

// A list of the words that a class missed in one homework. Games carry no clues, so those come
// from the teacher's saved lists, from a pupil's file, or else from the list's own file.
class MissedGame {
 public:
  MissedGame(History& history, const MarkSheet& sheet);

  // The words whose clues the history does not know. The list has them without.
  std::vector<std::string> without_clues() const;

  // Learns them from the file of the homework's own list. Throws an Error if it cannot be read.
  void take_clues(std::string_view bytes, std::string_view file);

  CarriedList list() const;

 private:
  void learn_clues(const Lexicon& lexicon);

  History& history_;
  HomeworkWords known_;
  std::string language_;
  std::vector<std::string> words_;
};

}  // namespace hangman
