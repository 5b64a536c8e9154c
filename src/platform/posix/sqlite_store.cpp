#include "platform/posix/sqlite_store.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <utility>

#include "platform/posix/schema.h"
#include "text/tidy.h"

namespace hangman {
namespace {

template <typename... Values>
SQLite::Statement query(Database& database, const std::string& sql, const Values&... values) {
  SQLite::Statement statement(database.connection(), sql);
  SQLite::bind(statement, values...);
  return statement;
}

// Nothing for a row that no game could have left.
std::optional<Record> record_in(const SQLite::Statement& row) try {
  return read_record(row);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

// The statements that an import runs for every game.
struct SqliteStore::Prepared {
  SQLite::Statement select;
  SQLite::Statement update;
  SQLite::Statement add;

  // If it is there, `select` is left on its row, and must be reset to see later changes.
  bool seek(const std::string& id) {
    select.tryReset();
    select.bind(1, id);
    return select.executeStep();
  }
};

SqliteStore::SqliteStore(std::filesystem::path file, Access access,
                         std::chrono::milliseconds patience)
    : database_(std::move(file), access, patience) {}

SqliteStore::~SqliteStore() = default;

SqliteStore::Prepared& SqliteStore::prepared() {
  if (!prepared_)
    prepared_ = std::make_unique<Prepared>(
        Prepared{query(database_, select_games_sql + std::string("WHERE id = ?")),
                 query(database_, update_game_sql), query(database_, add_game_sql)});
  return *prepared_;
}

void SqliteStore::save(const Record& record) {
  atomically([&] {
    const bool is_new = !prepared().seek(record.id);
    prepared().select.reset();
    SQLite::Statement& statement = is_new ? prepared().add : prepared().update;
    statement.tryReset();
    is_new ? bind_to_add(statement, record) : bind_to_update(statement, record);
    statement.exec();
  });
}

std::optional<Record> SqliteStore::game(const std::string& id) {
  std::optional<Record> game;
  database_.guarded([&] {
    if (prepared().seek(id)) game = record_in(prepared().select);
    prepared().select.reset();
  });
  return game;
}

void SqliteStore::each(std::string_view player, const Visitor& visit) {
  const std::string select = select_games_sql;
  std::size_t passed_over = 0;
  database_.guarded([&] {
    auto rows = player.empty()
                    ? query(database_, select + "ORDER BY placed, number")
                    : query(database_, select + "WHERE player_key = ? ORDER BY placed, number",
                            folded(player));
    while (rows.executeStep()) {
      if (const auto game = record_in(rows))
        visit(*game);
      else
        ++passed_over;
    }
  });
  if (passed_over > 0)
    warn(msg_plural(passed_over, "{count} damaged game in {file} is passed over",
                    "{count} damaged games in {file} are passed over",
                    {{"file", database_.file().string()}}));
}

std::vector<Record> SqliteStore::games_at(const PlayedHomework& homework, std::string_view player) {
  const std::string select = select_games_sql + std::string("WHERE list_id = ? ");
  std::vector<Record> games;
  database_.guarded([&] {
    auto rows = player.empty()
                    ? query(database_, select + "ORDER BY placed, number", homework.list_id)
                    : query(database_, select + "AND player_key = ? ORDER BY placed, number",
                            homework.list_id, folded(player));
    while (rows.executeStep())
      if (auto game = record_in(rows); game && homework.has(summary_of(*game)))
        games.push_back(std::move(*game));
  });
  return games;
}

std::vector<std::string> SqliteStore::players() {
  std::vector<std::string> names;
  database_.guarded([&] {
    auto rows = query(database_, R"(
      SELECT coalesce((SELECT player FROM games WHERE player_key = name LIMIT 1),
                      (SELECT player FROM preferences WHERE player_key = name))
      FROM (SELECT player_key AS name FROM games UNION SELECT player_key FROM preferences)
      ORDER BY name)");
    while (rows.executeStep()) names.push_back(rows.getColumn(0).getString());
  });
  return names;
}

std::string SqliteStore::preferences(std::string_view player) {
  std::string text;
  database_.guarded([&] {
    auto row =
        query(database_, "SELECT text FROM preferences WHERE player_key = ?", folded(player));
    if (row.executeStep()) text = row.getColumn(0).getString();
  });
  return text;
}

void SqliteStore::set_preferences(const std::string& player, const std::string& text) {
  database_.guarded([&] {
    query(database_, "REPLACE INTO preferences VALUES (?, ?, ?)", folded(player), player, text)
        .exec();
  });
}

std::string SqliteStore::note(const std::string& key) {
  std::string text;
  database_.guarded([&] {
    auto row = query(database_, "SELECT text FROM notes WHERE key = ?", key);
    if (row.executeStep()) text = row.getColumn(0).getString();
  });
  return text;
}

std::vector<std::string> SqliteStore::note_keys(const std::string& prefix) {
  std::vector<std::string> keys;
  database_.guarded([&] {
    auto rows = query(database_, "SELECT key FROM notes WHERE instr(key, ?) = 1", prefix);
    while (rows.executeStep()) keys.push_back(rows.getColumn(0).getString());
  });
  return keys;
}

void SqliteStore::set_note(const std::string& key, const std::string& text) {
  database_.guarded([&] {
    if (text.empty())
      query(database_, "DELETE FROM notes WHERE key = ?", key).exec();
    else
      query(database_, "REPLACE INTO notes VALUES (?, ?)", key, text).exec();
  });
}

void SqliteStore::atomically(const std::function<void()>& work) { database_.atomically(work); }

void SqliteStore::rename(std::string_view player, const std::string& new_name) {
  const auto run = [&](const char* sql) {
    query(database_, sql, folded(player), folded(new_name), new_name).exec();
  };
  atomically([&] {
    run("UPDATE games SET player_key = ?2, player = ?3 WHERE player_key IN (?1, ?2)");
    run("UPDATE OR IGNORE preferences SET player_key = ?2, player = ?3 WHERE player_key = ?1");
    run("DELETE FROM preferences WHERE player_key = ?1 AND player <> ?3");
  });
}

void SqliteStore::forget(std::string_view player) {
  atomically([&] {
    database_.connection().exec("PRAGMA secure_delete = ON");
    query(database_, "DELETE FROM games WHERE player_key = ?", folded(player)).exec();
    query(database_, "DELETE FROM preferences WHERE player_key = ?", folded(player)).exec();
  });
}

void SqliteStore::reassign(std::span<const Record> games) {
  atomically([&] {
    for (const Record& game : games)
      query(database_, "UPDATE games SET player_key = ?, player = ?, sender = ? WHERE id = ?",
            folded(game.player), game.player, game.sender, game.id)
          .exec();
  });
}

void SqliteStore::remove(std::span<const Record> games) {
  atomically([&] {
    database_.connection().exec("PRAGMA secure_delete = ON");
    for (const Record& game : games)
      query(database_, "DELETE FROM games WHERE id = ?", game.id).exec();
  });
}

}  // namespace hangman
