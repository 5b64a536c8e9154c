#include "text/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/message.h"
#include "text/tidy.h"

namespace hangman {

// The depth is checked while parsing, since an object that grows copies its members by recursion.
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

void fail_field(const char* name, std::string_view fault) {
  throw Error(Message::verbatim(fmt::format("\"{}\" {}", name, fault)));
}

const Json& member(const Json& object, const char* name) {
  static const Json none;
  if (object.is_object())
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>())
      if (key == std::string_view(name)) return value;
  return none;
}

std::string text_member(const Json& object, const char* name, const char* otherwise) {
  const Json& text = member(object, name);
  if (text.is_null() && otherwise != nullptr) return otherwise;
  if (!text.is_string()) fail_field(name, "is missing or is not text");
  return text;
}

std::string tidy_member(const Json& object, const char* name, const char* otherwise) {
  const std::string text = text_member(object, name, otherwise);
  if (text.size() > 10'000) fail_field(name, "is longer than 10,000 bytes");
  return tidy(text);
}

int count_member(const Json& object, const char* name, std::optional<int> otherwise) {
  const Json& number = member(object, name);
  if (number.is_null() && otherwise) return *otherwise;
  const std::int64_t count = number.is_number_integer() ? number.get<std::int64_t>() : -1;
  if (count < 0 || count > 1'000'000) fail_field(name, "is missing or is not a count");
  return static_cast<int>(count);
}

}  // namespace hangman
