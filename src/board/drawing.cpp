// Usually the scaffold stands from the start, and each miss adds one stroke of the figure. But a
// player may choose the number of lives, and the drawing must still be finished by the last miss
// and no sooner. The examples below are for the classic rules: 5 parts of scaffold and 7 strokes.
#include "board/drawing.h"

#include <algorithm>

namespace hangman {
namespace {

// The scaffold is every part before the first stroke of the figure.
int scaffold_parts(const Rules& rules) {
  return static_cast<int>(rules.set() == RuleSet::classic ? Part::rope : Part::head);
}

// With 3 lives, the misses share the 7 strokes: 1 * 7 / 3 = 2, then 2 * 7 / 3 = 4, then all 7.
// Dividing whole numbers rounds down, which keeps the last stroke for the last miss.
int parts_with_fewer_lives(const Rules& rules, int misses) {
  return scaffold_parts(rules) + misses * rules.strokes() / rules.lives();
}

// 11 / 5 is 2 in C++, but this gives 3.
int divide_rounding_up(int number, int divisor) {
  return number / divisor + (number % divisor == 0 ? 0 : 1);
}

// With 9 lives, 2 are spare. The game starts with 2 parts of the scaffold missing, the first 2
// misses build them, and the other 7 draw the figure.
int parts_with_spare_lives(const Rules& rules, int misses) {
  const int scaffold = scaffold_parts(rules);
  const int spare_lives = rules.lives() - rules.strokes();
  if (misses >= spare_lives) return scaffold + (misses - spare_lives);

  // With 17 lives, 10 are spare, but only 5 parts can be missing. So a part comes at every
  // second miss: after misses 1, 2, 3, 4 and 5, we have built 1, 1, 2, 2 and 3 parts.
  const int missing = std::min(spare_lives, scaffold);
  const int built = divide_rounding_up(misses * missing, spare_lives);
  return scaffold - missing + built;
}

int parts_after(const Rules& rules, int misses) {
  if (rules.lives() < rules.strokes()) return parts_with_fewer_lives(rules, misses);
  if (rules.lives() > rules.strokes()) return parts_with_spare_lives(rules, misses);
  return scaffold_parts(rules) + misses;  // The usual case.
}

}  // namespace

Drawing::Drawing(const Rules& rules, int misses)
    : parts_in_all_(scaffold_parts(rules) + rules.strokes()),
      parts_drawn_(parts_after(rules, misses)) {}

}  // namespace hangman
