#include "board/game.h"

#include <cassert>
#include <utility>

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

Game::Game(const Rules& rules, std::string secret, std::vector<Tile> tiles, SameWord same_word)
    : referee_(rules),
      secret_(std::move(secret)),
      tiles_(std::move(tiles)),
      same_word_(std::move(same_word)) {}

Verdict Game::play(const Guess& guess) {
  assert(!over());
  const bool repeat = is_repeat(guess);
  const bool hit = is_hit(guess);
  const int attempts_before = referee_.attempts();
  const Verdict verdict = referee_.judge(hit, repeat);
  if (referee_.attempts() > attempts_before) guesses_.push_back(guess);
  if (!repeat) remember(guess, hit);
  return verdict;
}

Board Game::board() const {
  Board board{tiles_, missed_, wrong_words_, lives_left()};
  for (Tile& tile : board.tiles)
    if (!is_turned(tile)) tile = {};
  return board;
}

std::optional<Outcome> Game::outcome() const {
  if (!over()) return std::nullopt;
  return referee_.outcome(is_solved());
}

bool Game::is_solved() const {
  return all(tiles_, [&](const Tile& tile) { return is_turned(tile); });
}

bool Game::is_repeat(const Guess& guess) const {
  if (guess.key != 0) return contains(hits_, guess.key) || contains(missed_, guess.key);
  return any(wrong_words_, [&](const auto& word) { return same_word_(word, guess.word); });
}

bool Game::is_hit(const Guess& guess) const {
  if (guess.key == 0) return same_word_(secret_, guess.word);
  return any(tiles_, [&](const Tile& tile) { return tile.key == guess.key; });
}

bool Game::is_turned(const Tile& tile) const {
  return word_guessed_ || tile.key == 0 || contains(hits_, tile.key);
}

void Game::remember(const Guess& guess, bool hit) {
  const bool is_letter = guess.key != 0;
  if (is_letter && hit) hits_ += guess.key;
  if (is_letter && !hit) missed_ += guess.key;
  if (!is_letter && hit) word_guessed_ = true;
  if (!is_letter && !hit) wrong_words_.push_back(guess.word);
}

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

Game new_game(const Rules& rules, std::string_view secret, const Alphabet& alphabet,
              bool spelling_counts) {
  const auto same_word = [&alphabet, spelling_counts](const std::string& a, const std::string& b) {
    return spelling_counts ? alphabet.same_spelling(a, b) : alphabet.same_word(a, b);
  };
  return {rules, alphabet.upper(secret), alphabet.tiles(secret), same_word};
}

Game with_secret(const Game& game, std::string_view secret, const Alphabet& alphabet) {
  Game other = new_game(game.rules(), secret, alphabet);
  for (const Guess& guess : game.guesses())
    if (!other.over()) other.play(guess);
  return other;
}

}  // namespace hangman
