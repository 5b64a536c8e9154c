#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "platform/posix/files.h"
#include "platform/posix/output.h"
#include "text/json.h"
#include "text/tidy.h"
#include "ui/cli/commands.h"
#include "ui/cli/open_history.h"
#include "views/reports.h"

namespace hangman {
namespace {

// Nothing, after a line that says why, for a file that will not do.
std::optional<Merged> import_file(History& history, const std::string& path,
                                  const std::string& player) {
  std::string culprit;
  try {
    const std::string bytes = read_file(path);
    culprit = path + ": ";
    return history.import(bytes, player, path);
  } catch (const Error& error) {
    warn(fmt::format("{}{}; nothing of it was imported", culprit, error.what()));
    return std::nullopt;
  }
}

}  // namespace

// One pupil's bad file does not keep the rest of the class out.
void run_import(const Options& options) {
  OpenHistory history(Access::write);
  Json report = Json::array();
  bool took_all = true;
  for (const std::string& path : options.arguments) {
    const std::optional<Merged> merged = import_file(*history, path, options.filter.player);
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

}  // namespace hangman
