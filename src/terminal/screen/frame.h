// What every screen has: a bar along the top, and a line of the keys that work now.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "terminal/screen/canvas.h"

namespace hangman {

constexpr int full_rows = 24;
constexpr int huge_rows = 37;
constexpr int full_columns = 80;

bool is_compact(const Canvas& canvas);
bool is_huge(const Canvas& canvas);  // Then the scene is twice the size.
bool is_too_small(const Canvas& canvas);
void draw_too_small(Canvas& canvas);

struct KeyHint {
  Key key = key::none;  // What a click on it does.
  std::string name;
  std::string action;
  bool optional = false;  // It gives way on a narrow screen.
};
using KeyHints = std::vector<KeyHint>;

void draw_bar(Canvas& canvas, std::string_view left, std::string_view right = {});

void draw_key_hints(Canvas& canvas, KeyHints hints);

// Between the two, and no wider than the layout.
Area body_of(const Canvas& canvas);

enum class Border { light, heavy };

// The area includes the border, and the text goes in its middle.
void draw_box(Canvas& canvas, Area box, std::string_view text, Border border, Style edge, Style ink,
              Key click = key::none);

}  // namespace hangman
