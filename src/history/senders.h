// Who has sent games to this history, and whose they are. A sender is a name together with the
// `player_id` that it has on one device, so one pupil may be many senders. Each imported game
// remembers its sender's key. placing.h has the rules that use them.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/history.h"
#include "history/player.h"
#include "text/json.h"

namespace hangman {

struct Sender {
  // How they came to their player, from the weakest claim to the strongest.
  enum class Settled { by_name, renamed, joined };
  friend constexpr std::array<std::string_view, 3> names_of(Settled /*unused*/) {
    return {"by_name", "renamed", "joined"};
  }

  std::string key;
  std::string name;  // As it was typed. Version 1.1 lost it on a rename, and then it is empty.
  std::string player_id;
  std::string player;  // Empty once they have been forgotten.
  Settled settled = Settled::by_name;
  std::vector<std::string> joined_from;  // Their player before each join, the latest last.

  bool operator==(const Sender&) const = default;
};

// A new sender, made of the game's name and `player_id`.
Sender sender_of(const Record& game);

Json json_of(const Sender& sender);
Sender sender_in(const Json& fields);  // Throws an Error that names a faulty field.

// All of a history's senders. A pointer to one is valid for as long as this object lasts.
class Senders {
 public:
  explicit Senders(History& history);

  std::vector<Sender> all() const { return {senders_.begin(), senders_.end()}; }
  Sender* lookup(const std::string& key) { return by_key_[key]; }  // Null if there is none.
  std::vector<Sender*> called(std::string_view name) { return by_name_[loose_name_key(name)]; }
  std::vector<Sender*> of_player(std::string_view player);

  Sender& add(Sender sender);
  std::string save();  // Gives the notes that it wrote.

 private:
  void adopt_from_games();

  History& history_;
  std::deque<Sender> senders_;
  std::vector<Sender> as_read_;
  HashTable<std::string, Sender*> by_key_;
  HashTable<std::string, std::vector<Sender*>> by_name_;
};

}  // namespace hangman
