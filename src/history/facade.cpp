#include "history/facade.h"

#include "history/export.h"

namespace hangman {

void History::each_summary(const Store::SummaryVisitor& visit) const {
  store_.each_summary(filter_.player, [&](const Summary& game) {
    if (filter_.admits(game)) visit(game);
  });
}

std::vector<PlayedHomework> History::homeworks() const {
  std::vector<PlayedHomework> homeworks = store_.homeworks();
  std::erase_if(homeworks, [&](const PlayedHomework& homework) {
    return !filter_.admits_list(homework.list, homework.list_file);
  });
  return homeworks;
}

std::string History::backup() const { return record_json(store_); }

Merged History::import(std::string_view bytes, std::string_view player, std::string_view file) {
  return import_games(store_, bytes, player, file);
}

}  // namespace hangman
