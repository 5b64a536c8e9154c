#include "platform/posix/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "platform/posix/history_file.h"
#include "platform/posix/schema.h"

namespace hangman {
namespace {

// SQLite's own words for a system call that failed are only "disk I/O error" and the like.
std::string cause_of(const SQLite::Exception& error, const SQLite::Database* connection) {
  int number = errno;
  if (connection != nullptr) number = sqlite3_system_errno(connection->getHandle());
  if (connection != nullptr && number == 0)
    sqlite3_file_control(connection->getHandle(), "main", SQLITE_FCNTL_LAST_ERRNO, &number);
  const int code = error.getErrorCode();
  const bool from_system = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && number != 0;
  return from_system ? std::strerror(number) : error.what();
}

[[noreturn]] void fail_as_damaged(const std::filesystem::path& file, std::string_view cause) {
  throw DamagedHistory(msg("{file} is damaged", {{"file", file.string()}}).detail(cause));
}

}  // namespace

Database::Database(std::filesystem::path file, Access access, std::chrono::milliseconds patience)
    : file_(std::move(file)), patience_(patience) {
  if (access == Access::write) make_folder_for(file_);
  // Two programs that set up a new file at once would find it locked, whatever their patience.
  const FolderLock lock(file_);
  // SQLite would take a file of one byte for an empty one, and overwrite it.
  if (size_if_there(file_) == 1) fail_as_damaged(file_, "cut short");
  guarded([&] {
    access == Access::write ? open_to_write() : open_to_read();
    connection_->exec("PRAGMA cache_size = 16");  // One pass would fill a large cache for nothing.
  });
}

Database::~Database() = default;

void Database::open_to_write() {
  connect(file_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  // A file that is not ours to change is refused before anything is written.
  if (version() != current_schema_version ||
      connection_->execAndGet("PRAGMA user_version").getInt() != stated_schema_version) {
    connection_->exec("PRAGMA journal_mode = WAL");
    migrate();
  }
  // With a write-ahead log this survives any crash of the program, and a power cut leaves the
  // file sound, without a wait for the disk at every guess.
  connection_->exec("PRAGMA synchronous = NORMAL");
}

void Database::open_to_read() {
  try {
    connect(size_if_there(file_) ? file_.string() : ":memory:", SQLite::OPEN_READWRITE);
    version();
  } catch (const SQLite::Exception&) {
    // Even a reader makes an index of the log, which a full or read-only disk refuses. With no
    // log, it can be told that nothing is writing.
    if (size_if_there(file_.string() + "-wal") > 0U) throw;
    connect(uri_of(file_) + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
  }
  if (version() == current_schema_version) return;

  // Looking changes nothing, so an older file is migrated as a copy in memory.
  const std::unique_ptr<SQLite::Database> older = std::move(connection_);
  connect(":memory:", SQLite::OPEN_READWRITE);
  const int copied = SQLite::Backup(*connection_, *older).executeStep();
  if (copied != SQLITE_DONE) throw SQLite::Exception(sqlite3_errstr(copied), copied);
  migrate();
}

void Database::connect(const std::string& name, int flags) {
  connection_.reset();
  connection_ = std::make_unique<SQLite::Database>(name, flags | SQLite::OPEN_NOMUTEX);
  set_patience(patience_);
}

// 0 for a new file.
int Database::version() {
  const auto number = [&](const char* sql) { return connection_->execAndGet(sql).getInt(); };
  const int stated = number("PRAGMA user_version");
  if (stated > stated_schema_version)
    throw Error(msg("{file} is from a newer version of Hangman, and is left as it is",
                    {{"file", file_.string()}}));
  if (stated == 0 && number("SELECT count(*) FROM sqlite_schema") == 0) return 0;

  // Each version added one of these columns. They tell more than the stated number does, which a
  // file restored from `sqlite3 .dump` has lost as well.
  const int found = number(
      "SELECT count(*) FROM pragma_table_info('games') "
      "WHERE name IN ('player_key', 'sender', 'sent_in')");
  if (found == 0) fail_as_damaged(file_, "it is some other database");
  return found;
}

void Database::migrate() {
  atomically([&] {
    for (int step = version(); step < current_schema_version; ++step)
      connection_->exec(schema_steps.at(step));
    connection_->exec(fmt::format("PRAGMA user_version = {}", stated_schema_version));
  });
}

void Database::set_patience(std::chrono::milliseconds patience) {
  connection_->setBusyTimeout(static_cast<int>(patience.count()));
}

void Database::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    // The statements are fixed, so a plain error means that a table or a column is gone.
    const int code = error.getErrorCode();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
      fail_as_damaged(file_, error.what());
    Message cause = Message::verbatim(file_.string() + ": " + cause_of(error, connection_.get()));
    if (code == SQLITE_BUSY) throw BusyHistory(std::move(cause));
    throw Error(std::move(cause));
  }
}

void Database::atomically(const std::function<void()>& work) {
  guarded([&] {
    const bool is_inside_another = sqlite3_get_autocommit(connection_->getHandle()) == 0;
    if (is_inside_another) return work();
    connection_->exec("PRAGMA cache_size = 4096");  // Pages. An import comes back to the same ones.
    SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
    work();
    transaction.commit();
  });
}

}  // namespace hangman
