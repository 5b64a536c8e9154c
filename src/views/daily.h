// What follows a daily word: how the player's days have gone, and when the next word comes.
#pragma once

#include <optional>
#include <string>

#include "play/session.h"
#include "views/table.h"

namespace hangman {

struct DailyView {
  struct Bar {
    std::string mark;  // "2", where the label is "2 misses".
    std::string label;
    int days = 0;
    bool is_this_game = false;
  };

  std::string line;         // The streak, and the time to the next word.
  std::vector<Bar> spread;  // The days won with each number of misses, and last those not won.
};

std::string streak_line(int days);

// These are empty unless a daily word has just ended. The second is for a terminal.
std::optional<DailyView> daily_view(const Session& session);
Lines daily_lines(const Session& session);

}  // namespace hangman
