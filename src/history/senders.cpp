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

std::string note_key_for(std::string_view name) { return senders_prefix + folded(name); }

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

std::vector<Sender> senders_in(History& history) {
  Senders senders(history);
  std::vector<Sender> copies;
  for (const Sender* sender : senders.all()) copies.push_back(*sender);
  return copies;
}

// Saving always writes the note for senders with no name, even if it is empty. If that note is
// missing, the history has no senders yet or comes from version 1.1, which kept no notes.
Senders::Senders(History& history) : history_(history) {
  if (namesakes(senders_prefix).note.empty()) adopt_from_games();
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
    if (lookup(sender.key, sender.name) == nullptr) add(std::move(sender));
  }
}

Senders::Namesakes& Senders::namesakes(const std::string& note_key) {
  for (Namesakes& it : read_)
    if (it.note_key == note_key) return it;
  Namesakes& it = read_.emplace_back(Namesakes{note_key});
  history_.read_note(note_key, [&](const Json& note) {
    std::deque<Sender> senders;
    for (const Json& fields : note) senders.push_back(sender_in(fields));
    it = {note_key, json_text(note), std::move(senders)};
  });
  return it;
}

std::vector<Sender*> Senders::all() {
  if (!std::exchange(has_read_all_, true))
    for (const std::string& key : history_.note_keys(senders_prefix)) namesakes(key);
  std::vector<Sender*> senders;
  for (Namesakes& it : read_)
    for (Sender& sender : it.senders) senders.push_back(&sender);
  return senders;
}

std::vector<Sender*> Senders::called(const std::string& name) {
  std::vector<Sender*> senders;
  for (Sender& sender : namesakes(note_key_for(name)).senders) senders.push_back(&sender);
  return senders;
}

std::vector<Sender*> Senders::of_player(std::string_view player) {
  const std::string name = folded(player);
  std::vector<Sender*> senders = all();
  std::erase_if(senders, [&](const Sender* sender) { return folded(sender->player) != name; });
  return senders;
}

Sender* Senders::lookup(const std::string& key) {
  for (Sender* sender : all())
    if (sender->key == key) return sender;
  return nullptr;
}

Sender* Senders::lookup(const std::string& key, const std::string& name) {
  for (const std::string& known_as : {name, std::string()})
    for (Sender* sender : called(known_as))
      if (sender->key == key) return sender;
  return nullptr;
}

Sender& Senders::add(Sender sender) {
  return namesakes(note_key_for(sender.name)).senders.emplace_back(std::move(sender));
}

void Senders::save() {
  if (!any(read_, [](const Namesakes& it) { return !it.senders.empty(); })) return;
  for (Namesakes& it : read_) {
    Json senders = Json::array();
    for (const Sender& sender : it.senders)
      if (!sender.player.empty()) senders.push_back(json_of(sender));
    const bool is_needed = !senders.empty() || it.note_key == senders_prefix;
    const std::string note = is_needed ? json_text(senders) : "";
    if (std::exchange(it.note, note) != note) history_.set_note(it.note_key, note);
  }
}

}  // namespace hangman
