// A history that lasts only as long as the program.
#pragma once

#include "history/page_store.h"

namespace hangman {

// A base, so that they are made before the store that uses them.
struct MemoryAreas {
  MemoryKeyValues shared;
  MemoryKeyValues tab;
};

class MemoryStore : private MemoryAreas, public PageStore {
 public:
  MemoryStore() : PageStore(shared, tab) {}
};

}  // namespace hangman
