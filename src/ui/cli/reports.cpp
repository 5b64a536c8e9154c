#include "views/reports.h"

#include <nlohmann/json.hpp>

#include "history/export.h"
#include "platform/posix/output.h"
#include "ui/cli/commands.h"
#include "ui/cli/open_history.h"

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

}  // namespace

void run_stats(const Options& options) {
  if (options.all && !options.missed_words)
    throw UsageError(english("--all goes with --words; `hangman leaderboard` shows every player"));
  OpenHistory history(Access::read, options.own_games());
  const std::string today = system_environment().today();
  if (options.missed_words && options.json)
    print_json_rows("words", history->missed_words(), options.most_rows());
  else if (options.missed_words)
    print_lines(lines_of(missed_words_table(*history, options.most_rows())));
  else if (options.json)
    print_line(json_text(json_of(history->statistics(), today), 2));
  else
    print_lines(statistics_lines(history->statistics(), today, bar_block()));
}

void run_history(const Options& options) {
  options.check_one_format();
  if (options.bom && !options.csv) throw UsageError(english("--bom goes with --csv"));
  OpenHistory history(Access::read, options.own_games());
  if (!options.json && !options.csv)
    return print_lines(lines_of(history_table(*history, options.most_rows(), ListsBy::name)));
  const bool is_all_of_it =
      options.all && !options.limit && !options.filter.mode && options.filter.list.empty();
  if (options.json && is_all_of_it) return print(history->backup());
  std::vector<Record> games = history->games();
  games.resize(std::min(games.size(), options.most_rows()));
  if (options.bom) print("\uFEFF");
  print(options.json ? history_json(games) : history_csv(games));
}

void run_leaderboard(const Options& options) {
  OpenHistory history(Access::read, options.filter);
  if (options.json)
    print_json_rows("players", history->leaderboard(), SIZE_MAX, system_environment().today());
  else
    print_lines(lines_of(leaderboard_table(*history)));
}

}  // namespace hangman
