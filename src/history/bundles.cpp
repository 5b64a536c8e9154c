#include "history/bundles.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "algorithms/sort.h"
#include "history/record_formats.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string bundle_prefix = storage_prefix + "bundle.";

std::string bundle_key(std::string_view lines) {
  return bundle_prefix + hex_text(hash_text(lines));
}

// A bundle lists its players by these tags. So the page can find one player's games as it opens
// without unpacking a whole year's homework, which would add about a second.
constexpr std::size_t tag_size = 16;
std::string tag_of(std::string_view player) { return hex_text(hash_text(folded(player))); }

std::string tags_of(const std::vector<Record>& games) {
  std::string tags;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (i > 0 && games[i].player == games[i - 1].player) continue;
    const std::string tag = tag_of(games[i].player);
    if (!search_text(tags, tag)) tags += tag;
  }
  return tags;
}

std::size_t count_absent(std::string_view tags, std::string_view others) {
  std::size_t absent = 0;
  for (std::size_t at = 0; at < tags.size(); at += tag_size)
    if (!search_text(others, tags.substr(at, tag_size))) ++absent;
  return absent;
}

// As much of an object as can be read, so that a value that is cut short still names its homework.
Json readable_members(const std::string& text) {
  Json members = Json::object();
  std::string name;
  const auto take = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth == 1 && event == Json::parse_event_t::key) name = value;
    if (depth == 1 && event == Json::parse_event_t::value) members[name] = value;
    return depth <= 1;
  };
  std::ignore = Json::parse(text, take, /*allow_exceptions=*/false);
  return members;
}

}  // namespace

bool belongs_in_bundle(const Record& game) {
  return is_ended_homework(game) && !game.sender.empty() && game.source.empty();
}

// The games stay packed.
Bundles::Bundle Bundles::bundle_in(WebStorage::Item value) {
  const Json fields = readable_members(value.text);
  const auto text = [&](const char* name, const std::string& otherwise = "") {
    return member(fields, name).is_string() ? text_member(fields, name) : otherwise;
  };
  const Json& size = member(fields, "set_size");
  const PlayedHomework homework{tidy(text("list", "?")), text("list_id", value.key),
                                size.is_number_unsigned() ? size.get<int>() : 0,
                                tidy(text("list_file")), tidy(text("placed"))};
  return {{std::move(value)}, homework, text("players"), text("games")};
}

std::vector<Bundles::Bundle>& Bundles::bundles() {
  if (!is_stale_) return bundles_;
  std::vector<WebStorage::Item> values = storage_.items(bundle_prefix);
  std::vector<Bundle> before = std::exchange(bundles_, {});
  for (WebStorage::Item& value : values) {
    // A value that is as it was need not be read again.
    const auto known = linear_search(before, [&](const Bundle& it) {
      return it.state != State::changed && it.values.size() == 1 && it.values.front() == value;
    });
    add(known ? std::move(before[*known]) : bundle_in(std::move(value)));
  }
  is_stale_ = false;
  return bundles_;
}

// Two sound bundles of one homework become one. Of two copies of a game, the longer is kept.
void Bundles::add(Bundle bundle) {
  for (Bundle& twin : bundles_) {
    if (!twin.homework.is(bundle.homework)) continue;
    unpack(twin);
    unpack(bundle);
    if (twin.state == State::damaged || bundle.state == State::damaged) continue;
    if (!twin.homework.is(bundle.homework)) continue;  // Unpacking has corrected a damaged name.
    for (const auto& [id, game] : bundle.games) {
      std::optional<Record>& kept = twin.games[id];
      if (!kept || kept->guesses.size() <= game->guesses.size()) kept = game;
    }
    twin.values.push_back(bundle.values.front());
    twin.player_tags += bundle.player_tags;
    return;
  }
  bundles_.push_back(std::move(bundle));
}

// The hash covers the games alone, so they overrule the members that stand before them.
std::string Bundles::checked_lines(Bundle& bundle) try {
  std::string lines = storage_.expanded(bundle.packed);
  const std::string key = bundle_key(lines);
  const WebStorage::Item& value = bundle.values.front();
  if (lines.empty() || !(value.key.starts_with(key) || search_text(value.text, key))) fail_row();
  std::string_view rest = lines;
  bundle.homework = homework_in(games_in_bundle(take_until(rest, '\n')).at(0));
  bundle.state = State::checked;
  return lines;
} catch (const std::exception&) {
  bundle.state = State::damaged;
  return "";
}

void Bundles::unpack(Bundle& bundle) try {
  if (bundle.state > State::checked) return;
  std::vector<Record> games = games_in_bundle(checked_lines(bundle));
  if (bundle.state == State::damaged) return;
  bundle.player_tags = tags_of(games);
  for (Record& game : games) bundle.games[game.id] = std::move(game);
  bundle.state = State::unpacked;
} catch (const Error&) {
  bundle.state = State::damaged;
}

void Bundles::each_game(const GameQuery& query, const Store::Visitor& visit) {
  const std::string player = folded(query.player);
  const std::string tag = player.empty() ? "" : tag_of(player);
  HashTable<std::string, std::string> folded_names;  // Folding a name for each game would be slow.
  for (Bundle& bundle : bundles()) {
    if (!query.list_id.empty() && bundle.homework.list_id != query.list_id) continue;
    const bool has_tags = bundle.state != State::changed && !bundle.player_tags.empty();
    if (has_tags && !search_text(bundle.player_tags, tag)) continue;
    unpack(bundle);
    for (const auto& [id, game] : bundle.games) {
      if (!game) continue;
      auto [name, is_new] = folded_names.insert(game->player);
      if (is_new) name = folded(game->player);
      if ((player.empty() || name == player) && !visit(*game)) return;
    }
  }
}

const Record* Bundles::game(const std::string& id, const std::string& list_id) {
  for (Bundle& bundle : bundles()) {
    if (!list_id.empty() && bundle.homework.list_id != list_id) continue;
    unpack(bundle);
    const std::optional<Record>* game = bundle.games.lookup(id);
    if (game != nullptr && *game) return &**game;
  }
  return nullptr;
}

std::vector<PlayedHomework> Bundles::homeworks() {
  std::vector<PlayedHomework> found;
  for (Bundle& bundle : bundles()) {
    if (bundle.state == State::unchecked) checked_lines(bundle);
    found.push_back(bundle.homework);
  }
  return found;
}

Bundles::Bundle& Bundles::bundle_to_change(const PlayedHomework& homework) {
  for (Bundle& bundle : bundles()) {
    if (bundle.homework.is(homework)) unpack(bundle);
    if (!bundle.homework.is(homework) || bundle.state == State::damaged) continue;
    bundle.state = State::changed;
    return bundle;
  }
  return bundles_.emplace_back(Bundle{.homework = homework, .state = State::changed});
}

void Bundles::put(const Record& game) { bundle_to_change(homework_in(game)).games[game.id] = game; }

void Bundles::erase(const Record& game) {
  bundle_to_change(homework_in(game)).games[game.id].reset();
}

void Bundles::write() {
  const auto is_changed = [](const Bundle& it) { return it.state == State::changed; };
  if (is_stale_ || !any(bundles_, is_changed)) return;
  for (Bundle& bundle : bundles_)
    if (is_changed(bundle)) write(bundle);

  // A damaged bundle has been mended once all of its players have handed in again.
  for (Bundle& bundle : bundles_)
    if (bundle.state == State::damaged && !bundle.values.empty() && players_missing(bundle) == 0U)
      changes_.set_aside(std::exchange(bundle.values, {}).front().key);
  std::erase_if(bundles_, [](const Bundle& it) { return it.values.empty(); });
}

// The new value is written before the old one goes, so that there is always one of them.
void Bundles::write(Bundle& bundle) {
  std::vector<Record> games;
  for (const auto& [id, game] : bundle.games)
    if (game) games.push_back(*game);
  merge_sort(games, [](const Record& a, const Record& b) { return a.placed < b.placed; });

  std::vector<WebStorage::Item> values;
  if (!games.empty()) {
    const std::string lines = bundle_lines(games);
    const PlayedHomework& homework = bundle.homework = homework_in(games.front());
    bundle.player_tags = tags_of(games);
    values.push_back(write_value(bundle, bundle_key(lines),
                                 {{"list", homework.list},
                                  {"list_id", homework.list_id},
                                  {"set_size", homework.set_size},
                                  {"list_file", homework.list_file},
                                  {"placed", homework.placed},
                                  {"players", bundle.player_tags},
                                  {"games", storage_.compressed(lines)}}));
  }
  for (const WebStorage::Item& old : bundle.values)
    if (values.empty() || old.key != values.front().key) changes_.write(old.key, "");
  bundle.values = std::move(values);
  bundle.state = State::unpacked;
}

WebStorage::Item Bundles::write_value(const Bundle& bundle, const std::string& key, Json fields) {
  // Reading the same files again gives the same games, and so the key of their damaged bundle.
  for (Bundle& other : bundles_)
    if (other.state == State::damaged && !other.values.empty() && other.values.front().key == key)
      changes_.set_aside(std::exchange(other.values, {}).front().key);

  WebStorage::Item value{key, json_text(fields)};
  if (changes_.try_to_write(value.key, value.text)) return value;
  // With no room for two copies, it takes the old one's place, and names the key that it should
  // have.
  if (!bundle.values.empty()) {
    fields["key"] = key;
    value = {bundle.values.front().key, json_text(fields)};
  }
  changes_.write(value.key, value.text);
  return value;
}

void Bundles::erase_damaged(const PlayedHomework& homework) {
  const auto goes = [&](const Bundle& it) {
    return it.state == State::damaged && it.homework.is(homework);
  };
  for (const Bundle& bundle : bundles())
    if (goes(bundle)) changes_.write(bundle.values.front().key, "");
  std::erase_if(bundles_, goes);
}

// Nothing if the damage has taken the list of its players too.
std::optional<std::size_t> Bundles::players_missing(const Bundle& damaged) const {
  if (damaged.player_tags.empty()) return std::nullopt;
  std::string in_this_homework;
  std::string in_any;
  for (const Bundle& bundle : bundles_) {
    if (bundle.state == State::damaged) continue;
    in_any += bundle.player_tags;
    if (bundle.homework.is(damaged.homework)) in_this_homework += bundle.player_tags;
  }
  // A player who is in no bundle now may have been renamed, and be among the newcomers.
  const std::size_t absent = count_absent(damaged.player_tags, in_this_homework);
  const std::size_t unknown = count_absent(damaged.player_tags, in_any);
  const std::size_t newcomers = count_absent(in_this_homework, damaged.player_tags);
  return absent - std::min(unknown, newcomers);
}

std::vector<Message> Bundles::damage() const {
  std::vector<Message> found;
  for (const Bundle& bundle : bundles_) {
    if (bundle.state != State::damaged) continue;
    const std::optional<std::size_t> missing = players_missing(bundle);
    const Argument list("list", bundle.homework.list);
    if (!missing)
      found.push_back(msg(
          "The results of the homework {list} are damaged, and are missing from the marks. Remove "
          "that homework, and read its files again.",
          {list}));
    else if (*missing > 0)
      found.push_back(msg_plural(
          *missing,
          "{list}: the results of {count} pupil are damaged, and are missing from the marks. Read "
          "their file again.",
          "{list}: the results of {count} pupils are damaged, and are missing from the marks. Read "
          "their files again.",
          {list}));
  }
  return found;
}

}  // namespace hangman
