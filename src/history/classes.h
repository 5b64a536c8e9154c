// A teacher's classes, and which player's games are each pupil's.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/history.h"
#include "text/json.h"

namespace hangman {

struct SchoolClass {
  std::string id;         // It outlasts a change of name, so an earlier record is still known.
  std::string name;       // One class may have none.
  bool has_list = false;  // Without one, each name that is handed in for it becomes a pupil.
};

struct Pupil {
  // As the class's sheets show it. It is empty for a stranger: work that is known to be that
  // class's, under a name that is nobody's yet.
  std::string name;
  std::string class_name;

  // The name on their games, which no other pupil has: "Sam Low (4B)" if there are two Sam Lows.
  // Until it is fixed, it follows from the lists. So work that came in before them is not left with
  // the Sam Low whose class happened to be listed first.
  std::string player;
  bool is_fixed = false;

  std::string with_class() const;  // "Ada Low (4B)"
};

// Pointers into this are valid until it is next changed.
class Classes {
 public:
  Classes() = default;
  explicit Classes(const Json& fields);  // From a note or a record. It may throw an Error.
  Json json() const;

  const std::vector<SchoolClass>& all() const { return classes_; }
  bool have_names() const;
  const SchoolClass* named(std::string_view name) const;

  // Those who are in no class are with the class that has no name, whether or not there is one.
  SchoolClass class_of(std::string_view player) const;

  std::vector<Pupil> pupils() const;  // In the order of their lists, without the strangers.
  std::vector<Pupil> pupils_in(std::string_view class_name) const;
  std::vector<std::string> names_in(std::string_view class_name) const;
  const Pupil* pupil_of(std::string_view player) const;
  bool has_player(std::string_view player) const { return entry_of(player) != nullptr; }

  // Those whom a name fits, in that class or, with null, in any.
  std::vector<const Pupil*> pupils_called(std::string_view name, const SchoolClass* within) const;

  // The one whom a teacher means by a name, which may have their class after it. Throws an Error if
  // it could mean several.
  std::optional<Pupil> pupil_meant(const std::string& name, const SchoolClass* within) const;

  // Adds the class if it is new. One who is no longer on its list becomes a stranger to it.
  void set_list(const std::string& class_name, std::span<const std::string> names);
  void add_class(SchoolClass added, std::string_view first_pupils = "");
  void check_name_is_free(const std::string& name) const;  // Throws an Error if it is not.
  void rename_class(const std::string& name, const std::string& new_name);
  void remove_class(const std::string& name);

  // A player for a new pupil of that class.
  std::string free_player(const std::string& name, const std::string& class_name) const;

  // The pupil is fixed. They take the place of the one who has that player, if one has.
  void put(Pupil pupil, std::string_view in_place_of);
  void remove(std::string_view player);

 private:
  const Pupil* entry_of(std::string_view player) const;  // As a pupil or as a stranger.
  void index(std::size_t place);
  void reindex();

  std::vector<SchoolClass> classes_;
  std::vector<Pupil> pupils_;
  HashTable<std::string, std::size_t> by_player_;             // By `name_key`.
  HashTable<std::string, std::vector<std::size_t>> by_name_;  // By `loose_name_key`.
};

Classes classes_in(History& history);
void keep_classes(History& history, const Classes& classes);

// The name, tidied. It may be empty. Throws a UsageError if it is too long.
std::string class_name_in(std::string_view typed);

}  // namespace hangman
