// What the history needs of the place where it is kept: SQLite in a terminal, and the browser's
// storage in the page. A store only keeps and fetches games and notes. History has the rules.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "history/record.h"
#include "text/message.h"

namespace hangman {

// Games are in the order of their `placed` times, and within one second in the order of saving.
enum class Order { oldest_first, newest_first, any };

// An empty field asks for all. Names that differ only in letter case are one player's.
struct GameQuery {
  std::string player;
  std::string list_id;
  Order order = Order::oldest_first;
  bool may_skip_homework = false;
  std::span<const std::string> among;  // The store may pass over the games of other players.
};

// How long to wait for another program that is writing. A guess must be answered at once.
enum class Patience { brief, full };

// Thrown when that wait has run out.
class StoreBusy : public Error {
 public:
  using Error::Error;
};

// The keys of a page's own notes start with this. They are small, and not about a class.
inline const std::string setting_prefix = "setting.";

// Whatever cannot be read or written throws an Error that names the cause.
class Store {
 public:
  using Visitor = std::function<bool(const Record&)>;  // It answers false to stop.

  virtual ~Store() = default;

  // `visit` must not use the store.
  virtual void each_game(const GameQuery& query, const Visitor& visit) = 0;

  // The game's `list_id`, if it is known, tells the store where to look.
  virtual std::optional<Record> game(const std::string& id, const std::string& list_id) = 0;

  // Shows every homework that has games, perhaps more than once, with some of its players each
  // time.
  virtual void each_homework(const std::function<void(const PlayedHomework&)>& visit) = 0;

  // A note is a text of JSON. It is empty if there is none, and is not JSON if it is damaged.
  virtual std::string note(const std::string& key) = 0;
  virtual std::vector<std::string> note_keys(const std::string& prefix) = 0;

  // Keeps all of the changes that `work` makes, or none. It may run `work` a second time, after
  // mending damage that the first run met. Transactions do not nest.
  virtual void transaction(const std::function<void()>& work, Patience patience) = 0;

  // These are for inside a transaction. Putting replaces whatever has that id or key.
  virtual void put_game(const Record& game) = 0;
  virtual void erase_game(const Record& game) = 0;
  virtual void put_note(const std::string& key, const std::string& json) = 0;  // Empty to erase.
  virtual void set_aside_note(const std::string& key) = 0;
  virtual void erase_damaged_part_of(const PlayedHomework& /*homework*/,
                                     std::span<const std::string> /*players*/) {}

  // Takes in what others have written, if the store keeps a copy in memory.
  virtual void refresh() {}

  // What the store has had to pass over, or has found to be lost.
  virtual std::vector<Message> damage() const = 0;
};

}  // namespace hangman
