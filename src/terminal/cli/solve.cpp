// The solver's commands: `solve`, `review`, `reverse` and `bench`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "platform/posix/files.h"
#include "platform/posix/lists.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "solver/benchmark.h"
#include "solver/solver.h"
#include "solver/typed_board.h"
#include "terminal/cli/commands.h"
#include "terminal/console/console.h"
#include "text/json.h"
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
  LocalHistory history(Access::read);
  if (!options.arguments.empty()) {
    if (const auto game = history.game(options.arguments.front())) return *game;
    throw Error(
        english("no game has the id \"{}\" (see `hangman history`)", options.arguments.front()));
  }
  const std::vector<Record> games = history.games({options.player()}, 1);
  if (games.empty()) throw Error(english("{} has no game to review yet", options.player()));
  return games.front();
}

// The secrets are read in the list's language and with its filters, but what was said of the list's
// file, such as its columns, does not apply to them.
WordList load_secrets(const Options& options, const Lexicon& known) {
  const ReadOptions& read = options.list.read;
  return load_list_and_warn({.words = options.secrets,
                             .read = {.language = known.alphabet().language(),
                                      .min_length = read.min_length,
                                      .max_length = read.max_length,
                                      .lowercase_only = read.lowercase_only},
                             .family_safe = options.list.family_safe});
}

Benchmark play_with_progress(Solver& solver, const Lexicon& secrets, const Options& options) {
  constexpr std::size_t bar_width = 30;
  Progress progress;
  const auto show = [&](std::size_t games) {
    const std::string bar(bar_width * games / secrets.size(), '#');
    progress.show(fmt::format("[{:{}}] {} of {}", bar, bar_width, games, secrets.size()));
  };
  const unsigned threads = options.threads.value_or(std::thread::hardware_concurrency());
  return play_all(solver, secrets, options.choices().rules().lives(), threads, show);
}

// A bad path should fail before the wait, not after it.
void check_trace_file(const Options& options) {
  for (const std::string& list : {options.list.words, options.secrets}) {
    if (is_same_file(is_standard_input(list) ? "/dev/stdin" : list, options.trace))
      throw UsageError(english("--trace would write over the list {}", options.trace));
  }
  write_file(options.trace, "");
}

std::string trace_of(const Benchmark& benchmark, const Lexicon& secrets) {
  std::string trace;
  for (std::size_t i = 0; i < secrets.size(); ++i)
    trace += fmt::format("{}\t{}\n", secrets.word(i), utf8(benchmark.games[i].guesses));
  return trace;
}

void print_json(const Benchmark& benchmark, const Lexicon& secrets, double seconds) {
  const Json fields = {{"games", secrets.size()},
                       {"wins", benchmark.wins()},
                       {"losses", secrets.size() - benchmark.wins()},
                       {"mean_misses", benchmark.mean_misses()},
                       {"seconds", seconds},
                       {"hardest", hardest_words(benchmark, secrets)},
                       {"narrowed", benchmark.narrowed},
                       {"signature", signature(benchmark)}};
  print_line(json_text(fields, 2));
}

void print_text(const Benchmark& benchmark, const Lexicon& secrets, double seconds) {
  const auto games = [](std::size_t n) { return number_text(n) + (n == 1 ? " game" : " games"); };
  const std::size_t wins = benchmark.wins();
  const double rate = static_cast<double>(wins) / static_cast<double>(secrets.size());
  print_line(fmt::format("Won {} ({:.2f}%) and lost {}, in {:.2f} s.", games(wins), 100 * rate,
                         games(secrets.size() - wins), seconds));
  print_line(fmt::format("Misses a game: {:.2f}", benchmark.mean_misses()));
  if (const auto hardest = hardest_words(benchmark, secrets); !hardest.empty())
    print_lines(wrapped(fmt::format("Hardest: {}", fmt::join(hardest, ", ")), line_width));
  print_line("Signature: " + signature(benchmark));
}

}  // namespace

void run_solve(const Options& options) {
  const WordList list = load_solver_list(options.list);
  const Board board = read_board(options.arguments.front(), options.wrong,
                                 options.choices().rules().lives(), list.lexicon.alphabet());
  Solver solver(list.lexicon, options.choices().strategy, secret_for(list.lexicon),
                accents_of(board));
  const Solution solution = solution_of(solver, board, options.limit);
  if (options.json) return print_line(json_text(solution_json(solution), 2));
  print_lines(solution_lines(solution));
}

void run_review(const Options& options) {
  const Record game = game_to_review(options);
  const WordList list = load_list_of(game, options.list);
  const auto [words, changed] = words_of_game(game, list.lexicon);
  if (changed)
    warn(fmt::format("the words have changed since this game; the review goes by {} as it is now",
                     list.name));

  Solver solver = solver_of(game, words, options.choices().strategy);
  const Review review = review_of(game, solver);
  if (options.json) return print_line(json_text(review_json(game, review, changed), 2));
  print_lines({review_heading(game), ""});
  for (const std::string& line : review_lines(review))
    print_lines(width_of(line) > line_width ? wrapped(line, line_width) : Lines{line});
}

void run_reverse(const Options& options) {
  const WordList list = load_solver_list(options.list);
  Solver solver(list.lexicon, options.choices().strategy, secret_for(list.lexicon),
                Accents::ignored);
  ReverseGame game(solver, options.choices().rules());
  play_reverse(game, options.choices().theme, options.brief);
}

void run_bench(const Options& options) {
  const WordList list = load_list_and_warn(options.list);
  std::optional<WordList> others;
  if (!options.secrets.empty()) others = load_secrets(options, list.lexicon);
  const Lexicon& secrets = others ? others->lexicon : list.lexicon;
  if (!options.trace.empty()) check_trace_file(options);

  Solver solver(list.lexicon, options.choices().strategy,
                others ? secret_for(list.lexicon) : Secret::dealt);
  const auto started = std::chrono::steady_clock::now();
  const Benchmark benchmark = play_with_progress(solver, secrets, options);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - started;

  if (benchmark.narrowed)
    warn(fmt::format("some positions were too much work for {}, so a narrower search played them",
                     name_of(solver.strategy())));
  if (!options.trace.empty()) write_file(options.trace, trace_of(benchmark, secrets));
  (options.json ? print_json : print_text)(benchmark, secrets, time.count());
}

}  // namespace hangman
