#include "history/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include "text/names.h"
#include "text/tidy.h"
#include "words/lines.h"

namespace hangman {

void bind_record(SQLite::Statement& save_game, const Record& record) {
  const auto name = [](auto value) { return std::string(name_of(value)); };
  SQLite::bind(save_game, record.id, folded(record.player), record.player, record.started,
               name(record.rules.set()), record.rules.lives(), name(record.mode), record.day,
               record.list, record.list_id, record.source, record.language, record.word,
               fmt::format("{}", fmt::join(record.guesses, "\n")), record.misses, record.hints,
               record.clues, name(record.outcome));
}

void read_record(const SQLite::Statement& row, Record& record) try {
  int column = 0;
  const auto text = [&] { return std::string_view(row.getColumn(column++).getText()); };
  const auto number = [&] { return row.getColumn(column++).getInt(); };

  record.id = text();
  record.player = text();
  record.started = text();
  const auto rule_set = named<RuleSet>(text());
  record.rules = Rules(rule_set, number());
  record.mode = named<Mode>(text());
  record.day = text();
  record.list = text();
  record.list_id = text();
  record.source = text();
  record.language = text();
  record.word = text();
  record.guesses.clear();
  for (std::string_view rest = text(); !rest.empty();) record.guesses.emplace_back(take_line(rest));
  record.misses = number();
  record.hints = number();
  record.clues = number();
  record.outcome = named<Outcome>(text());

  const int most_misses = record.rules.lives() - (record.outcome == Outcome::loss ? 0 : 1);
  if (record.misses < 0 || record.misses > most_misses) throw Error("its misses cannot be");
} catch (const Error& error) {
  throw BrokenRow("in a game, {}", error.what());
}

}  // namespace hangman
