#include "history/senders.h"

#include <fmt/format.h>

#include "algorithms/hash_table.h"
#include "history/player.h"
#include "text/tidy.h"

namespace hangman {
namespace {

struct Sender {
  std::string name;
  std::string player_id;      // Empty in the files of the first release.
  bool has_homework = false;  // In this file.

  std::string key;        // What their games remember.
  std::string player;     // Who has their earlier games, if anyone does.
  bool is_pupil = false;  // Whether homework is among those.
};

struct Senders {
  std::vector<Sender> all;
  std::vector<std::size_t> of_game;  // Indexes of `all`.
};

// Within one file, one name is one person, as it was in the history that the file came from.
Senders senders_of(std::span<const Record> games) {
  Senders senders;
  HashTable<std::string, std::size_t> by_name;
  for (const Record& game : games) {
    const auto [index, is_new] = by_name.insert(folded(game.player), senders.all.size());
    if (is_new) senders.all.push_back({game.player});
    senders.of_game.push_back(index);
    Sender& sender = senders.all[index];
    if (way_of(game.mode).is_marked) sender.has_homework = true;
    if (way_of(game.mode).is_marked || !sender.has_homework) sender.player_id = game.player_id;
  }
  // A hash, so that a name which has been changed is not kept.
  for (Sender& sender : senders.all)
    sender.key =
        fmt::format("{:016x}", hash_text(folded(sender.name), hash_text(sender.player_id)));
  return senders;
}

// Looks for each sender's earlier games: those that came from them, or are in this file again.
// Gives every player's folded name, and whether they have homework.
HashTable<std::string, bool> recognise(Store& store, std::span<const Record> games,
                                       Senders& senders) {
  HashTable<std::string_view, Sender*> by_key;
  HashTable<std::string_view, Sender*> by_game;
  for (Sender& sender : senders.all) by_key[sender.key] = &sender;
  for (std::size_t i = 0; i < games.size(); ++i)
    by_game[games[i].id] = &senders.all[senders.of_game[i]];

  HashTable<std::string, bool> players;
  store.each_summary("", [&](const Summary& game) {
    const bool is_homework = way_of(game.mode).is_marked;
    players[folded(game.player)] |= is_homework;
    Sender* const* found = by_key.lookup(game.sender);
    if (found == nullptr) found = by_game.lookup(game.id);
    if (found == nullptr || ((*found)->is_pupil && !is_homework)) return;
    (*found)->player = game.player;
    (*found)->is_pupil = is_homework;
  });
  return players;
}

std::string free_name(const std::string& name, const HashTable<std::string, bool>& taken) {
  int number = 2;
  while (taken.lookup(folded(with_number(name, number))) != nullptr) ++number;
  return with_number(name, number);
}

}  // namespace

void assign_players(Store& store, std::span<Record> games, const std::string& player,
                    std::vector<Message>& notices) {
  Senders senders = senders_of(games);
  HashTable<std::string, bool> has_homework = recognise(store, games, senders);
  for (const Sender& sender : senders.all) has_homework.insert(folded(sender.name));

  for (Sender& sender : senders.all) {
    if (!player.empty()) sender.player = player;
    if (sender.player.empty()) sender.player = sender.name;
    const bool is_new_pupil = sender.has_homework && !sender.is_pupil && !sender.player_id.empty();
    if (!player.empty() || !is_new_pupil || !has_homework[folded(sender.player)]) continue;
    sender.player = free_name(sender.name, has_homework);
    has_homework[folded(sender.player)] = true;
    notices.push_back(msg("Another pupil is called {name}, so this one is {new_name}.",
                          {{"name", sender.name}, {"new_name", sender.player}}));
  }

  for (std::size_t i = 0; i < games.size(); ++i) {
    games[i].player = senders.all[senders.of_game[i]].player;
    games[i].sender = senders.all[senders.of_game[i]].key;
  }
}

}  // namespace hangman
