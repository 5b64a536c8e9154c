// Solving a board from another game, and the game in reverse.
#include <algorithm>
#include <array>
#include <climits>
#include <nlohmann/json.hpp>

#include "page/bridge/answers.h"
#include "page/bridge/commands.h"
#include "solver/typed_board.h"
#include "text/utf8.h"
#include "views/coaching.h"

namespace hangman {
namespace {

// The other game's lives are not known, so it has always at least one left.
Json solve(const Request& request) {
  Solver& solver = request.page.english_solver();
  Board board =
      read_board(request["pattern"], request["wrong"], INT_MAX, solver.lexicon().alphabet());
  board.lives =
      std::max(1, request.app.choices().rules().lives() - static_cast<int>(board.missed.size()));
  const auto [advice, words, spellings] = solution_of(solver, board);
  return {{"letter", advice.letter != 0 ? utf8(advice.letter) : ""},
          {"line", hint_line(advice)},
          {"words", words.empty() ? spellings : words}};
}

Json reverse_view(ReverseGame& game) {
  if (game.board() == nullptr) return {};
  Question question = game.is_over() ? Question() : game.ask();
  question.has_left_list = false;  // That sentence speaks of /undo, which the page lacks.
  Lines tiles;
  for (const Tile& tile : game.board()->tiles) tiles.push_back(is_hidden(tile) ? "_" : tile.text);
  return {{"tiles", tiles},
          {"letter", question.letter != 0 ? utf8(question.letter) : ""},
          {"lines", game.is_over() ? ending_lines(game) : question_lines(question)},
          {"missed", utf8(game.board()->missed)},
          {"lives_line", solver_lives_line(*game.board())},
          {"is_over", game.is_over()}};
}

Json start_reverse(const Request& request) {
  ReverseGame& game = request.page.new_reverse_game();
  game.answer(request["text"]);
  return reverse_view(game);
}

Json answer_reverse(const Request& request) {
  request.page.reverse_game().answer(request["text"]);
  return reverse_view(request.page.reverse_game());
}

Json undo_reverse(const Request& request) {
  request.page.reverse_game().undo();
  return reverse_view(request.page.reverse_game());
}

}  // namespace

std::span<const PageCommand> puzzle_commands() {
  static constexpr std::array commands = {
      PageCommand{"solve", solve}, PageCommand{"start_reverse", start_reverse},
      PageCommand{"answer_reverse", answer_reverse}, PageCommand{"undo_reverse", undo_reverse}};
  return commands;
}

}  // namespace hangman
