#include "page/bridge/commands.h"

#include <nlohmann/json.hpp>

#include "text/message.h"

namespace hangman {
namespace {

Json run_command(Page& page, std::string_view name, const Json& fields, std::string_view bytes) {
  page.save_what_waits();
  for (const auto commands : {play_commands(), puzzle_commands(), report_commands(),
                              homework_commands(), marks_commands(), maker_commands()})
    for (const PageCommand& command : commands)
      if (command.name == name) return command.run({page, page.app(), fields, bytes});
  return {};
}

}  // namespace

std::string Bridge::call(std::string_view command, std::string_view fields,
                         std::string_view bytes) try {
  const Json parsed = Json::parse(fields);
  if (!page_) page_.emplace(bytes, parsed.contains("link"), browser_);
  return json_text({{"answer", run_command(*page_, command, parsed, bytes)}});
} catch (const Error& error) {
  return json_text({{"error", error.message().text()}});
} catch (const std::exception& /*error*/) {
  return json_text({{"error", tr("something went wrong")}});
}

std::string Request::operator[](const char* name) const { return fields.value(name, ""); }

}  // namespace hangman
