#include "game/game.h"

#include <cassert>

#include "algorithms/search.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::string_view word_prefix = "/word ";
constexpr std::size_t max_typed_bytes = 2048;

// The tiles of what was typed; none if it holds a control character or a broken one. Tidying
// would drop an escape, and leave the rest of its key's code to pass for a guess.
std::vector<Tile> typed_tiles(std::string_view typed, const Alphabet& alphabet) {
  const auto is_noise = [](char32_t c) {
    return c == replacement_character || (c < ' ' && unicode::kind(c) != unicode::Kind::space);
  };
  if (typed.size() > max_typed_bytes || any(characters_of(typed), is_noise)) return {};
  return alphabet.tiles(tidy(typed));
}

}  // namespace

std::optional<Guess> Guess::of_letter(std::string_view typed, const Alphabet& alphabet) {
  const std::vector<Tile> tiles = typed_tiles(typed, alphabet);
  if (tiles.size() != 1 || tiles.front().key == 0) return std::nullopt;
  return Guess{.key = tiles.front().key};
}

std::optional<Guess> Guess::of_word(std::string_view typed, const Alphabet& alphabet) {
  const std::vector<Tile> tiles = typed_tiles(typed, alphabet);
  if (all(tiles, [](const Tile& tile) { return tile.key == 0; })) return std::nullopt;
  return Guess{.word = alphabet.upper(tidy(typed))};
}

std::optional<Guess> Guess::parse(std::string_view text, const Alphabet& alphabet) {
  if (!text.starts_with(word_prefix)) return of_letter(text, alphabet);
  return of_word(text.substr(word_prefix.size()), alphabet);
}

std::string Guess::text() const { return key != 0 ? utf8(key) : std::string(word_prefix) + word; }

Game::Game(const Rules& rules, const Alphabet& alphabet, std::string_view secret)
    : rules_(rules),
      alphabet_(&alphabet),
      secret_(alphabet.upper(secret)),
      tiles_(alphabet.tiles(secret)) {}

Verdict Game::play(const Guess& guess) {
  assert(!over());
  const bool repeat = is_repeat(guess);
  const bool hit = is_hit(guess);
  if (repeat && rules_.forgives_repeats()) return Verdict::repeat;
  if (repeat && hit) return Verdict::hit;

  guesses_.push_back(guess);
  if (!hit) ++misses_;
  if (repeat) return Verdict::miss;

  if (guess.key != 0)
    (hit ? hits_ : missed_) += guess.key;
  else if (hit)
    word_guessed_ = true;
  else
    wrong_words_.push_back(guess.word);
  return hit ? Verdict::hit : Verdict::miss;
}

Game Game::with_secret(std::string_view secret) const {
  Game other(rules_, *alphabet_, secret);
  for (const Guess& guess : guesses_)
    if (!other.over()) other.play(guess);
  return other;
}

Board Game::board() const {
  Board board{tiles_, missed_, wrong_words_, lives_left()};
  for (Tile& tile : board.tiles)
    if (!is_turned(tile)) tile = {};
  return board;
}

Outcome Game::outcome() const {
  if (lives_left() == 0) return Outcome::loss;
  const bool solved = all(tiles_, [&](const Tile& tile) { return is_turned(tile); });
  return solved ? Outcome::win : Outcome::draw;
}

bool Game::is_repeat(const Guess& guess) const {
  if (guess.key != 0) return contains(hits_, guess.key) || contains(missed_, guess.key);
  return any(wrong_words_,
             [&](const auto& word) { return alphabet_->same_word(word, guess.word); });
}

bool Game::is_hit(const Guess& guess) const {
  if (guess.key == 0) return alphabet_->same_word(secret_, guess.word);
  return any(tiles_, [&](const Tile& tile) { return tile.key == guess.key; });
}

bool Game::is_turned(const Tile& tile) const {
  return word_guessed_ || tile.key == 0 || contains(hits_, tile.key);
}

}  // namespace hangman
