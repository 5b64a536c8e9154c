// The page's history. Each game has a key of its own, so that no tab overwrites another's, except
// for homework that has been handed in, which is kept in bundles. docs/storage.md describes the
// keys.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "history/bundles.h"
#include "history/game_index.h"
#include "history/storage.h"
#include "history/store.h"
#include "history/tabs.h"

namespace hangman {

class PageStore : public Store, public Tabs {
 public:
  // What every tab shares, and what is this tab's own. Both must outlive the store.
  PageStore(KeyValues& shared, KeyValues& tab) : shared_(shared), tab_(tab) {}

  void save(const Record& record) override;
  std::optional<Record> game(const std::string& id) override;
  std::optional<Record> earlier_copy(const Record& record) override;
  void each(std::string_view player, const Visitor& visit) override;
  void each_summary(std::string_view player, const SummaryVisitor& visit) override;
  std::vector<PlayedHomework> homeworks() override;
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

  void flush() override { shared_.flush(); }
  Message trouble() const override { return shared_.trouble(); }

  std::string setting(const std::string& key) override;
  void set_setting(const std::string& key, const std::string& json) override;
  std::vector<std::string> setting_keys(const std::string& prefix) override;

  void hold(const OpenGame& game) override;
  void let_go() override;
  std::optional<OpenGame> held_game() override;
  std::optional<OpenGame> latest_open(const Fits& fits) override;
  std::string refresh(const std::string& player) override;

 private:
  struct Saved : OpenGame {
    bool open = false;
    std::int64_t order = 0;  // 0 in the tab's copy of a game that the shared storage never had.
  };

  static std::optional<Saved> read(Storage& storage, const std::string& key);
  static std::string json(const Saved& game);

  // A loose game has a key of its own in the storage. The others are in bundles.
  GameIndex& index();
  std::optional<Record> loose_game(std::string_view id);
  void each_in_order(std::string_view player, const SummaryVisitor& visit_loose,
                     const Visitor& visit_bundled);
  void save_bundled(Record record);
  void bundle_loose_homework();
  void place(Record& record);
  void write_held(const OpenGame& game, std::int64_t order);
  void rename_held(std::string_view player, const std::string& new_name);

  Storage shared_;
  Storage tab_;
  Bundles bundles_{shared_};
  std::optional<GameIndex> index_;  // Of the loose games.
  bool index_is_stale_ = true;
};

}  // namespace hangman
