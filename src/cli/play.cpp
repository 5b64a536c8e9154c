#include <fmt/chrono.h>

#include <cstdio>
#include <ctime>
#include <random>

#include "cli/commands.h"
#include "cli/lists.h"
#include "console/console.h"
#include "history/safe_store.h"
#include "terminal/output.h"

namespace hangman {
namespace {

World real_world() {
  return {.now = [] { return std::time(nullptr); },
          .today = [] { return fmt::format("{:%F}", fmt::localtime(std::time(nullptr))); },
          .entropy =
              [] {
                std::random_device device;
                return std::uint64_t{device()} << 32 | device();
              }};
}

void play_line_by_line(const Options& options) {
  const WordList list = load_list_aloud(options.list);
  SafeStore store(warn);
  Session session(list, options.settings(), store, real_world());
  Console(session, {options.theme.value_or(Theme::gallows), options.brief, options.games}).run();
}

}  // namespace

void run_play(const Options& options) {
  check_settings(options.settings());
  if (options.mode == Mode::daily && options.games > 1)
    throw UsageError("--games and --daily cannot go together: there is one word a day");
  play_line_by_line(options);
}

}  // namespace hangman
