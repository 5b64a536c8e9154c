#include "board/game.h"

#include <cassert>

#include "text/search.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t max_typed_bytes = 2048;

// The tiles of what was typed; none if it holds a control character or a broken one. An arrow key
// sends an escape and then letters. Tidying would drop just the escape, and the letters would pass
// for a guess.
std::vector<Tile> typed_tiles(std::string_view typed, const Alphabet& alphabet) {
  const auto is_noise = [](char32_t c) {
    return c == replacement_character || (c < ' ' && unicode::kind(c) != unicode::Kind::space);
  };
  if (typed.size() > max_typed_bytes || any(characters_of(typed), is_noise)) return {};
  return alphabet.tiles(tidy(typed));
}

}  // namespace

Game::Game(const Rules& rules, std::string_view secret, const Alphabet& alphabet,
           bool spelling_counts)
    : referee_(rules),
      alphabet_(&alphabet),
      spelling_counts_(spelling_counts),
      secret_(alphabet.upper(secret)),
      tiles_(alphabet.tiles(secret)),
      board_{.lives = rules.lives()} {
  for (const Tile& tile : tiles_) board_.tiles.push_back(tile.key == 0 ? tile : Tile());
}

Verdict Game::play(const Guess& guess) {
  assert(!over());
  const bool is_letter = guess.key != 0;
  const auto has_key = [&](const Tile& tile) { return tile.key == guess.key; };
  const auto is_word = [&](const std::string& word) {
    return spelling_counts_ ? alphabet_->same_spelling(word, guess.word)
                            : alphabet_->same_word(word, guess.word);
  };
  const bool hit = is_letter ? any(tiles_, has_key) : is_word(secret_);
  const bool repeat = is_letter ? contains(hit ? hits_ : board_.missed, guess.key)
                                : any(board_.wrong_words, is_word);

  const int attempts_before = referee_.attempts();
  const Verdict verdict = referee_.judge(hit, repeat);
  if (referee_.attempts() > attempts_before) guesses_.push_back(guess);
  board_.lives = lives_left();
  if (repeat) return verdict;

  if (is_letter && hit) hits_ += guess.key;
  if (is_letter && !hit) board_.missed += guess.key;
  if (!is_letter && !hit) board_.wrong_words.push_back(guess.word);
  for (std::size_t i = 0; i < tiles_.size(); ++i)
    if (is_letter ? has_key(tiles_[i]) : hit) board_.tiles[i] = tiles_[i];
  return verdict;
}

std::optional<Outcome> Game::outcome() const {
  if (!over()) return std::nullopt;
  return referee_.outcome(is_solved());
}

bool Game::is_solved() const { return !any(board_.tiles, is_hidden); }

std::optional<Guess> letter_guess(std::string_view typed, const Alphabet& alphabet) {
  const std::vector<Tile> tiles = typed_tiles(typed, alphabet);
  if (tiles.size() != 1 || tiles.front().key == 0) return std::nullopt;
  return Guess{.key = tiles.front().key};
}

std::optional<Guess> word_guess(std::string_view typed, const Alphabet& alphabet) {
  const std::vector<Tile> tiles = typed_tiles(typed, alphabet);
  if (all(tiles, [](const Tile& tile) { return tile.key == 0; })) return std::nullopt;
  return Guess{.word = alphabet.upper(tidy(typed))};
}

std::optional<Guess> parse_guess(std::string_view text, const Alphabet& alphabet) {
  if (!text.starts_with(word_prefix)) return letter_guess(text, alphabet);
  return word_guess(text.substr(word_prefix.size()), alphabet);
}

std::string text_of(const Guess& guess) {
  return guess.key != 0 ? utf8(guess.key) : std::string(word_prefix) + guess.word;
}

Game with_secret(const Game& game, std::string_view secret, const Alphabet& alphabet) {
  Game other(game.rules(), secret, alphabet);
  for (const Guess& guess : game.guesses())
    if (!other.over()) other.play(guess);
  return other;
}

}  // namespace hangman
