// Every player's games, and notes about them, in a terminal and in the page alike. It gives each
// game its place, keeps in memory what cannot be saved yet, and tells of all that goes wrong.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "history/store.h"
#include "text/json.h"

namespace hangman {

// Narrows a report. Empty fields let every game through.
struct GameFilter {
  std::string player;
  std::optional<Mode> mode;
  std::string list;       // "week3" will do for "week3.csv", even under a title.
  std::string list_id;    // Tells two lists of one name apart.
  std::string except_id;  // A session leaves its own game in hand out.
  bool without_homework = false;
  bool with_open_games = false;

  // These do not look at the player, since the store has picked out their games already.
  bool admits(const Record& game) const;
  bool admits_list(std::string_view name, std::string_view file) const;
};

class History {
 public:
  // A game carries on with a warning if the store fails. A report stops with an Error.
  enum class OnFailure { carry_on, stop };

  History();  // This one is in memory, and lasts only as long as the program.
  explicit History(std::unique_ptr<Store> store, OnFailure on_failure = OnFailure::carry_on);

  // Visits the games oldest first, and one at a time, so that a long history is never in memory all
  // at once. `visit` must not use the history.
  void each_game(const GameFilter& filter, const std::function<void(const Record&)>& visit);

  // The newest first.
  std::vector<Record> games(const GameFilter& filter = {}, std::size_t most = SIZE_MAX);

  // It may be an open one. Giving its `list_id` makes the search quicker.
  std::optional<Record> game(const std::string& id, const std::string& list_id = "");

  // Both are oldest first. Only the filter's list narrows the homeworks. With no `players`, spelt
  // as the homework has them, the games are everybody's.
  std::vector<PlayedHomework> homeworks(const GameFilter& filter = {});
  std::vector<Record> games_at(const PlayedHomework& homework,
                               std::span<const std::string> players = {});

  // Everybody who has games or preferences, in the order of their names.
  std::vector<std::string> players();
  std::vector<std::string> homework_players();  // In no order, and much more quickly.

  // "Ada" and "ADA" are one player. This is the name as their games have it, if they have any.
  std::optional<std::string> spelling_of(const std::string& player);

  // Adds the game, or brings the moves of the stored one with its id up to date.
  void save(const Record& game) { change({game}); }
  void erase(const Record& game) { change({.game = game, .is_erased = true}); }

  // Calls `use` with the note, if there is one. If it is not JSON, or `use` throws, the note counts
  // as damaged: `damage` tells of it, and it is set aside before another takes its key.
  void read_note(const std::string& key, const std::function<void(const Json&)>& use);

  // What `parse` makes of the note, unless it is missing or damaged.
  auto parsed_note(const std::string& key, auto parse) {
    std::optional<decltype(parse(std::declval<const Json&>()))> parsed;
    read_note(key, [&](const Json& fields) { parsed = parse(fields); });
    return parsed;
  }

  std::vector<std::string> note_keys(const std::string& prefix);
  void set_note(const std::string& key, const std::string& json);  // An empty text removes it.

  // A setting is a note that holds a JSON object, such as what was last chosen in a page.
  std::string setting(const std::string& key);
  void set_setting(const std::string& key, const std::string& json);

  // What a player last chose in the terminal's menu. It is empty at first.
  std::string preferences(const std::string& player);
  void set_preferences(const std::string& player, const std::string& text);

  // Keeps all of the changes that `work` makes, or keeps none and throws an Error. `work` may be
  // run twice. Outside it, a change that cannot be saved waits in memory.
  void atomically(const std::function<void()>& work);

  // These change games as they are, and do it atomically. who_is_who.h adds the rules for a class.
  void replace(const std::vector<Record>& games);
  void rename(const std::string& player, const std::string& new_name);  // It may join two players.
  void forget(const std::string& player);
  std::size_t erase_games_at(const PlayedHomework& homework, std::span<const std::string> players);

  // Tries again to save what is waiting. Every change does that too.
  void save_what_waits(Patience patience = Patience::brief);
  bool has_unsaved() const { return !waiting_.games.empty() || !waiting_.notes.empty(); }

  // Takes in what other tabs have written.
  void refresh() { store_->refresh(); }

  // What has been found damaged, and is missing from the reports.
  std::vector<Message> damage() const;

  // The damage, and any failure of the store. Each is given only once.
  std::vector<Message> take_warnings();

 private:
  struct GameChange {
    Record game;
    bool is_erased = false;
  };
  struct NoteChange {
    std::string key;
    std::string json;
  };
  struct Waiting {
    std::vector<GameChange> games;  // In the order in which they were played.
    std::vector<NoteChange> notes;
  };
  struct DamagedNote {
    std::string key;
    bool is_set_aside = false;
  };

  void visit_games(const GameQuery& query, const Store::Visitor& visit);
  Record settled(Record game);
  void change(const GameChange& change);
  bool write(const GameChange& change, Patience patience);
  bool write(const NoteChange& change, Patience patience);
  void run_transaction(const std::function<void()>& work, Patience patience);
  bool transact(const std::function<void()>& work, Patience patience);
  bool attempt(const std::function<void()>& work, Patience patience = Patience::brief);

  std::unique_ptr<Store> store_;
  OnFailure on_failure_;
  bool is_in_transaction_ = false;
  Waiting waiting_;
  std::vector<DamagedNote> damaged_notes_;
  Message failure_;                // The first, since later ones would say the same.
  std::vector<std::string> told_;  // The warnings that have been taken.
};

// What the note with that key holds, in words for a teacher: "the class list".
Message contents_of_note(std::string_view key);

}  // namespace hangman
