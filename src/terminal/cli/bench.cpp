#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <nlohmann/json.hpp>
#include <numeric>
#include <thread>
#include <utility>

#include "algorithms/sort.h"
#include "platform/posix/files.h"
#include "platform/posix/lists.h"
#include "platform/posix/streams.h"
#include "solver/benchmark.h"
#include "terminal/cli/commands.h"
#include "text/json.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/table.h"

namespace hangman {
namespace {

struct BenchTotals {
  std::size_t games = 0;
  std::size_t wins = 0;
  double mean_misses = 0;
  std::vector<std::string_view> hardest;
  double seconds = 0;
};

// The secrets share the list's language and its limits on entries, but not its file's layout.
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

// Those with most misses, and among them the longest for the hits that they gave.
std::vector<std::string_view> hardest_words(const Benchmark& benchmark, const Lexicon& secrets) {
  std::vector<std::size_t> order(secrets.size());
  std::iota(order.begin(), order.end(), 0);
  const auto hardness = [&](std::size_t index) {
    const PlayedGame& game = benchmark.games[index];
    return std::pair(game.misses,
                     static_cast<int>(secrets.length(index)) - std::ssize(game.guesses));
  };
  merge_sort(order, [&](std::size_t a, std::size_t b) { return hardness(a) > hardness(b); });
  std::vector<std::string_view> words;
  for (const std::size_t index : order)
    if (words.size() < 10 && benchmark.games[index].misses > 0)
      words.push_back(secrets.word(index));
  return words;
}

BenchTotals summarise(const Benchmark& benchmark, const Lexicon& secrets, double seconds) {
  BenchTotals totals{
      .games = secrets.size(), .hardest = hardest_words(benchmark, secrets), .seconds = seconds};
  for (const PlayedGame& game : benchmark.games) {
    totals.wins += game.won ? 1 : 0;
    totals.mean_misses += game.misses;
  }
  totals.mean_misses /= static_cast<double>(totals.games);
  return totals;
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

void print_json(const BenchTotals& totals, const Benchmark& benchmark) {
  const Json fields = {{"games", totals.games},
                       {"wins", totals.wins},
                       {"losses", totals.games - totals.wins},
                       {"mean_misses", totals.mean_misses},
                       {"seconds", totals.seconds},
                       {"hardest", totals.hardest},
                       {"narrowed", benchmark.narrowed},
                       {"signature", signature(benchmark)}};
  print_line(json_text(fields, 2));
}

void print_text(const BenchTotals& totals, const Benchmark& benchmark) {
  const auto games = [](std::size_t n) { return number_text(n) + (n == 1 ? " game" : " games"); };
  const double rate = static_cast<double>(totals.wins) / static_cast<double>(totals.games);
  print_line(fmt::format("Won {} ({:.2f}%) and lost {}, in {:.2f} s.", games(totals.wins),
                         100 * rate, games(totals.games - totals.wins), totals.seconds));
  print_line(fmt::format("Misses a game: {:.2f}", totals.mean_misses));
  if (!totals.hardest.empty())
    print_lines(wrapped(fmt::format("Hardest: {}", fmt::join(totals.hardest, ", ")), 78));
  print_line("Signature: " + signature(benchmark));
}

}  // namespace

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
  (options.json ? print_json : print_text)(summarise(benchmark, secrets, time.count()), benchmark);
}

}  // namespace hangman
