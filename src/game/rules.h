// The two rule sets. They differ in the number of lives, and in what a repeated guess costs.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace hangman {

enum class RuleSet { classic, stanford };

// The names that the full game reads and writes, in the order above. The assignment does not use
// this. Several enumerations have a `names_of`, and the type of the argument chooses among them.
constexpr std::array<std::string_view, 2> names_of(RuleSet /*unused*/) {
  return {"classic", "stanford"};
}

class Rules {
 public:
  static constexpr int max_lives = 26;

  Rules() : Rules(RuleSet::classic) {}
  // The lives, if given, are from 1 to `max_lives`.
  explicit Rules(RuleSet set, std::optional<int> lives = std::nullopt)
      : set_(set), lives_(lives.value_or(strokes())) {}

  RuleSet set() const { return set_; }
  int lives() const { return lives_; }  // The game is lost at this many misses.

  // The strokes of the figure, which is also the rule set's own number of lives.
  int strokes() const { return set_ == RuleSet::classic ? 7 : 8; }

  // Whether a guess made again is pointed out and costs nothing, or is judged as if it were new.
  bool forgives_repeats() const { return set_ == RuleSet::classic; }

 private:
  RuleSet set_;
  int lives_;
};

}  // namespace hangman
