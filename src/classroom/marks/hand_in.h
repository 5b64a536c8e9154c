// Handing results in: what a pupil sends, and what the teacher is told of a pile of them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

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
  Lines notices;         // About pupils who share a name.
  Lines details;         // What each file added.
  std::string homework;  // The key of the one that most of it was for. Empty if it held none.
};

// The files of one drop, or the results of one paste. A bad one does not keep the others out.
class Pile {
 public:
  explicit Pile(History& history) : history_(history) {}

  void take_file(std::string_view name, std::string_view bytes);
  void take_pasted(std::string_view text);

  HandedIn outcome() const;

 private:
  std::string summary() const;
  std::string homework() const;
  Merged merge(std::string_view bytes, std::string_view file);
  void note_refusal(std::string_view file, const Message& reason);

  History& history_;
  bool is_pasted_ = false;
  std::size_t given_ = 0;
  std::size_t read_ = 0;
  Lines refusals_;
  Lines notices_;
  Lines details_;
  HashTable<std::string, int> homeworks_;  // How many files were for each, by its key.
};

// A list of the words that a class missed in one homework. Games carry no clues, so those come
// from the teacher's saved lists, from a pupil's file, or else from the list's own file.

// The words that this pupil did not get right. Their clues have been seen, so they may be handed
// in.
HomeworkWords missed_by_pupil(const App& app);

class MissedGame {
 public:
  MissedGame(History& history, PlayedHomework homework);

  // The words whose clues the history does not know. The list has them without.
  std::vector<std::string> without_clues() const;

  // Learns them from the file of the homework's own list. Throws an Error if it cannot be read.
  void take_clues(std::string_view bytes, std::string_view file);

  CarriedList list() const;

 private:
  void learn_clues(const Lexicon& lexicon);

  History& history_;
  PlayedHomework homework_;
  HomeworkWords known_;
  std::string language_ = "en";
  std::vector<std::string> words_;  // Those that some pupil played and did not get right.
};

}  // namespace hangman
