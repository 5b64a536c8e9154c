// Makes a sound history.db out of a damaged one.
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "history/history.h"
#include "platform/posix/database.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

namespace fs = std::filesystem;

// These are from SQLite's description of its file format. We never change the size of a page.
constexpr std::size_t page_size = 4096;
constexpr std::size_t page_count_at = 28;  // A count of zero means "as the file's size says".
constexpr char starts_page_of_rows = 0x0D;

constexpr int columns_of_game = 28;

std::string serialized(SQLite::Database& database) {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
  return bytes ? std::string(bytes.get(), bytes.get() + size) : "";
}

// SQLite adds the pages that are still in the log, unless it no longer knows the file for its own.
std::string pages_of(SQLite::Database& damaged, const fs::path& file) {
  std::string pages = serialized(damaged);
  std::ifstream raw(file, std::ios::binary);
  if (pages.empty()) pages.assign(std::istreambuf_iterator<char>(raw), {});
  if (!raw) throw Error(Message::verbatim("it cannot be read"));
  pages.resize(std::max(page_size, pages.size() / page_size * page_size));
  return pages;
}

// A first page that describes one table, `page`, which is wide enough for any row of ours.
std::string first_page() {
  std::string columns;
  for (int i = 1; i < columns_of_game; ++i) columns += fmt::format(", c{}", i);
  SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
  model.exec(fmt::format("PRAGMA page_size = {}; CREATE TABLE page (c0{})", page_size, columns));
  return serialized(model).substr(0, page_size).replace(page_count_at, 4, 4, '\0');
}

// A row's shape tells its table. A game has its number in the row's id, and not in its first
// column. The columns that an older version lacked are null, which REPLACE turns into defaults.
void copy_rows_of_page(SQLite::Database& from, SQLite::Database& to) {
  const auto copy = [&](const char* select, const std::string& insert) {
    SQLite::Statement row(from, select);
    SQLite::Statement add(to, insert);
    while (row.tryExecuteStep() == SQLITE_ROW) {
      for (int i = 0; i < add.getBindParameterCount(); ++i)
        row.isColumnNull(i) ? add.bind(i + 1) : add.bind(i + 1, row.getColumn(i).getString());
      const int result = add.tryExecuteStep();
      const bool is_fault_of_row = result == SQLITE_CONSTRAINT || result == SQLITE_MISMATCH;
      if (result != SQLITE_DONE && !is_fault_of_row) to.check(result);
      add.tryReset();
    }
  };
  std::string values = "?1";
  for (int i = 1; i < columns_of_game; ++i) values += fmt::format(", ?{}", i + 2);
  copy("SELECT rowid, * FROM page WHERE c0 IS NULL", "REPLACE INTO games VALUES (" + values + ")");
  copy("SELECT * FROM page WHERE c3 IS NULL AND typeof(c2) <> 'text' AND json_valid(c1)",
       "REPLACE INTO notes VALUES (?, ?, ?)");
  // Versions 1 to 3 had a table of preferences.
  copy(
      "SELECT 'setting.preferences.' || c0, json_object('name', c1, 'text', c2) FROM page "
      "WHERE c3 IS NULL AND typeof(c0) = 'text' AND typeof(c1) = 'text' AND typeof(c2) = 'text'",
      "REPLACE INTO notes (key, text) VALUES (?, ?)");
}

// SQLite finds a table's rows through a tree of pages, so one bad page can hide all of them. But
// each page of rows is a tree by itself, and is read here as if it were a whole table.
void copy_every_page(std::string pages, SQLite::Database& to) {
  pages.replace(0, page_size, first_page());
  SQLite::Database from(":memory:", SQLite::OPEN_READWRITE);
  const auto size = static_cast<sqlite3_int64>(pages.size());
  from.check(sqlite3_deserialize(from.getHandle(), "main",
                                 reinterpret_cast<unsigned char*>(pages.data()), size, size, 0));
  SQLite::Transaction transaction(to);
  for (std::size_t page = 2; page <= pages.size() / page_size; ++page) {
    if (pages[(page - 1) * page_size] != starts_page_of_rows) continue;
    from.exec(
        fmt::format("PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = {}; "
                    "PRAGMA writable_schema = RESET",
                    page));
    copy_rows_of_page(from, to);
  }
  to.exec("UPDATE games SET placed = started WHERE placed = ''");
  add_missing_sums(to);
  transaction.commit();
}

using Row = std::vector<std::string>;

// The rows of a table that the new file lacks, by their first column, which is that table's key.
// An index still lists the rows of a bad page. Nothing if neither it nor the table can be read.
// The last half page of a file that is cut short gives empty cells, which count as unreadable.
std::optional<std::vector<Row>> rows_lost(SQLite::Database& damaged, SQLite::Database& saved,
                                          const std::string& select, const std::string& index,
                                          const char* select_saved) {
  SQLite::Statement is_saved(saved, select_saved);
  for (const std::string& way : {" INDEXED BY " + index, std::string(" NOT INDEXED")}) try {
      std::vector<Row> lost;
      for (SQLite::Statement rows(damaged, select + way); rows.executeStep(); is_saved.reset()) {
        is_saved.bind(1, rows.getColumn(0).getString());
        if (is_saved.executeStep()) continue;
        Row& row = lost.emplace_back();
        for (int i = 0; i < rows.getColumnCount(); ++i)
          row.push_back(tidy(rows.getColumn(i).getString()));
        if (contains(row, "")) throw SQLite::Exception("cut short");
      }
      return lost;
    } catch (const SQLite::Exception&) {
      is_saved.tryReset();
    }
  return std::nullopt;
}

// Takes each game's number, folded player and time.
std::string describe_lost_games(const std::vector<Row>& games, SQLite::Database& saved) {
  SQLite::Statement spelling(
      saved, "SELECT coalesce((SELECT player FROM games WHERE player_key = ?1), ?1)");
  std::vector<std::string> players;
  std::string first = games.front()[2].substr(0, 10);
  std::string last = first;
  for (const Row& game : games) {
    spelling.bind(1, game[1]);
    spelling.executeStep();
    const std::string player = tidy(spelling.getColumn(0).getString());
    spelling.reset();
    if (!contains(players, player)) players.push_back(player);
    first = std::min(first, game[2].substr(0, 10));
    last = std::max(last, game[2].substr(0, 10));
  }
  return fmt::format("{} game{} of {}, played {}", games.size(), games.size() == 1 ? "" : "s",
                     fmt::join(players, ", "),
                     first == last ? "on " + first : fmt::format("from {} to {}", first, last));
}

std::string describe_loss(SQLite::Database& damaged, SQLite::Database& saved) {
  const auto games = rows_lost(damaged, saved, "SELECT number, player_key, placed FROM games",
                               "games_by_player", "SELECT 1 FROM games WHERE number = ?");
  const auto notes = rows_lost(damaged, saved, "SELECT key FROM notes", "sqlite_autoindex_notes_1",
                               "SELECT 1 FROM notes WHERE key = ?");
  std::vector<std::string> lost;
  if (!games) lost.emplace_back("probably some games, but it cannot be told which");
  if (games && !games->empty()) lost.push_back(describe_lost_games(*games, saved));
  for (const Row& note : notes.value_or(std::vector<Row>()))
    if (std::string what = contents_of_note(note[0]).english(); !contains(lost, what))
      lost.push_back(std::move(what));

  if (lost.empty()) return notes ? "nothing was lost" : "no game was lost";
  return fmt::format("lost: {}; importing those files or a saved copy brings them back",
                     fmt::join(lost, "; "));
}

constexpr std::array<const char*, 4> suffixes_of_database = {"", "-wal", "-shm", "-journal"};

// Gives the name that it has now.
std::string set_aside(const fs::path& file) {
  std::string aside = file.string() + ".damaged";
  for (int n = 2; fs::exists(aside); ++n) aside = fmt::format("{}.damaged-{}", file.string(), n);
  for (const char* suffix : suffixes_of_database)
    if (fs::exists(file.string() + suffix)) fs::rename(file.string() + suffix, aside + suffix);
  return aside;
}

void remove_database(const fs::path& file) {
  std::error_code reported_by_opening;
  for (const char* suffix : suffixes_of_database)
    fs::remove(file.string() + suffix, reported_by_opening);
}

}  // namespace

// The new file is whole before the old one moves, so that a crash leaves the work to be done again.
Message salvage(const fs::path& file, const DamagedFile& damage) {
  const fs::path fresh = file.string() + ".new";
  try {
    remove_database(fresh);
    Connection saved = open_to_write(fresh, Patience::full);
    auto damaged = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READONLY);
    damaged->tryExec("PRAGMA writable_schema = ON");  // Else a file that is cut short is refused.
    copy_every_page(pages_of(*damaged, file), *saved);
    const std::string loss = describe_loss(*damaged, *saved);
    const std::size_t games = saved->execAndGet("SELECT count(*) FROM games").getUInt();
    saved->exec("PRAGMA wal_checkpoint(TRUNCATE)");
    saved.reset();
    damaged.reset();

    const std::string aside = set_aside(file);
    fs::rename(fresh, file);
    return msg_plural(
               games,
               "{damage}; it is now {file}, and a new history begins with {count} game from it",
               "{damage}; it is now {file}, and a new history begins with {count} games from it",
               {{"damage", damage.message()}, {"file", aside}})
        .detail(loss);
  } catch (const std::exception& error) {
    remove_database(fresh);
    throw Error(Message::verbatim(
        fmt::format("{}, and no sound copy could be made: {}", damage.what(), error.what())));
  }
}

}  // namespace hangman
