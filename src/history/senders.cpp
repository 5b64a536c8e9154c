#include "history/senders.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "history/player.h"
#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string senders_prefix = "senders.";

}  // namespace

// The number is dropped, so that "Sam (2)" in a teacher's record and "Sam" in that pupil's own next
// file are one sender.
Sender sender_of(const Record& game) {
  const std::string name(game.player_id.empty() ? game.player : without_number(game.player));
  return {hex_text(hash_text(folded(name), hash_text(game.player_id))), name, game.player_id,
          game.player};
}

Json json_of(const Sender& sender) {
  Json fields = {{"key", sender.key},
                 {"name", sender.name},
                 {"player_id", sender.player_id},
                 {"player", sender.player},
                 {"settled", name_of(sender.settled)}};
  if (!sender.joined_from.empty()) fields["joined_from"] = sender.joined_from;
  return fields;
}

Sender sender_in(const Json& fields) {
  return {tidy_member(fields, "key"),
          tidy_member(fields, "name"),
          tidy_member(fields, "player_id"),
          player_name(tidy_member(fields, "player")),
          named<Sender::Settled>(tidy_member(fields, "settled")),
          names_member(fields, "joined_from")};
}

// The senders of one name share a note. With no such notes, the history has no senders yet or comes
// from version 1.1, which kept none.
Senders::Senders(History& history) : history_(history) {
  const std::vector<std::string> keys = history_.note_keys(senders_prefix);
  for (const std::string& key : keys)
    history_.read_note(key, [&](const Json& note) {
      for (const Json& fields : note) as_read_.push_back(add(sender_in(fields)));
    });
  if (keys.empty()) adopt_from_games();
}

// Version 1.1 knew its senders only by the keys in their games. Those with homework are taken to
// have been joined, because in that version two senders shared a player only if the teacher said
// so.
void Senders::adopt_from_games() {
  HashTable<std::string, Record> game_by_sender;
  history_.each_game({}, [&](const Record& game) {
    if (game.sender.empty()) return;
    Record& kept = game_by_sender[game.sender];
    if (kept.id.empty() || traits_of(game.mode).is_marked) kept = game;
  });
  for (const auto& [key, game] : game_by_sender) {
    Sender sender = sender_of(game);
    // The key is made from the name as it was typed, so another key means a rename since then.
    if (sender.key != key) sender.name.clear();
    sender.key = key;
    if (traits_of(game.mode).is_marked) sender.settled = Sender::Settled::joined;
    add(std::move(sender));
  }
}

std::vector<Sender*> Senders::of_player(std::string_view player) {
  const std::string wanted = name_key(player);
  HashTable<std::string, bool> is_them;  // By spelling, since a key for each sender would be slow.
  std::vector<Sender*> found;
  for (Sender& sender : senders_) {
    auto [answer, is_new] = is_them.insert(sender.player);
    if (is_new) answer = name_key(sender.player) == wanted;
    if (answer) found.push_back(&sender);
  }
  return found;
}

Sender& Senders::add(Sender sender) {
  Sender& added = senders_.emplace_back(std::move(sender));
  by_key_[added.key] = &added;
  by_name_[loose_name_key(added.name)].push_back(&added);
  return added;
}

// Only the notes that have changed are written.
std::string Senders::save() {
  HashTable<std::string, std::string> changed;  // A name as typed, by its folded form.
  for (std::size_t i = 0; i < senders_.size(); ++i)
    if (i >= as_read_.size() || senders_[i] != as_read_[i])
      changed[folded(senders_[i].name)] = senders_[i].name;
  std::string written;
  for (const auto& [key, name] : changed) {
    Json note = Json::array();
    for (const Sender* it : called(name))
      if (!it->player.empty() && folded(it->name) == key) note.push_back(json_of(*it));
    history_.set_note(senders_prefix + key, note.empty() ? "" : json_text(note));
    written += key + json_text(note);
  }
  as_read_ = all();
  return written;
}

}  // namespace hangman
