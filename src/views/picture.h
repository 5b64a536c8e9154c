// The drawing as text, in each theme.
#pragma once

#include <string_view>
#include <vector>

#include "board/game.h"
#include "play/choices.h"
#include "views/table.h"

namespace hangman {

// The small pictures are ASCII.
enum class PictureSize { small, large };

struct Mark {
  int row = 0;
  int column = 0;
  char32_t glyph = 0;
  char colour = 0;  // red, green, yellow, blue, magenta or cyan by its initial, or '-' for none.
};

struct Picture {
  int rows = 0;
  int columns = 0;
  std::vector<Mark> marks;  // In the order of drawing: each stage is the start of a fuller one.
};

int parts_shown(Theme theme, const Drawing& drawing);  // The flower has fewer after each miss.

Picture picture(Theme theme, const Drawing& drawing, PictureSize size);
Picture picture_after_win(Theme theme, const Drawing& drawing, PictureSize size);
Picture doubled(const Picture& large);  // Twice as wide and twice as high.
Lines picture_lines(Theme theme, const Drawing& drawing);

// What is said when the drawing is finished, as a translatable sentence.
std::string_view last_words(Theme theme);

}  // namespace hangman
