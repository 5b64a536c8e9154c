#include "history/store.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// ".csv" and ".json5" end a file's name. The ".2" of "Unit 1.2" and the ".b" of "Unit 1.b" do not.
bool is_extension(std::string_view text) {
  if (text.size() < 3 || text.size() > 9 || text[0] != '.' || is_digit(text[1])) return false;
  return all(ascii_lower(text.substr(1)),
             [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
}

bool is_called(const std::string& list, const std::string& name) {
  return list == name || (list.starts_with(name) && is_extension(list.substr(name.size())));
}

}  // namespace

void Store::each_summary(std::string_view player, const SummaryVisitor& visit) {
  each(player, [&](const Record& game) { visit(summary_of(game)); });
}

std::vector<PlayedHomework> Store::homeworks() {
  HashTable<std::string, bool> seen;
  std::vector<PlayedHomework> homeworks;
  each("", [&](const Record& game) {
    if (traits_of(game.mode).is_marked && seen.insert(homework_in(game).key()).second)
      homeworks.push_back(homework_in(game));
  });
  return homeworks;
}

std::vector<Record> Store::games_at(const PlayedHomework& homework, std::string_view player) {
  std::vector<Record> games;
  each(player, [&](const Record& game) {
    if (homework.has(summary_of(game))) games.push_back(game);
  });
  return games;
}

void Store::warn(Message warning) {
  if (!any(warnings_, [&](const Message& said) { return said.english() == warning.english(); }))
    warnings_.push_back(std::move(warning));
}

std::vector<Message> Store::take_warnings() {
  const std::size_t first = std::exchange(warnings_taken_, warnings_.size());
  return {warnings_.begin() + static_cast<std::ptrdiff_t>(first), warnings_.end()};
}

bool GameFilter::admits(const Summary& game) const {
  if (game.id == except_id || (mode && game.mode != *mode)) return false;
  if (without_homework && traits_of(game.mode).is_marked) return false;
  if (!list_id.empty() && game.list_id != list_id) return false;
  return admits_list(game.list, game.list_file);
}

bool GameFilter::admits_list(std::string_view name, std::string_view file) const {
  return list.empty() || is_called(folded(name), folded(list)) ||
         (!file.empty() && is_called(folded(file), folded(list)));
}

std::vector<Record> games_of(Store& store, const GameFilter& filter) {
  std::vector<Record> games;
  store.each(filter.player, [&](const Record& record) {
    if (filter.admits(summary_of(record))) games.push_back(record);
  });
  std::reverse(games.begin(), games.end());
  return games;
}

std::vector<PlayedList> lists_played(Store& store) {
  HashTable<std::string, PlayedList> seen;
  store.each_summary("", [&](const Summary& game) {
    const PlayedList list{std::string(game.list), std::string(game.list_id)};
    seen.insert(list.name + '\n' + list.id, list);
  });
  std::vector<PlayedList> lists;
  for (const auto& list : seen) lists.push_back(list.value);
  return lists;
}

}  // namespace hangman
