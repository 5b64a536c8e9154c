#include "game.h"

#include "algorithms/search.h"

namespace hangman {

Verdict Game::play(char letter) {
  const bool is_hit = contains(secret_, letter);
  const bool is_repeat = contains(right_letters_, letter) || contains(wrong_letters_, letter);
  if (!is_repeat && is_hit) right_letters_ += letter;
  if (!is_repeat && !is_hit) wrong_letters_ += letter;
  return referee_.judge(is_hit, is_repeat);
}

std::string Game::pattern() const {
  std::string text = secret_;
  for (char& letter : text)
    if (!contains(right_letters_, letter)) letter = '-';
  return text;
}

// Each digit of the plan marks the place of a stroke. Once it is drawn, 1 becomes strokes[1], an O.
// R"(...)" is a raw string, in which a backslash or a line end is just itself.
std::string Game::picture() const {
  const std::string plan = R"(
  +-----+
  |/    0
  |     1
  |    324
  |   75 68
 /|\
============
)";
  const std::string strokes = R"(|O|/\/\__)";  // Rope, head, body, 2 arms, 2 legs and 2 feet.
  int drawn = referee_.misses();
  if (referee_.rules().set() == RuleSet::stanford) ++drawn;  // Its rope hangs there from the start.

  std::string text;
  for (char c : plan) {
    if (c >= '0' && c <= '9') {
      const int number = c - '0';  // This turns the character '3' into the number 3.
      c = number < drawn ? strokes[number] : ' ';
    }
    if (c == '\n')  // Strokes not yet drawn may have left spaces at the end of this line.
      while (text.ends_with(' ')) text.pop_back();
    text += c;
  }
  return text;
}

}  // namespace hangman
