#include "game/rules.h"

namespace hangman {

Verdict Referee::judge(bool is_hit, bool is_repeat) {
  if (is_repeat && rules_.forgives_repeats()) return Verdict::repeat;
  // Where repeats are not forgiven, a right one changes nothing and a wrong one is another miss.
  if (is_repeat && is_hit) return Verdict::hit;

  ++attempts_;
  if (is_hit) return Verdict::hit;
  ++misses_;
  return Verdict::miss;
}

bool Referee::is_over(bool is_solved) const {
  return is_solved || lives_left() == 0 || player_left_;
}

// A game that stops before it is won or lost is a draw.
Outcome Referee::outcome(bool is_solved) const {
  if (lives_left() == 0) return Outcome::loss;
  if (is_solved) return Outcome::win;
  return Outcome::draw;
}

}  // namespace hangman
