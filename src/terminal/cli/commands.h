// The subcommands, and the options that they are given. Each throws an Error or a UsageError.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "history/history.h"
#include "platform/posix/lists.h"
#include "platform/posix/streams.h"
#include "platform/posix/system.h"
#include "play/choices.h"
#include "text/json.h"
#include "text/message.h"

namespace CLI {
class App;
}

namespace hangman {

// All that the command line can say. An option means the same in every command that has it.
struct Options {
  ListOptions list;
  SomeChoices given;
  bool plain = false;
  bool brief = false;

  GameFilter filter;  // Its player is empty unless --player was given.
  std::optional<int> limit;
  bool all = false;
  bool json = false;
  bool csv = false;
  bool bom = false;
  bool scorm = false;
  bool worksheet = false;
  bool missed_words = false;
  bool notices = false;
  bool term = false;
  bool remove = false;
  bool restore = false;
  bool yes = false;

  std::vector<std::string> arguments;  // The command's own: files, names, a pattern, an id.
  std::string wrong;
  std::string secrets;
  std::string trace;
  std::string output;
  std::string site;
  std::string title;
  std::string class_file;
  std::string class_name;
  std::string new_name;
  std::vector<std::string> accepted;  // These two are of WORD=TYPED.
  std::vector<std::string> taken_back;
  std::optional<int> threads;

  Choices choices() const { return choices_with(given); }
  std::string player() const { return filter.player.empty() ? login_name() : filter.player; }

  // For the current player's games, or with --all for everyone's.
  GameFilter own_games() const { return {all ? "" : player(), filter.mode, filter.list}; }

  void check_one_format() const {
    if (json && csv)
      throw UsageError(Message::verbatim("--json and --csv cannot go together: choose one format"));
  }

  // As many rows as --limit says. Without it, a screenful of text, but all for a program.
  std::size_t most_rows() const {
    if (limit) return *limit;
    return json || csv ? SIZE_MAX : 20;
  }
};

// A message that only the command line can give, which like its help is in English.
template <typename... Values>
Message english(fmt::format_string<Values...> format, Values&&... values) {
  return Message::verbatim(fmt::format(format, std::forward<Values>(values)...));
}

inline void print_json(const Json& value) { print_line(json_text(value, 2)); }

using Command = void (*)(const Options&);

void run_play(const Options& options);
void run_stats(const Options& options);
void run_history(const Options& options);
void run_leaderboard(const Options& options);
void run_marks(const Options& options);
void run_import(const Options& options);
void run_players_rename(const Options& options);
void run_players_move(const Options& options);
void run_players_forget(const Options& options);
void run_players_separate(const Options& options);
void run_players_class(const Options& options);
void run_words_list(const Options& options);
void run_words_show(const Options& options);
void run_words_check(const Options& options);
void run_solve(const Options& options);
void run_review(const Options& options);
void run_reverse(const Options& options);
void run_bench(const Options& options);
void run_web(const Options& options);

// manual.cpp makes these from the definition of the command line.
std::string man_page(const CLI::App& app);
std::string bash_completion(const CLI::App& app);
std::string what_is_allowed(const CLI::App& app);  // In the command that was being parsed.

}  // namespace hangman
