#include <fmt/format.h>

#include "history/player.h"
#include "platform/posix/input.h"
#include "platform/posix/output.h"
#include "text/search.h"
#include "text/tidy.h"
#include "ui/cli/commands.h"
#include "ui/cli/open_history.h"

namespace hangman {
namespace {

// "3 games", or an Error if there is no such player.
std::string count_games(const History& history, const std::string& player) {
  if (!any(history.players(),
           [&](const std::string& name) { return folded(name) == folded(player); }))
    throw Error(english("there is no player called {} (see `hangman leaderboard`)", player));
  std::size_t games = 0;
  history.of({player}).each_summary([&](const Summary& /*game*/) { ++games; });
  return fmt::format("{} game{}", games, games == 1 ? "" : "s");
}

// With a list, the sender of their last game at that homework. Else one who was joined to them.
std::string sender_to_separate(const History& history, const std::string& player,
                               const std::string& list) {
  if (!list.empty()) {
    const std::vector<Record> games = history.of({.player = player, .list = list}).games();
    if (!games.empty() && !games.front().sender.empty()) return games.front().sender;
    throw Error(english("{} has handed in nothing for {}", player, list));
  }
  for (const Sender& sender : history.senders())
    if (!sender.joined_from.empty() && folded(sender.player) == folded(player)) return sender.key;
  throw Error(english(
      "nobody was joined to {}; with --list NAME, whoever sent that homework is parted from them",
      player));
}

}  // namespace

void run_players_rename(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  const std::string new_name = player_name(options.arguments[1]);
  OpenHistory history(Access::write);
  const std::string games = count_games(*history, player);
  history->rename(player, new_name);
  print_line(fmt::format("{} is now {}: {} moved.", player, new_name, games));
}

void run_players_separate(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  OpenHistory history(Access::write);
  const std::string name =
      history->separate(sender_to_separate(*history, player, options.filter.list));
  print_line(
      fmt::format("{} is parted from {}: {} moved.", name, player, count_games(*history, name)));
}

void run_players_forget(const Options& options) {
  const std::string player = player_name(options.arguments[0]);
  OpenHistory history(Access::write);
  const std::string games = count_games(*history, player);
  if (!options.yes && !ask_yes_or_no(fmt::format("Delete {}'s {}? (y/n) ", player, games), false))
    return print_line("Nothing was deleted.");
  history->forget(player);
  print_line(fmt::format("{} is forgotten: {} deleted.", player, games));
}

}  // namespace hangman
