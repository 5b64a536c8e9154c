// A connection to history.db, with its schema brought up to date.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "platform/posix/stores.h"
#include "text/message.h"

namespace SQLite {
class Database;
}

namespace hangman {

// The file is not a history that can be trusted, as against one that cannot be reached.
class DamagedHistory : public Error {
 public:
  using Error::Error;
};

// Another program is writing to it.
class BusyHistory : public Error {
 public:
  using Error::Error;
};

// How long to wait for that program.
constexpr std::chrono::milliseconds full_patience(20'000);

class Database {
 public:
  Database(std::filesystem::path file, Access access, std::chrono::milliseconds patience);
  ~Database();

  // Turns SQLite's exceptions into Errors that name the file and the cause.
  void guarded(const std::function<void()>& work);
  void atomically(const std::function<void()>& work);

  void set_patience(std::chrono::milliseconds patience);

  const std::filesystem::path& file() const { return file_; }
  SQLite::Database& connection() { return *connection_; }

 private:
  void open_to_write();
  void open_to_read();
  void connect(const std::string& name, int flags);
  int version();
  void migrate();

  std::filesystem::path file_;
  std::chrono::milliseconds patience_;
  std::unique_ptr<SQLite::Database> connection_;
};

}  // namespace hangman
