// How a teacher corrects who is who. A change to a player's games is a change to their senders and
// to their class too, so that it lasts.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "history/class_notes.h"
#include "history/classes.h"
#include "history/senders.h"

namespace hangman {

// It is for one transaction. `correct` is the usual way to get one.
class WhoIsWho {
 public:
  explicit WhoIsWho(History& history);

  // The player whom that one would join by taking the name. It is empty if there is none: a pupil
  // of another class is only a namesake. Throws an Error if the name could mean several.
  std::string joined_by(const std::string& player, const std::string& new_name);

  void rename(const std::string& player, const std::string& new_name);  // It may join two.
  void join(const std::string& player, const std::string& other);
  void move(const std::string& player, const std::string& class_name);  // They become its pupil.
  void forget(const std::string& player);

  // Undoes the join that brought this sender to their player. If it was only their name that did,
  // they become a player of their own. Gives the name that they have now.
  std::string separate(const std::string& sender_key);

  void add_class(const std::string& name, const std::string& id);
  void set_list(const std::string& class_name, std::span<const std::string> names);
  void rename_class(const std::string& name, const std::string& new_name);
  void forget_class(const std::string& name);  // With all of its games.

  // All whose work is on that class's sheets, and all of its pupils.
  std::vector<std::string> players_in(const std::string& class_name);

  std::string save();  // Gives what it wrote, which is empty if nothing had changed.

 protected:
  // A player that nobody has yet, as a stranger to that class: "Sam", or else "Sam (2)".
  std::string new_stranger(const std::string& name, const std::string& class_name);
  void move_games(Sender& sender, const std::string& player);
  std::string spelling_of(const std::string& player);

  // True of one who was forgotten while a namesake stayed, who must not get their later work.
  bool was_forgotten(const Sender& sender);

  History& history_;
  Senders senders_;
  Classes classes_;

 private:
  bool is_in_use(const std::string& player);
  std::vector<std::string> spellings_of(const std::string& player);
  void rename_games(const std::string& player, const std::string& new_name, Sender::Settled how);
  void give_sender_to_own_games(const std::string& player);
  void doubt_senders_called(const std::string& name);

  std::string classes_as_read_;
  std::optional<Decisions> decisions_;
  HashTable<std::string, std::string> spellings_;  // By `name_key`.
};

// Keeps all of the changes that `work` makes, or else none, and throws an Error.
void correct(History& history, const std::function<void(WhoIsWho&)>& work);

}  // namespace hangman
