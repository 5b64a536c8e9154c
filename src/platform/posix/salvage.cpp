#include "platform/posix/salvage.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include <algorithm>
#include <string>
#include <vector>

#include "platform/posix/history_file.h"
#include "text/search.h"

namespace hangman {
namespace {

// The columns that are stored, of whichever version the file has. None if they cannot be read.
std::vector<std::string> stored_columns(SQLite::Database& from, const std::string& table) try {
  std::vector<std::string> names;
  SQLite::Statement columns(from, "SELECT name FROM pragma_table_info(?) WHERE name <> 'number'");
  columns.bind(1, table);
  while (columns.executeStep()) names.push_back(columns.getColumn(0).getString());
  return names;
} catch (const SQLite::Exception&) {
  return {};
}

// After a page that cannot be read it looks for the next row that can, up to `most_faults` times.
std::size_t copy_rows(SQLite::Database& from, SQLite::Database& to, const std::string& table,
                      std::uintmax_t most_faults) {
  std::vector<std::string> names = stored_columns(from, table);
  const std::vector<std::string> known = stored_columns(to, table);
  if (names.empty() || !all(names, [&](const auto& name) { return contains(known, name); }))
    return 0;
  const std::string list = fmt::format("{}", fmt::join(names, ", "));
  SQLite::Statement row(
      from, fmt::format("SELECT rowid, {} FROM {} WHERE rowid > ? ORDER BY rowid", list, table));
  SQLite::Statement add(to, fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", table, list,
                                        fmt::join(std::vector(names.size(), '?'), ", ")));
  std::size_t copied = 0;
  std::int64_t last = 0;
  for (std::uintmax_t faults = 0; faults <= most_faults; ++faults, ++last) {
    row.tryReset();
    row.bind(1, last);
    int result = 0;
    while ((result = row.tryExecuteStep()) == SQLITE_ROW) {
      last = std::max(last, row.getColumn(0).getInt64());
      for (int i = 1; i < row.getColumnCount(); ++i) add.bind(i, row.getColumn(i).getString());
      copied += add.exec();
      add.reset();
    }
    if (result == SQLITE_DONE) break;
  }
  return copied;
}

}  // namespace

std::size_t salvage(const std::filesystem::path& damaged, Database& into) {
  SQLite::Database from(damaged.string(), SQLite::OPEN_READONLY);
  from.tryExec("PRAGMA writable_schema = ON");  // Else a file that is cut short is not read at all.
  constexpr int least_row_bytes = 64;
  const std::uintmax_t most_rows = size_if_there(damaged).value_or(0) / least_row_bytes;

  std::size_t games = 0;
  into.atomically([&] {
    games = copy_rows(from, into.connection(), "games", most_rows);
    copy_rows(from, into.connection(), "preferences", most_rows);
    copy_rows(from, into.connection(), "notes", most_rows);
    into.connection().exec("UPDATE games SET placed = started WHERE placed = ''");
  });
  return games;
}

}  // namespace hangman
