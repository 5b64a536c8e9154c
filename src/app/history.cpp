#include "app/history.h"

namespace hangman {

void History::each_summary(const Store::SummaryVisitor& visit) const {
  store_.each_summary(filter_.player, [&](const Summary& game) {
    if (filter_.admits(game)) visit(game);
  });
}

Merged History::import(std::string_view bytes, std::string_view player) {
  return import_games(store_, bytes, player);
}

}  // namespace hangman
