// One game: its rules, its secret as tiles, and the guesses made so far, at letters or the whole
// word. What a guess costs and who has won is left to the Referee of game/rules.h.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules.h"
#include "text/alphabet.h"

namespace hangman {

constexpr int max_lives = 26;

constexpr std::array<std::string_view, 2> names_of(RuleSet /*unused*/) {
  return {"classic", "stanford"};
}

constexpr std::array<std::string_view, 3> names_of(Outcome /*unused*/) {
  return {"win", "loss", "draw"};
}

// All that a player can see of a game. Code that is given only a Board cannot cheat.
struct Board {
  std::vector<Tile> tiles;  // A hidden tile has neither text nor key.
  std::u32string missed;    // The wrong letters, each once, in the order guessed.
  std::vector<std::string> wrong_words;
  int lives = 0;  // Those left.
};

inline bool is_hidden(const Tile& tile) { return tile.text.empty(); }

// One letter or the whole word.
struct Guess {
  char32_t key = 0;  // The letter, or 0 for a word.
  std::string word;  // In upper case, or empty for a letter.
};

// The parts come in this order: ground, post, beam, brace, strut, rope, head, body, two arms, two
// legs, two feet. The classic figure is from the rope to the legs, and the Stanford one from the
// head to the feet. What comes before a figure is its scaffold.
constexpr int scaffold_parts(RuleSet set) { return set == RuleSet::classic ? 5 : 6; }

// How much of the drawing stands after so many misses. The screen decides how each part looks.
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

class Game {
 public:
  // The alphabet must outlive the game. If spelling counts, ALOT is a wrong guess at A LOT.
  Game(const Rules& rules, std::string_view secret, const Alphabet& alphabet,
       bool spelling_counts = false);

  // Judges a guess and remembers it. Call it only while the game is not over.
  Verdict play(const Guess& guess);

  // Ends an undecided game as a draw.
  void leave() { referee_.leave(); }

  const Rules& rules() const { return referee_.rules(); }
  const std::string& secret() const { return secret_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  const std::vector<Guess>& guesses() const { return guesses_; }  // Without the free repeats.
  const std::u32string& hits() const { return hits_; }            // The right letters, as guessed.
  int misses() const { return referee_.misses(); }
  int lives_left() const { return referee_.lives_left(); }

  const Board& board() const { return board_; }
  Drawing drawing() const { return {rules(), misses()}; }

  // Nothing while the game is being played.
  std::optional<Outcome> outcome() const;
  bool over() const { return referee_.is_over(is_solved()); }

 private:
  bool is_solved() const;

  Referee referee_;
  const Alphabet* alphabet_;
  bool spelling_counts_;
  std::string secret_;
  std::vector<Tile> tiles_;
  std::vector<Guess> guesses_;
  std::u32string hits_;
  Board board_;
};

// From what a player typed; nothing if that is illegal.
std::optional<Guess> letter_guess(std::string_view typed, const Alphabet& alphabet);
std::optional<Guess> word_guess(std::string_view typed, const Alphabet& alphabet);

// From and to the form in a record: "E" or "/word LOOK".
constexpr std::string_view word_prefix = "/word ";
std::optional<Guess> parse_guess(std::string_view text, const Alphabet& alphabet);
std::string text_of(const Guess& guess);

// The same guesses against another secret, as when the evil host changes its mind.
Game with_secret(const Game& game, std::string_view secret, const Alphabet& alphabet);

}  // namespace hangman
