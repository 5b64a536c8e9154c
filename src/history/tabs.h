// What only a page needs of its store. A browser has many tabs on one history, any of which may be
// closed or reloaded in the middle of a game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "history/record.h"

namespace hangman {

// A game that was put aside, and can be taken up again.
struct OpenGame {
  Record record;
  std::string clue;  // Of a two-player game.
};

class Tabs {
 public:
  using Fits = std::function<bool(const Record&)>;

  virtual ~Tabs() = default;

  // A setting is the text of a JSON object, or empty. All tabs share it.
  virtual std::string setting(const std::string& key) = 0;
  virtual void set_setting(const std::string& key, const std::string& json) = 0;
  virtual std::vector<std::string> setting_keys(const std::string& prefix) = 0;

  // Saving the game that this tab holds keeps it open, and out of every report, until it is
  // decided. Saving any other game closes it.
  virtual void hold(const OpenGame& game) = 0;
  virtual void let_go() = 0;

  // The held game as it stands now, unless it has ended or been forgotten, here or in another tab.
  virtual std::optional<OpenGame> held_game() = 0;
  virtual std::optional<OpenGame> latest_open(const Fits& fits) = 0;

  // Takes in what other tabs have done. Gives the player's name now: a new one if they were
  // renamed, and an empty one if they were forgotten.
  virtual std::string refresh(const std::string& player) = 0;
};

}  // namespace hangman
