#include "classroom/marks/strangers.h"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/hash_table.h"
#include "history/placing.h"
#include "history/player.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t most_offers = 3;
constexpr std::size_t most_strangers = 40;
constexpr std::size_t most_work = 3;

struct NameParts {
  std::vector<std::u32string> words;
  std::u32string together;
};

NameParts parts_of_name(std::string_view name) {
  std::string plain = name_key(without_number(name));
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

}  // namespace

// A name that needs more than half of its letters changed is another name.
std::vector<Labelled> nearest_pupils(const std::string& stranger, const Classes& classes,
                                     std::span<const std::string> present) {
  const NameParts typed = parts_of_name(stranger);
  const std::string own_class = classes.class_of(stranger).name;
  std::size_t least = 4 * typed.together.size();
  std::vector<Labelled> nearest;
  for (const Pupil& pupil : classes.pupils()) {
    const bool is_classmate = pupil.class_name == own_class;
    const std::size_t cost = 4 * unlikeness(typed, parts_of_name(pupil.name)) +
                             (is_classmate ? 0 : 2) + (contains(present, pupil.player) ? 1 : 0);
    if (cost < least) nearest.clear();
    least = std::min(least, cost);
    if (cost == least && nearest.size() < most_offers)
      nearest.push_back({pupil.player, is_classmate ? pupil.name : pupil.with_class()});
  }
  return nearest;
}

std::vector<Stranger> strangers_in(History& history, const Classes& classes,
                                   std::span<const PlayedHomework> homeworks) {
  const bool has_classes = !classes.all().empty();
  HashTable<std::string, std::vector<const PlayedHomework*>> work;  // The latest first.
  for (std::size_t i = homeworks.size(); i-- > 0;)
    for (const std::string& player : homeworks[i].players) work[player].push_back(&homeworks[i]);

  std::vector<Stranger> found;
  for (const auto& [player, done] : work) {
    const std::string name(without_number(player));
    if (has_classes ? classes.pupil_of(player) != nullptr : name == player) continue;
    Stranger& it = found.emplace_back(Stranger{.player = player, .has_classes = has_classes});
    // Namesakes are all offered, since either may be doing it a second time.
    const bool is_namesake = !classes.pupils_called(name, nullptr).empty();
    it.nearest = has_classes
                     ? nearest_pupils(player, classes, is_namesake ? Lines() : done[0]->players)
                     : std::vector<Labelled>{{name, name}};
    for (std::size_t i = 0; i < std::min(done.size(), most_work); ++i)
      if (const auto games = history.games_at(*done[i], {&player, 1}); !games.empty())
        it.work.push_back(fmt::format("{}: {}", done[i]->list, origin_of(games.front()).text()));
    if (found.size() == most_strangers) break;
  }
  return found;
}

std::string join_warning(History& history, const std::string& player, const std::string& other) {
  Lines lists;
  for (const PlayedHomework& homework : history.homeworks())
    if (contains(homework.players, player) && contains(homework.players, other))
      lists.push_back(homework.list);
  std::string warning =
      tr("All the work of {player} goes to {other}.", {{"player", player}, {"other", other}});
  if (lists.empty()) return warning;
  return warning + ' ' +
         tr("Both have done {lists}, where the first try at each word will count.",
            {{"lists", joined_with(", ", lists)}});
}

}  // namespace hangman
