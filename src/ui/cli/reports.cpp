#include "views/reports.h"

#include <nlohmann/json.hpp>

#include "classroom/mark_sheet.h"
#include "history/export.h"
#include "platform/posix/output.h"
#include "ui/cli/commands.h"
#include "ui/cli/open_history.h"

namespace hangman {
namespace {

template <typename Row>
void print_json_rows(const char* name, const std::vector<Row>& rows, std::size_t most) {
  Json array = Json::array();
  for (const Row& row : rows)
    if (array.size() < most) array.push_back(json_of(row));
  print_line(json_text({{name, array}}, 2));
}

void check_one_format(const Options& options) {
  if (options.json && options.csv)
    throw UsageError(english("--json and --csv cannot go together: choose one format"));
}

}  // namespace

void run_stats(const Options& options) {
  if (options.all && !options.missed_words)
    throw UsageError(english("--all goes with --words; `hangman leaderboard` shows every player"));
  OpenHistory history(Access::read, options.own_games());
  if (options.missed_words && options.json)
    print_json_rows("words", history->missed_words(), options.most_rows());
  else if (options.missed_words)
    print_lines(lines_of(missed_words_table(*history, options.most_rows())));
  else if (options.json)
    print_line(json_text(json_of(history->statistics()), 2));
  else
    print_lines(statistics_lines(history->statistics(), bar_block()));
}

void run_history(const Options& options) {
  check_one_format(options);
  if (options.bom && !options.csv) throw UsageError(english("--bom goes with --csv"));
  OpenHistory history(Access::read, options.own_games());
  if (!options.json && !options.csv)
    return print_lines(lines_of(history_table(*history, options.most_rows())));
  std::vector<Record> games = history->games();
  games.resize(std::min(games.size(), options.most_rows()));
  if (options.bom) print("\uFEFF");
  print(options.json ? history_json(games) : history_csv(games));
}

void run_leaderboard(const Options& options) {
  OpenHistory history(Access::read, options.filter);
  if (options.json)
    print_json_rows("players", history->leaderboard(), SIZE_MAX);
  else
    print_lines(lines_of(leaderboard_table(*history)));
}

void run_marks(const Options& options) {
  check_one_format(options);
  OpenHistory history(Access::read, options.filter);
  const std::vector<MarkSheet> sheets = marks(*history);
  if (options.json) return print_json_rows("homework", sheets, SIZE_MAX);
  if (options.csv) return print(marks_csv(sheets));
  if (sheets.empty())
    print_line(options.filter.list.empty() ? no_marks_line() : "No homework has that list's name.");
  for (const MarkSheet& sheet : sheets) {
    const Table table = marks_table(sheet);
    if (&sheet != sheets.data()) print_line("");
    print_line(table.title);
    print_lines(lines_of(table));
  }
}

}  // namespace hangman
