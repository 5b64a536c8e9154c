#include "history/page_store.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "algorithms/sort.h"
#include "history/export.h"
#include "history/game_json.h"
#include "history/verify.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The number is the format's version. Keys of any other are left alone.
const std::string key_prefix = "hangman.1.";
const std::string held_key = key_prefix + "held";
const std::string preferences_prefix = key_prefix + "preferences.";
const std::string note_prefix = "note.";  // After `key_prefix`.

std::string game_key(std::string_view id) { return std::string(game_key_prefix).append(id); }
std::string preferences_key(std::string_view player) { return preferences_prefix + folded(player); }

std::optional<Record> copy_of(const Record* game) {
  return game != nullptr ? std::optional(*game) : std::nullopt;
}

}  // namespace

std::optional<PageStore::Saved> PageStore::read(Storage& storage, const std::string& key) {
  std::optional<Saved> found;
  storage.read(key, [&](const Json& fields) {
    Saved game{{record_of(member(fields, "game")), text_member(fields, "clue", "")}};
    game.record.source = text_member(fields, "source", "");
    game.record.sender = text_member(fields, "sender", "");
    game.open = member(fields, "open") == true && game.record.outcome == Outcome::draw;
    if (const Json& order = member(fields, "order"); order.is_number_integer()) game.order = order;
    found = std::move(game);
  });
  return found;
}

std::string PageStore::json(const Saved& game) {
  Json fields = {{"order", game.order}, {"open", game.open}, {"game", json_of(game.record)}};
  if (game.open && !game.clue.empty()) fields["clue"] = game.clue;
  if (!game.record.source.empty()) fields["source"] = game.record.source;
  if (!game.record.sender.empty()) fields["sender"] = game.record.sender;
  return json_text(fields);
}

GameIndex& PageStore::index() {
  if (std::exchange(index_is_stale_, false)) index_.emplace(shared_);
  return *index_;
}

void PageStore::save(const Record& record) {
  const std::string key = game_key(record.id);
  const std::optional<Saved> stored = read(shared_, key);
  if (!stored && Bundles::is_for(record)) return save_bundled(record);
  const std::optional<Saved> held = read(tab_, held_key);
  const bool is_held = held && held->record.id == record.id;

  Saved game{{record, is_held ? held->clue : ""}, is_held && record.outcome == Outcome::draw};
  game.record.player = index().spelling(stored ? stored->record.player : record.player);
  if (stored) {
    game.record.player_id = stored->record.player_id;
    game.record.placed = stored->open ? "" : stored->record.placed;
  }
  game.order = stored && !stored->open ? stored->order : index().last_order() + 1;
  if (game.record.placed.empty()) place(game.record);

  const std::string text = json(game);
  shared_.write(key, text);
  index().update(key, text, !stored);
  if (game.open) write_held(game, game.order);
  if (is_held && !game.open) let_go();
}

void PageStore::save_bundled(Record record) {
  atomically([&] {
    if (const Record* stored = bundles_.lookup(record.id, homework_in(record))) {
      record.player = stored->player;
      record.placed = stored->placed;
    }
    bundles_.put(std::move(record));
  });
}

// Version 1.1 gave handed-in games a key each, which may have left no room for anything else.
void PageStore::bundle_loose_homework() {
  for (const GameIndex::Entry* entry : index().entries("")) {
    if (entry->game.sender.empty() || !traits_of(entry->game.mode).is_marked) continue;
    std::optional<Record> game = loose_game(entry->game.id);
    if (!game || !Bundles::is_for(*game)) continue;
    shared_.write(game_key(game->id), "");
    bundles_.put(std::move(*game));
    index_is_stale_ = true;
  }
}

// A game that is played here goes after the player's others, even if it was started before them.
void PageStore::place(Record& record) {
  record.placed = record.started;
  for (const GameIndex::Entry* entry : index().entries(record.player)) {
    if (entry->placed > record.placed) record.placed = entry->placed;
    if (record.player_id.empty() && entry->game.sender.empty()) record.player_id = entry->player_id;
  }
  if (record.player_id.empty()) record.player_id = record.id;
}

std::optional<Record> PageStore::loose_game(std::string_view id) {
  const std::optional<Saved> game = read(shared_, game_key(id));
  return game && !game->open ? std::optional(game->record) : std::nullopt;
}

std::optional<Record> PageStore::game(const std::string& id) {
  if (std::optional<Record> game = loose_game(id)) return game;
  return copy_of(bundles_.lookup(id));
}

std::optional<Record> PageStore::earlier_copy(const Record& record) {
  std::optional<Record> game = loose_game(record.id);
  if (game || !traits_of(record.mode).is_marked) return game;
  return copy_of(bundles_.lookup(record.id, homework_in(record)));
}

void PageStore::each_in_order(std::string_view player, const SummaryVisitor& visit_loose,
                              const Visitor& visit_bundled) {
  const std::vector<const Record*> bundled = bundles_.games(player);
  auto next = bundled.begin();
  for (const GameIndex::Entry* entry : index().entries(player)) {
    while (next != bundled.end() && (*next)->placed < entry->placed) visit_bundled(**next++);
    if (!entry->open) visit_loose(entry->game);
  }
  while (next != bundled.end()) visit_bundled(**next++);
}

void PageStore::each(std::string_view player, const Visitor& visit) {
  const auto visit_loose = [&](const Summary& summary) {
    std::optional<Record> record = loose_game(summary.id);
    if (!record) return;
    record->player = summary.player;
    visit(*record);
  };
  each_in_order(player, visit_loose, visit);
}

void PageStore::each_summary(std::string_view player, const SummaryVisitor& visit) {
  each_in_order(player, visit, [&](const Record& game) { visit(summary_of(game)); });
}

std::vector<PlayedHomework> PageStore::homeworks() {
  std::vector<PlayedHomework> homeworks = bundles_.homeworks();
  for (const GameIndex::Entry* entry : index().entries("")) {
    const auto has_it = [&](const PlayedHomework& homework) { return homework.has(entry->game); };
    if (!traits_of(entry->game.mode).is_marked || any(homeworks, has_it)) continue;
    if (const auto game = loose_game(entry->game.id)) homeworks.push_back(homework_in(*game));
  }
  merge_sort(homeworks, [](const PlayedHomework& a, const PlayedHomework& b) {
    return std::tie(a.placed, a.list, a.list_id) < std::tie(b.placed, b.list, b.list_id);
  });
  return homeworks;
}

std::vector<Record> PageStore::games_at(const PlayedHomework& homework, std::string_view player) {
  std::vector<Record> games;
  for (const GameIndex::Entry* entry : index().entries(player))
    if (homework.has(entry->game))
      if (auto game = loose_game(entry->game.id)) games.push_back(std::move(*game));
  for (const Record* game : bundles_.games(player, homework)) games.push_back(*game);
  merge_sort(games, [](const Record& a, const Record& b) { return a.placed < b.placed; });
  return games;
}

std::vector<std::string> PageStore::players() {
  HashTable<std::string_view, bool> spellings;
  for (const GameIndex::Entry* entry : index().entries("")) spellings.insert(entry->game.player);
  for (const Record* game : bundles_.games("")) spellings.insert(game->player);
  const std::string rows = shared_.table(preferences_prefix, "name");
  for (const std::string_view row : split(rows, '\n'))
    if (const std::string_view name = split(row, '\t').back(); !name.empty())
      spellings.insert(name);

  HashTable<std::string, bool> seen;
  std::vector<std::string> names;
  for (const auto& name : spellings)
    if (seen.insert(folded(name.key)).second) names.emplace_back(name.key);
  merge_sort(names, [](const auto& a, const auto& b) { return folded(a) < folded(b); });
  return names;
}

std::string PageStore::preferences(std::string_view player) {
  std::string text;
  shared_.read(preferences_key(player),
               [&](const Json& fields) { text = text_member(fields, "text"); });
  return text;
}

void PageStore::set_preferences(const std::string& player, const std::string& text) {
  shared_.write(preferences_key(player), json_text({{"name", player}, {"text", text}}));
}

std::string PageStore::note(const std::string& key) {
  std::string text;
  shared_.read(key_prefix + note_prefix + key, [&](const Json& fields) {
    text = json_text(parse_json(shared_.expanded(text_member(fields, "json"))));
  });
  return text;
}

std::vector<std::string> PageStore::note_keys(const std::string& prefix) {
  std::vector<std::string> keys = setting_keys(note_prefix + prefix);
  for (std::string& key : keys) key.erase(0, note_prefix.size());
  return keys;
}

void PageStore::set_note(const std::string& key, const std::string& text) {
  set_setting(note_prefix + key,
              text.empty() ? "" : json_text({{"json", shared_.compressed(text)}}));
}

void PageStore::atomically(const std::function<void()>& work) {
  if (shared_.is_in_transaction()) return work();
  bundles_.refresh();
  try {
    shared_.atomically([&] {
      bundle_loose_homework();
      work();
      bundles_.write();
    });
  } catch (...) {
    index_is_stale_ = true;
    bundles_.refresh();
    throw;
  }
}

void PageStore::reassign(std::span<const Record> games) {
  atomically([&] {
    for (const Record& game : games) {
      std::optional<Saved> loose = read(shared_, game_key(game.id));
      if (!loose) {
        bundles_.put(game);
        continue;
      }
      loose->record = game;
      shared_.write(game_key(game.id), json(*loose));
      index_is_stale_ = true;
    }
  });
}

void PageStore::remove(std::span<const Record> games) {
  atomically([&] {
    for (const Record& game : games) {
      shared_.write(game_key(game.id), "");
      if (Bundles::is_for(game)) bundles_.erase(game);
    }
    index_is_stale_ = true;
  });
}

void PageStore::rename(std::string_view player, const std::string& new_name) {
  index_is_stale_ = true;
  atomically([&] {
    // The new name's own games too, which take its spelling.
    for (const std::string_view name : {player, std::string_view(new_name)}) {
      for (const Record* bundled : bundles_.games(name)) {
        Record game = *bundled;
        game.player = new_name;
        bundles_.put(std::move(game));
      }
      for (const GameIndex::Entry* entry : index().entries(name)) {
        const std::string key = game_key(entry->game.id);
        std::optional<Saved> game = read(shared_, key);
        if (!game) continue;
        game->record.player = new_name;
        shared_.write(key, json(*game));
      }
    }
    std::optional<std::string> text;
    for (const std::string_view name : {player, std::string_view(new_name)})
      shared_.read(preferences_key(name), [&](const Json& it) { text = text_member(it, "text"); });
    if (!text) return;
    shared_.write(preferences_key(player), "");
    set_preferences(new_name, *text);
  });
  index_is_stale_ = true;
  rename_held(player, new_name);
}

void PageStore::forget(std::string_view player) {
  index_is_stale_ = true;
  atomically([&] {
    for (const GameIndex::Entry* entry : index().entries(player))
      shared_.write(game_key(entry->game.id), "");
    for (const Record* game : bundles_.games(player)) bundles_.erase(*game);
    shared_.write(preferences_key(player), "");
  });
  index_is_stale_ = true;
  rename_held(player, "");
}

// With no new name, their game is let go.
void PageStore::rename_held(std::string_view player, const std::string& new_name) {
  std::optional<Saved> held = read(tab_, held_key);
  if (!held || folded(held->record.player) != folded(player)) return;
  held->record.player = new_name;
  tab_.write(held_key, new_name.empty() ? "" : json(*held));
}

// The player's last game tells: it has their new name if they were renamed, and is gone if they
// were forgotten.
std::string PageStore::refresh(const std::string& player) {
  index_is_stale_ = true;
  bundles_.refresh();
  if (!index_) return player;
  const auto entries = index_->entries(player);
  if (entries.empty()) return player;
  const std::optional<Saved> game = read(shared_, game_key(entries.back()->game.id));
  std::string name = game ? game->record.player : "";
  if (folded(name) == folded(player)) return player;
  rename_held(player, name);
  return name;
}

std::string PageStore::setting(const std::string& key) {
  std::string text;
  shared_.read(key_prefix + key, [&](const Json& fields) { text = json_text(fields); });
  return text;
}

void PageStore::set_setting(const std::string& key, const std::string& json) {
  shared_.write(key_prefix + key, json);
}

std::vector<std::string> PageStore::setting_keys(const std::string& prefix) {
  std::vector<std::string> keys;
  const std::string rows = shared_.table(key_prefix + prefix, "");
  for (const std::string_view row : split(rows, '\n'))
    if (!row.empty()) keys.emplace_back(split(row, '\t').front().substr(key_prefix.size()));
  return keys;
}

void PageStore::hold(const OpenGame& game) {
  const std::optional<Saved> stored = read(shared_, game_key(game.record.id));
  write_held(game, stored ? stored->order : 0);
  // Any other word can be dealt again, so it is not shared before the first move.
  if (deals(game.record.mode, Dealing::by_friend) && !stored) save(game.record);
}

void PageStore::write_held(const OpenGame& game, std::int64_t order) {
  const bool is_shared = !shared_.is_waiting(game_key(game.record.id));
  tab_.write(held_key, json({game, true, is_shared ? order : 0}));
}

void PageStore::let_go() { tab_.write(held_key, ""); }

std::optional<OpenGame> PageStore::held_game() {
  const std::optional<Saved> held = read(tab_, held_key);
  if (!held) return std::nullopt;
  const std::optional<Saved> shared = read(shared_, game_key(held->record.id));
  const bool is_gone = shared ? !shared->open : held->order != 0;
  if (is_gone) return std::nullopt;
  // The shared copy falls behind when the storage is full.
  const bool is_behind = !shared || shared->record.guesses.size() < held->record.guesses.size();
  const Saved& game = is_behind ? *held : *shared;
  if (!can_go_on(game.record)) return std::nullopt;
  return game;
}

std::optional<OpenGame> PageStore::latest_open(const Fits& fits) {
  auto latest_first = index().entries("");
  std::reverse(latest_first.begin(), latest_first.end());
  for (const GameIndex::Entry* entry : latest_first) {
    if (!entry->open) continue;
    const std::optional<Saved> game = read(shared_, game_key(entry->game.id));
    if (game && game->open && fits(game->record) && can_go_on(game->record)) return *game;
  }
  return std::nullopt;
}

}  // namespace hangman
