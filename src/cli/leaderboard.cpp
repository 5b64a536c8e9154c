#include "cli/commands.h"
#include "history/export.h"
#include "history/history_file.h"
#include "history/sqlite_store.h"
#include "terminal/output.h"
#include "view/reports.h"

namespace hangman {

void run_leaderboard(const Options& options) {
  SqliteStore store(history_file(), SqliteStore::Access::read);
  const auto ranking = leaderboard(store, {"", options.filter.mode, options.filter.list});
  if (!options.json) return print_lines(leaderboard_lines(ranking));
  const auto to_json = [](const Statistics& player) { return json_of(player); };
  print_line(Json(Json::Object{{"players", json_array(ranking, to_json)}}).dump(2));
}

}  // namespace hangman
