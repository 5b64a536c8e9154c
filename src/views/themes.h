#pragma once

#include <string_view>

#include "views/picture.h"

namespace hangman {

// Each line of a sheet is a row of the finished picture, " # ", and the same row with the letter
// of each character's part: a to n in the order of `Part`, or a dot or a comma for what
// always shows.
struct Artwork {
  std::string_view small;
  std::string_view large;
  std::string_view colours;  // Of the dots, the commas and each part, as in Mark.
  bool withers;              // The picture starts whole, and each miss takes a part away.
  std::string_view last_words;
};

const Artwork& artwork(Theme theme);
const Artwork& freed_figure();  // It takes the place of the gallows' figure after a win.

}  // namespace hangman
