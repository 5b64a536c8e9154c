// The history as front ends and views know it: they ask this, and never a store.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "history/import.h"
#include "history/statistics.h"

namespace hangman {

class History {
 public:
  // The store must outlive it.
  explicit History(Store& store, GameFilter filter = {})
      : store_(store), filter_(std::move(filter)) {}

  // These go by the filter, though the leaderboard takes no notice of its player.
  const GameFilter& filter() const { return filter_; }
  History of(GameFilter filter) const { return History(store_, std::move(filter)); }
  Statistics statistics() const { return statistics_of(store_, filter_); }
  std::vector<Statistics> leaderboard() const { return hangman::leaderboard(store_, filter_); }
  std::vector<MissedWord> missed_words() const { return hangman::missed_words(store_, filter_); }
  std::vector<Record> games() const { return games_of(store_, filter_); }  // Newest first.
  void each_summary(const Store::SummaryVisitor& visit) const;             // Oldest first.

  // These look at all of it.
  std::optional<Record> game(const std::string& id) const { return store_.game(id); }
  std::vector<std::string> players() const { return store_.players(); }
  std::vector<PlayedList> lists() const { return lists_played(store_); }

  // These keep all of their work, or else none and throw an Error. While a game is being played,
  // App renames and forgets, since the player may be the one who is playing.
  Merged import(std::string_view bytes, std::string_view player = {});
  void rename(std::string_view player, const std::string& name) { store_.rename(player, name); }
  void forget(std::string_view player) { store_.forget(player); }

 private:
  Store& store_;
  GameFilter filter_;
};

}  // namespace hangman
