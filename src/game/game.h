// One game: its rules, its secret, and the guesses made so far. It reads and prints nothing, so any
// kind of screen can use it, and so can a test.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.h"
#include "game/drawing.h"
#include "game/rules.h"

namespace hangman {

enum class Outcome { win, loss, draw };

// This is for the full game, like the `names_of` in rules.h.
constexpr std::array<std::string_view, 3> names_of(Outcome /*unused*/) {
  return {"win", "loss", "draw"};
}

enum class Verdict { hit, miss, repeat };  // A repeat costs nothing.

// One letter or the whole word.
struct Guess {
  char32_t key = 0;  // The letter, or 0 for a word.
  std::string word;  // In upper case, or empty for a letter.
};

class Game {
 public:
  // A function that says whether two spellings are one word. Unless one is given, that is `==`.
  using SameWord = std::function<bool(const std::string&, const std::string&)>;

  Game(const Rules& rules, std::string secret, std::vector<Tile> tiles,
       SameWord same_word = std::equal_to<>());

  // Judges a guess and remembers it. Call it only while the game is not over.
  Verdict play(const Guess& guess);

  // Ends an undecided game as a draw.
  void leave() { left_ = true; }

  const Rules& rules() const { return rules_; }
  const std::string& secret() const { return secret_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  const std::vector<Guess>& guesses() const { return guesses_; }  // Without the free repeats.
  const std::u32string& hits() const { return hits_; }            // The right letters, as guessed.
  int misses() const { return misses_; }
  int lives_left() const { return rules_.lives() - misses_; }

  Board board() const;
  Drawing drawing() const { return {rules_, misses_}; }

  // Nothing while the game is being played.
  std::optional<Outcome> outcome() const;
  bool over() const { return outcome().has_value(); }

 private:
  bool is_repeat(const Guess& guess) const;
  bool is_hit(const Guess& guess) const;
  bool is_turned(const Tile& tile) const;
  void remember(const Guess& guess, bool hit);

  Rules rules_;
  std::string secret_;
  std::vector<Tile> tiles_;
  SameWord same_word_;
  std::vector<Guess> guesses_;
  std::u32string hits_;
  std::u32string missed_;
  std::vector<std::string> wrong_words_;
  bool word_guessed_ = false;
  bool left_ = false;  // Whether the player left.
  int misses_ = 0;
};

}  // namespace hangman
