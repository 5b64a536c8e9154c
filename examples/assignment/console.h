// The conversation with the player. What a guess costs and who has won is left to the Game.
#pragma once

#include <string>

#include "game.h"
#include "history.h"
#include "lexicon.h"

namespace hangman {

class Console {
 public:
  // `player` is empty if the command gave no name.
  Console(const Rules& rules, const std::string& player, Dealer& dealer, History& history)
      : rules_(rules), player_(player), dealer_(dealer), history_(history) {}

  void run();  // Plays until the player quits.

 private:
  std::string ask(const std::string& prompt) const;
  std::string ask_name() const;
  bool wants_another() const;
  Outcome play_game();
  void take_guess(Game& game) const;

  Rules rules_;
  std::string player_;
  Dealer& dealer_;
  History& history_;
};

}  // namespace hangman
