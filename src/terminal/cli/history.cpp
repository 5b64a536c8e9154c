#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "history/export.h"
#include "history/player.h"
#include "history/who_is_who.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "text/json.h"
#include "text/search.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {
namespace {

template <typename Row>
void print_json_rows(const char* name, const std::vector<Row>& rows, std::size_t most,
                     const auto&... more) {
  Json array = Json::array();
  for (const Row& row : rows)
    if (array.size() < most) array.push_back(json_of(row, more...));
  print_line(json_text({{name, array}}, 2));
}

// Nothing, after a line that says why, for a file that will not do.
std::optional<Merged> import_file(History& history, const std::string& path,
                                  const std::string& player) {
  std::string culprit;
  try {
    const std::string bytes = read_file(path);
    culprit = path + ": ";
    return import_games(history, bytes, player, path);
  } catch (const Error& error) {
    warn(fmt::format("{}{}; nothing of it was imported", culprit, error.what()));
    return std::nullopt;
  }
}

// "3 games", or an Error if there is no such player.
std::string count_games(History& history, const std::string& player) {
  if (!any(history.players(),
           [&](const std::string& name) { return folded(name) == folded(player); }))
    throw Error(english("there is no player called {} (see `hangman leaderboard`)", player));
  std::size_t games = 0;
  history.each_game({player}, [&](const Record& /*game*/) { ++games; });
  return fmt::format("{} game{}", games, games == 1 ? "" : "s");
}

// With a list, the sender of their last game at that homework. Else one who was joined to them.
std::string sender_to_separate(History& history, const std::string& player,
                               const std::string& list) {
  if (!list.empty()) {
    const std::vector<Record> games = history.games({.player = player, .list = list}, 1);
    if (!games.empty() && !games.front().sender.empty()) return games.front().sender;
    throw Error(english("{} has handed in nothing for {}", player, list));
  }
  for (const Sender& sender : senders_in(history))
    if (!sender.joined_from.empty() && folded(sender.player) == folded(player)) return sender.key;
  throw Error(english(
      "nobody was joined to {}; with --list NAME, whoever sent that homework is parted from them",
      player));
}

}  // namespace

void run_stats(const Options& options) {
  if (options.all && !options.missed_words)
    throw UsageError(english("--all goes with --words; `hangman leaderboard` shows every player"));
  LocalHistory history(Access::read);
  const GameFilter games = options.own_games();
  const std::string today = system_environment().today();
  if (options.missed_words && options.json)
    print_json_rows("words", missed_words(history, games), options.most_rows());
  else if (options.missed_words)
    print_lines(lines_of(missed_words_table(history, games, options.most_rows())));
  else if (options.json)
    print_line(json_text(json_of(statistics_of(history, games), today), 2));
  else
    print_lines(statistics_lines(statistics_of(history, games), today, bar_block()));
}

void run_history(const Options& options) {
  options.check_one_format();
  if (options.bom && !options.csv) throw UsageError(english("--bom goes with --csv"));
  LocalHistory history(Access::read);
  if (!options.json && !options.csv)
    return print_lines(
        lines_of(history_table(history, options.own_games(), options.most_rows(), ListsBy::name)));
  const bool is_all_of_it =
      options.all && !options.limit && !options.filter.mode && options.filter.list.empty();
  if (options.json && is_all_of_it) return print(record_json(history));
  const std::vector<Record> games = history.games(options.own_games(), options.most_rows());
  if (options.bom) print("\uFEFF");
  print(options.json ? history_json(games) : history_csv(games));
}

void run_leaderboard(const Options& options) {
  LocalHistory history(Access::read);
  if (options.json)
    print_json_rows("players", leaderboard(history, options.filter), SIZE_MAX,
                    system_environment().today());
  else
    print_lines(lines_of(leaderboard_table(history, options.filter)));
}

// One pupil's bad file does not keep the rest of the class out.
void run_import(const Options& options) {
  LocalHistory history(Access::write);
  Json report = Json::array();
  bool took_all = true;
  for (const std::string& path : options.arguments) {
    const std::optional<Merged> merged = import_file(history, path, options.filter.player);
    took_all = took_all && merged && merged->refused.empty();
    if (!merged) continue;
    for (const Message& refusal : merged->refused) warn(path + ": " + refusal.with_detail());
    for (const Message& notice : merged->notices) warn(notice.with_detail());
    report.push_back({{"file", path},
                      {"added", merged->added},
                      {"continued", merged->continued},
                      {"known", merged->known}});
    if (!options.json) print_line(tidy(path) + ": " + merged_line(*merged));
  }
  if (options.json) print_line(json_text({{"files", report}}, 2));
  if (!took_all) throw SilentError();
}

void run_players_rename(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  const std::string new_name = player_name(options.arguments[1]);
  LocalHistory history(Access::write);
  const std::string games = count_games(history, player);
  rename_player(history, player, new_name);
  print_line(fmt::format("{} is now {}: {} moved.", player, new_name, games));
}

void run_players_separate(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  LocalHistory history(Access::write);
  const std::string name =
      separate_sender(history, sender_to_separate(history, player, options.filter.list));
  print_line(
      fmt::format("{} is parted from {}: {} moved.", name, player, count_games(history, name)));
}

void run_players_forget(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  LocalHistory history(Access::write);
  const std::string games = count_games(history, player);
  if (!options.yes && !ask_yes_or_no(fmt::format("Delete {}'s {}? (y/n) ", player, games), false))
    return print_line("Nothing was deleted.");
  forget_player(history, player);
  print_line(fmt::format("{} is forgotten: {} deleted.", player, games));
}

}  // namespace hangman
