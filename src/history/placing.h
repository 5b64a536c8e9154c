// Which player each imported game goes to. A name that fits exactly one pupil goes there. Anything
// else gets a player of its own, for the teacher to be asked about. docs/storage.md has the rules.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "history/export.h"
#include "history/who_is_who.h"

namespace hangman {

// What the teacher has said of the games that are coming in. Either may be empty.
struct Destination {
  std::string player;
  std::string class_name;
};

// It is for one transaction, and `save` must be called before that ends.
class Placer : public WhoIsWho {
 public:
  Placer(History& history, Destination destination)
      : WhoIsWho(history), destination_(std::move(destination)) {}

  // Gives a player and a sender to each game of one file or pasted result, and saves none of them.
  // The answer tells of pupils who had to be kept apart.
  std::vector<Message> place(std::span<Record> games);

  // The same for a teacher's record, which says itself whose its games are. A later copy of this
  // history overrules it.
  std::vector<Message> restore(std::span<Record> games, const ClassNotes& notes,
                               bool is_later_copy);

 private:
  using Batch = std::vector<Record*>;  // The games that have one name and one `player_id`.

  std::vector<Batch> batches_in(std::span<Record> games);
  void restore_class(const Classes& recorded, const SchoolClass& recorded_class);
  Sender& restore_sender(Sender recorded);
  std::string as_restored(const std::string& player) const;
  bool is_within_destination(const std::string& player) const;
  std::vector<const Pupil*> pupils_fitting(const std::string& name) const;
  Sender& sender_for(const Batch& batch);
  std::string player_for(Sender& sender, const Batch& batch);
  std::string player_of_namesakes(Sender& sender);
  std::string new_player(const std::string& name);
  std::string apart(const std::string& name, const std::string& class_name);
  std::vector<Record>& first_games_at(const Record& game, const std::string& player);
  void settle(const Batch& batch, Sender& sender, std::string player);

  Destination destination_;
  bool is_later_copy_ = false;
  std::vector<Message> notices_;
  HashTable<std::string, std::vector<std::string>> ids_in_file_;  // By the key of a name in it.
  HashTable<std::string, std::string> restored_as_;  // For a record's player who is another here.

  // The first game of each device, by the keys of the homework and then of the player.
  HashTable<std::string, HashTable<std::string, std::vector<Record>>> first_games_;
};

// What tells a pupil's work from a namesake's: the file of its first game, and the time.
Message origin_of(const Record& first_game);

}  // namespace hangman
