#include "history/results.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "algorithms/hash.h"
#include "algorithms/search.h"
#include "history/player.h"
#include "history/verify.h"
#include "messages/error.h"
#include "text/base64.h"
#include "text/dates.h"
#include "text/names.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// A reader sees only the letters and digits of these, so a line may break anywhere.
constexpr std::string_view opening = "HANGMAN RESULTS 1";
constexpr std::string_view closing = "END OF HANGMAN CODE";
constexpr std::size_t code_line_length = 60;

// A game's cells, the most changeable first: the last are left out while they stay the same.
using Row = std::array<std::string, 14>;

// Letters run together, and a whole word stands between two vertical tabs.
std::string packed(const std::vector<std::string>& guesses) {
  std::string text;
  for (const std::string& guess : guesses)
    text += guess.starts_with("/word ") ? '\v' + guess + '\v' : guess;
  return text;
}

std::vector<std::string> unpacked(std::string_view text) {
  std::vector<std::string> guesses;
  for (const std::string_view part : split(text, '\v')) {
    if (part.starts_with("/word "))
      guesses.emplace_back(part);
    else
      for (const char32_t letter : characters_of(part)) guesses.push_back(utf8(letter));
  }
  return guesses;
}

// `time` is the last game's start, since the difference is shorter to write.
Row row_of(const Record& game, std::int64_t& time) {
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
          game.player_id};
}

Record game_of(const Row& row, const std::string& player, std::int64_t& time) {
  const auto count = [](const std::string& cell) {
    const std::optional<int> number = whole_number(cell);
    if (!number || *number > 1'000'000) fail_row();
    return *number;
  };
  const std::int64_t seconds = std::strtoll(row[1].c_str(), nullptr, 10);
  if (row[0].empty() || row[1].size() > 12) fail_row();
  const std::string started = format_time(time += seconds);
  if (parse_time(started) != time) fail_row();
  return {.id = row[0],
          .player = player,
          .started = started,
          .rules = checked_rules(named<RuleSet>(row[6]), count(row[7])),
          .mode = Mode::homework,
          .set_size = count(row[10]),
          .list = row[11],
          .list_id = row[12],
          .language = row[9],
          .strict_accents = !row[8].empty(),
          .word = row[2],
          .guesses = unpacked(row[3]),
          .hints = count(row[5]),
          .clues = count(row[4]),
          .player_id = row[13],
          .placed = started};
}

std::string checksum(std::string_view text) {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(hash_text(text)));
}

// From a line with the name, a line for each game, and the checksum of those.
std::vector<Record> games_in_result(std::string_view text, Verifier& verifier) {
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 3 ||
      lines.back() != checksum(text.substr(0, text.size() - lines.back().size())))
    fail_row();
  const std::string player = player_name(lines.front());
  std::vector<Record> games;
  Row row;
  std::int64_t time = 0;
  for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells.size() > row.size() || line.size() > 10'000) fail_row();
    for (std::size_t i = 0; i < cells.size(); ++i)
      row[i] = i == 3 ? std::string(cells[i]) : tidy(cells[i]);
    verifier.play_out(games.emplace_back(game_of(row, player, time)));
    // They come in the order played, even if the clock was set back.
    if (games.size() > 1)
      games.back().placed = std::max(games.back().placed, games.end()[-2].placed);
  }
  return games;
}

Message refusal(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::string name = lines.size() > 1 ? tidy(lines.front()) : "";
  const std::u32string letters = characters_of(name);
  if (name.empty() || letters.size() > max_name_length || contains(letters, replacement_character))
    return msg("someone's results are cut short or changed: ask for them again");
  return msg("the results of {name} are cut short or changed: ask for them again",
             {{"name", name}});
}

}  // namespace

std::string results_text(std::span<const Record> games) {
  std::string text = games.empty() ? "" : games.front().player + '\n';
  Row before;
  std::int64_t time = 0;
  for (; !games.empty(); games = games.first(games.size() - 1)) {
    const Row row = row_of(games.back(), time);
    std::span<const std::string> cells = row;
    while (cells.size() > 1 && cells.back() == before[cells.size() - 1])
      cells = cells.first(cells.size() - 1);
    text += fmt::format("{}\n", fmt::join(cells, "\t"));
    before = row;
  }

  const std::string code = to_base64(text + checksum(text));
  std::string lines;
  for (std::size_t at = 0; at < code.size(); at += code_line_length)
    lines += code.substr(at, code_line_length) + '\n';
  return fmt::format("{}\n{}{}\n", opening, lines, closing);
}

Results read_results(std::string_view text) {
  const std::string start = base64_digits(opening);
  const std::string end = base64_digits(closing);
  const std::string digits = base64_digits(text);
  Results results;
  Verifier verifier;

  // Each turn takes what lies before the next opening: a result, unless it is the first turn.
  for (std::size_t at = 0; at <= digits.size();) {
    const std::size_t next = search_text(digits, start, at).value_or(digits.size());
    const std::string_view part = std::string_view(digits).substr(at, next - at);
    auto closed = search_text(part, end);
    if (at > 0) {
      const std::string result = from_base64(part.substr(0, closed.value_or(part.size())));
      try {
        results.read.push_back(games_in_result(result, verifier));
      } catch (const Error&) {
        results.refused.push_back(refusal(result));
      }
      if (closed) closed = search_text(part, end, *closed + 1);
    }
    // Any other closing is of a result that has lost its start.
    for (; closed; closed = search_text(part, end, *closed + 1))
      results.refused.push_back(refusal(""));
    at = next + start.size();
  }
  return results;
}

bool has_results(std::string_view text) {
  return search_text(base64_digits(text), base64_digits(opening)).has_value();
}

}  // namespace hangman
