// A list of the words that a class missed in one homework. Games carry no clues, so those come
// from the teacher's saved games, from a pupil's file, or else from the list's own file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/app.h"
#include "classroom/page_data.h"

namespace hangman {

// The words that this pupil did not get right. Their clues have been seen, so they may be handed
// in.
HomeworkWords missed_by_pupil(const App& app);

class MissedGame {
 public:
  MissedGame(History history, PlayedHomework homework);

  // The words whose clues the history does not know. The list has them without.
  std::vector<std::string> without_clues() const;

  // Learns them from the file of the homework's own list. Throws an Error if it cannot be read.
  void take_clues(std::string_view bytes, std::string_view file);

  CarriedList list() const;

 private:
  void learn_clues(const Lexicon& lexicon);

  History history_;
  PlayedHomework homework_;
  HomeworkWords known_;
  std::string language_ = "en";
  std::vector<std::string> words_;  // Those that some pupil played and did not get right.
};

}  // namespace hangman
