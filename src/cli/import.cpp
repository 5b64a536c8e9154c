#include "history/import.h"

#include "cli/commands.h"
#include "cli/files.h"
#include "history/history_file.h"
#include "history/sqlite_store.h"
#include "terminal/output.h"
#include "text/json.h"
#include "text/tidy.h"
#include "view/reports.h"

namespace hangman {
namespace {

// Nothing, after a line that says why, for a file that will not do.
std::optional<std::vector<Record>> games_in(const std::string& path, const std::string& player) {
  std::string culprit;
  try {
    const std::string bytes = read_file(path);
    culprit = path + ": ";
    return read_games(bytes, player);
  } catch (const Error& error) {
    warn(fmt::format("{}{}; nothing of it was imported", culprit, error.what()));
    return std::nullopt;
  }
}

}  // namespace

// One pupil's bad file does not keep the rest of the class out.
void run_import(const Options& options) {
  SqliteStore store(history_file(), SqliteStore::Access::write);
  Json::Array report;
  for (const std::string& path : options.arguments) {
    const auto games = games_in(path, options.filter.player);
    if (!games) continue;
    Merged merged;
    store.atomically([&] { merged = merge_games(store, *games); });
    report.emplace_back(Json::Object{{"file", path},
                                     {"added", merged.added},
                                     {"continued", merged.continued},
                                     {"known", merged.known}});
    if (!options.json) print_line(tidy(path) + ": " + merged_line(merged));
  }
  if (options.json) print_line(Json(Json::Object{{"files", report}}).dump(2));
  if (report.size() < options.arguments.size()) throw SilentError("a file was refused");
}

}  // namespace hangman
