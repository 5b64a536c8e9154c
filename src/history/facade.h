// The history as front ends and views know it: they ask this, and never a store.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "history/class_notes.h"
#include "history/import.h"
#include "history/statistics.h"
#include "history/who_is_who.h"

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
  std::vector<PlayedHomework> homeworks() const;  // Oldest first, and by the filter's list alone.

  // These look at all of it.
  std::optional<Record> game(const std::string& id) const { return store_.game(id); }
  std::vector<std::string> players() const { return store_.players(); }
  std::vector<PlayedList> lists() const { return lists_played(store_); }
  std::vector<Record> games_at(const PlayedHomework& it) const { return store_.games_at(it, ""); }
  std::vector<std::string> class_list() const { return class_list_in(store_); }
  std::vector<Sender> senders() const { return senders_in(store_); }
  HomeworkWords words_of(const PlayedHomework& it) const { return words_kept_for(store_, it); }
  std::vector<MadeGame> made_games() const { return made_games_in(store_); }
  std::string backup() const;  // Every game as JSON, with all that is known of the class.

  // If there is no room for them, these changes wait in memory as a game does.
  void keep_made(const Json& draft) { keep_made_game(store_, draft); }
  void remove_made(const std::string& key) { remove_made_game(store_, key); }
  void keep(const HomeworkWords& set) { keep_words(store_, set); }

  // These keep all of their work, or else none and throw an Error. While a game is being played,
  // App renames and forgets, since the player may be the one who is playing.
  Merged import(std::string_view bytes, std::string_view player = {}, std::string_view file = {});
  void rename(const std::string& player, const std::string& to) {
    rename_player(store_, player, to);
  }
  void forget(const std::string& player) { forget_player(store_, player); }
  std::string separate(const std::string& sender) { return separate_sender(store_, sender); }
  void set_class_list(const std::vector<std::string>& names) { keep_class_list(store_, names); }
  void remove(const PlayedHomework& homework) { remove_homework(store_, homework); }

 private:
  Store& store_;
  GameFilter filter_;
};

}  // namespace hangman
