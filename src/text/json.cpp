#include "text/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/message.h"

namespace hangman {

Json parse_json(std::string_view text) {
  const auto check_depth = [](int depth, Json::parse_event_t event, Json& /*value*/) {
    const bool opens =
        event == Json::parse_event_t::array_start || event == Json::parse_event_t::object_start;
    if (opens && depth >= max_nesting)
      throw Error(msg("it is nested deeper than the limit of {limit}", {{"limit", max_nesting}}));
    return true;
  };
  try {
    return Json::parse(text, check_depth);
  } catch (const Json::parse_error& error) {
    const std::string_view read = text.substr(0, error.byte - 1);
    const auto line = 1 + std::count(read.begin(), read.end(), '\n');
    throw Error(msg("broken JSON at line {line}", {{"line", line}}));
  } catch (const Json::exception& error) {
    throw Error(msg("broken JSON").detail(error.what()));
  }
}

std::string json_text(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace hangman
