// How much of the drawing stands after so many misses. The screen decides how each part looks.
#pragma once

#include <algorithm>

#include "game/rules.h"

namespace hangman {

// The parts come in this order: ground, post, beam, brace, strut, rope, head, body, two arms, two
// legs, two feet. The classic figure is from the rope to the legs, and the Stanford one from the
// head to the feet. What comes before a figure is its scaffold.
constexpr int scaffold_parts(RuleSet set) { return set == RuleSet::classic ? 5 : 6; }

// Usually the scaffold stands from the start, and each miss adds one stroke of the figure. But a
// player may choose the number of lives, and the last miss must still be the one that finishes it.
struct Drawing {
  Drawing(const Rules& rules, int misses) {
    const int scaffold = scaffold_parts(rules.set());
    const int spare_lives = rules.lives() - rules.strokes();
    parts_in_all = scaffold + rules.strokes();
    if (spare_lives < 0) {  // The misses share the strokes.
      parts_drawn = scaffold + misses * rules.strokes() / rules.lives();
    } else if (misses >= spare_lives) {
      parts_drawn = scaffold + misses - spare_lives;
    } else {  // Spare lives go on building the scaffold. Rounding up makes the first miss show.
      const int missing = std::min(spare_lives, scaffold);
      parts_drawn = scaffold - missing + (misses * missing + spare_lives - 1) / spare_lives;
    }
  }

  int parts_in_all;
  int parts_drawn;
};

}  // namespace hangman
