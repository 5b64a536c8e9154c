// The picture. A Drawing says which parts to show, and this says what they look like.
#pragma once

#include <string>

#include "game/drawing.h"

namespace hangman {

class Gallows {
 public:
  explicit Gallows(const Drawing& drawing) : drawing_(drawing) {}

  // In C++, one backslash is written as two.
  std::string picture() const {
    const std::string arms =
        draw(Part::left_arm, "/") + draw(Part::body, "|") + draw(Part::right_arm, "\\");
    const std::string left_leg = draw(Part::left_foot, "_") + draw(Part::left_leg, "/");
    const std::string right_leg = draw(Part::right_leg, "\\") + draw(Part::right_foot, "_");

    std::string text = "\n";
    text += line("  +-----+");
    text += line("  |/    " + draw(Part::rope, "|"));
    text += line("  |     " + draw(Part::head, "O"));
    text += line("  |    " + arms);
    text += line("  |   " + left_leg + " " + right_leg);
    text += line(" /|\\");
    text += line("============");
    return text;
  }

 private:
  // A part that is not drawn yet leaves a space, so that the others stay in their places.
  std::string draw(Part part, const std::string& stroke) const {
    return drawing_.shows(part) ? stroke : " ";
  }

  static std::string line(std::string text) {
    while (text.ends_with(' ')) text.pop_back();
    return text + '\n';
  }

  Drawing drawing_;
};

}  // namespace hangman
