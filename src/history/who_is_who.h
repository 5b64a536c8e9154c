// Which player an imported game belongs to, and how a teacher corrects that. One name is one pupil,
// unless two senders did the same homework. docs/storage.md gives the rule in full.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/senders.h"

namespace hangman {

struct Owner {
  std::string player;
  std::string sender;  // The sender's key.
};

struct Assignment {
  std::vector<Owner> owners;     // One for each game.
  std::vector<Message> notices;  // About the pupils who had to be told apart.
};

// Says whose the games of one file or pasted result are. A teacher's record has `recorded` senders
// too. If a `player` is given, all the games are theirs.
Assignment assign_players(History& history, std::span<const Record> games,
                          std::span<const Sender> recorded, const std::string& player);

// The rest keep all of their work, or else none and throw an Error.

// If another player has the new name, the two are joined.
void rename_player(History& history, const std::string& player, const std::string& new_name);
void forget_player(History& history, const std::string& player);

// Undoes the join that brought this sender to their player. If it was only their name that did,
// they become a player of their own. Gives the name that they have now.
std::string separate_sender(History& history, const std::string& key);

// What tells a pupil's work from a namesake's: the file of its first game, and the time.
Message origin_of(const Record& first_game);

}  // namespace hangman
