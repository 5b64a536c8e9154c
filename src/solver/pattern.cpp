#include "solver/pattern.h"

#include <utility>

#include "messages/error.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "words/lexicon_builder.h"

namespace hangman {

namespace {

bool is_space(const Tile& tile) { return tile.text == " "; }

// As in "_ A _ _", the way that people write a word out.
bool is_spaced_out(const std::vector<Tile>& tiles) {
  for (std::size_t i = 1; i < tiles.size(); i += 2)
    if (!is_space(tiles[i])) return false;
  return true;
}

// There, a slash or a wider gap parts two words.
std::string closed_up(std::string_view pattern) {
  std::string text;
  for (const std::string_view piece : split(pattern, ' '))
    text += piece.empty() || piece == "/" ? " " : piece;
  return text;
}

}  // namespace

std::vector<Tile> read_pattern(std::string_view pattern, const Alphabet& alphabet) {
  std::vector<Tile> tiles = alphabet.tiles(tidy(pattern));
  if (is_spaced_out(tiles)) tiles = alphabet.tiles(tidy(closed_up(pattern)));
  if (tiles.size() > max_tiles)
    throw UsageError(msg("the pattern has {number} tiles, and no word has over {most}",
                         {{"number", std::ssize(tiles)}, {"most", max_tiles}}));

  const auto is_mark = [](const Tile& t) {
    return t.text == "_" || t.text == "." || t.text == "?";
  };
  const bool dashes = !any(tiles, is_mark);
  for (Tile& tile : tiles)
    if (dashes ? tile.text == "-" : is_mark(tile)) tile = {};
  if (!any(tiles, is_hidden))
    throw UsageError(msg("the pattern has no hidden tile: write _ for each, as in H_NG__N"));
  return tiles;
}

Board read_board(std::string_view pattern, std::string_view wrong, int lives,
                 const Alphabet& alphabet) {
  Board board{.tiles = read_pattern(pattern, alphabet)};
  for (const Tile& miss : alphabet.tiles(tidy(wrong))) {
    if (is_space(miss) || miss.text == "," || contains(board.missed, miss.key)) continue;
    if (miss.key == 0)
      throw UsageError(msg("\"{letter}\" is among the wrong letters, but is not a letter",
                           {{"letter", miss.text}}));
    const auto place = linear_search(board.tiles, [&](const Tile& t) { return t.key == miss.key; });
    if (place)
      throw UsageError(
          msg("{letter} is among the wrong letters, but the pattern shows {shown} at place {place}",
              {{"letter", miss.text}, {"shown", board.tiles[*place].text}, {"place", *place + 1}}));
    board.missed += miss.key;
  }
  if (std::cmp_greater_equal(board.missed.size(), lives))
    throw UsageError(
        msg("the game is already lost: the wrong letters ({wrong}) use up the lives ({lives})",
            {{"wrong", board.missed.size()}, {"lives", lives}}));
  board.lives = lives - static_cast<int>(board.missed.size());
  return board;
}

Accents accents_of(const Board& board) {
  const auto accented = [](const Tile& tile) {
    return tile.key != 0 && tile.text != utf8(tile.key);
  };
  return any(board.tiles, accented) ? Accents::shown : Accents::ignored;
}

}  // namespace hangman
