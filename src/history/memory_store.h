// Games held in memory: those of the page, and those that could not be saved.
#pragma once

#include "algorithms/hash_table.h"
#include "history/store.h"

namespace hangman {

class MemoryStore : public Store {
 public:
  void save(const Record& record) override;
  std::optional<Record> game(const std::string& id) override;
  void each(std::string_view player, const Visitor& visit) override;

  bool has(std::string_view id) const {
    return games_.size() > 0 && games_.lookup(std::string(id)) != nullptr;
  }

 private:
  HashTable<std::string, Record> games_;           // By id.
  HashTable<std::string, std::string> spellings_;  // By folded name.
};

}  // namespace hangman
