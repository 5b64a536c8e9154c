#include "history/classes.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "history/player.h"
#include "history/record_formats.h"
#include "text/hashing.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// Version 1.2 had one class, with neither a name nor an id.
constexpr std::string_view first_class_id = "first";

}  // namespace

std::string Pupil::with_class() const {
  return with_suffix(name, class_name.empty() ? "-" : class_name);
}

Classes::Classes(const Json& fields) {
  for (const Json& it : member(fields, "classes")) {
    const std::string name = class_name_in(tidy_member(it, "name"));
    if (named(name) != nullptr) fail_field("classes", "has a name twice");
    classes_.push_back({tidy_member(it, "id"), name, member(it, "has_list") == true});
    for (const Json& pupil : member(it, "pupils")) {
      const std::string player = tidy_member(pupil, "player", "");
      pupils_.push_back({tidy_member(pupil, "name"), name, player, !player.empty()});
    }
  }
  if (classes_.empty()) {
    for (const std::string& name : names_member(fields, "class"))
      pupils_.push_back({name, "", name, true});
    if (!pupils_.empty()) add_class({.has_list = true});
  }
  reindex();
}

Json Classes::json() const {
  Json classes = Json::array();
  for (const SchoolClass& it : classes_) {
    Json pupils = Json::array();
    for (const Pupil& pupil : pupils_) {
      if (pupil.class_name != it.name) continue;
      pupils.push_back({{"name", pupil.name}});
      if (pupil.is_fixed) pupils.back()["player"] = pupil.player;
    }
    classes.push_back(
        {{"id", it.id}, {"name", it.name}, {"has_list", it.has_list}, {"pupils", pupils}});
  }
  return classes;
}

bool Classes::have_names() const {
  return any(classes_, [](const SchoolClass& it) { return !it.name.empty(); });
}

const SchoolClass* Classes::named(std::string_view name) const {
  const std::string key = folded(name);
  return first_with(classes_, [&](const SchoolClass& it) { return folded(it.name) == key; });
}

SchoolClass Classes::class_of(std::string_view player) const {
  const Pupil* entry = entry_of(player);
  const std::string name = entry != nullptr ? entry->class_name : "";
  const SchoolClass* found = first_with(classes_, [&](auto& it) { return it.name == name; });
  return found != nullptr ? *found : SchoolClass();
}

std::vector<Pupil> Classes::pupils() const {
  return those_with(pupils_, [](const Pupil& it) { return !it.name.empty(); });
}

std::vector<Pupil> Classes::pupils_in(std::string_view class_name) const {
  const auto is_in_it = [&](auto& it) { return it.class_name == class_name && !it.name.empty(); };
  return those_with(pupils_, is_in_it);
}

std::vector<std::string> Classes::names_in(std::string_view class_name) const {
  return mapped(pupils_in(class_name), &Pupil::name);
}

const Pupil* Classes::entry_of(std::string_view player) const {
  const std::size_t* place = by_player_.lookup(name_key(player));
  return place != nullptr ? &pupils_[*place] : nullptr;
}

const Pupil* Classes::pupil_of(std::string_view player) const {
  const Pupil* entry = entry_of(player);
  return entry != nullptr && !entry->name.empty() ? entry : nullptr;
}

// "Lina" fits Li Na, unless there is a Lina too.
std::vector<const Pupil*> Classes::pupils_called(std::string_view name,
                                                 const SchoolClass* within) const {
  std::vector<const Pupil*> exact;
  std::vector<const Pupil*> loose;
  if (const auto* places = by_name_.lookup(loose_name_key(name)))
    for (const std::size_t place : *places) {
      const Pupil& it = pupils_[place];
      if (within != nullptr && it.class_name != within->name) continue;
      (name_key(without_number(it.name)) == name_key(name) ? exact : loose).push_back(&it);
    }
  return exact.empty() ? loose : exact;
}

std::optional<Pupil> Classes::pupil_meant(const std::string& name,
                                          const SchoolClass* within) const {
  const std::string key = name_key(name);
  const std::vector<Pupil> found = those_with(pupils(), [&](const Pupil& it) {
    const bool is_within = within == nullptr || it.class_name == within->name;
    return name_key(it.with_class()) == key || (is_within && name_key(it.name) == key);
  });
  if (found.size() > 1)
    throw Error(msg("several pupils are called {name}", {{"name", name}})
                    .detail("give the class too, as in \"" + found.front().with_class() + '"'));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

void Classes::set_list(const std::string& class_name, std::span<const std::string> names) {
  add_class({.name = class_name}, joined_with("\n", names));
  SchoolClass& listed = classes_[named(class_name) - classes_.data()];
  listed.has_list = true;

  std::vector<Pupil> others;
  HashTable<std::string, Pupil> before;
  for (const Pupil& it : std::exchange(pupils_, {}))
    if (it.class_name != listed.name || it.name.empty() ||
        !before.insert(name_key(it.name), it).second)
      others.push_back(it);
  for (const std::string& name : names) {
    const Pupil known = std::exchange(before[name_key(name)], {});
    pupils_.push_back({name, listed.name, known.player, known.is_fixed});
  }
  for (const auto& [key, dropped] : before)
    if (dropped.is_fixed) others.push_back({"", listed.name, dropped.player, true});
  pupils_.insert(pupils_.begin(), others.begin(), others.end());
  reindex();
}

// The id is made of the name and the first pupils, so that next year's 4B has another.
void Classes::add_class(SchoolClass added, std::string_view first_pupils) {
  if (named(added.name) != nullptr) return;
  if (added.id.empty() && added.name.empty() && classes_.empty()) added.id = first_class_id;
  if (added.id.empty()) added.id = hex_text(hash_text(added.name, hash_text(first_pupils)));
  while (any(classes_, [&](const SchoolClass& it) { return it.id == added.id; })) added.id += '+';
  classes_.push_back(std::move(added));
}

void Classes::check_name_is_free(const std::string& name) const {
  if (named(name) != nullptr)
    throw Error(msg("there is a class called {name} already", {{"name", name}}));
}

void Classes::rename_class(const std::string& name, const std::string& new_name) {
  if (folded(new_name) != folded(name)) check_name_is_free(new_name);
  for (SchoolClass& it : classes_)
    if (it.name == name) it.name = new_name;
  for (Pupil& it : pupils_)
    if (it.class_name == name) it.class_name = new_name;
  reindex();
}

void Classes::remove_class(const std::string& name) {
  std::erase_if(classes_, [&](const SchoolClass& it) { return it.name == name; });
  std::erase_if(pupils_, [&](const Pupil& it) { return it.class_name == name; });
  reindex();
}

// A stranger to their own class may have had their name all along, and is then taken for them.
std::string Classes::free_player(const std::string& name, const std::string& class_name) const {
  const auto is_taken = [&](const std::string& player) {
    const Pupil* entry = entry_of(player);
    return entry != nullptr && (!entry->name.empty() || entry->class_name != class_name);
  };
  const auto is_elsewhere = [&](const Pupil* it) { return it->class_name != class_name; };
  if (!is_taken(name) && !any(pupils_called(name, nullptr), is_elsewhere)) return name;
  const std::string with_class = Pupil{name, class_name}.with_class();
  std::string player = with_class;
  for (int number = 2; is_taken(player); ++number) player = with_number(with_class, number);
  return player;
}

void Classes::put(Pupil pupil, std::string_view in_place_of) {
  pupil.is_fixed = true;
  const std::size_t* place = by_player_.lookup(name_key(in_place_of));
  if (place == nullptr) {
    pupils_.push_back(std::move(pupil));
    return index(pupils_.size() - 1);
  }
  const Pupil before = std::exchange(pupils_[*place], pupil);
  if (before.name != pupil.name || before.player != pupil.player) reindex();
}

void Classes::remove(std::string_view player) {
  const std::string key = name_key(player);
  std::erase_if(pupils_, [&](const Pupil& it) { return name_key(it.player) == key; });
  reindex();
}

void Classes::index(std::size_t place) {
  const Pupil& it = pupils_[place];
  if (!it.name.empty()) by_name_[loose_name_key(without_number(it.name))].push_back(place);
  if (it.is_fixed && pupil_of(it.player) == nullptr) by_player_[name_key(it.player)] = place;
}

// The pupils who are not fixed get their players once all the names and the other players are
// known.
void Classes::reindex() {
  by_player_ = {};
  by_name_ = {};
  for (std::size_t place = 0; place < pupils_.size(); ++place) index(place);
  for (std::size_t place = 0; place < pupils_.size(); ++place) {
    Pupil& it = pupils_[place];
    if (it.is_fixed) continue;
    it.player = free_player(it.name, it.class_name);
    by_player_[name_key(it.player)] = place;
  }
}

Classes classes_in(History& history) {
  Classes classes;
  history.read_note("class", [&](const Json& fields) {
    classes = Classes(fields);
    if (classes.all().empty()) fail_field("classes", "is missing");
  });
  return classes;
}

void keep_classes(History& history, const Classes& classes) {
  history.set_note("class", classes.all().empty() ? "" : json_text({{"classes", classes.json()}}));
}

std::string class_name_in(std::string_view typed) {
  constexpr std::size_t longest = 32;
  std::string name = tidy(typed);
  if (characters_of(name).size() > longest)
    throw UsageError(msg("a class's name can have at most {most} characters", {{"most", longest}}));
  return name;
}

}  // namespace hangman
