// The solver's commands: `solve`, `review`, `reverse` and `bench`.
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
#include "text/search.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/table.h"

namespace hangman {
namespace {

void print_words(std::string_view start, const auto& words) {
  if (words.empty()) return;
  print_lines(wrapped(fmt::format("{}{}", start, fmt::join(words, ", ")), line_width));
}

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

Json letter_json(char32_t key) { return key != 0 ? Json(utf8(key)) : Json(); }

Json turn_json(const Turn& turn) {
  Json odds;
  if (turn.odds)
    odds = {
        {"before", turn.odds->before}, {"chosen", turn.odds->chosen}, {"after", turn.odds->after}};
  return {{"guess", text_of(turn.guess)},
          {"hit", turn.hit},
          {"candidates", turn.candidates},
          {"chance", turn.chance},
          {"best", letter_json(turn.best)},
          {"best_chance", turn.best_chance},
          {"odds", odds}};
}

// `list_changed` says that the words are no longer those of the game.
Json review_json(const Record& game, const Review& review, bool list_changed) {
  return {{"id", game.id},
          {"word", review.word},
          {"outcome", name_of(review.outcome)},
          {"list_changed", list_changed},
          {"turns", mapped(review.turns, turn_json)},
          {"turning_point", review.turning_point ? Json(*review.turning_point + 1) : Json()},
          {"thrown_away", review.thrown_away},
          {"hinted", review.hinted},
          {"skill", review.skill},
          {"luck", review.luck}};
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
  for (const std::string& list : {options.list.words, options.secrets})
    if (is_same_file(is_standard_input(list) ? "/dev/stdin" : list, options.trace))
      throw UsageError(english("--trace would write over the list {}", options.trace));
  write_file(options.trace, "");
}

std::string trace_of(const Benchmark& benchmark, const Lexicon& secrets) {
  std::string trace;
  for (std::size_t i = 0; i < secrets.size(); ++i)
    trace += fmt::format("{}\t{}\n", secrets.word(i), utf8(benchmark.games[i].guesses));
  return trace;
}

Json benchmark_json(const Benchmark& benchmark, const Lexicon& secrets, double seconds) {
  return {{"games", secrets.size()},
          {"wins", benchmark.wins()},
          {"losses", secrets.size() - benchmark.wins()},
          {"mean_misses", benchmark.mean_misses()},
          {"seconds", seconds},
          {"hardest", hardest_words(benchmark, secrets)},
          {"narrowed", benchmark.narrowed},
          {"signature", signature(benchmark)}};
}

void print_benchmark(const Benchmark& benchmark, const Lexicon& secrets, double seconds) {
  const auto games = [](std::size_t n) { return number_text(n) + (n == 1 ? " game" : " games"); };
  const std::size_t wins = benchmark.wins();
  const double rate = share_of(wins, secrets.size());
  print_line(fmt::format("Won {} ({:.2f}%) and lost {}, in {:.2f} s.", games(wins), 100 * rate,
                         games(secrets.size() - wins), seconds));
  print_line(fmt::format("Misses a game: {:.2f}", benchmark.mean_misses()));
  print_words("Hardest: ", hardest_words(benchmark, secrets));
  print_line("Signature: " + signature(benchmark));
}

}  // namespace

void run_solve(const Options& options) {
  const WordList list = load_solver_list(options.list);
  const Board board = read_board(options.arguments.front(), options.wrong,
                                 options.choices().rules().lives(), list.lexicon.alphabet());
  Solver solver(list.lexicon, options.choices().strategy, secret_for(list.lexicon),
                accents_of(board));
  auto [advice, line, words, spellings] = solution_of(solver, board, options.limit);
  if (options.json)
    return print_json({{"guess", letter_json(advice.letter)},
                       {"chance", advice.chance},
                       {"candidates", advice.candidates.size()},
                       {"words", words},
                       {"spellings", spellings}});
  print_line(line);
  if (words.size() < advice.candidates.size()) words.emplace_back("...");
  print_words("", words);
  print_words("Perhaps ", spellings);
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
  if (options.json) return print_json(review_json(game, review, changed));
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
  if (options.json) return print_json(benchmark_json(benchmark, secrets, time.count()));
  print_benchmark(benchmark, secrets, time.count());
}

}  // namespace hangman
