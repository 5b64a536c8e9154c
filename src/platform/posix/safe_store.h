// The history as a game uses it: whatever goes wrong, there is one warning and play goes on.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "algorithms/hash_table.h"
#include "platform/posix/sqlite_store.h"

namespace hangman {

// What cannot be saved waits in memory, and is tried again with each later guess and by `flush`.
// A damaged file is set aside, and a new one started with what can be read of it.
class SafeStore : public Store {
 public:
  void save(const Record& record) override;
  std::optional<Record> game(const std::string& id) override;
  void each(std::string_view player, const Visitor& visit) override;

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

  void flush() override;

 private:
  using Work = std::function<void(SqliteStore&)>;
  struct Preferences {
    std::string player;
    std::string text;
  };

  void write_unsaved();
  bool attempt(const Work& work);
  void insist(const Work& work);
  SqliteStore& file();
  void replace_damaged_file(const DamagedHistory& damage);

  std::optional<SqliteStore> file_;
  std::uint64_t identity_ = 0;
  bool is_patient_ = false;  // Else a guess is waiting for its answer.
  bool in_transaction_ = false;
  bool has_warned_ = false;
  HashTable<std::string, Record> unsaved_;                   // By id.
  HashTable<std::string, Preferences> unsaved_preferences_;  // By folded name.
};

}  // namespace hangman
