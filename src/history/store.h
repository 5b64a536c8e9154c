// Where players and their games are kept: SQLite in a terminal, the browser's storage in the page.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/played_homework.h"
#include "history/record.h"
#include "history/summary.h"
#include "text/message.h"

namespace hangman {

// "Ada" and "ADA" are one player, whose name keeps the spelling that was stored first.
class Store {
 public:
  using Visitor = std::function<void(const Record&)>;
  using SummaryVisitor = std::function<void(const Summary&)>;

  virtual ~Store() = default;

  // Adds the game, or brings the moves of the stored one with its id up to date.
  virtual void save(const Record& record) = 0;
  virtual std::optional<Record> game(const std::string& id) = 0;

  // The stored game with this one's id. It can be quicker than `game`, since the rest of the record
  // tells the store where to look.
  virtual std::optional<Record> earlier_copy(const Record& record) { return game(record.id); }

  // These call `visit` with each of a player's games in turn, oldest first, or with everyone's if
  // the name is empty. Every total is added up this way, so a long history is never in memory all
  // at once. `visit` must not use the store.
  virtual void each(std::string_view player, const Visitor& visit) = 0;
  virtual void each_summary(std::string_view player, const SummaryVisitor& visit);

  // The homeworks that anybody has played, and the games at one of them. Both are oldest first, and
  // an empty name again means everyone.
  virtual std::vector<PlayedHomework> homeworks();
  virtual std::vector<Record> games_at(const PlayedHomework& homework, std::string_view player);

  // Everybody who has games or preferences, in the order of their names.
  virtual std::vector<std::string> players() = 0;

  // What a player last chose in the menu. It is empty at first.
  virtual std::string preferences(std::string_view player) = 0;
  virtual void set_preferences(const std::string& player, const std::string& text) = 0;

  // A note is a piece of JSON about a teacher's class, such as its list of names. Setting an empty
  // text removes it.
  virtual std::string note(const std::string& key) = 0;
  virtual std::vector<std::string> note_keys(const std::string& prefix) = 0;
  virtual void set_note(const std::string& key, const std::string& text) = 0;

  // Each of these either does all of its work, or does none and throws an Error. Renaming a player
  // to the name of another joins the two.
  virtual void atomically(const std::function<void()>& work) = 0;
  virtual void rename(std::string_view player, const std::string& new_name) = 0;
  virtual void forget(std::string_view player) = 0;
  virtual void reassign(std::span<const Record> games) = 0;  // Stores their players and senders.
  virtual void remove(std::span<const Record> games) = 0;

  // Tries again to save whatever could not be saved.
  virtual void flush() {}

  // A warning is for telling the player once. Trouble is a problem that still stands, such as a
  // full storage, and is empty if there is none.
  std::vector<Message> take_warnings();
  virtual Message trouble() const { return {}; }

 protected:
  void warn(Message warning);  // Unless it has been said before.

 private:
  std::vector<Message> warnings_;
  std::size_t warnings_taken_ = 0;
};

// Narrows a report. Empty fields let every game through.
struct GameFilter {
  std::string player;
  std::optional<Mode> mode;
  std::string list;       // "week3" will do for "week3.csv", even under a title.
  std::string list_id;    // Tells two lists of one name apart.
  std::string except_id;  // A session leaves its own open game out.
  bool without_homework = false;

  // These do not look at the player, since the store has picked out their games already.
  bool admits(const Summary& game) const;
  bool admits_list(std::string_view name, std::string_view file) const;
};

// Newest first.
std::vector<Record> games_of(Store& store, const GameFilter& filter);

struct PlayedList {
  std::string name;
  std::string id;
};

// In the order in which they were first played.
std::vector<PlayedList> lists_played(Store& store);

}  // namespace hangman
