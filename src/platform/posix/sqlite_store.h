// The history in SQLite. SQL stores and fetches; it ranks nothing.
#pragma once

#include <memory>

#include "history/store.h"
#include "platform/posix/database.h"

namespace hangman {

// Every failure is an Error that names the file and the cause. A row that no game could have left
// is passed over, with a warning.
class SqliteStore : public Store {
 public:
  SqliteStore(std::filesystem::path file, Access access,
              std::chrono::milliseconds patience = full_patience);
  ~SqliteStore() override;

  void save(const Record& record) override;
  std::optional<Record> game(const std::string& id) override;
  void each(std::string_view player, const Visitor& visit) override;
  std::vector<Record> games_at(const PlayedHomework& homework, std::string_view player) override;

  std::vector<std::string> players() override;
  std::string preferences(std::string_view player) override;
  void set_preferences(const std::string& player, const std::string& text) override;

  std::string note(const std::string& key) override;
  std::vector<std::string> note_keys(const std::string& prefix) override;
  void set_note(const std::string& key, const std::string& text) override;

  void atomically(const std::function<void()>& work) override;
  void rename(std::string_view player, const std::string& new_name) override;
  void forget(std::string_view player) override;
  void reassign(std::span<const Record> games) override;
  void remove(std::span<const Record> games) override;

  Database& database() { return database_; }

 private:
  struct Prepared;

  Prepared& prepared();

  Database database_;
  std::unique_ptr<Prepared> prepared_;
};

}  // namespace hangman
