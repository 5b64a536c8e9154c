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
#include "messages/message.h"

namespace hangman {

// Names that are equal when `folded` are one player, who keeps the spelling first stored.
class Store {
 public:
  using Visitor = std::function<void(const Record&)>;
  using SummaryVisitor = std::function<void(const Summary&)>;

  virtual ~Store() = default;

  // Adds the game, or brings the moves of the stored one with its id up to date.
  virtual void save(const Record& record) = 0;
  virtual std::optional<Record> game(const std::string& id) = 0;

  // The stored game with this one's id. A store may look for it only where this one would go.
  virtual std::optional<Record> earlier_copy(const Record& record) { return game(record.id); }

  // These visit a player's games, or with no name everyone's, oldest first. All that is derived
  // from the history is folded up this way. A visitor must not use the store.
  virtual void each(std::string_view player, const Visitor& visit) = 0;
  virtual void each_summary(std::string_view player, const SummaryVisitor& visit);

  // Each homework that has a game, and a player's games at one, or with no name everyone's. Both
  // are oldest first.
  virtual std::vector<PlayedHomework> homeworks();
  virtual std::vector<Record> games_at(const PlayedHomework& homework, std::string_view player);

  // Those with games or preferences, by name.
  virtual std::vector<std::string> players() = 0;

  // Any text, empty at first. Setting it makes a new player known.
  virtual std::string preferences(std::string_view player) = 0;
  virtual void set_preferences(const std::string& player, const std::string& text) = 0;

  // JSON by its key, for what is known of a class. An empty text is the same as no note.
  virtual std::string note(const std::string& key) = 0;
  virtual std::vector<std::string> note_keys(const std::string& prefix) = 0;
  virtual void set_note(const std::string& key, const std::string& text) = 0;

  // These keep all of their work, or else none and throw an Error.
  virtual void atomically(const std::function<void()>& work) = 0;
  virtual void rename(std::string_view player, const std::string& new_name) = 0;  // Or join.
  virtual void forget(std::string_view player) = 0;
  virtual void reassign(std::span<const Record> games) = 0;  // Stores their players and senders.
  virtual void remove(std::span<const Record> games) = 0;

  // Tries again to save whatever could not be saved.
  virtual void flush() {}

  // Things to tell the player once, and a problem that still stands (else an empty message).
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

  // By all but the player, which is for the store.
  bool admits(const Summary& game) const;
  bool admits_list(std::string_view name, std::string_view file) const;
};

// Newest first.
std::vector<Record> games_of(Store& store, const GameFilter& filter);

struct PlayedList {
  std::string name;
  std::string id;
  int games = 0;
};

// In the order in which they were first played.
std::vector<PlayedList> lists_played(Store& store);

}  // namespace hangman
