// The game line by line, for pipes, scripts, screen readers and plain terminals.
#pragma once

#include <string_view>

#include "play/app.h"
#include "play/puzzles.h"

namespace hangman {

class Console {
 public:
  // A brief one has no drawing, guessed letters, meanings or totals.
  Console(App& app, bool brief) : app_(app), brief_(brief) {}

  // Plays until the player quits.
  void run();

 private:
  bool ask_for_secret();
  bool play_game();
  bool obey(std::string_view line);
  bool obey_teacher(std::string_view command);
  void show_turn() const;
  void show_ending() const;
  void show_farewell() const;
  void show_warnings();
  bool wants_another() const;

  App& app_;
  bool brief_;
};

// Plays one game in which the solver guesses, or until the player quits.
void play_reverse(ReverseGame& game, Theme theme, bool brief);

}  // namespace hangman
