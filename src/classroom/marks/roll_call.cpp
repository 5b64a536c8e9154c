#include "classroom/marks/roll_call.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "algorithms/hash_table.h"
#include "history/player.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t most_offers = 3;

struct NameParts {
  std::vector<std::u32string> words;
  std::u32string together;
};

NameParts parts_of_name(std::string_view name) {
  std::string plain = folded(without_number(name));
  std::erase_if(plain, [](char c) { return c == ',' || c == '.'; });
  NameParts parts;
  for (const std::string_view word : split(plain, ' '))
    parts.together += parts.words.emplace_back(characters_of(word));
  return parts;
}

// A slip costs 2, and a word cut short, as in "Sam B", 1. The words may be in any order, and those
// that were not typed cost nothing.
std::size_t unlikeness(const NameParts& typed, const NameParts& listed) {
  std::size_t by_words = 0;
  for (const std::u32string& word : typed.words) {
    std::size_t least = SIZE_MAX;
    for (const std::u32string& other : listed.words) {
      const bool is_cut_short = other != word && other.starts_with(word);
      least = std::min(least, is_cut_short ? 1 : 2 * edit_distance(word, other));
    }
    by_words += least;
  }
  return std::min(by_words, 2 * edit_distance(typed.together, listed.together));
}

// A name that needs more than half of its letters changed is another name. Of two that are as near,
// one who is missing is the likelier.
std::vector<std::string> nearest_names(const std::string& player,
                                       const std::vector<std::string>& class_list,
                                       const std::vector<std::string>& missing) {
  const NameParts typed = parts_of_name(player);
  std::size_t least = 2 * typed.together.size();
  std::vector<std::string> nearest;
  for (const std::string& name : class_list) {
    const std::size_t cost =
        2 * unlikeness(typed, parts_of_name(name)) + (contains(missing, name) ? 0 : 1);
    if (cost < least) nearest.clear();
    least = std::min(least, cost);
    if (cost == least && nearest.size() < most_offers) nearest.push_back(name);
  }
  return nearest;
}

HashTable<std::string, bool> folded_names(const std::vector<std::string>& names) {
  HashTable<std::string, bool> set;
  for (const std::string& name : names) set.insert(folded(name));
  return set;
}

}  // namespace

RollCall roll_call(const std::vector<std::string>& class_list,
                   const std::vector<std::string>& players) {
  if (class_list.empty()) return {};
  RollCall call{class_list.size()};
  const HashTable<std::string, bool> present = folded_names(players);
  for (const std::string& name : class_list)
    if (present.lookup(folded(name)) == nullptr) call.missing.push_back(name);
  const HashTable<std::string, bool> listed = folded_names(class_list);
  for (const std::string& player : players)
    if (listed.lookup(folded(player)) == nullptr)
      call.strangers.push_back({player, nearest_names(player, class_list, call.missing)});
  return call;
}

}  // namespace hangman
