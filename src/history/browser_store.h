// The history in a browser's storage. Each game has a key of its own, so that no tab overwrites
// another's, except for handed-in homework, which is kept in bundles. docs/storage.md has the keys.
//
// It stands here and not in platform/, because the tests and a history in memory use it natively.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/bundles.h"
#include "history/store.h"
#include "history/web_storage.h"

namespace hangman {

class BrowserStore : public Store {
 public:
  // The storage must outlive the store.
  explicit BrowserStore(WebStorage& storage) : storage_(storage) {}

  void each_game(const GameQuery& query, const Visitor& visit) override;
  std::optional<Record> game(const std::string& id, const std::string& list_id) override;
  void each_homework(const std::function<void(const PlayedHomework&)>& visit) override;
  std::string note(const std::string& key) override;
  std::vector<std::string> note_keys(const std::string& prefix) override;

  void transaction(const std::function<void()>& work, Patience patience) override;
  void put_game(const Record& game) override;
  void erase_game(const Record& game) override;
  void put_note(const std::string& key, const std::string& json) override;
  void set_aside_note(const std::string& key) override;
  void erase_damaged_part_of(const PlayedHomework& homework,
                             std::span<const std::string> players) override;

  void refresh() override;
  std::vector<Message> damage() const override;

 private:
  // A game that has a key of its own.
  struct LooseGame {
    std::string text;  // As stored. It is empty once the game has been erased.
    std::optional<Record> game;
    std::string folded_player;
    std::int64_t order = 0;  // Among the games of one second.

    bool is_damaged() const { return !text.empty() && !game; }
  };

  const HashTable<std::string, LooseGame>& loose_games();
  static LooseGame loose_game_in(const std::string& key, std::string text);
  void take_in(const std::string& key, LooseGame loose);
  void write_loose(const std::string& key, const std::string& text);
  void bundle_loose_homework();

  WebStorage& storage_;
  StorageChanges changes_{storage_};
  Bundles bundles_{storage_, changes_};
  HashTable<std::string, LooseGame> loose_;  // By key. A copy, as of the last refresh.
  std::int64_t last_order_ = 0;
  bool is_stale_ = true;
};

}  // namespace hangman
