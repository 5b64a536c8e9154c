#include "solver/answers.h"

#include <algorithm>
#include <array>
#include <utility>

#include "messages/error.h"
#include "solver/pattern.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "words/lexicon_builder.h"

namespace hangman {
namespace {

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
    --board.lives;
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
