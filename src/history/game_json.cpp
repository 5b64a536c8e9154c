#include "history/game_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "history/player.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

[[noreturn]] void fail_field(const char* name, std::string_view fault) {
  throw Error(Message::verbatim(fmt::format("\"{}\" {}", name, fault)));
}

std::string time_member(const Json& game, const char* name) {
  const auto time = parse_time(tidy_member(game, name));
  if (!time) fail_field(name, "is not a time like 2026-12-25T09:30:00Z");
  return format_time(*time);
}

std::vector<std::string> guesses_of(const Json& game) {
  const Json& items = member(game, "guesses");
  if (!items.is_array()) fail_field("guesses", "is missing or is not an array");
  if (!all(items, [](const Json& item) { return item.is_string(); }))
    throw Error(Message::verbatim("a guess is not text"));
  return {items.begin(), items.end()};
}

}  // namespace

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

std::vector<std::string> names_member(const Json& object, const char* name) {
  std::vector<std::string> names;
  for (const Json& item : member(object, name)) {
    if (!item.is_string()) fail_field(name, "holds something that is not a name");
    names.push_back(player_name(item.get_ref<const std::string&>()));
  }
  return names;
}

Record record_of(const Json& game) {
  Record record;
  record.id = tidy_member(game, "id");
  if (record.id.empty()) fail_field("id", "is empty");
  record.player = player_name(tidy_member(game, "player"));
  record.player_id = tidy_member(game, "player_id", "");
  record.placed = record.started = time_member(game, "started");
  if (!member(game, "placed").is_null())
    record.placed = std::max(record.started, time_member(game, "placed"));
  const auto rule_set = named<RuleSet>(tidy_member(game, "rules"));
  record.rules = checked_rules(rule_set, count_member(game, "lives"));
  record.mode = named<Mode>(tidy_member(game, "mode", "normal"));
  if (deals(record.mode, Dealing::by_date)) {
    record.day = tidy_member(game, "day", record.started.substr(0, 10).c_str());
    if (!parse_day(record.day)) fail_field("day", "is not a date like 2026-12-25");
  }
  if (deals(record.mode, Dealing::each_once)) record.set_size = count_member(game, "set_size", 0);
  record.list = tidy_member(game, "list");
  record.list_id = tidy_member(game, "list_id", "");
  record.list_file = tidy_member(game, "list_file", "");
  record.language = tidy_member(game, "language");
  record.strict_accents = member(game, "strict_accents") == true;
  record.alphabet_version = count_member(game, "alphabet_version", 1);
  record.word = tidy_member(game, "word");
  record.guesses = guesses_of(game);
  record.misses = count_member(game, "misses");
  record.hints = count_member(game, "hints");
  record.clues = count_member(game, "clues", 0);
  record.outcome = named<Outcome>(tidy_member(game, "outcome"));
  return record;
}

}  // namespace hangman
