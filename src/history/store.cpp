#include "history/store.h"

#include <algorithm>

#include "text/tidy.h"

namespace hangman {

bool GameFilter::admits(const Record& record) const {
  if (record.id == except_id || (mode && record.mode != *mode)) return false;
  // "week3" will do for "week3.csv".
  return list.empty() || (folded(record.list) + '.').starts_with(folded(list) + '.');
}

std::vector<Record> games_of(Store& store, const GameFilter& filter) {
  std::vector<Record> games;
  store.each(filter.player, [&](const Record& record) {
    if (filter.admits(record)) games.push_back(record);
  });
  std::reverse(games.begin(), games.end());
  return games;
}

}  // namespace hangman
