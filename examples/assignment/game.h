// One game: the secret word and the letters guessed. It reads and prints nothing.
#pragma once

#include <string>

#include "game/rules.h"

namespace hangman {

class Game {
 public:
  Game(const Rules& rules, const std::string& secret) : referee_(rules), secret_(secret) {}

  Verdict play(char letter);  // The letter is from A to Z.
  void leave() { referee_.leave(); }

  bool is_over() const { return referee_.is_over(is_solved()); }
  Outcome outcome() const { return referee_.outcome(is_solved()); }
  int attempts() const { return referee_.attempts(); }
  int lives_left() const { return referee_.lives_left(); }

  const std::string& secret() const { return secret_; }
  const std::string& right_letters() const { return right_letters_; }
  const std::string& wrong_letters() const { return wrong_letters_; }
  std::string pattern() const;  // FUZZY is --ZZ- once Z has been guessed.
  std::string picture() const;  // The gallows, with a stroke for each miss.

 private:
  bool is_solved() const { return pattern() == secret_; }

  Referee referee_;
  std::string secret_;
  std::string right_letters_;  // Each once, in the order guessed.
  std::string wrong_letters_;
};

}  // namespace hangman
