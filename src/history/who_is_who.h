// Which player an imported game belongs to, and how a teacher corrects that. One name is one pupil,
// unless two senders did the same homework. docs/storage.md gives the rule in full.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/senders.h"

namespace hangman {

// Sets the sender and the player of each game of one file or pasted result. A teacher's record has
// `recorded` senders too. A `player` overrules the rule. Gives sentences about the pupils who had
// to be told apart.
std::vector<Message> assign_players(Store& store, std::span<Record> games,
                                    std::span<const Sender> recorded, const std::string& player);

// The rest keep all of their work, or else none and throw an Error.

// If another player has the new name, the two are joined.
void rename_player(Store& store, const std::string& player, const std::string& new_name);
void forget_player(Store& store, const std::string& player);

// Undoes the join that brought this sender to their player. If it was only their name that did,
// they become a player of their own. Gives the name that they have now.
std::string separate_sender(Store& store, const std::string& key);

// What tells a pupil's work from a namesake's: the file of its first game, and the time.
Message origin_of(const Record& first_game);

}  // namespace hangman
