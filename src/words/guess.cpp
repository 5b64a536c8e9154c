#include "words/guess.h"

#include "algorithms/search.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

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
