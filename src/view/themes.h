#pragma once

#include <string_view>

#include "view/picture.h"

namespace hangman {

// Each line of a sheet is a row of the finished picture, " # ", and the same row with the letter
// of each character's part: a to n in the order of game/drawing.h, or a dot for what always shows.
struct Artwork {
  std::string_view small;
  std::string_view large;
  std::string_view colours;  // Of the dotted part and then of each other, as in Mark.
  bool withers;              // The picture starts whole, and each miss takes a part away.
  std::string_view last_words;
};

const Artwork& artwork(Theme theme);

}  // namespace hangman
