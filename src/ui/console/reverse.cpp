#include "ui/console/reverse.h"

#include "messages/error.h"
#include "platform/posix/input.h"
#include "platform/posix/output.h"
#include "platform/posix/progress.h"
#include "platform/posix/signals.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/picture.h"
#include "views/reverse_sentences.h"
#include "views/sentences.h"

namespace hangman {
namespace {

void print_reverse_help() {
  print_lines({tr("Think of a word, and I will guess it."),
               tr("Give its number of letters, or for a phrase a pattern such as ___ _____."),
               tr("Answer each guess with the letter's places, such as 1 4, or with no."),
               tr("/undo takes back an answer, and /quit leaves.")});
}

// The tiles above their places.
Lines ruler(const Board& board) {
  Lines tiles;
  Lines places;
  for (const Tile& tile : board.tiles) {
    tiles.push_back(is_hidden(tile) ? "_" : tile.text);
    places.push_back(std::to_string(tiles.size()));
  }
  return lined_up({tiles, places}, std::string(tiles.size(), 'r'));
}

void show_board(const ReverseGame& game, Theme theme, bool brief) {
  const Board& board = *game.board();
  if (brief) {
    print_line(word_line(board));
  } else {
    print_line();
    print_lines(picture_lines(theme, game.drawing()));
    print_lines(ruler(board));
    if (!board.missed.empty())
      print_line(tr("Not in it: {letters}", {{"letters", utf8(board.missed)}}));
  }
  print_line(solver_lives_line(board));
}

Question think(ReverseGame& game) {
  Progress progress;
  return game.ask([&] {
    progress.show(tr("Thinking..."));
    return !is_told_to_stop();
  });
}

// False if the player is leaving.
bool obey_in_reverse(ReverseGame& game, std::string_view line) {
  const std::string command = ascii_lower(trimmed(line));
  if (command == "/quit") return false;
  try {
    if (command == "/undo")
      print_line(game.undo() ? tr("Taken back.") : tr("There is nothing to take back."));
    else if (command.starts_with('/'))
      print_reverse_help();
    else
      game.answer(line);
  } catch (const UsageError& error) {
    print_line(bad_answer_line(error.message()));
  }
  return true;
}

}  // namespace

void play_reverse(ReverseGame& game, Theme theme, bool brief) {
  print_reverse_help();
  while (!game.is_over()) {
    if (game.board() != nullptr) show_board(game, theme, brief);
    const Lines lines = question_lines(think(game));
    print_lines({lines.begin(), lines.end() - 1});
    const auto answer = ask(lines.back() + ' ');
    if (!answer || !obey_in_reverse(game, *answer)) return;
  }
  print_lines(ending_lines(game));
}

}  // namespace hangman
