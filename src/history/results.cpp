#include "history/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "history/player.h"
#include "history/record.h"
#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// A reader sees only the letters and digits of these, so a line may break anywhere.
constexpr std::string_view opening = "HANGMAN RESULTS 1";
constexpr std::string_view closing = "END OF HANGMAN CODE";
constexpr std::size_t code_line_length = 60;

std::string checksum(std::string_view text) {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(hash_text(text)));
}

// Without its closing line a result runs on into whatever follows it. It ends with the checksum,
// which starts the first line that is not a game's.
std::string_view up_to_checksum(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    const bool is_game = cells.size() > 2 && !cells[1].empty() &&
                         all(cells[1], [](char c) { return is_digit(c) || c == '-'; });
    if (!is_game) return text.substr(0, line.data() - text.data() + checksum("").size());
  }
  return text;
}

// From a line with the name, a line for each game, and the checksum of those.
std::vector<Record> games_in_result(std::string_view text, Verifier& verifier) {
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 3 ||
      lines.back() != checksum(text.substr(0, text.size() - lines.back().size())))
    fail_row();
  const std::string player = player_name(lines.front());
  std::vector<Record> games;
  GameRow row(cells_of_a_game);
  std::int64_t time = 0;
  for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) {
    if (line.size() > 10'000) fail_row();
    read_line_into(row, line);
    for (std::size_t i = 0; i < row.size(); ++i)
      if (i != guesses_cell) row[i] = tidy(row[i]);
    Record game = game_in_row(row, time);
    game.player = player;
    verifier.play_out(game);
    // They come in the order played, even if the clock was set back.
    if (!games.empty()) game.placed = std::max(game.placed, games.back().placed);
    games.push_back(std::move(game));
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
  GameRow before;
  std::int64_t time = 0;
  for (; !games.empty(); games = games.first(games.size() - 1)) {
    const GameRow row = row_of(games.back(), time);
    text += line_of(row, before);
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
  const std::string digits = base64_digits(without_mail_markup(text));
  HashTable<std::string, bool> seen;  // A mail may hold one result both as text and as HTML.
  Results results;
  Verifier verifier;

  // The text is cut at each opening line. What stands before the first is no result.
  for (std::size_t at = 0; at <= digits.size();) {
    const std::size_t next = search_text(digits, start, at).value_or(digits.size());
    const std::string_view part = std::string_view(digits).substr(at, next - at);
    auto closed = search_text(part, end);
    if (at > 0) {
      std::string result = from_base64(part.substr(0, closed.value_or(part.size())));
      if (!closed) result.resize(up_to_checksum(result).size());
      try {
        if (seen.insert(result).second) results.read.push_back(games_in_result(result, verifier));
      } catch (const Error&) {
        results.refused.push_back(refusal(result));
      }
      if (closed) closed = search_text(part, end, *closed + 1);
    }
    // Any further closing line belongs to a result that has lost its opening line.
    for (; closed; closed = search_text(part, end, *closed + 1))
      results.refused.push_back(refusal(""));
    at = next + start.size();
  }
  return results;
}

bool has_results(std::string_view text) {
  return search_text(base64_digits(without_mail_markup(text)), base64_digits(opening)).has_value();
}

}  // namespace hangman
