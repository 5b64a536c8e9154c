#include "history/store.h"

#include <algorithm>

#include "text/tidy.h"

namespace hangman {

bool GameFilter::admits(const Summary& game) const {
  if (game.id == except_id || (mode && game.mode != *mode)) return false;
  // "week3" will do for "week3.csv".
  return list.empty() || (folded(game.list) + '.').starts_with(folded(list) + '.');
}

void Store::each_summary(std::string_view player, const SummaryVisitor& visit) {
  each(player, [&](const Record& record) { visit(summary_of(record)); });
}

std::vector<Record> games_of(Store& store, const GameFilter& filter) {
  std::vector<Record> games;
  store.each(filter.player, [&](const Record& record) {
    if (filter.admits(summary_of(record))) games.push_back(record);
  });
  std::reverse(games.begin(), games.end());
  return games;
}

}  // namespace hangman
