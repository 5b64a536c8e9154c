// Who has sent games to this history, and whose they are. A sender is a name together with the
// `player_id` that it has on one device, so one pupil may be many senders. Each imported game
// remembers its sender's key. who_is_who.h has the rules that use them.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "history/history.h"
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
};

// A new sender, made of the game's name and `player_id`.
Sender sender_of(const Record& game);

Json json_of(const Sender& sender);
Sender sender_in(const Json& fields);  // Throws an Error that names a faulty field.

std::vector<Sender> senders_in(History& history);

// The senders of one name share a note in the history, so that importing a file reads only the
// notes of the names in it. A pointer to a sender is valid for as long as this object lasts.
class Senders {
 public:
  explicit Senders(History& history);

  std::vector<Sender*> all();
  std::vector<Sender*> called(const std::string& name);
  std::vector<Sender*> of_player(std::string_view player);

  // Null if there is no such sender. With their name, only that name's note has to be read.
  Sender* lookup(const std::string& key);
  Sender* lookup(const std::string& key, const std::string& name);

  Sender& add(Sender sender);
  void save();

 private:
  struct Namesakes {
    std::string note_key;
    std::string note;  // As it was read.
    std::deque<Sender> senders;
  };

  Namesakes& namesakes(const std::string& note_key);
  void adopt_from_games();

  History& history_;
  std::deque<Namesakes> read_;
  bool has_read_all_ = false;
};

}  // namespace hangman
