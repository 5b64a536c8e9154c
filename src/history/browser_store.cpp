#include "history/browser_store.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "history/bundles.h"
#include "history/record_formats.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string game_prefix = storage_prefix + "game.";

// A setting is stored as it is. Any other note may be long, and is compressed.
bool is_setting(const std::string& key) { return key.starts_with(setting_prefix); }

std::string storage_key_of_note(const std::string& key) {
  return storage_prefix + (is_setting(key) ? key.substr(setting_prefix.size()) : "note." + key);
}

// A game that has a key of its own.
struct LooseGame {
  std::string text;  // As stored. It is empty once the game has been erased.
  std::optional<Record> game;
  std::string folded_player;
  std::int64_t order = 0;  // Among the games of one second.

  bool is_damaged() const { return !text.empty() && !game; }
};

LooseGame loose_game_in(const std::string& key, std::string text) {
  LooseGame loose{std::move(text)};
  if (loose.text.empty()) return loose;
  try {
    const Json fields = parse_json(loose.text);
    Record game = stored_game_in(fields);
    if (fields.contains("sum") && !has_right_sum(loose.text)) fail_row();
    if (key != game_prefix + game.id) fail_row();
    if (const Json& order = member(fields, "order"); order.is_number_integer()) loose.order = order;
    loose.folded_player = folded(game.player);
    loose.game = std::move(game);
  } catch (const Error&) {
    loose.game.reset();
  }
  return loose;
}

class BrowserStore : public Store {
 public:
  explicit BrowserStore(WebStorage& storage) : storage_(storage) {}

  void each_game(const GameQuery& query, const Visitor& visit) override {
    const std::string player = folded(query.player);
    std::vector<std::pair<const Record*, std::int64_t>> games;  // With its order in its second.
    // If any order will do, the visitor may have had enough before every bundle is unpacked.
    const auto take = [&](const Record& game, std::int64_t order) {
      if (query.order == Order::any) return visit(game);
      games.emplace_back(&game, order);
      return true;
    };
    for (const auto& [key, loose] : loose_games()) {
      if (!loose.game || (!player.empty() && loose.folded_player != player)) continue;
      if (!query.list_id.empty() && loose.game->list_id != query.list_id) continue;
      if (!take(*loose.game, loose.order)) return;
    }
    if (!query.may_skip_homework)
      bundles_.each_game(query, [&](const Record& game) { return take(game, INT64_MAX); });

    merge_sort(games, [](const auto& a, const auto& b) {
      const int time = a.first->placed.compare(b.first->placed);
      return time != 0 ? time < 0 : a.second < b.second;
    });
    if (query.order == Order::newest_first) std::reverse(games.begin(), games.end());
    for (const auto& [game, order] : games)
      if (!visit(*game)) return;
  }

  // It is fetched afresh, since another tab may be playing the same game.
  std::optional<Record> game(const std::string& id, const std::string& list_id) override {
    const std::string key = game_prefix + id;
    if (LooseGame loose = loose_game_in(key, storage_.get(key)); loose.game) return loose.game;
    return bundles_.game(id, list_id);
  }

  void each_homework(const std::function<void(const PlayedHomework&)>& visit) override {
    std::vector<PlayedHomework> homeworks = bundles_.homeworks();
    for (const auto& [key, loose] : loose_games())
      if (loose.game && is_ended_homework(*loose.game))
        homeworks.push_back(homework_in(*loose.game));
    // A browser lists its keys in an order of its own, which must not show in a report.
    merge_sort(homeworks, [](const PlayedHomework& a, const PlayedHomework& b) {
      return std::tie(a.list, a.list_id) < std::tie(b.list, b.list_id);
    });
    for (const PlayedHomework& homework : homeworks) visit(homework);
  }

  std::string note(const std::string& key) override {
    std::string stored = storage_.get(storage_key_of_note(key));
    if (stored.empty() || is_setting(key)) return stored;
    try {
      const Json fields = parse_json(stored);
      std::string json = storage_.expanded(text_member(fields, "json"));
      if (json.empty()) fail_row();
      if (fields.contains("sum") && member(fields, "sum") != sum_of(json)) fail_row();
      return json;
    } catch (const Error&) {
      return "damaged";
    }
  }

  std::vector<std::string> note_keys(const std::string& prefix) override {
    const std::string start = storage_key_of_note(prefix);
    const auto key_of = [&](const auto& item) { return prefix + item.key.substr(start.size()); };
    return mapped(storage_.items(start), key_of);
  }

  // A browser has no lock to wait for. A tab's script runs to its end, and then others see its
  // work.
  void transaction(const std::function<void()>& work, Patience patience) override {
    try {
      if (patience == Patience::full) bundle_loose_homework();  // Not while a guess is waiting.
      work();
      bundles_.write();
      changes_.keep();
    } catch (...) {
      changes_.take_back();
      refresh();
      throw;
    }
  }

  void put_game(const Record& game) override {
    const std::string key = game_prefix + game.id;
    const LooseGame stored = loose_game_in(key, storage_.get(key));
    if (stored.is_damaged()) {
      changes_.set_aside(key);
      take_in(key, {});
    }
    if (!stored.game && belongs_in_bundle(game)) return bundles_.put(game);

    loose_games();  // This finds the last order.
    const bool has_its_place = stored.game && keeps_its_place(*stored.game);
    Json fields = stored_json_of(game);
    fields["order"] = has_its_place ? stored.order : last_order_ + 1;
    write_loose(key, with_sum(json_text(fields)));
  }

  void erase_game(const Record& game) override {
    const std::string key = game_prefix + game.id;
    if (!storage_.get(key).empty()) return write_loose(key, "");
    if (belongs_in_bundle(game)) bundles_.erase(game);
  }

  void put_note(const std::string& key, const std::string& json) override {
    if (json.empty() || is_setting(key)) return changes_.write(storage_key_of_note(key), json);
    const std::string text =
        json_text({{"json", storage_.compressed(json)}, {"sum", sum_of(json)}});
    if (changes_.try_to_write(storage_key_of_note(key), text)) return;
    bundles_.write();  // Games that have been erased may make room.
    changes_.write(storage_key_of_note(key), text);
  }

  void set_aside_note(const std::string& key) override {
    changes_.set_aside(storage_key_of_note(key));
  }

  void erase_damaged_part_of(const PlayedHomework& homework,
                             std::span<const std::string> players) override {
    bundles_.erase_damaged(homework, players);
  }

  void refresh() override {
    is_stale_ = true;
    bundles_.refresh();
  }

  std::vector<Message> damage() const override {
    std::vector<Message> found = bundles_.damage();
    const std::size_t games = count_with(loose_, [](auto& it) { return it.value.is_damaged(); });
    if (games > 0)
      found.push_back(msg_plural(games, "{count} saved game is damaged, and is in no report.",
                                 "{count} saved games are damaged, and are in no report."));
    return found;
  }

 private:
  const HashTable<std::string, LooseGame>& loose_games() {
    if (!is_stale_) return loose_;
    std::vector<WebStorage::Item> items = storage_.items(game_prefix);
    HashTable<std::string, LooseGame> before = std::exchange(loose_, {});
    for (WebStorage::Item& item : items) {
      // A text that is as it was need not be read again.
      const LooseGame* known = before.lookup(item.key);
      const bool is_same = known != nullptr && known->text == item.text;
      take_in(item.key, is_same ? std::move(before[item.key]) : loose_game_in(item.key, item.text));
    }
    is_stale_ = false;
    return loose_;
  }

  void take_in(const std::string& key, LooseGame loose) {
    last_order_ = std::max(last_order_, loose.order);
    loose_[key] = std::move(loose);
  }

  void write_loose(const std::string& key, const std::string& text) {
    changes_.write(key, text);
    take_in(key, loose_game_in(key, text));
  }

  // Version 1.1 gave handed-in games a key each.
  void bundle_loose_homework() {
    bundles_.renew_old_ones();
    std::vector<std::string> keys;
    for (const auto& [key, loose] : loose_games()) {
      if (!loose.game || !belongs_in_bundle(*loose.game)) continue;
      bundles_.put(*loose.game);
      keys.push_back(key);
    }
    if (keys.empty()) return;
    const auto erase_keys = [&] {
      for (const std::string& key : keys) write_loose(key, "");
    };
    try {
      bundles_.write();
      erase_keys();
    } catch (const Error&) {
      // Those keys have filled the storage, so there is room for their bundles only once they go.
      erase_keys();
      bundles_.write();
    }
  }

  WebStorage& storage_;
  StorageChanges changes_{storage_};
  Bundles bundles_{storage_, changes_};
  HashTable<std::string, LooseGame> loose_;  // By key. A copy, as of the last refresh.
  std::int64_t last_order_ = 0;
  bool is_stale_ = true;
};

// The storage is the first base, so that it is made before the store that uses it.
struct MemoryStore : private MemoryStorage, BrowserStore {
  MemoryStore() : BrowserStore(static_cast<MemoryStorage&>(*this)) {}
};

}  // namespace

std::unique_ptr<Store> browser_store(WebStorage& storage) {
  return std::make_unique<BrowserStore>(storage);
}

std::unique_ptr<Store> memory_store() { return std::make_unique<MemoryStore>(); }

}  // namespace hangman
