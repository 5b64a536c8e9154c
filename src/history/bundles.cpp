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

std::string bundle_key(std::string_view lines) { return bundle_prefix + sum_of(lines); }

PlayedHomework homework_of(const std::vector<Record>& games) {
  PlayedHomework homework = homework_in(games.front());
  for (const Record& game : games)
    if (!contains(homework.players, game.player)) homework.players.push_back(game.player);
  return homework;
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

// The games stay packed, if the members before them can be trusted.
Bundles::Bundle Bundles::bundle_in(WebStorage::Item value) {
  const Json fields = readable_members(value.text);
  const auto text = [&](const char* name, const std::string& otherwise = "") {
    return member(fields, name).is_string() ? text_member(fields, name) : otherwise;
  };
  const Json& size = member(fields, "set_size");
  PlayedHomework homework{tidy(text("list", "?")), text("list_id", value.key),
                          size.is_number_unsigned() ? size.get<int>() : 0, tidy(text("list_file")),
                          tidy(text("placed"))};
  const std::string names = text("names");
  for (std::string_view rest = names; !rest.empty();)
    homework.players.push_back(tidy(take_until(rest, '\t')));
  Bundle bundle{{std::move(value)}, homework, text("class"), text("games")};
  bundle.has_sum = has_right_sum(bundle.values.front().text);
  if (!bundle.has_sum) unpack(bundle);
  return bundle;
}

std::vector<Bundles::Bundle>& Bundles::bundles() {
  if (!is_stale_) return bundles_;
  std::vector<WebStorage::Item> values = storage_.items(bundle_prefix);
  std::vector<Bundle> before = std::exchange(bundles_, {});
  for (WebStorage::Item& value : values) {
    // A value that is as it was need not be read again.
    Bundle* known = first_with(before, [&](const Bundle& it) {
      return it.state != State::changed && it.values.size() == 1 && it.values.front() == value;
    });
    add(known != nullptr ? std::move(*known) : bundle_in(std::move(value)));
  }
  is_stale_ = false;
  return bundles_;
}

// Two sound bundles of one homework and class become one. Of two copies of a game, the longer is
// kept.
void Bundles::add(Bundle bundle) {
  for (Bundle& twin : bundles_) {
    if (!twin.homework.is(bundle.homework) || twin.class_id != bundle.class_id) continue;
    unpack(twin);
    unpack(bundle);
    if (twin.state == State::damaged || bundle.state == State::damaged) continue;
    for (const auto& [id, game] : bundle.games) {
      std::optional<Record>& kept = twin.games[id];
      if (!kept || kept->guesses.size() <= game->guesses.size()) kept = game;
    }
    twin.values.push_back(bundle.values.front());
    for (const std::string& player : bundle.homework.players)
      twin.homework.players.push_back(player);
    return;
  }
  bundles_.push_back(std::move(bundle));
}

// The hash covers the games alone, so they overrule the members that stand before them.
void Bundles::unpack(Bundle& bundle) try {
  if (bundle.state != State::packed) return;
  const std::string lines = storage_.expanded(bundle.packed);
  const std::string key = bundle_key(lines);
  const WebStorage::Item& value = bundle.values.front();
  if (lines.empty() || !(value.key.starts_with(key) || search_text(value.text, key))) fail_row();
  std::vector<Record> games = games_in_bundle(lines);
  bundle.homework = homework_of(games);
  bundle.games.reserve(games.size());
  for (Record& game : games) bundle.games[game.id] = std::move(game);
  bundle.state = State::unpacked;
} catch (const Error&) {
  bundle.state = State::damaged;
}

const std::string& Bundles::folded_name(const std::string& player) {
  auto [name, is_new] = folded_names_.insert(player);
  if (is_new) name = folded(player);
  return name;
}

void Bundles::each_game(const GameQuery& query, const Store::Visitor& visit) {
  const std::string player = folded(query.player);
  const auto is_wanted = [&](const std::string& name) {
    return (player.empty() || folded_name(name) == player) &&
           (query.among.empty() || contains(query.among, name));
  };
  for (Bundle& bundle : bundles()) {
    if (!query.list_id.empty() && bundle.homework.list_id != query.list_id) continue;
    if (!any(bundle.homework.players, is_wanted)) continue;
    unpack(bundle);
    for (const auto& [id, game] : bundle.games)
      if (game && is_wanted(game->player) && !visit(*game)) return;
  }
}

// A game that is being changed has just been read, so the unpacked bundles are tried first.
Bundles::Bundle* Bundles::bundle_with(const std::string& id, const std::string& list_id) {
  for (const bool unpacks : {false, true})
    for (Bundle& bundle : bundles()) {
      if (!list_id.empty() && bundle.homework.list_id != list_id) continue;
      if (unpacks) unpack(bundle);
      if (const auto* game = bundle.games.lookup(id); game != nullptr && *game) return &bundle;
    }
  return nullptr;
}

std::optional<Record> Bundles::game(const std::string& id, const std::string& list_id) {
  Bundle* bundle = bundle_with(id, list_id);
  return bundle != nullptr ? bundle->games[id] : std::nullopt;
}

std::vector<PlayedHomework> Bundles::homeworks() { return mapped(bundles(), &Bundle::homework); }

Bundles::Bundle& Bundles::bundle_to_change(const Record& game) {
  Bundle* found = bundle_with(game.id, game.list_id);
  if (found == nullptr)
    found = first_with(bundles_, [&](const Bundle& it) {
      return it.homework.has(game) && it.class_id == game.class_id && it.state != State::damaged;
    });
  if (found == nullptr)
    found = &bundles_.emplace_back(Bundle{{}, homework_in(game), game.class_id});
  found->state = State::changed;
  return *found;
}

void Bundles::put(const Record& game) {
  Bundle& bundle = bundle_to_change(game);
  bundle.games[game.id] = game;
  if (!contains(bundle.homework.players, game.player))
    bundle.homework.players.push_back(game.player);
}

void Bundles::erase(const Record& game) { bundle_to_change(game).games[game.id].reset(); }

void Bundles::renew_old_ones() {
  for (Bundle& bundle : bundles())
    if (bundle.state == State::unpacked && !bundle.has_sum) bundle.state = State::changed;
}

void Bundles::write() {
  const auto is_changed = [](const Bundle& it) { return it.state == State::changed; };
  if (is_stale_ || !any(bundles_, is_changed)) return;
  for (Bundle& bundle : bundles_)
    if (is_changed(bundle)) write(bundle);

  // A damaged bundle has been mended once all of its players have handed in again.
  for (Bundle& bundle : bundles_)
    if (bundle.state == State::damaged && !bundle.values.empty() &&
        !bundle.homework.players.empty() && players_missing(bundle).empty())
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
    const PlayedHomework& homework = bundle.homework = homework_of(games);
    values.push_back(write_value(bundle, bundle_key(lines),
                                 {{"list", homework.list},
                                  {"list_id", homework.list_id},
                                  {"set_size", homework.set_size},
                                  {"list_file", homework.list_file},
                                  {"placed", homework.placed},
                                  {"class", bundle.class_id},
                                  {"names", joined_with("\t", homework.players)},
                                  {"games", storage_.compressed(lines)}}));
  }
  for (const WebStorage::Item& old : bundle.values)
    if (values.empty() || old.key != values.front().key) changes_.write(old.key, "");
  bundle.values = std::move(values);
  bundle.state = State::unpacked;
  bundle.has_sum = true;
}

WebStorage::Item Bundles::write_value(const Bundle& bundle, const std::string& key, Json fields) {
  // Reading the same files again gives the same games, and so the key of their damaged bundle.
  for (Bundle& other : bundles_)
    if (other.state == State::damaged && !other.values.empty() && other.values.front().key == key)
      changes_.set_aside(std::exchange(other.values, {}).front().key);

  WebStorage::Item value{key, with_sum(json_text(fields))};
  if (changes_.try_to_write(value.key, value.text)) return value;
  // With no room for two copies, it takes the old one's place, and names the key that it should
  // have.
  if (!bundle.values.empty()) {
    fields["key"] = key;
    value = {bundle.values.front().key, with_sum(json_text(fields))};
  }
  changes_.write(value.key, value.text);
  return value;
}

void Bundles::erase_damaged(const PlayedHomework& homework, std::span<const std::string> players) {
  const auto is_theirs = [&](const std::string& name) { return contains(players, name); };
  const auto goes = [&](const Bundle& it) {
    return it.state == State::damaged && it.homework.is(homework) &&
           all(it.homework.players, is_theirs);
  };
  for (const Bundle& bundle : bundles())
    if (goes(bundle)) changes_.write(bundle.values.front().key, "");
  std::erase_if(bundles_, goes);
}

std::vector<std::string> Bundles::players_missing(const Bundle& damaged) const {
  std::vector<std::string> missing = damaged.homework.players;
  int newcomers = 0;
  for (const Bundle& bundle : bundles_) {
    if (bundle.state == State::damaged || !bundle.homework.is(damaged.homework)) continue;
    for (const std::string& player : bundle.homework.players)
      if (std::erase(missing, player) == 0 && bundle.class_id == damaged.class_id) ++newcomers;
  }
  // A player who is in no sound bundle now may have been renamed, and be among the newcomers.
  const auto is_unknown = [&](const std::string& player) {
    return !any(bundles_, [&](const Bundle& it) {
      return it.state != State::damaged && contains(it.homework.players, player);
    });
  };
  if (std::count_if(missing.begin(), missing.end(), is_unknown) <= newcomers)
    std::erase_if(missing, is_unknown);
  return missing;
}

std::vector<Message> Bundles::damage() const {
  std::vector<Message> found;
  for (const Bundle& bundle : bundles_) {
    if (bundle.state != State::damaged) continue;
    const Argument list("list", bundle.homework.list);
    const std::string names = joined_with(", ", players_missing(bundle));
    if (bundle.homework.players.empty())
      found.push_back(msg(
          "The results of the homework {list} are damaged, and are missing from the marks. Remove "
          "that homework, and read its files again.",
          {list}));
    else if (!names.empty())
      found.push_back(
          msg("{list}: these pupils' results are damaged, and are missing from the marks until you "
              "read their files again: {names}.",
              {list, {"names", names}}));
  }
  return found;
}

}  // namespace hangman
