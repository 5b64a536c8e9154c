#include "history/history.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "history/browser_store.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string preferences_prefix = setting_prefix + "preferences.";

std::string preferences_in(const Json& note) { return text_member(note, "text"); }

// ".csv" and ".json5" end a file's name. The ".2" of "Unit 1.2" and the ".b" of "Unit 1.b" do not.
bool is_extension(std::string_view text) {
  if (text.size() < 3 || text.size() > 9 || text[0] != '.' || is_digit(text[1])) return false;
  return all(ascii_lower(text.substr(1)),
             [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
}

bool is_called(const std::string& list, const std::string& name) {
  return list == name || (list.starts_with(name) && is_extension(list.substr(name.size())));
}

bool is_asked_for(const Record& game, const GameQuery& query) {
  return (query.player.empty() || folded(game.player) == folded(query.player)) &&
         (query.list_id.empty() || game.list_id == query.list_id);
}

// Of the changes that are waiting, or of the damaged notes.
auto* with_key(auto& items, const std::string& key) {
  return first_with(items, [&](const auto& item) { return item.key == key; });
}

auto* with_id(auto& changes, const std::string& id) {
  return first_with(changes, [&](const auto& change) { return change.game.id == id; });
}

}  // namespace

bool GameFilter::admits(const Record& game) const {
  if (game.id == except_id || (game.is_open && !with_open_games)) return false;
  if ((mode && game.mode != *mode) || (without_homework && traits_of(game.mode).is_marked))
    return false;
  return (list_id.empty() || game.list_id == list_id) && admits_list(game.list, game.list_file);
}

bool GameFilter::admits_list(std::string_view name, std::string_view file) const {
  return list.empty() || is_called(folded(name), folded(list)) ||
         (!file.empty() && is_called(folded(file), folded(list)));
}

History::History() : History(memory_store()) {}

History::History(std::unique_ptr<Store> store, OnFailure on_failure)
    : store_(std::move(store)), on_failure_(on_failure) {}

// The games that are waiting are the newest, and stand in for their stored copies.
void History::visit_games(const GameQuery& query, const Store::Visitor& visit) {
  bool wants_more = true;
  const auto visit_waiting = [&](const GameChange& it) {
    if (wants_more && !it.is_erased && is_asked_for(it.game, query)) wants_more = visit(it.game);
  };
  const std::vector<GameChange>& waiting = waiting_.games;
  if (query.order == Order::newest_first)
    std::for_each(waiting.rbegin(), waiting.rend(), visit_waiting);
  attempt([&] {
    store_->each_game(query, [&](const Record& game) {
      if (wants_more && with_id(waiting, game.id) == nullptr) wants_more = visit(game);
      return wants_more;
    });
  });
  if (query.order != Order::newest_first)
    std::for_each(waiting.begin(), waiting.end(), visit_waiting);
}

void History::each_game(const GameFilter& filter, const std::function<void(const Record&)>& visit) {
  visit_games({filter.player, filter.list_id, Order::oldest_first, filter.without_homework},
              [&](const Record& game) {
                if (filter.admits(game)) visit(game);
                return true;
              });
}

std::vector<Record> History::games(const GameFilter& filter, std::size_t most) {
  std::vector<Record> found;
  visit_games({filter.player, filter.list_id, Order::newest_first}, [&](const Record& game) {
    if (found.size() < most && filter.admits(game)) found.push_back(game);
    return found.size() < most;
  });
  return found;
}

std::optional<Record> History::game(const std::string& id, const std::string& list_id) {
  std::optional<Record> found;
  if (const GameChange* waiting = with_id(waiting_.games, id)) {
    if (!waiting->is_erased) found = waiting->game;
  } else {
    attempt([&] { found = store_->game(id, list_id); });
  }
  return found;
}

std::vector<PlayedHomework> History::homeworks(const GameFilter& filter) {
  HashTable<std::string, PlayedHomework> by_key;
  HashTable<std::string, HashTable<std::string, bool>> players;
  const auto add = [&](const PlayedHomework& homework) {
    const std::string key = homework.key();
    PlayedHomework& known = by_key.insert(key, homework).first;
    known.placed = std::min(known.placed, homework.placed);
    for (const std::string& player : homework.players) players[key].insert(player);
  };
  attempt([&] { store_->each_homework(add); });
  for (const GameChange& it : waiting_.games)
    if (!it.is_erased && is_ended_homework(it.game)) add(homework_in(it.game));

  std::vector<PlayedHomework> found;
  for (const auto& [key, homework] : by_key) {
    if (!filter.admits_list(homework.list, homework.list_file)) continue;
    found.emplace_back(homework).players = mapped(players[key], [](auto& it) { return it.key; });
  }
  merge_sort(found, [](const auto& a, const auto& b) { return a.placed < b.placed; });
  return found;
}

std::vector<Record> History::games_at(const PlayedHomework& homework,
                                      std::span<const std::string> players) {
  std::vector<Record> found;
  visit_games({.list_id = homework.list_id, .among = players}, [&](const Record& game) {
    if (homework.has(game) && (players.empty() || contains(players, game.player)))
      found.push_back(game);
    return true;
  });
  return found;
}

std::vector<std::string> History::homework_players() {
  HashTable<std::string, bool> seen;
  for (const PlayedHomework& homework : homeworks())
    for (const std::string& player : homework.players) seen.insert(player);
  return mapped(seen, [](const auto& it) { return it.key; });
}

std::vector<std::string> History::players() {
  HashTable<std::string, bool> spellings;
  visit_games({.order = Order::any}, [&](const Record& game) {
    spellings.insert(game.player);
    return true;
  });
  for (const std::string& key : note_keys(preferences_prefix))
    read_note(key, [&](const Json& fields) { spellings.insert(tidy_member(fields, "name")); });

  HashTable<std::string, bool> seen;
  std::vector<std::string> names;
  for (const auto& spelling : spellings)
    if (seen.insert(folded(spelling.key)).second) names.push_back(spelling.key);
  merge_sort(names, [](const auto& a, const auto& b) { return folded(a) < folded(b); });
  return names;
}

std::optional<std::string> History::spelling_of(const std::string& player) {
  std::optional<std::string> spelling;
  visit_games({.player = player, .order = Order::any}, [&](const Record& game) {
    spelling = game.player;
    return false;
  });
  return spelling;
}

// The game as it is to be stored: whose it is, and where it stands among their games.
Record History::settled(Record game) {
  const std::optional<Record> stored = this->game(game.id, game.list_id);
  // Only the moves change, so that a late save does not undo a rename.
  if (stored) {
    game.player = stored->player;
    game.player_id = stored->player_id;
    game.sender = stored->sender;
    game.sent_in = stored->sent_in;
    game.placed = stored->placed;
  }
  const bool has_its_place = stored ? keeps_its_place(*stored) : !game.sender.empty();
  if (has_its_place) return game;

  // A game that is played here goes after the player's others, even if it was put aside before
  // them or the clock has been set back. It takes the `player_id` of their last game here.
  game.placed = game.started;
  visit_games({.player = game.player, .order = Order::newest_first}, [&](const Record& earlier) {
    game.player = earlier.player;
    game.placed = std::max(game.placed, earlier.placed);
    const bool gives_id = earlier.sender.empty() && !earlier.player_id.empty();
    if (gives_id && !stored) game.player_id = earlier.player_id;
    return !gives_id;
  });
  if (game.player_id.empty()) game.player_id = game.id;
  return game;
}

// A game waits behind any that are waiting already, so that they are stored in the order played.
void History::change(const GameChange& change) {
  save_what_waits();
  const bool is_next = is_in_transaction_ || waiting_.games.empty();
  if (is_next && write(change, Patience::brief)) return;
  GameChange* earlier = with_id(waiting_.games, change.game.id);
  GameChange latest{settled(change.game), change.is_erased};
  (earlier != nullptr ? *earlier : waiting_.games.emplace_back()) = std::move(latest);
}

// These two give false if the change could not be saved.
bool History::write(const GameChange& change, Patience patience) {
  const auto work = [&] {
    change.is_erased ? store_->erase_game(change.game) : store_->put_game(settled(change.game));
  };
  if (!transact(work, patience)) return false;
  std::erase_if(waiting_.games, [&](const GameChange& it) { return it.game.id == change.game.id; });
  return true;
}

bool History::write(const NoteChange& change, Patience patience) {
  DamagedNote* damaged = with_key(damaged_notes_, change.key);
  const auto work = [&] {
    if (damaged != nullptr && !damaged->is_set_aside) store_->set_aside_note(change.key);
    store_->put_note(change.key, change.json);
  };
  if (!transact(work, patience)) return false;
  if (damaged != nullptr) damaged->is_set_aside = true;
  return true;
}

void History::save_what_waits(Patience patience) {
  if (is_in_transaction_) return;
  const Waiting waiting = std::exchange(waiting_, {});
  for (const GameChange& it : waiting.games)
    if (!waiting_.games.empty() || !write(it, patience)) waiting_.games.push_back(it);
  for (const NoteChange& it : waiting.notes)
    if (!write(it, patience)) waiting_.notes.push_back(it);
}

void History::read_note(const std::string& key, const std::function<void(const Json&)>& use) {
  std::string json;
  if (const NoteChange* waiting = with_key(waiting_.notes, key))
    json = waiting->json;
  else
    attempt([&] { json = store_->note(key); });
  if (json.empty()) return;
  try {
    use(parse_json(json));
    // Another tab may have replaced it.
    std::erase_if(damaged_notes_,
                  [&](const DamagedNote& it) { return it.key == key && !it.is_set_aside; });
  } catch (const std::exception&) {
    if (with_key(damaged_notes_, key) == nullptr) damaged_notes_.push_back({key});
  }
}

std::vector<std::string> History::note_keys(const std::string& prefix) {
  std::vector<std::string> keys;
  attempt([&] { keys = store_->note_keys(prefix); });
  for (const NoteChange& it : waiting_.notes) {
    std::erase(keys, it.key);
    if (it.key.starts_with(prefix) && !it.json.empty()) keys.push_back(it.key);
  }
  return keys;
}

void History::set_note(const std::string& key, const std::string& json) {
  std::erase_if(waiting_.notes, [&](const NoteChange& it) { return it.key == key; });
  save_what_waits();
  if (!write(NoteChange{key, json}, Patience::brief)) waiting_.notes.push_back({key, json});
}

std::string History::setting(const std::string& key) {
  std::string json;
  read_note(setting_prefix + key, [&](const Json& fields) {
    if (!fields.is_object()) fail_row();
    json = json_text(fields);
  });
  return json;
}

void History::set_setting(const std::string& key, const std::string& json) {
  set_note(setting_prefix + key, json);
}

std::string History::preferences(const std::string& player) {
  return parsed_note(preferences_prefix + folded(player), preferences_in).value_or("");
}

void History::set_preferences(const std::string& player, const std::string& text) {
  set_note(preferences_prefix + folded(player), json_text({{"name", player}, {"text", text}}));
}

void History::atomically(const std::function<void()>& work) {
  if (is_in_transaction_) return work();
  store_->refresh();
  save_what_waits(Patience::full);
  run_transaction(work, Patience::full);
}

// What the work does to the changes that are waiting is taken back too, if it fails.
void History::run_transaction(const std::function<void()>& work, Patience patience) {
  const Waiting before = waiting_;
  const std::vector<DamagedNote> damaged_before = damaged_notes_;
  is_in_transaction_ = true;
  try {
    store_->transaction(work, patience);
    is_in_transaction_ = false;
  } catch (...) {
    is_in_transaction_ = false;
    waiting_ = before;
    damaged_notes_ = damaged_before;
    throw;
  }
}

void History::replace(const std::vector<Record>& games) {
  atomically([&] {
    for (const Record& game : games) {
      if (GameChange* waiting = with_id(waiting_.games, game.id)) waiting->game = game;
      if (store_->game(game.id, game.list_id)) store_->put_game(game);
    }
  });
}

// The games of the new name take its spelling too, and its preferences win.
void History::rename(const std::string& player, const std::string& new_name) {
  atomically([&] {
    std::optional<std::string> chosen;
    for (const std::string& name : {player, new_name}) {
      std::vector<Record> theirs = games({.player = name, .with_open_games = true});
      std::erase_if(theirs, [&](const Record& game) { return game.player == new_name; });
      for (Record& game : theirs) game.player = new_name;
      replace(theirs);
      if (auto text = parsed_note(preferences_prefix + folded(name), preferences_in)) chosen = text;
    }
    if (!chosen) return;
    set_note(preferences_prefix + folded(player), "");
    set_preferences(new_name, *chosen);
  });
}

void History::forget(const std::string& player) {
  atomically([&] {
    for (const Record& game : games({.player = player, .with_open_games = true})) erase(game);
    set_note(preferences_prefix + folded(player), "");
  });
}

// Gives the number of games.
std::size_t History::erase_games_at(const PlayedHomework& homework,
                                    std::span<const std::string> players) {
  std::vector<Record> games;
  atomically([&] {
    if (!players.empty()) games = games_at(homework, players);
    for (const Record& game : games) erase(game);
    store_->erase_damaged_part_of(homework, players);
  });
  return games.size();
}

// Gives false if the work failed and the history carries on without it.
bool History::attempt(const std::function<void()>& work, Patience patience) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    if (is_in_transaction_ || on_failure_ == OnFailure::stop) throw;
    const bool will_pass =
        patience == Patience::brief && dynamic_cast<const StoreBusy*>(&error) != nullptr;
    if (!will_pass && failure_.empty())
      failure_ = msg("games are not being saved: {reason}", {{"reason", error.message()}});
    return false;
  }
}

// The same for a change, which gets a transaction of its own unless it is part of one.
bool History::transact(const std::function<void()>& work, Patience patience) {
  return attempt([&] { is_in_transaction_ ? work() : run_transaction(work, patience); }, patience);
}

std::vector<Message> History::damage() const {
  std::vector<Message> found = store_->damage();
  for (const DamagedNote& note : damaged_notes_) {
    const Message what = contents_of_note(note.key);
    const Message sentence =
        note.is_set_aside ? msg("A damaged copy has been set aside: {what}.", {{"what", what}})
                          : msg("Damaged, and not in use: {what}.", {{"what", what}});
    if (!any(found, [&](const Message& it) { return it.english() == sentence.english(); }))
      found.push_back(sentence);
  }
  return found;
}

std::vector<Message> History::take_warnings() {
  std::vector<Message> warnings = damage();
  if (!failure_.empty()) warnings.push_back(failure_);
  std::erase_if(warnings, [&](const Message& it) { return contains(told_, it.english()); });
  for (const Message& warning : warnings) told_.push_back(warning.english());
  return warnings;
}

Message contents_of_note(std::string_view key) {
  if (key == "class") return msg("the class list");
  if (key.starts_with("senders.")) return msg("the record of who is who");
  if (key.starts_with("words.")) return msg("a homework's clues");
  if (key.starts_with("rulings.")) return msg("a homework's accepted answers");
  if (key.starts_with("list.") || key.starts_with("made.")) return msg("one of your lists");
  if (key.starts_with(setting_prefix + "draft")) return msg("the list that you were making");
  return msg("a saved choice");
}

}  // namespace hangman
