#include "history/game_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <utility>

#include "board/game.h"
#include "text/dates.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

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

}  // namespace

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
  return fmt::format("{}\n", fmt::join(std::span(row).first(size), "\t"));
}

void read_line_into(GameRow& row, std::string_view line) {
  const std::vector<std::string_view> cells = split(line, '\t');
  if (cells.size() > row.size()) fail_row();
  for (std::size_t i = 0; i < cells.size(); ++i) row[i] = cells[i];
}

int count_in_cell(const std::string& cell) {
  const std::optional<int> number = whole_number(cell);
  if (!number || *number > 1'000'000) fail_row();
  return *number;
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

}  // namespace hangman
