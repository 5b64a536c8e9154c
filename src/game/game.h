// One game: its rules, its secret, and the guesses made so far.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.h"
#include "game/drawing.h"
#include "game/rules.h"
#include "text/alphabet.h"

namespace hangman {

enum class Outcome { win, loss, draw };
constexpr std::array<std::string_view, 3> names_of(Outcome /*unused*/) {
  return {"win", "loss", "draw"};
}

enum class Verdict { hit, miss, repeat };

// One letter or the whole word.
struct Guess {
  char32_t key = 0;  // 0 for a word.
  std::string word;  // In upper case.

  // From what a player typed; nothing if that is illegal.
  static std::optional<Guess> of_letter(std::string_view typed, const Alphabet& alphabet);
  static std::optional<Guess> of_word(std::string_view typed, const Alphabet& alphabet);

  // To and from the form in a record: "E" or "/word LOOK".
  static std::optional<Guess> parse(std::string_view text, const Alphabet& alphabet);
  std::string text() const;
};

class Game {
 public:
  // The alphabet must outlive the game.
  Game(const Rules& rules, const Alphabet& alphabet, std::string_view secret);

  // Only while the game is not over.
  Verdict play(const Guess& guess);

  // The same guesses against another secret, as when the evil host changes its mind.
  Game with_secret(std::string_view secret) const;

  const Rules& rules() const { return rules_; }
  const Alphabet& alphabet() const { return *alphabet_; }
  const std::string& secret() const { return secret_; }
  const std::vector<Tile>& tiles() const { return tiles_; }
  const std::vector<Guess>& guesses() const { return guesses_; }  // Without the free repeats.
  const std::u32string& hits() const { return hits_; }
  int misses() const { return misses_; }
  int lives_left() const { return rules_.lives() - misses_; }

  Board board() const;
  Drawing drawing() const { return {rules_, misses_}; }

  // A game that is neither won nor lost is a draw if it is left as it stands.
  Outcome outcome() const;
  bool over() const { return outcome() != Outcome::draw; }

 private:
  bool is_repeat(const Guess& guess) const;
  bool is_hit(const Guess& guess) const;
  bool is_turned(const Tile& tile) const;

  Rules rules_;
  const Alphabet* alphabet_;
  std::string secret_;
  std::vector<Tile> tiles_;
  std::vector<Guess> guesses_;
  std::u32string hits_;
  std::u32string missed_;
  std::vector<std::string> wrong_words_;
  bool word_guessed_ = false;
  int misses_ = 0;
};

}  // namespace hangman
