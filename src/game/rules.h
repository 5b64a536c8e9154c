// The rules: what a guess costs, and who has won. Nothing here reads, prints or knows the word.
#pragma once

namespace hangman {

enum class RuleSet { classic, stanford };  // The second is from a course at Stanford University.
enum class Verdict { hit, miss, repeat };  // On one guess. A repeat costs nothing.
enum class Outcome { win, loss, draw };    // Of a game.

// The two rule sets differ in the number of lives, and in what a repeated guess costs.
class Rules {
 public:
  Rules() = default;  // It leaves the starting values below as they are: the classic rules.
  explicit Rules(RuleSet set) : set_(set) {}                   // This is the one that main uses.
  Rules(RuleSet set, int lives) : set_(set), lives_(lives) {}  // For the full game.

  RuleSet set() const { return set_; }
  int strokes() const { return set_ == RuleSet::classic ? 7 : 8; }  // In the drawing of the figure.
  int lives() const { return lives_; }  // The game is lost at this many misses.
  bool forgives_repeats() const { return set_ == RuleSet::classic; }

 private:
  RuleSet set_ = RuleSet::classic;
  int lives_ = strokes();  // Unless a constructor gives a number. set_ is filled in before this.
};

// Applies the rules to one game, and keeps its score.
class Referee {
 public:
  explicit Referee(const Rules& rules) : rules_(rules) {}

  // A hit is a guess that is in the word. A repeat is one that was made before, hit or not.
  Verdict judge(bool is_hit, bool is_repeat);
  void leave() { player_left_ = true; }

  // The word is solved when none of its letters is hidden.
  bool is_over(bool is_solved) const;
  Outcome outcome(bool is_solved) const;

  const Rules& rules() const { return rules_; }
  int attempts() const { return attempts_; }  // The guesses, without the repeats that were free.
  int misses() const { return misses_; }
  int lives_left() const { return rules_.lives() - misses_; }

 private:
  Rules rules_;
  int attempts_ = 0;
  int misses_ = 0;
  bool player_left_ = false;
};

}  // namespace hangman
