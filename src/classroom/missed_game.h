// A list of the words that a class missed in one homework. Games carry no clues, so the history
// keeps those of each homework that is made here, and those that come in a pupil's file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/app.h"
#include "classroom/page_data.h"

namespace hangman {

// Does nothing for a game that is not homework.
void remember_clues(History history, const PageData& game);

// The words that this pupil has not won. Their clues have been seen, so they may be handed in.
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
  History history_;
  PlayedHomework homework_;
  std::string language_ = "en";
  std::vector<std::string> words_;  // Those that some pupil played and did not win.
};

}  // namespace hangman
