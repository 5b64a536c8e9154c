#include "history/placing.h"

#include <utility>

#include "history/player.h"
#include "text/dates.h"
#include "text/search.h"

namespace hangman {
namespace {

using Settled = Sender::Settled;

// True for "Sam", if there is a Sam Jones and a Sam Patel.
bool is_part_of_several(const std::string& name, const std::vector<Pupil>& pupils) {
  const std::string part = ' ' + name_key(name) + ' ';
  const auto has_it = [&](auto& it) { return search_text(' ' + name_key(it.name) + ' ', part); };
  return count_with(pupils, has_it) > 1;
}

}  // namespace

std::vector<Placer::Batch> Placer::batches_in(std::span<Record> games) {
  ids_in_file_ = {};
  HashTable<std::string, Batch> by_sender;
  for (Record& game : games) by_sender[game.player_id + '\n' + game.player].push_back(&game);
  for (const auto& [key, batch] : by_sender)
    ids_in_file_[name_key(batch.front()->player)].push_back(batch.front()->player_id);
  return mapped(by_sender, [](const auto& it) { return it.value; });
}

std::vector<Message> Placer::place(std::span<Record> games) {
  if (std::string& name = destination_.class_name; !name.empty() && !games.empty()) {
    classes_.add_class({.name = name}, games.front().id);
    name = classes_.named(name)->name;
  }
  for (const Batch& batch : batches_in(games)) {
    Sender& sender = sender_for(batch);
    settle(batch, sender, sender.player);
  }
  return std::exchange(notices_, {});
}

// If the teacher has named a class, only its players and its pupils count.
bool Placer::is_within_destination(const std::string& player) const {
  const std::string& told = destination_.class_name;
  return told.empty() || classes_.class_of(player).name == told;
}

std::vector<const Pupil*> Placer::pupils_fitting(const std::string& name) const {
  const std::string& told = destination_.class_name;
  return classes_.pupils_called(name, told.empty() ? nullptr : classes_.named(told));
}

Sender& Placer::sender_for(const Batch& batch) {
  const Sender stranger = sender_of(*batch.front());
  Sender* known = senders_.lookup(stranger.key);
  Sender& sender = known != nullptr ? *known : senders_.add(stranger);
  if (!destination_.player.empty()) {
    const auto fitting = pupils_fitting(destination_.player);
    sender.player = fitting.size() == 1 ? fitting.front()->player : new_player(destination_.player);
    sender.settled = Settled::joined;
    return sender;
  }
  if (known != nullptr && is_within_destination(sender.player)) return sender;
  // A file that strays into another class's pile stays its pupil's, unless it is read so again.
  const auto is_new = [&](const Record* it) { return !history_.game(it->id, it->list_id); };
  if (const Pupil* pupil = classes_.pupil_of(sender.player);
      known != nullptr && pupil != nullptr && any(batch, is_new)) {
    notices_.push_back(
        msg("This work came from the device of {pupil}, so it went there. To move it, read it "
            "again as the other class's.",
            {{"pupil", pupil->with_class()}}));
    return sender;
  }
  sender.player.clear();  // Or they would be taken to have the name already.
  sender.player = player_for(sender, batch);
  return sender;
}

std::string Placer::player_for(Sender& sender, const Batch& batch) {
  const std::string& told = destination_.class_name;
  const std::string& written = batch.front()->player;
  // A pupil who has changed their own name is known by the games that they send again.
  for (const Record* game : batch)
    if (const auto stored = history_.game(game->id, game->list_id);
        stored && is_within_destination(stored->player))
      return stored->player;
  // Your own games from another machine join yours, and "Sam (2)" was told apart by a teacher.
  const bool has_homework = any(batch, [](const Record* it) { return is_ended_homework(*it); });
  if (!has_homework || (told.empty() && written != sender.name)) return written;

  const auto fitting = pupils_fitting(sender.name);
  if (fitting.empty()) return player_of_namesakes(sender);
  if (was_forgotten(sender)) return apart(sender.name, told);
  if (fitting.size() == 1) return fitting.front()->player;
  const std::string class_name = fitting.front()->class_name;
  const bool share_class = all(fitting, [&](auto* it) { return it->class_name == class_name; });
  return apart(sender.name, share_class ? class_name : "");
}

// A name that is on no list goes where all earlier work under it went. So the teacher's answer
// holds on a new device, and with no list one name is one pupil.
std::string Placer::player_of_namesakes(Sender& sender) {
  const std::string& told = destination_.class_name;
  const auto earlier = those_with(senders_.called(sender.name), [&](const Sender* it) {
    return it != &sender && is_within_destination(it->player);
  });
  if (earlier.empty()) return new_player(sender.name);
  const Sender& first = *earlier.front();
  const auto has_same_player = [&](const Sender* it) { return it->player == first.player; };
  const bool is_pupil = classes_.pupil_of(first.player) != nullptr;
  if (!all(earlier, has_same_player) ||
      (!is_pupil && without_number(first.player) != first.player) ||
      is_part_of_several(sender.name, told.empty() ? classes_.pupils() : classes_.pupils_in(told)))
    return apart(sender.name, told);
  if (all(earlier, [&](const Sender* it) { return it->joined_from == first.joined_from; }))
    sender.joined_from = first.joined_from;
  return first.player;
}

std::string Placer::new_player(const std::string& name) {
  const std::string& told = destination_.class_name;
  if (told.empty()) return name;
  std::string player = classes_.free_player(name, told);
  classes_.put({classes_.named(told)->has_list ? "" : name, told, player}, player);
  return player;
}

std::string Placer::apart(const std::string& name, const std::string& class_name) {
  std::string player = new_stranger(name, class_name);
  notices_.push_back(msg("{name} could be more than one pupil, so this work is under {new_name}.",
                         {{"name", name}, {"new_name", player}}));
  return player;
}

std::vector<Record>& Placer::first_games_at(const Record& game, const std::string& player) {
  const PlayedHomework homework = homework_in(game);
  auto [by_player, is_new] = first_games_.insert(homework.key());
  if (is_new) {
    HashTable<std::string, bool> seen;
    for (const Record& it : history_.games_at(homework))
      if (seen.insert(it.player_id + '\n' + it.player).second)
        by_player[name_key(it.player)].push_back(it);
  }
  return by_player[name_key(player)];
}

// If the player has done one of these homeworks on another device, this may be a second pupil or a
// second try. Its new games are kept apart, and all that is stored stays where it is.
void Placer::settle(const Batch& batch, Sender& sender, std::string player) {
  // A game of version 1.0 has no id. Ids that share a name in one file were joined by a teacher.
  std::vector<std::string> own_ids = ids_in_file_[name_key(batch.front()->player)];
  own_ids.emplace_back();
  const bool may_be_rival = destination_.player.empty() && !batch.front()->player_id.empty();
  const auto is_other = [&](const Record& it) { return !contains(own_ids, it.player_id); };
  HashTable<std::string, Record*> firsts;
  for (Record* game : batch)
    if (is_ended_homework(*game)) firsts.insert(homework_in(*game).key(), game);

  for (const auto& [key, first] : firsts) {
    const std::vector<Record> done = first_games_at(*first, player);
    if (!may_be_rival || done.empty() || !all(done, is_other)) continue;
    if (destination_.class_name.empty() && history_.game(first->id, first->list_id)) continue;
    sender.player =
        new_stranger(sender.name.empty() ? player : sender.name, classes_.class_of(player).name);
    sender.joined_from.clear();
    notices_.push_back(msg("Another pupil is called {name}, so this one is {new_name}.",
                           {{"name", player}, {"new_name", sender.player}}));
    first->player = player = sender.player;
    for (const Record& game : {done.front(), *first})
      if (!game.sent_in.empty()) notices_.push_back(origin_of(game));
    break;
  }

  if (const Pupil* pupil = classes_.pupil_of(player)) classes_.put(*pupil, player);
  const std::string spelling = spelling_of(player);
  const std::string class_id = classes_.class_of(player).id;
  for (Record* game : batch) {
    game->player = spelling;
    game->sender = sender.key;
    game->class_id = class_id;
  }
  for (const auto& [key, first] : firsts) first_games_at(*first, player).push_back(*first);
}

std::vector<Message> Placer::restore(std::span<Record> games, const ClassNotes& notes,
                                     bool is_later_copy) {
  const Classes& classes = notes.classes;
  restored_as_ = {};
  is_later_copy_ = is_later_copy;
  if (is_later_copy)
    for (const SchoolClass& it : std::vector(classes_.all()))
      if (any(classes.all(), [&](const SchoolClass& later) { return later.id == it.id; }))
        classes_.remove_class(it.name);
  if (classes_.all().empty())
    classes_ = classes;
  else
    for (const SchoolClass& it : classes.all()) restore_class(classes, it);

  HashTable<std::string, const Sender*> recorded;  // By their ids, with and without their players.
  for (const Sender& sender : notes.senders) {
    restore_sender(sender);
    recorded[sender.player_id + '\n' + sender.player] = &sender;
    if (!sender.player_id.empty()) recorded[sender.player_id] = &sender;
  }
  for (const Batch& batch : batches_in(games)) {
    const Record& game = *batch.front();
    const Sender* then = recorded[game.player_id + '\n' + game.player];
    if (then == nullptr) then = recorded[game.player_id];
    Sender& sender = restore_sender(then != nullptr ? *then : sender_of(game));
    const bool has_moved_on = then != nullptr && then->player != game.player;
    settle(batch, sender, has_moved_on ? as_restored(game.player) : sender.player);
  }
  return std::exchange(notices_, {});
}

// A class that is here keeps its list. Any other is added, with players of its own for pupils whose
// namesakes are here.
void Placer::restore_class(const Classes& recorded, const SchoolClass& recorded_class) {
  const std::vector<SchoolClass>& here = classes_.all();
  const auto known = linear_search(here, [&](auto& it) { return it.id == recorded_class.id; });
  SchoolClass kept = known ? here[*known] : recorded_class;
  for (int number = 2; !known && classes_.named(kept.name) != nullptr; ++number)
    kept.name = with_number(recorded_class.name, number);
  classes_.add_class(kept);
  if (known && kept.has_list && notices_.empty() &&
      classes_.names_in(kept.name) != recorded.names_in(recorded_class.name))
    notices_.push_back(msg("This record has another class list. The one here was kept."));

  for (Pupil pupil : recorded.pupils_in(recorded_class.name)) {
    const auto fitting = classes_.pupils_called(pupil.name, &kept);
    if (known && fitting.size() == 1) restored_as_[pupil.player] = fitting.front()->player;
    if (known && (kept.has_list || !fitting.empty() || classes_.has_player(pupil.player))) continue;
    pupil.class_name = kept.name;
    if (classes_.has_player(pupil.player)) {
      const std::string own = classes_.free_player(pupil.name, kept.name);
      restored_as_[std::exchange(pupil.player, own)] = own;
    }
    classes_.put(pupil, pupil.player);
  }
}

std::string Placer::as_restored(const std::string& player) const {
  const std::string* other = restored_as_.lookup(player);
  return other != nullptr ? *other : player;
}

// Unless the record is a later copy, it overrules only what a name decided here.
Sender& Placer::restore_sender(Sender recorded) {
  recorded.player = as_restored(recorded.player);
  Sender* known = senders_.lookup(recorded.key);
  if (known == nullptr) return senders_.add(recorded);
  const bool knows_more = recorded.settled != Settled::by_name || was_forgotten(recorded);
  if (is_later_copy_ || (known->settled == Settled::by_name && knows_more)) {
    if (known->player != recorded.player) move_games(*known, recorded.player);
    known->settled = recorded.settled;
    known->joined_from = recorded.joined_from;
  }
  return *known;
}

Message origin_of(const Record& first_game) {
  const std::string time = minute_of(first_game.started);
  const Arguments known = {
      {"player", first_game.player}, {"time", time}, {"file", first_game.sent_in}};
  return first_game.sent_in.empty() ? msg("{player} began at {time} UTC.", known)
                                    : msg("{player} began at {time} UTC, and sent {file}.", known);
}

}  // namespace hangman
