// How much of the drawing stands after so many misses. The screen decides how each part looks.
#pragma once

#include "game/rules.h"

namespace hangman {

// The parts appear in this order. The first five are the scaffold, which usually stands already.
enum class Part {
  ground,
  post,
  beam,
  brace,
  strut,
  rope,  // The classic figure starts here. What comes before a figure is its scaffold.
  head,  // The Stanford figure starts here.
  body,
  left_arm,
  right_arm,
  left_leg,
  right_leg,  // The classic figure ends here.
  left_foot,
  right_foot  // The Stanford figure ends here.
};

class Drawing {
 public:
  Drawing(const Rules& rules, int misses);

  int parts_drawn() const { return parts_drawn_; }
  int parts_in_all() const { return parts_in_all_; }
  bool complete() const { return parts_drawn_ == parts_in_all_; }

 private:
  int parts_in_all_;
  int parts_drawn_;
};

}  // namespace hangman
