#include "history/game_index.h"

#include <algorithm>
#include <charconv>

#include "algorithms/sort.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// In the order in which `add` reads them.
constexpr const char* index_columns =
    "game.id game.player sender game.mode game.day game.set_size game.list game.list_id game.word "
    "game.rules game.lives game.guesses game.misses game.hints game.clues game.outcome "
    "game.player_id game.started game.placed order open";

// An empty cell is 0.
template <typename Number>
Number number_in(std::string_view cell) {
  Number value = 0;
  const auto read = std::from_chars(cell.data(), cell.data() + cell.size(), value);
  if (!cell.empty() && (read.ec != std::errc() || value < 0)) fail_row();
  return value;
}

bool is_before(const GameIndex::Entry* a, const GameIndex::Entry* b) {
  const int time = a->placed.compare(b->placed);
  return time != 0 ? time < 0 : a->order < b->order;
}

}  // namespace

GameIndex::GameIndex(Storage& storage) {
  rows_.push_back(storage.table(std::string(game_key_prefix), index_columns));
  for (const std::string_view row : split(rows_.back(), '\n')) {
    if (row.empty()) continue;
    try {
      in_order_.push_back(&add(row));
    } catch (const Error&) {
      storage.mark_damaged(std::string(split(row, '\t').front()));
    }
  }
  merge_sort(in_order_, is_before);
  for (Entry* entry : in_order_) settle_spelling(entry->game.player);
}

void GameIndex::update(const std::string& key, const std::string& json, bool is_new) {
  Entry& entry = add(rows_.emplace_back(table_row(key, json, index_columns)));
  settle_spelling(entry.game.player);
  if (!is_new)
    std::erase_if(in_order_, [&](const Entry* it) { return it->game.id == entry.game.id; });
  const std::size_t place = binary_search(in_order_, &entry, is_before);
  in_order_.insert(in_order_.begin() + static_cast<std::ptrdiff_t>(place), &entry);
}

GameIndex::Entry& GameIndex::add(std::string_view row) {
  const auto text = [&] { return take_until(row, '\t'); };
  const auto number = [&] { return number_in<int>(text()); };
  const auto lives = [&] {
    const auto rule_set = named<RuleSet>(text());
    return checked_rules(rule_set, number()).lives();
  };
  const std::string_view key = text();
  Entry entry{.game = {.id = text(),
                       .player = text(),
                       .sender = text(),
                       .mode = named<Mode>(text()),
                       .day = text(),
                       .set_size = number(),
                       .list = text(),
                       .list_id = text(),
                       .word = text(),
                       .lives = lives(),
                       .guesses = number(),
                       .misses = number(),
                       .hints = number(),
                       .clues = number(),
                       .outcome = named<Outcome>(text())},
              .player_id = text()};
  const std::string_view started = text();
  entry.placed = std::max(started, text());
  entry.order = number_in<std::int64_t>(text());
  entry.open = text() == "true" && entry.game.outcome == Outcome::draw;
  if (!is_possible(entry.game) || key.substr(game_key_prefix.size()) != entry.game.id) fail_row();
  last_order_ = std::max(last_order_, entry.order);
  return all_.emplace_back(entry);
}

void GameIndex::settle_spelling(std::string_view& player) {
  auto [spelling, is_new] = spellings_.insert(player);
  if (is_new) spelling = by_folded_name_.insert(folded(player), player).first;
  player = spelling;
}

std::string_view GameIndex::spelling(std::string_view player) const {
  const std::string_view* known = by_folded_name_.lookup(folded(player));
  return known != nullptr ? *known : player;
}

std::vector<const GameIndex::Entry*> GameIndex::entries(std::string_view player) const {
  const std::string_view name = spelling(player);
  std::vector<const Entry*> chosen;
  for (const Entry* entry : in_order_)
    if (player.empty() || entry->game.player == name) chosen.push_back(entry);
  return chosen;
}

}  // namespace hangman
