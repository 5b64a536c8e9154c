#include "solver/typed_board.h"

#include <algorithm>
#include <array>
#include <utility>

#include "lists/lexicon.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Each may stand for one blank, for several or for itself. A phone makes … of ... and — of --.
constexpr std::u32string_view unclear_marks = U"…‥‒–—―−＿＊？．#~•●○◯□■▢☐◻◼⬜⬛";

// Whether the spaces are not what parts the words: as in "_ A _ _", the way that people write a
// word out, or in "__ / _ / _". Throws if it looks spaced out but for a space or two.
bool is_spaced_out(std::string_view pattern, const Alphabet& alphabet) {
  std::size_t slashes = 0;
  std::size_t lone_tiles = 0;
  std::size_t groups = 0;
  for (const std::string_view piece : split(pattern, ' '))
    ++(piece == "/" ? slashes : alphabet.tiles(piece).size() > 1 ? groups : lone_tiles);
  if (groups == 0 || slashes + 1 == lone_tiles + groups) return true;
  if (lone_tiles <= groups) return false;
  throw UsageError(
      msg("only some tiles have a space between them: leave the spaces out, and write / between "
          "words, as in _A_ / __"));
}

// Removes the spaces from a pattern that is spaced out. A slash or a wider gap is between two
// words.
std::string closed_up(std::string_view pattern) {
  std::string text;
  for (const std::string_view piece : split(pattern, ' '))
    text += piece.empty() || piece == "/" ? " " : piece;
  return text;
}

constexpr std::array<std::string_view, 6> noes{"", "n", "no", "none", "0", "-"};

std::vector<std::size_t> read_places(std::string answer, const Board& board) {
  std::replace(answer.begin(), answer.end(), ',', ' ');
  const std::string numbers = tidy(answer);
  std::vector<std::size_t> places;
  for (const std::string_view text : split(numbers, ' ')) {
    const int place = whole_number(text).value_or(0);
    if (place < 1 || std::cmp_greater(place, board.tiles.size()))
      throw UsageError(msg("answer with places from 1 to {last}, or with no",
                           {{"last", std::ssize(board.tiles)}}));
    if (const Tile& tile = board.tiles[place - 1]; !is_hidden(tile))
      throw UsageError(msg("place {place} already holds \"{letter}\"; /undo takes back an answer",
                           {{"place", place}, {"letter", tile.text}}));
    places.push_back(place - 1);
  }
  return places;
}

}  // namespace

std::vector<Tile> read_pattern(std::string_view pattern, const Alphabet& alphabet) {
  std::string text = tidy(pattern);
  for (const char32_t mark : characters_of(text))
    if (contains(unclear_marks, mark))
      throw UsageError(msg("\"{mark}\" is unclear: write _ for each blank, and - for a hyphen",
                           {{"mark", utf8(mark)}}));
  if (is_spaced_out(text, alphabet)) text = tidy(closed_up(pattern));
  std::vector<Tile> tiles = alphabet.tiles(text);
  if (tiles.size() > max_tiles)
    throw UsageError(msg("the pattern has {number} tiles, and no word has over {most}",
                         {{"number", std::ssize(tiles)}, {"most", max_tiles}}));

  const auto is_mark = [](const Tile& t) {
    return t.text == "_" || t.text == "." || t.text == "?" || t.text == "*";
  };
  const bool dashes = !any(tiles, is_mark);
  for (Tile& tile : tiles)
    if (dashes ? tile.text == "-" : is_mark(tile)) tile = {};
  if (!any(tiles, [](const Tile& tile) { return is_hidden(tile) || tile.key != 0; }))
    throw UsageError(msg("the pattern has no hidden tile: write _ for each, as in H_NG__N"));
  return tiles;
}

Board read_board(std::string_view pattern, std::string_view wrong, int lives,
                 const Alphabet& alphabet) {
  Board board{.tiles = read_pattern(pattern, alphabet)};
  for (const Tile& miss : alphabet.tiles(tidy(wrong))) {
    if (miss.text == " " || miss.text == "," || contains(board.missed, miss.key)) continue;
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

std::vector<Tile> read_shape(std::string_view answer, const Alphabet& alphabet) {
  const int letters = whole_number(trimmed(answer)).value_or(0);
  if (letters >= 1 && std::cmp_less_equal(letters, max_tiles)) return std::vector<Tile>(letters);
  if (!contains(answer, '_') || !alphabet.keys(tidy(answer)).empty())
    throw UsageError(
        msg("give a number from 1 to {most}, or a _ for each letter", {{"most", max_tiles}}));
  return read_pattern(answer, alphabet);
}

Board answered(Board board, char32_t key, std::string_view answer) {
  const std::string text = ascii_lower(trimmed(answer));
  // TRANSLATORS: the answer "no" in `reverse`, in lower case.
  if (contains(noes, text) || text == tr("no")) {
    board.missed += key;
    board.lives = std::max(0, board.lives - 1);
  } else {
    for (const std::size_t place : read_places(text, board)) board.tiles[place] = {utf8(key), key};
  }
  return board;
}

Message contradiction(const Board& board, std::string_view word, const Alphabet& alphabet) {
  const std::vector<Tile> tiles = alphabet.tiles(tidy(word));
  if (tiles.size() != board.tiles.size())
    return msg_plural(tiles.size(), "it has {count} place, not {said}",
                      "it has {count} places, not {said}", {{"said", std::ssize(board.tiles)}});

  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const Tile& said = board.tiles[i];
    const char32_t key = tiles[i].key;
    const int place = static_cast<int>(i) + 1;
    if (contains(board.missed, key))
      return msg("you said that it has no {letter}", {{"letter", utf8(key)}});
    if (is_hidden(said) &&
        (key == 0 || any(board.tiles, [&](const Tile& t) { return t.key == key; })))
      return msg("you left out the \"{letter}\" at place {place}",
                 {{"letter", tiles[i].text}, {"place", place}});
    if (!is_hidden(said) && said.key != key)
      return msg("you said that place {place} holds \"{letter}\"",
                 {{"place", place}, {"letter", said.text}});
  }
  return {};
}

}  // namespace hangman
