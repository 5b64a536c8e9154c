#include "history/bundles.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/sort.h"
#include "history/game_json.h"
#include "history/game_rows.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

constexpr std::string_view bundle_prefix = "hangman.1.bundle.";

std::string bundle_key(std::string_view lines) {
  return fmt::format("{}{:016x}", bundle_prefix, hash_text(lines));
}

// A row is the misses and the outcome, the cells of a pasted result, and then what the teacher's
// history adds to those.
std::string bundle_lines(std::span<const Record* const> games) {
  std::string lines;
  GameRow before;
  std::int64_t time = 0;
  for (const Record* game : games) {
    GameRow row = row_of(*game, time);
    row.insert(row.begin(), {std::to_string(game->misses), std::string(name_of(game->outcome))});
    row.insert(row.end(), {game->placed == game->started ? "" : game->placed, game->player,
                           game->sender, game->sent_in, std::string(name_of(game->mode)),
                           std::to_string(game->alphabet_version)});
    lines += line_of(row, before);
    before = std::move(row);
  }
  return lines;
}

std::vector<Record> games_in_bundle(std::string_view lines) {
  std::vector<Record> games;
  GameRow row(2 + cells_of_a_game + 6);
  const auto added = std::span(row).last(6);
  std::int64_t time = 0;
  while (!lines.empty()) {
    read_line_into(row, take_until(lines, '\n'));
    Record& game = games.emplace_back(game_in_row(std::span(row).subspan(2), time));
    game.misses = count_in_cell(row[0]);
    game.outcome = named<Outcome>(row[1]);
    if (!added[0].empty()) game.placed = added[0];
    game.player = added[1];
    game.sender = added[2];
    game.sent_in = added[3];
    game.mode = named<Mode>(added[4]);
    game.alphabet_version = count_in_cell(added[5]);
    if (!is_possible(summary_of(game))) fail_row();
  }
  return games;
}

std::vector<const Record*> oldest_first(std::vector<const Record*> games) {
  merge_sort(games, [](const Record* a, const Record* b) { return a->placed < b->placed; });
  return games;
}

}  // namespace

bool Bundles::is_for(const Record& game) {
  return traits_of(game.mode).is_marked && !game.sender.empty() && game.source.empty();
}

std::string Bundles::tag_of(std::string_view player) {
  auto [tag, is_new] = tags_.insert(std::string(player));
  if (is_new && !player.empty()) tag = hex_text(hash_text(folded(player)));
  return tag;
}

Bundles::Kept& Bundles::Bundle::slot_for(const std::string& id) {
  const auto [index, is_new] = by_id.insert(id, games.size());
  return is_new ? games.emplace_back() : games[index];
}

std::deque<Bundles::Bundle>& Bundles::bundles() {
  if (!std::exchange(is_stale_, false)) return bundles_;
  std::deque<Bundle> before = std::exchange(bundles_, {});
  const std::string rows =
      storage_.table(std::string(bundle_prefix), "list list_id set_size list_file placed players");
  for (std::string_view rest = rows; !rest.empty();) {
    std::string_view row = take_until(rest, '\n');
    const auto cell = [&] { return std::string(take_until(row, '\t')); };
    const std::string key = cell();
    const PlayedHomework homework{cell(), cell(), whole_number(cell()).value_or(0), cell(), cell()};
    if (homework.placed.empty()) {
      storage_.mark_damaged(key);
      continue;
    }
    Bundle& bundle = bundle_for(homework);
    bundle.keys.push_back(key);
    bundle.player_tags += cell();
  }
  // The same keys hold the same games, which need not be unpacked again.
  for (Bundle& bundle : bundles_)
    for (Bundle& old : before)
      if (old.keys == bundle.keys && !old.is_changed) std::swap(bundle, old);
  return bundles_;
}

Bundles::Bundle& Bundles::bundle_for(const PlayedHomework& homework) {
  for (Bundle& bundle : bundles())
    if (bundle.homework.list_id == homework.list_id && bundle.homework.list == homework.list &&
        bundle.homework.set_size == homework.set_size)
      return bundle;
  return bundles_.emplace_back(Bundle{homework});
}

Bundles::Bundle& Bundles::unpacked(Bundle& bundle) {
  if (std::exchange(bundle.is_unpacked, true)) return bundle;
  for (const std::string& key : bundle.keys)
    storage_.read(key, [&](const Json& fields) {
      const std::string lines = storage_.expanded(text_member(fields, "games"));
      if (!key.starts_with(bundle_key(lines))) fail_row();
      for (Record& game : games_in_bundle(lines)) {
        Kept& kept = bundle.slot_for(game.id);
        if (game.guesses.size() < kept.game.guesses.size()) continue;
        kept.player_tag = tag_of(game.player);
        kept.game = std::move(game);
      }
    });
  return bundle;
}

std::vector<PlayedHomework> Bundles::homeworks() {
  std::vector<PlayedHomework> homeworks;
  for (const Bundle& bundle : bundles())
    if (!bundle.keys.empty()) homeworks.push_back(bundle.homework);
  return homeworks;
}

void Bundles::gather(Bundle& bundle, const std::string& player_tag,
                     std::vector<const Record*>& games) {
  if (!bundle.is_changed && !search_text(bundle.player_tags, player_tag)) return;
  for (const Kept& kept : unpacked(bundle).games)
    if (player_tag.empty() ? !kept.player_tag.empty() : kept.player_tag == player_tag)
      games.push_back(&kept.game);
}

std::vector<const Record*> Bundles::games(std::string_view player) {
  std::vector<const Record*> games;
  for (Bundle& bundle : bundles()) gather(bundle, tag_of(player), games);
  return oldest_first(std::move(games));
}

std::vector<const Record*> Bundles::games(std::string_view player, const PlayedHomework& homework) {
  std::vector<const Record*> games;
  gather(bundle_for(homework), tag_of(player), games);
  return oldest_first(std::move(games));
}

const Record* Bundles::lookup(const std::string& id, const PlayedHomework& homework) {
  const Bundle& bundle = unpacked(bundle_for(homework));
  const std::size_t* index = bundle.by_id.lookup(id);
  if (index == nullptr || bundle.games[*index].player_tag.empty()) return nullptr;
  return &bundle.games[*index].game;
}

const Record* Bundles::lookup(const std::string& id) {
  for (const Bundle& bundle : bundles())
    if (const Record* game = lookup(id, bundle.homework)) return game;
  return nullptr;
}

void Bundles::put(Record game) {
  Bundle& bundle = unpacked(bundle_for(homework_in(game)));
  bundle.is_changed = true;
  Kept& kept = bundle.slot_for(game.id);
  kept.player_tag = tag_of(game.player);
  kept.game = std::move(game);
}

void Bundles::erase(const Record& game) {
  Bundle& bundle = unpacked(bundle_for(homework_in(game)));
  bundle.is_changed = true;
  bundle.slot_for(game.id).player_tag.clear();
}

void Bundles::write() {
  for (Bundle& bundle : bundles_)
    if (bundle.is_changed) write(bundle);
}

// The old keys go first, so that a change needs no room for two copies.
void Bundles::write(Bundle& bundle) {
  const std::vector<const Record*> all = games("", bundle.homework);
  for (const std::string& key : std::exchange(bundle.keys, {})) storage_.write(key, "");
  bundle.player_tags.clear();
  if (!all.empty()) {
    HashTable<std::string, bool> tags;
    for (const Record* game : all) tags.insert(tag_of(game->player));
    for (const auto& tag : tags) bundle.player_tags += tag.key;

    const PlayedHomework& homework = bundle.homework = homework_in(*all.front());
    const std::string lines = bundle_lines(all);
    std::string& key = bundle.keys.emplace_back(bundle_key(lines));
    while (storage_.is_damaged(key)) key += '+';
    storage_.write(key, json_text({{"list", homework.list},
                                   {"list_id", homework.list_id},
                                   {"set_size", homework.set_size},
                                   {"list_file", homework.list_file},
                                   {"placed", homework.placed},
                                   {"players", bundle.player_tags},
                                   {"games", storage_.compressed(lines)}}));
  }
  bundle.is_changed = false;
}

}  // namespace hangman
