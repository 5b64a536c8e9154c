// Teams that take turns. Their points are never stored: they follow from the guesses.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/record.h"

namespace hangman {

// From "Red, Blue". Throws a UsageError unless there are two to six different names.
std::vector<std::string> team_names(std::string_view text);

class Scoreboard {
 public:
  struct Team {
    std::string name;
    int points = 0;
  };

  explicit Scoreboard(const std::vector<std::string>& names);

  // Takes the round's games in order, the last of which may still be open. The teams take turns to
  // start a word. A hit scores a point for each tile that it turns over, and keeps the turn. A miss
  // passes the turn on. The guess that finishes the word scores 5 more.
  void add(const Record& record, const Alphabet& alphabet);

  const std::vector<Team>& teams() const { return teams_; }
  const Team& team_to_guess() const { return teams_[turn_]; }
  std::optional<Team> leader() const;  // Nothing in a tie.

 private:
  std::vector<Team> teams_;
  std::size_t words_ = 0;
  std::size_t turn_ = 0;
};

}  // namespace hangman
