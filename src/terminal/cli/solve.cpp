// The solver's commands: `solve`, `review`, `reverse` and `bench`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "algorithms/search.h"
#include "board/game.h"
#include "platform/posix/streams.h"
#include "play/reviewing.h"
#include "solver/solver.h"
#include "solver/typed_board.h"
#include "terminal/cli/commands.h"
#include "terminal/cli/open_history.h"
#include "terminal/console/console.h"
#include "text/json.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/table.h"

namespace hangman {
namespace {

// For `solve` and `reverse`, whose default list is the dictionary.
WordList load_solver_list(ListOptions options) {
  if (options.words.empty()) options.words = dictionary_pack;
  return load_list_and_warn(options);
}

Record game_to_review(const Options& options) {
  OpenHistory history(Access::read, {options.player()});
  if (!options.arguments.empty()) {
    if (const auto game = history->game(options.arguments.front())) return *game;
    throw Error(
        english("no game has the id \"{}\" (see `hangman history`)", options.arguments.front()));
  }
  const std::vector<Record> games = history->games();
  if (games.empty()) throw Error(english("{} has no game to review yet", options.player()));
  return games.front();
}

// An imported game has only its list's name, which may be a pack's but is never taken for a path.
ListOptions where_to_read(const Record& game, ListOptions given) {
  if (!given.words.empty()) return given;
  if (needs_dictionary(game)) return {std::string(dictionary_pack)};
  if (!game.source.empty()) return options_in(game.source);
  if (!contains(built_in_lists(), game.list)) throw Error(english("its file is not known here"));
  given.words = game.list;
  return given;
}

WordList list_of(const Record& game, const ListOptions& given) try {
  ListOptions options = where_to_read(game, given);
  options.read.language = game.language;
  options.strict_accents = game.strict_accents;
  return load_list(options);
} catch (const Error& error) {
  if (!given.words.empty()) throw;
  throw Error(
      english("the game's list, {}, is gone ({}); name it with --words", game.list, error.what()));
}

Json json_of_turn(const Turn& turn) {
  Json odds;
  if (turn.odds)
    odds = {
        {"before", turn.odds->before}, {"chosen", turn.odds->chosen}, {"after", turn.odds->after}};
  return {{"guess", text_of(turn.guess)},
          {"hit", turn.hit},
          {"candidates", turn.candidates},
          {"chance", turn.chance},
          {"best", turn.best != 0 ? Json(utf8(turn.best)) : Json()},
          {"best_chance", turn.best_chance},
          {"odds", odds}};
}

Json json_of_review(const Record& game, const Review& review, bool list_changed) {
  Json turns = Json::array();
  for (const Turn& turn : review.turns) turns.push_back(json_of_turn(turn));
  return {{"id", game.id},
          {"word", review.word},
          {"outcome", name_of(review.outcome)},
          {"list_changed", list_changed},
          {"turns", turns},
          {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()},
          {"thrown_away", review.thrown_away},
          {"skill", review.skill},
          {"luck", review.luck}};
}

}  // namespace

void run_solve(const Options& options) {
  const WordList list = load_solver_list(options.list);
  const Board board = read_board(options.arguments.front(), options.wrong,
                                 options.choices().rules().lives(), list.lexicon.alphabet());
  Solver solver(list.lexicon, options.choices().strategy, secret_for(list.lexicon),
                accents_of(board));
  auto [advice, words, spellings] = solution_of(solver, board, options.limit);

  if (options.json) {
    const Json answer = {{"guess", advice.letter != 0 ? Json(utf8(advice.letter)) : Json()},
                         {"chance", advice.chance},
                         {"candidates", advice.candidates.size()},
                         {"words", words},
                         {"spellings", spellings}};
    return print_line(json_text(answer, 2));
  }
  print_line(hint_line(advice));
  if (words.size() < advice.candidates.size()) words.emplace_back("...");
  if (!words.empty()) print_lines(wrapped(fmt::format("{}", fmt::join(words, ", ")), 78));
  if (!spellings.empty())
    print_lines(wrapped(fmt::format("Perhaps {}", fmt::join(spellings, ", ")), 78));
}

void run_review(const Options& options) {
  const Record game = game_to_review(options);
  const WordList list = list_of(game, options.list);
  const auto [words, changed] = words_of_game(game, list.lexicon);
  if (changed)
    warn(fmt::format("the words have changed since this game; the review goes by {} as it is now",
                     list.name));

  Solver solver = solver_of(game, words, options.choices().strategy);
  const Review review = review_of(game, solver, std::nullopt);
  if (options.json) return print_line(json_text(json_of_review(game, review, changed), 2));
  print_lines({review_heading(game), ""});
  for (const std::string& line : lines_of(review_table(review)))
    print_lines(width_of(line) > 78 ? wrapped(line, 78) : Lines{line});
}

void run_reverse(const Options& options) {
  const WordList list = load_solver_list(options.list);
  ReverseGame game(list.lexicon, options.choices());
  play_reverse(game, options.choices().theme, options.brief);
}

}  // namespace hangman
