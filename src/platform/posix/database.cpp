#include "platform/posix/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <span>

#include "text/hashing.h"

namespace hangman {
namespace {

namespace fs = std::filesystem;

// Step N takes a file from version N to N + 1, and a new file goes through them all. Releases have
// written each of these versions, so a change needs a new step and a new fixture.
constexpr std::array schema_steps = {
    // `number` orders the games of one second. `guesses` holds a guess a line.
    R"(
  CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player_key TEXT NOT NULL,
    player TEXT NOT NULL, started TEXT NOT NULL, rules TEXT NOT NULL, lives INTEGER NOT NULL,
    mode TEXT NOT NULL, day TEXT NOT NULL, list TEXT NOT NULL, list_id TEXT NOT NULL,
    source TEXT NOT NULL, language TEXT NOT NULL, word TEXT NOT NULL, guesses TEXT NOT NULL,
    misses INTEGER NOT NULL, hints INTEGER NOT NULL, clues INTEGER NOT NULL, outcome TEXT NOT NULL);
  CREATE INDEX games_by_player ON games (player_key, started);
  CREATE TABLE preferences (player_key TEXT PRIMARY KEY, player TEXT NOT NULL, text TEXT NOT NULL);
)",
    // The last step drops `summary`, which files of versions 2 and 3 have, some in an index.
    R"(
  ALTER TABLE games ADD set_size INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD strict_accents INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD alphabet_version INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE games ADD player_id TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD sender TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD placed TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD summary AS (NULL);
  UPDATE games SET placed = started;
)",
    R"(
  ALTER TABLE games ADD list_file TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD sent_in TEXT NOT NULL DEFAULT '';
  CREATE INDEX games_by_list ON games (list_id, player_key, placed, number);
  CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL);
)",
    R"(
  DROP INDEX IF EXISTS games_by_player;
  ALTER TABLE games DROP summary;
  CREATE INDEX games_by_player ON games (player_key, placed, number);
  CREATE INDEX games_by_time ON games (placed, number);
  CREATE INDEX homework ON games (list_id, list, set_size, player, placed, list_file, mode)
    WHERE mode = 'homework';
  INSERT INTO notes SELECT 'setting.preferences.' || player_key,
                           json_object('name', player, 'text', text) FROM preferences;
  DROP TABLE preferences;
  ALTER TABLE games ADD sum INTEGER;
  ALTER TABLE notes ADD sum INTEGER;
)"};

constexpr int schema_version = schema_steps.size();

fs::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

void check(const std::error_code& error, const fs::path& path) {
  if (error) throw Error(Message::verbatim(path.string() + ": " + error.message()));
}

std::optional<std::uintmax_t> size_if_there(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error == std::errc::no_such_file_or_directory) return std::nullopt;
  check(error, file);
  return size;
}

std::string uri_of(const fs::path& file) {
  std::string uri = "file:";
  for (const char c : file.string()) uri += fmt::format("%{:02x}", static_cast<unsigned char>(c));
  return uri;
}

// SQLite does not notice a changed letter in a row, so each row has a sum of its columns.
void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
  std::uint64_t sum = 0;
  for (sqlite3_value* value : std::span(values, count)) {
    if (sqlite3_value_type(value) == SQLITE_INTEGER) {
      sum = mix(sum + sqlite3_value_int64(value));
    } else {
      const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
      sum = hash_text({bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))}, sum);
    }
  }
  sqlite3_result_int64(context, static_cast<std::int64_t>(sum >> 32));
}

Connection connect(const std::string& name, int flags, Patience patience = Patience::full) {
  auto connection = std::make_unique<SQLite::Database>(name, flags | SQLite::OPEN_NOMUTEX);
  set_patience(*connection, patience);
  connection->createFunction("checksum", -1, true, nullptr, checksum);
  return connection;
}

// 0 for a new file. The columns tell the version. The number that the file states does not: a file
// restored from `sqlite3 .dump` has lost it, and files of version 3 say 2.
int version_of(SQLite::Database& connection, const fs::path& file) {
  // SQLite would take a file of one byte for an empty one, and overwrite it.
  if (size_if_there(file) == 1) throw DamagedFile(file, "cut short");
  const int stated = connection.execAndGet("PRAGMA user_version").getInt();
  if (stated > schema_version)
    throw Error(msg("{file} is from a newer version of Hangman, and is left as it is",
                    {{"file", file.string()}}));
  if (stated == 0 && connection.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0)
    return 0;

  const auto has = [&](const char* column) {
    SQLite::Statement found(connection, "SELECT 1 FROM pragma_table_xinfo('games') WHERE name = ?");
    found.bind(1, column);
    return found.executeStep();
  };
  if (has("sent_in")) return has("summary") ? 3 : 4;
  if (has("sender")) return 2;
  if (has("player_key")) return 1;
  throw DamagedFile(file, "it is some other database");
}

void migrate(SQLite::Database& connection, const fs::path& file) {
  SQLite::Transaction transaction(connection, SQLite::TransactionBehavior::IMMEDIATE);
  for (int step = version_of(connection, file); step < schema_version; ++step)
    connection.exec(schema_steps.at(step));
  add_missing_sums(connection);
  connection.exec(fmt::format("PRAGMA user_version = {}", schema_version));
  transaction.commit();
}

}  // namespace

DamagedFile::DamagedFile(const fs::path& file, std::string_view cause)
    : Error(msg("{file} is damaged", {{"file", file.string()}}).detail(cause)) {}

fs::path history_file() {
  const fs::path name = "history.db";
  if (const auto own = folder_in("HANGMAN_DATA_DIR"); !own.empty()) return fs::absolute(own) / name;
  if (const auto data = folder_in("XDG_DATA_HOME"); data.is_absolute())
    return data / "hangman" / name;
  if (const auto home = folder_in("HOME"); !home.empty())
    return home / ".local/share/hangman" / name;
  throw Error(Message::verbatim(
      "there is no folder for the history, since neither HOME nor HANGMAN_DATA_DIR is set"));
}

void make_folder_for(const fs::path& file) {
  const fs::path folder = file.parent_path();
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (!error && ::access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  check(error, folder);
}

std::uint64_t identity_of(const fs::path& file) {
  struct stat status {};
  return ::stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

FolderLock lock_folder_of(const fs::path& file) {
  FolderLock folder(::opendir(file.parent_path().c_str()), ::closedir);
  if (folder) ::flock(::dirfd(folder.get()), LOCK_EX);
  return folder;
}

Connection open_to_write(const fs::path& file, Patience patience) {
  Connection connection = connect(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience);
  // A forgotten player must leave no trace in the file, nor come back if it is ever salvaged.
  connection->exec("PRAGMA secure_delete = ON");
  // Asking for the version refuses a file that is not ours to change, before anything is written.
  if (version_of(*connection, file) != schema_version ||
      connection->execAndGet("PRAGMA user_version").getInt() != schema_version) {
    connection->exec("PRAGMA journal_mode = WAL");
    migrate(*connection, file);
  }
  // With a write-ahead log this survives any crash of the program, and a power cut leaves the
  // file sound, without a wait for the disk at every guess.
  connection->exec("PRAGMA synchronous = NORMAL");
  return connection;
}

Connection open_to_read(const fs::path& file) {
  Connection connection;
  try {
    connection = connect(size_if_there(file) ? file.string() : ":memory:", SQLite::OPEN_READWRITE);
    version_of(*connection, file);
  } catch (const SQLite::Exception&) {
    // Even a reader makes an index of the log, which a full or read-only disk refuses. If there is
    // no log then nobody is writing, and SQLite can be told to do without.
    if (size_if_there(file.string() + "-wal") > 0U) throw;
    connection = connect(uri_of(file) + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  }
  if (version_of(*connection, file) == schema_version) return connection;

  // An older file is migrated as a copy in memory.
  Connection copy = connect(":memory:", SQLite::OPEN_READWRITE);
  const int copied = SQLite::Backup(*copy, *connection).executeStep();
  if (copied != SQLITE_DONE) throw SQLite::Exception(sqlite3_errstr(copied), copied);
  migrate(*copy, file);
  return copy;
}

void add_missing_sums(SQLite::Database& connection) {
  connection.exec("UPDATE games SET sum = checksum(" + game_columns + ") WHERE sum IS NULL");
  connection.exec("UPDATE notes SET sum = checksum(text) WHERE sum IS NULL");
}

void set_patience(SQLite::Database& connection, Patience patience) {
  connection.setBusyTimeout(patience == Patience::brief ? 400 : 20'000);  // In milliseconds.
}

void fail_as_sqlite_did(const SQLite::Exception& error, const fs::path& file,
                        const SQLite::Database* connection) {
  // Our statements are fixed, so a plain error means that a table or a column is gone.
  const int code = error.getErrorCode();
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
    throw DamagedFile(file, error.what());

  // SQLite's own words for a system call that failed are only "disk I/O error" and the like.
  int number = connection != nullptr ? sqlite3_system_errno(connection->getHandle()) : errno;
  if (connection != nullptr && number == 0)
    sqlite3_file_control(connection->getHandle(), "main", SQLITE_FCNTL_LAST_ERRNO, &number);
  const bool is_systems = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && number != 0;
  Message cause =
      Message::verbatim(file.string() + ": " + (is_systems ? std::strerror(number) : error.what()));
  if (code == SQLITE_BUSY) throw StoreBusy(std::move(cause));
  throw Error(std::move(cause));
}

}  // namespace hangman
