#include "history/record_formats.h"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <utility>

#include "history/player.h"
#include "text/dates.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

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

// Letters run together, and a whole word stands between two vertical tabs.
std::string packed(const std::vector<std::string>& guesses) {
  std::string text;
  for (const std::string& guess : guesses)
    text += guess.starts_with(word_prefix) ? '\v' + guess + '\v' : guess;
  return text;
}

std::vector<std::string> unpacked(std::string_view text) {
  std::vector<std::string> guesses;
  for (const std::string_view part : split(text, '\v')) {
    if (part.starts_with(word_prefix))
      guesses.emplace_back(part);
    else
      for (const char32_t letter : characters_of(part)) guesses.push_back(utf8(letter));
  }
  return guesses;
}

int count_in_cell(const std::string& cell) {
  const std::optional<int> number = whole_number(cell);
  if (!number || *number > 1'000'000) fail_row();
  return *number;
}

}  // namespace

Json json_of(const Record& record) {
  Json game = Json::object();
  game.get_ref<Json::object_t&>().reserve(24);  // An object that grows copies all of its members.
  game["id"] = record.id;
  game["player"] = record.player;
  game["started"] = record.started;
  game["rules"] = name_of(record.rules.set());
  game["lives"] = record.rules.lives();
  game["mode"] = name_of(record.mode);
  game["list"] = record.list;
  game["list_id"] = record.list_id;
  game["language"] = record.language;
  game["word"] = record.word;
  game["guesses"] = record.guesses;
  game["misses"] = record.misses;
  game["hints"] = record.hints;
  game["clues"] = record.clues;
  game["outcome"] = name_of(record.outcome);
  if (deals(record.mode, Dealing::by_date)) game["day"] = record.day;
  game["points"] = points(record);
  if (deals(record.mode, Dealing::each_once)) game["set_size"] = record.set_size;
  if (record.strict_accents) game["strict_accents"] = true;
  if (record.alphabet_version > 1) game["alphabet_version"] = record.alphabet_version;
  if (!record.player_id.empty()) game["player_id"] = record.player_id;
  if (record.placed > record.started) game["placed"] = record.placed;
  if (!record.list_file.empty()) game["list_file"] = record.list_file;
  return game;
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

Json stored_json_of(const Record& game) {
  Json fields = {{"open", game.is_open}, {"game", json_of(game)}};
  if (game.is_open && !game.friends_clue.empty()) fields["clue"] = game.friends_clue;
  if (!game.source.empty()) fields["source"] = game.source;
  if (!game.sender.empty()) fields["sender"] = game.sender;
  if (!game.sent_in.empty()) fields["sent_in"] = game.sent_in;
  return fields;
}

Record stored_game_in(const Json& fields) {
  Record game = record_of(member(fields, "game"));
  game.is_open = member(fields, "open") == true && game.outcome == Outcome::draw;
  game.friends_clue = text_member(fields, "clue", "");
  game.source = text_member(fields, "source", "");
  game.sender = text_member(fields, "sender", "");
  game.sent_in = text_member(fields, "sent_in", "");
  if (!is_possible(game)) fail_row();
  return game;
}

GameRow row_of(const Record& game, std::int64_t& time) {
  const std::int64_t before = std::exchange(time, parse_time(game.started).value_or(0));
  return {game.id,
          std::to_string(time - before),
          game.word,
          packed(game.guesses),
          std::to_string(game.clues),
          std::to_string(game.hints),
          std::string(name_of(game.rules.set())),
          std::to_string(game.rules.lives()),
          game.strict_accents ? "strict" : "",
          game.language,
          std::to_string(game.set_size),
          game.list,
          game.list_id,
          game.player_id,
          game.list_file};
}

std::string line_of(const GameRow& row, const GameRow& before) {
  std::size_t size = row.size();
  while (size > 1 && (before.empty() ? row[size - 1].empty() : row[size - 1] == before[size - 1]))
    --size;
  return joined_with("\t", std::span(row).first(size)) + '\n';
}

void read_line_into(GameRow& row, std::string_view line) {
  const std::vector<std::string_view> cells = split(line, '\t');
  if (cells.size() > row.size()) fail_row();
  for (std::size_t i = 0; i < cells.size(); ++i) row[i] = cells[i];
}

Record game_in_row(std::span<const std::string> row, std::int64_t& time) {
  const std::int64_t seconds = std::strtoll(row[1].c_str(), nullptr, 10);
  if (row[0].empty() || row[1].size() > 13) fail_row();
  const std::string started = format_time(time += seconds);
  if (parse_time(started) != time) fail_row();
  return {.id = row[0],
          .started = started,
          .rules = checked_rules(named<RuleSet>(row[6]), count_in_cell(row[7])),
          .mode = Mode::homework,
          .set_size = count_in_cell(row[10]),
          .list = row[11],
          .list_id = row[12],
          .language = row[9],
          .strict_accents = !row[8].empty(),
          .word = row[2],
          .guesses = unpacked(row[3]),
          .hints = count_in_cell(row[5]),
          .clues = count_in_cell(row[4]),
          .player_id = row[13],
          .placed = started,
          .list_file = row[14]};
}

// A row is the misses and the outcome, the cells of a pasted result, and then what the teacher's
// history adds to those.
std::string bundle_lines(std::span<const Record> games) {
  std::string lines;
  GameRow before;
  std::int64_t time = 0;
  for (const Record& game : games) {
    GameRow row = row_of(game, time);
    row.insert(row.begin(), {std::to_string(game.misses), std::string(name_of(game.outcome))});
    row.insert(row.end(), {game.placed == game.started ? "" : game.placed, game.player, game.sender,
                           game.sent_in, std::string(name_of(game.mode)),
                           std::to_string(game.alphabet_version)});
    lines += line_of(row, before);
    before = std::move(row);
  }
  return lines;
}

std::vector<Record> games_in_bundle(std::string_view lines) {
  std::vector<Record> games;
  GameRow row(2 + cells_of_a_game + 6);
  const auto added = std::span(row).last(6);
  std::int64_t time = 0;
  while (!lines.empty()) {
    read_line_into(row, take_until(lines, '\n'));
    Record& game = games.emplace_back(game_in_row(std::span(row).subspan(2), time));
    game.misses = count_in_cell(row[0]);
    game.outcome = named<Outcome>(row[1]);
    if (!added[0].empty()) game.placed = added[0];
    game.player = added[1];
    game.sender = added[2];
    game.sent_in = added[3];
    game.mode = named<Mode>(added[4]);
    game.alphabet_version = count_in_cell(added[5]);
    if (!is_possible(game)) fail_row();
  }
  return games;
}

}  // namespace hangman
