#include "platform/posix/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/ranges.h>

#include "history/summary.h"
#include "text/dates.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

std::string stored_name(auto value) { return std::string(name_of(value)); }
std::string stored_guesses(const Record& record) {
  return fmt::format("{}", fmt::join(record.guesses, "\n"));
}

}  // namespace

void bind_to_add(SQLite::Statement& add_game, const Record& record) {
  SQLite::bind(add_game, record.id, record.player, record.started, stored_name(record.rules.set()),
               record.rules.lives(), stored_name(record.mode), record.day, record.set_size,
               record.list, record.list_id, record.source, record.language,
               record.strict_accents ? 1 : 0, record.alphabet_version, record.word,
               stored_guesses(record), record.misses, record.hints, record.clues,
               stored_name(record.outcome), record.player_id, record.placed, record.sender,
               folded(record.player), record.list_file, record.sent_in);
}

void bind_to_update(SQLite::Statement& update_game, const Record& record) {
  SQLite::bind(update_game, stored_name(record.rules.set()), record.rules.lives(), record.language,
               record.strict_accents ? 1 : 0, record.alphabet_version, record.word,
               stored_guesses(record), record.misses, record.hints, record.clues,
               stored_name(record.outcome), record.id);
}

Record read_record(const SQLite::Statement& row) {
  int column = 0;
  const auto text = [&] { return row.getColumn(column++).getString(); };
  const auto number = [&] {
    const SQLite::Column cell = row.getColumn(column++);
    if (!cell.isInteger() || cell.getInt() < 0) fail_row();
    return cell.getInt();
  };
  const auto rules = [&] {
    const auto rule_set = named<RuleSet>(text());
    return checked_rules(rule_set, number());
  };
  const auto lines = [&] {
    const std::string all = text();
    const auto parts = all.empty() ? std::vector<std::string_view>() : split(all, '\n');
    return std::vector<std::string>(parts.begin(), parts.end());
  };
  Record record{.id = text(),
                .player = text(),
                .started = text(),
                .rules = rules(),
                .mode = named<Mode>(text()),
                .day = text(),
                .set_size = number(),
                .list = text(),
                .list_id = text(),
                .source = text(),
                .language = text(),
                .strict_accents = number() != 0,
                .alphabet_version = number(),
                .word = text(),
                .guesses = lines(),
                .misses = number(),
                .hints = number(),
                .clues = number(),
                .outcome = named<Outcome>(text()),
                .player_id = text(),
                .placed = text(),
                .list_file = text(),
                .sender = text(),
                .sent_in = text()};
  if (!is_possible(summary_of(record)) || !parse_time(record.started)) fail_row();
  return record;
}

}  // namespace hangman
