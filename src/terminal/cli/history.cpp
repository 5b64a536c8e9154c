#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "history/export.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "terminal/cli/commands.h"
#include "text/json.h"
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
  print_json({{name, array}});
}

// Nothing, after a line that says why, for a file that will not do.
std::optional<Delivery> delivery_in(const std::string& path, const Destination& destination) {
  std::string culprit;
  try {
    const std::string bytes = read_file(path);
    culprit = path + ": ";
    return read_delivery(bytes, path, destination);
  } catch (const Error& error) {
    warn(fmt::format("{}{}; nothing of it was imported", culprit, error.what()));
    return std::nullopt;
  }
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
    print_json(json_of(statistics_of(history, games), today));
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
  const Destination destination{options.filter.player, options.class_name};
  std::vector<Delivery> deliveries;
  Lines paths;
  bool took_all = true;
  for (const std::string& path : options.arguments) {
    std::optional<Delivery> delivery = delivery_in(path, destination);
    took_all = took_all && delivery && delivery->refused.empty();
    if (!delivery) continue;
    for (const Message& refusal : delivery->refused) warn(path + ": " + refusal.with_detail());
    deliveries.push_back(std::move(*delivery));
    paths.push_back(path);
  }

  LocalHistory history(Access::write);
  Json report = Json::array();
  for (std::size_t i = 0; const Merged& merged : import_all(history, deliveries, destination)) {
    const std::string& path = paths[i++];
    for (const Message& notice : merged.notices) warn(notice.with_detail());
    report.push_back({{"file", path},
                      {"added", merged.added},
                      {"continued", merged.continued},
                      {"known", merged.known}});
    if (!options.json) print_line(tidy(path) + ": " + merged_line(merged));
  }
  if (options.json) print_json({{"files", report}});
  if (!took_all) throw SilentError();
}

}  // namespace hangman
