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

 private:
  HashTable<std::string, Record> games_;           // By id.
  HashTable<std::string, std::string> spellings_;  // By folded name.
};

}  // namespace hangman
