// A parser may refuse its input with an Error. Whatever it accepts must be fit to play.
#include <minizip/zip.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "../unit/support/teacher.h"
#include "board/game.h"
#include "classroom/marks/class_list.h"
#include "history/export.h"
#include "history/history.h"
#include "lists/clue.h"
#include "lists/word_list.h"
#include "solver/typed_board.h"
#include "support/zip.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void check_list(std::string_view bytes, std::string_view name) {
  // A dictionary's affixes follow it, after a form feed.
  const auto affixes = [&](std::string_view) { return std::string(split(bytes, '\f').back()); };
  const Lexicon lexicon =
      read_list(bytes, name, {.sibling = affixes, .is_for_maker = true}).lexicon;
  const Alphabet& alphabet = lexicon.alphabet();
  for (std::size_t i = 0; i < lexicon.size(); ++i) {
    require(lexicon.lookup(lexicon.word(i)) == i);
    require(tidy(lexicon.spelling(i)) == lexicon.spelling(i));
    require(tidy(lexicon.clue(i)) == lexicon.clue(i));
    masked(lexicon.clue(i), lexicon.word(i), alphabet);

    Game game(Rules(), lexicon.word(i), alphabet);
    for (const Tile& tile : game.tiles())
      if (tile.key != 0 && !game.over()) game.play(letter_guess(tile.text, alphabet).value());
    require(game.outcome() == Outcome::win && game.misses() == 0);
  }
}

void check_class(std::string_view bytes) {
  for (const ListedClass& listed : classes_listed(read_class_list(bytes).pupils, ""))
    for (const std::string& name : listed.pupils) require(!name.empty() && tidy(name) == name);
}

void check_import(std::string_view bytes) {
  History history;
  const std::size_t added = import_games(history, bytes).added;
  try {
    History copy;
    require(import_games(copy, history_json(history.games())).added == added);
  } catch (const Error&) {
    std::abort();  // What was imported must export to a file that imports.
  }
}

void check_typed(std::string_view text) {
  static const Alphabet alphabet("en");
  const std::vector<std::string_view> lines = split(text, '\n');
  parse_guess(lines.front(), alphabet);
  const Board board = read_board(lines.front(), lines[lines.size() / 2], 7, alphabet);
  contradiction(board, lines.back(), alphabet);
  answered(board, U'Z', lines.back());
  read_shape(lines.back(), alphabet);
}

void check(std::string_view target, std::string_view input) {
  if (target == "import") return check_import(input);
  if (target == "typed") return check_typed(input);
  if (target == "class") return check_class(input);
  // Mutating a zip would only break its checksums, so the input is its parts.
  if (target == "xlsx" || target == "docx" || target == "opendocument")
    return check_list(zip_of(input), "list");
  check_list(input, "list." + std::string(target));
}

}  // namespace
}  // namespace hangman

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  static const char* const target = std::getenv("FUZZ_TARGET");
  hangman::require(target != nullptr);
  hangman::check(target, {reinterpret_cast<const char*>(data), size});
  return 0;
} catch (const hangman::Error&) {
  return 0;
}
