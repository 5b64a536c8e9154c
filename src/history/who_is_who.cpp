#include "history/who_is_who.h"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "history/player.h"
#include "text/message.h"
#include "text/search.h"

namespace hangman {

WhoIsWho::WhoIsWho(History& history)
    : history_(history),
      senders_(history),
      classes_(classes_in(history)),
      classes_as_read_(json_text(classes_.json())) {}

std::string WhoIsWho::save() {
  std::string written = senders_.save();
  const std::string classes = json_text(classes_.json());
  if (classes == classes_as_read_) return written;
  keep_classes(history_, classes_);
  classes_as_read_ = classes;
  return written + classes;
}

// The key is a hash already, so it can stand among the decisions, and keeps no name.
bool WhoIsWho::was_forgotten(const Sender& sender) {
  if (!decisions_) decisions_ = decisions_in(history_);
  return contains(*decisions_, sender.key);
}

bool WhoIsWho::is_in_use(const std::string& player) {
  return classes_.has_player(player) || history_.spelling_of(player) ||
         !senders_.of_player(player).empty();
}

std::string WhoIsWho::new_stranger(const std::string& name, const std::string& class_name) {
  const bool fits_pupil = !classes_.pupils_called(name, nullptr).empty();
  std::string player = fits_pupil ? with_number(name, 2) : name;
  for (int number = 2; is_in_use(player); ++number)
    player = with_number(without_number(name), number);
  if (!class_name.empty()) classes_.put({"", class_name, player}, player);
  return player;
}

// A player keeps the spelling that was stored first, or else that comes first in this transaction.
std::string WhoIsWho::spelling_of(const std::string& player) {
  auto [spelling, is_new] = spellings_.insert(name_key(player));
  if (is_new) spelling = history_.spelling_of(player).value_or(player);
  return spelling;
}

// A pupil's row also has any games whose name differs from theirs only in an apostrophe.
std::vector<std::string> WhoIsWho::spellings_of(const std::string& player) {
  std::vector<std::string> spellings = {player};
  for (const std::string& it : history_.homework_players())
    if (it != player && name_key(it) == name_key(player)) spellings.push_back(it);
  return spellings;
}

void WhoIsWho::move_games(Sender& sender, const std::string& player) {
  std::vector<Record> games = history_.games({sender.player});
  std::erase_if(games, [&](const Record& game) { return game.sender != sender.key; });
  for (Record& game : games) game.player = player;
  history_.replace(games);
  sender.player = player;
}

std::string WhoIsWho::joined_by(const std::string& player, const std::string& new_name) {
  const SchoolClass own = classes_.class_of(player);
  const bool is_pupil = classes_.pupil_of(player) != nullptr;
  std::optional<Pupil> meant = classes_.pupil_meant(new_name, &own);
  if (!meant && !is_pupil) meant = classes_.pupil_meant(new_name, nullptr);
  const std::string other = meant ? meant->player : new_name;
  const bool is_namesake =
      is_pupil && !meant && classes_.has_player(other) && classes_.class_of(other).name != own.name;
  return is_namesake || name_key(other) == name_key(player) || !is_in_use(other) ? "" : other;
}

void WhoIsWho::rename(const std::string& player, const std::string& new_name) {
  if (const std::string other = joined_by(player, new_name); !other.empty())
    return join(player, other);
  std::string new_player = new_name;
  if (classes_.has_player(player)) {
    const std::string class_name = classes_.class_of(player).name;
    const bool is_pupil = classes_.pupil_of(player) != nullptr;
    // In a class with no list, to name a stranger is to say that they are a pupil.
    const bool has_name = is_pupil || !classes_.class_of(player).has_list;
    if (name_key(new_name) != name_key(player))
      new_player = classes_.free_player(new_name, class_name);
    classes_.put({has_name ? new_name : "", class_name, new_player}, player);
  }
  rename_games(player, new_player, Sender::Settled::renamed);
}

void WhoIsWho::join(const std::string& player, const std::string& other) {
  if (const Pupil* pupil = classes_.pupil_of(other)) classes_.put(*pupil, other);
  // A stranger who is joined by a pupil takes that pupil's place on the list.
  if (const Pupil* pupil = classes_.pupil_of(player);
      pupil != nullptr && classes_.pupil_of(other) == nullptr)
    classes_.put({other, pupil->class_name, other}, player);
  classes_.remove(player);
  give_sender_to_own_games(player);
  for (Sender* sender : senders_.of_player(player)) sender->joined_from.push_back(sender->player);
  rename_games(player, other, Sender::Settled::joined);
}

void WhoIsWho::rename_games(const std::string& player, const std::string& new_name,
                            Sender::Settled how) {
  for (const std::string& name : {player, new_name})
    for (Sender* sender : senders_.of_player(name)) {
      sender->player = new_name;
      sender->settled = std::max(sender->settled, how);
    }
  for (const std::string& spelling : spellings_of(player)) history_.rename(spelling, new_name);
}

// Games that were played here have no sender, and undoing a join goes by senders.
void WhoIsWho::give_sender_to_own_games(const std::string& player) {
  std::vector<Record> games = history_.games({player});
  std::erase_if(games, [](const Record& game) { return !game.sender.empty(); });
  if (!any(games, is_ended_homework)) return;
  for (Record& game : games) {
    const Sender sender = sender_of(game);
    if (senders_.lookup(sender.key) == nullptr) senders_.add(sender);
    game.sender = sender.key;
  }
  history_.replace(games);
}

void WhoIsWho::move(const std::string& player, const std::string& class_name) {
  classes_.add_class({.name = class_name}, player);
  const SchoolClass to = *classes_.named(class_name);
  const Pupil* pupil = classes_.pupil_of(player);
  const std::string own(without_number(pupil != nullptr ? pupil->name : player));
  classes_.remove(player);
  const std::size_t namesakes = classes_.pupils_called(own, &to).size();
  const int number = static_cast<int>(namesakes) + 1;
  classes_.put({namesakes > 0 ? with_number(own, number) : own, to.name, player}, player);
}

void WhoIsWho::forget(const std::string& player) {
  classes_.remove(player);
  for (Sender* sender : senders_.of_player(player)) {
    sender->player.clear();
    if (!classes_.pupils_called(sender->name, nullptr).empty())
      add_decisions(history_, {sender->key});
  }
  for (const std::string& spelling : spellings_of(player)) history_.forget(spelling);
}

std::string WhoIsWho::separate(const std::string& sender_key) {
  const Sender* found = senders_.lookup(sender_key);
  if (found == nullptr) throw Error(msg("that game is no longer in the history"));
  const Sender chosen = *found;
  const bool was_joined = !chosen.joined_from.empty();
  const std::string& typed = chosen.name.empty() ? chosen.player : chosen.name;
  std::string name = new_stranger(was_joined ? chosen.joined_from.back() : typed,
                                  classes_.class_of(chosen.player).name);
  for (Sender* sender : senders_.of_player(chosen.player)) {
    const bool came_with_them = was_joined && !sender->joined_from.empty() &&
                                sender->joined_from.back() == chosen.joined_from.back();
    if (sender->key != sender_key && !came_with_them) continue;
    move_games(*sender, name);
    if (was_joined) sender->joined_from.pop_back();
    if (!was_joined) sender->settled = Sender::Settled::renamed;
  }
  return name;
}

void WhoIsWho::add_class(const std::string& name, const std::string& id) {
  classes_.check_name_is_free(name);
  classes_.add_class({id, name});
}

void WhoIsWho::set_list(const std::string& class_name, std::span<const std::string> names) {
  const SchoolClass* known = classes_.named(class_name);
  if (names.empty() && known != nullptr) classes_.remove_class(std::string(known->name));
  if (names.empty()) return;
  const auto is_shared = [&](std::string_view name) {
    return classes_.pupils_called(without_number(name), nullptr).size() > 1;
  };
  const auto unshared = those_with(names, std::not_fn(is_shared));
  classes_.set_list(class_name, names);
  for (const std::string& name : unshared)
    if (is_shared(name)) doubt_senders_called(name);
}

// The name has turned out to be several pupils', so devices that only it had joined are parted.
void WhoIsWho::doubt_senders_called(const std::string& name) {
  const auto doubted = those_with(senders_.called(without_number(name)), [&](const Sender* it) {
    return it->settled == Sender::Settled::by_name && senders_.of_player(it->player).size() > 1;
  });
  for (const Sender* sender : doubted) separate(sender->key);
}

// To name those who are in no class is to make a class of them.
void WhoIsWho::rename_class(const std::string& name, const std::string& new_name) {
  if (classes_.named(name) == nullptr) {
    const std::vector<std::string> players = players_in(name);
    classes_.add_class({.name = name});
    for (const std::string& player : players)
      classes_.put({without_number(player) == player ? player : "", name, player}, player);
  }
  classes_.rename_class(name, new_name);
}

std::vector<std::string> WhoIsWho::players_in(const std::string& class_name) {
  std::vector<std::string> players = mapped(classes_.pupils_in(class_name), &Pupil::player);
  for (const std::string& player : history_.homework_players())
    if (classes_.class_of(player).name == class_name && !contains(players, player))
      players.push_back(player);
  return players;
}

void WhoIsWho::forget_class(const std::string& name) {
  for (const std::string& player : players_in(name)) forget(player);
  classes_.remove_class(name);
}

void correct(History& history, const std::function<void(WhoIsWho&)>& work) {
  history.atomically([&] {
    WhoIsWho who(history);
    work(who);
    if (const std::string written = who.save(); !written.empty()) note_decision(history, written);
  });
}

}  // namespace hangman
