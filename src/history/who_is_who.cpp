#include "history/who_is_who.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "history/class_notes.h"
#include "history/player.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using Settled = Sender::Settled;

bool is_in_use(History& history, Senders& senders, const std::string& name) {
  return history.spelling_of(name) || !senders.of_player(name).empty();
}

// The name itself if nobody has it, else the first of "Sam (2)", "Sam (3)" that is free.
std::string free_name(History& history, Senders& senders, const std::string& name,
                      std::span<const std::string> reserved = {}) {
  std::string candidate = name;
  for (int number = 2;
       contains(reserved, folded(candidate)) || is_in_use(history, senders, candidate); ++number)
    candidate = with_number(without_number(name), number);
  return candidate;
}

void move_sender(History& history, Sender& sender, const std::string& player) {
  std::vector<Record> games = history.games({sender.player});
  std::erase_if(games, [&](const Record& game) { return game.sender != sender.key; });
  for (Record& game : games) game.player = player;
  history.replace(games);
  sender.player = player;
}

// True for "Sam", if the class has a Sam Jones and a Sam Patel, and nobody who is just Sam.
bool fits_several_on_class_list(History& history, const std::string& typed) {
  const std::string name = folded(typed);
  int fitting = 0;
  for (const std::string& pupil : class_list_in(history)) {
    const std::string listed = folded(pupil);
    if (listed == name) return false;
    if (search_text(' ' + listed + ' ', ' ' + name + ' ')) ++fitting;
  }
  return fitting > 1;
}

// The games of a file that have one name and one `player_id`.
struct Batch {
  std::vector<const Record*> games;
  HashTable<std::string, const Record*> first_games;  // Of each homework, by its key.
};

class Assigning {
 public:
  Assigning(History& history, std::string player)
      : history_(history), senders_(history), player_(std::move(player)) {}

  Assignment run(std::span<const Record> games, std::span<const Sender> recorded) {
    for (const Sender& sender : recorded) restore(sender);
    const HashTable<std::string, Batch> all_batches = batches_in(games);
    std::vector<Owner> owners(games.size());
    for (const auto& [key, batch] : all_batches) {
      Sender& sender = sender_for(batch);
      if (player_.empty())
        for (const auto& first : batch.first_games) part_from_rivals(sender, *first.value);
      const Owner owner{spelling_of(sender.player), sender.key};
      for (const Record* game : batch.games) owners[game - games.data()] = owner;
    }
    senders_.save();
    return {std::move(owners), notices_};
  }

 private:
  // A player keeps the spelling that was stored first, or else that comes first in this file.
  std::string spelling_of(const std::string& player) {
    auto [spelling, is_new] = spellings_.insert(folded(player));
    if (is_new) spelling = history_.spelling_of(player).value_or(player);
    return spelling;
  }

  // A teacher's record may say that a sender was renamed or joined. That overrules what was only
  // guessed from their name here, but not a rename or a join that was made here.
  void restore(const Sender& recorded) {
    Sender* known = senders_.lookup(recorded.key, recorded.name);
    if (known == nullptr) {
      known = &senders_.add(recorded);
    } else if (known->settled == Settled::by_name && recorded.settled != Settled::by_name) {
      move_sender(history_, *known, recorded.player);
      known->settled = recorded.settled;
      known->joined_from = recorded.joined_from;
    }
    restored_.insert(recorded.player_id + '\n' + folded(recorded.player), known);
  }

  HashTable<std::string, Batch> batches_in(std::span<const Record> games) {
    HashTable<std::string, Batch> batches;
    for (const Record& game : games) {
      const std::string name = folded(game.player);
      auto [batch, is_new] = batches.insert(game.player_id + '\n' + name);
      if (is_new) ids_by_name_[name].push_back(game.player_id);
      batch.games.push_back(&game);
      if (traits_of(game.mode).is_marked) batch.first_games.insert(homework_in(game).key(), &game);
    }
    return batches;
  }

  Sender& sender_for(const Batch& batch) {
    const Record& game = *batch.games.front();
    if (Sender* const* it = restored_.lookup(game.player_id + '\n' + folded(game.player)))
      return **it;
    const Sender stranger = sender_of(game);
    Sender* sender = senders_.lookup(stranger.key, stranger.name);
    if (sender == nullptr) sender = &senders_.add(with_player_chosen(stranger, batch));
    if (!player_.empty()) {
      sender->player = player_;
      sender->settled = Settled::joined;
    }
    return *sender;
  }

  Sender with_player_chosen(Sender stranger, const Batch& batch) {
    if (!player_.empty()) return stranger;
    // A pupil who has changed their name is known by the games that they send again.
    for (const Record* game : batch.games)
      if (const auto stored = history_.game(game->id, game->list_id)) {
        stranger.player = stored->player;
        return stranger;
      }
    // A file with several players is a teacher's, whose names can be trusted as they are.
    const bool is_one_pupil = ids_by_name_.size() == 1 && restored_.size() == 0 &&
                              batch.first_games.size() > 0 && stranger.player == stranger.name;
    if (is_one_pupil) follow_namesakes(stranger);
    return stranger;
  }

  // Work from a new device goes to the player who got all earlier work sent under that name. If the
  // name could mean several pupils, it gets a row of its own, and the teacher is asked.
  void follow_namesakes(Sender& stranger) {
    const std::vector<Sender*> namesakes = senders_.called(stranger.name);
    if (namesakes.empty()) return;
    const Sender& first = *namesakes.front();
    const auto has_same_player = [&](const Sender* it) {
      return it->player == first.player || folded(it->player) == folded(first.player);
    };
    if (all(namesakes, has_same_player) && without_number(first.player) == first.player &&
        !fits_several_on_class_list(history_, stranger.name)) {
      stranger.player = first.player;
      if (all(namesakes, [&](const Sender* it) { return it->joined_from == first.joined_from; }))
        stranger.joined_from = first.joined_from;
      return;
    }
    stranger.player = free_name(history_, senders_, stranger.name);
    notices_.push_back(
        msg("Several pupils are called {name}, so this work from a new device is under {new_name}. "
            "Rename it to say whose it is.",
            {{"name", stranger.name}, {"new_name", stranger.player}}));
  }

  // Whether the teacher has said that these two senders are one pupil. The rival is null for games
  // that were played here.
  bool were_joined(const Sender& sender, const Sender* rival, const Record& first_game) {
    if (sender.settled != Settled::joined) return false;
    if (rival == nullptr) return true;
    // Two senders of one name can both come to a player through the same join, as when Sam was
    // joined to Sam Low and then a second Sam hands in. That join says nothing about the two of
    // them, unless the teacher had both of their games in view when making it.
    const bool are_namesakes =
        folded(sender.name) == folded(rival->name) && sender.joined_from == rival->joined_from;
    return rival->settled == Settled::joined &&
           (!are_namesakes || history_.game(first_game.id, first_game.list_id));
  }

  // If another sender, the rival, has done the same homework as the same player, they are two
  // pupils. The one with the weaker claim to the player gets a new name: see Sender::Settled. If
  // their claims are equal, that is the one who is handing in now. Games played here never move.
  void part_from_rivals(Sender& sender, const Record& first_game) {
    if (first_game.player_id.empty()) return;
    std::vector<std::string> own_ids = ids_by_name_[folded(first_game.player)];
    own_ids.emplace_back();  // A game of version 1.0 has no id, and is never a rival.
    for (Record& other : history_.games_at(homework_in(first_game), sender.player)) {
      if (contains(own_ids, other.player_id)) continue;
      own_ids.push_back(other.player_id);
      Sender* rival = senders_.lookup(other.sender);
      if (were_joined(sender, rival, first_game)) continue;

      const bool rival_leaves = rival != nullptr && rival->settled < sender.settled;
      give_own_name(rival_leaves ? *rival : sender);
      Record own = first_game;
      own.player = sender.player;
      if (rival_leaves) other.player = rival->player;
      for (const Record* game : {&other, &own})
        if (!game->sent_in.empty()) notices_.push_back(origin_of(*game));
      if (!rival_leaves) return;
    }
  }

  void give_own_name(Sender& sender) {
    std::vector<std::string> reserved;
    if (ids_by_name_.size() > 1)
      for (const auto& name : ids_by_name_) reserved.push_back(name.key);
    const std::string shared = sender.player;
    const std::string own =
        free_name(history_, senders_, sender.name.empty() ? shared : sender.name, reserved);
    move_sender(history_, sender, own);
    sender.joined_from.clear();
    notices_.push_back(msg("Another pupil is called {name}, so this one is {new_name}.",
                           {{"name", shared}, {"new_name", own}}));

    // Before we knew of two pupils with this name, all work under it went to one player. Some of
    // that work may be the other pupil's.
    const std::vector<Sender*> namesakes = senders_.called(sender.name);
    const auto stays = [&](const Sender* it) { return it->player == shared; };
    if (std::count_if(namesakes.begin(), namesakes.end(), stays) > 1)
      notices_.push_back(
          msg("{name} has work from several devices, and some of it may be the other pupil's. "
              "Check who sent what in each homework.",
              {{"name", shared}}));
  }

  History& history_;
  Senders senders_;
  std::string player_;
  HashTable<std::string, Sender*> restored_;  // By the `player_id` and the name in the record.
  HashTable<std::string, std::vector<std::string>> ids_by_name_;  // The file's, by folded name.
  HashTable<std::string, std::string> spellings_;                 // By folded name.
  std::vector<Message> notices_;
};

// Games that were played here have no sender, and undoing a join goes by senders. So before a pupil
// is joined to another, their games are given one.
void give_sender_to_own_games(History& history, Senders& senders, const std::string& player) {
  std::vector<Record> games = history.games({player});
  std::erase_if(games, [](const Record& game) { return !game.sender.empty(); });
  if (!any(games, [](const Record& game) { return traits_of(game.mode).is_marked; })) return;
  for (Record& game : games) {
    const Sender sender = sender_of(game);
    if (senders.lookup(sender.key, sender.name) == nullptr) senders.add(sender);
    game.sender = sender.key;
  }
  history.replace(games);
}

}  // namespace

Assignment assign_players(History& history, std::span<const Record> games,
                          std::span<const Sender> recorded, const std::string& player) {
  return Assigning(history, player).run(games, recorded);
}

void rename_player(History& history, const std::string& player, const std::string& new_name) {
  history.atomically([&] {
    Senders senders(history);
    const bool is_join =
        folded(player) != folded(new_name) && is_in_use(history, senders, new_name);
    if (is_join) give_sender_to_own_games(history, senders, player);
    for (Sender* sender : senders.of_player(player)) {
      if (is_join) sender->joined_from.push_back(sender->player);
      sender->player = new_name;
    }
    for (Sender* sender : senders.of_player(new_name)) {
      sender->player = new_name;
      sender->settled = std::max(sender->settled, is_join ? Settled::joined : Settled::renamed);
    }
    history.rename(player, new_name);
    senders.save();
  });
}

void forget_player(History& history, const std::string& player) {
  history.atomically([&] {
    Senders senders(history);
    for (Sender* sender : senders.of_player(player)) sender->player.clear();
    history.forget(player);
    senders.save();
  });
}

std::string separate_sender(History& history, const std::string& key) {
  std::string name;
  history.atomically([&] {
    Senders senders(history);
    const Sender* found = senders.lookup(key);
    if (found == nullptr) throw Error(msg("that game is no longer in the history"));
    const Sender chosen = *found;
    const bool was_joined = !chosen.joined_from.empty();
    const std::string& typed = chosen.name.empty() ? chosen.player : chosen.name;
    name = free_name(history, senders, was_joined ? chosen.joined_from.back() : typed);
    for (Sender* sender : senders.of_player(chosen.player)) {
      const bool came_with_them = was_joined && !sender->joined_from.empty() &&
                                  sender->joined_from.back() == chosen.joined_from.back();
      if (sender->key != key && !came_with_them) continue;
      move_sender(history, *sender, name);
      if (was_joined) sender->joined_from.pop_back();
      if (!was_joined) sender->settled = Settled::renamed;
    }
    senders.save();
  });
  return name;
}

Message origin_of(const Record& first_game) {
  const std::string time = minute_of(first_game.started);
  const Arguments known = {
      {"player", first_game.player}, {"time", time}, {"file", first_game.sent_in}};
  return first_game.sent_in.empty() ? msg("{player} began at {time} UTC.", known)
                                    : msg("{player} began at {time} UTC, and sent {file}.", known);
}

}  // namespace hangman
