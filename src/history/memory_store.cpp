#include "history/memory_store.h"

#include "algorithms/sort.h"
#include "text/tidy.h"

namespace hangman {

void MemoryStore::save(const Record& record) {
  auto [stored, added] = games_.insert(record.id);
  const std::string player =
      added ? spellings_.insert(folded(record.player), record.player).first : stored.player;
  stored = record;
  stored.player = player;
}

std::optional<Record> MemoryStore::game(const std::string& id) {
  const Record* stored = games_.lookup(id);
  return stored != nullptr ? std::optional(*stored) : std::nullopt;
}

void MemoryStore::each(std::string_view player, const Visitor& visit) {
  const std::string* spelling = spellings_.lookup(folded(player));
  std::vector<const Record*> chosen;
  for (const auto& game : games_)
    if (player.empty() || (spelling != nullptr && game.value.player == *spelling))
      chosen.push_back(&game.value);
  merge_sort(chosen, [](const Record* a, const Record* b) { return a->started < b->started; });
  for (const Record* record : chosen) visit(*record);
}

}  // namespace hangman
