// Every game that a teacher has made in this browser, to open, correct or copy later.
#pragma once

#include <string>
#include <vector>

#include "app/history.h"
#include "classroom/draft.h"

namespace hangman {

struct SavedGame {
  std::string key;
  std::string made;  // When it was last made, as "2026-12-25T09:30:00Z".
  Draft draft;
};

// The latest first.
std::vector<SavedGame> saved_games(const History& history);

// A correction takes the place of the game that it corrects: one with the same title and purpose,
// and nearly the same words. So a teacher who calls every week's list "Spelling" loses none of
// them. A game with no title replaces only one with the very same words.
void save_game(History history, const Draft& draft, const std::string& now);

// The title for a copy: "Week 4" after "Week 3", and "Animals 2" after "Animals".
std::string next_title(const std::string& title);

}  // namespace hangman
