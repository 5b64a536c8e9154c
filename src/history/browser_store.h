// The history in a browser's storage. Each game has a key of its own, so that no tab overwrites
// another's, except for handed-in homework, which is kept in bundles. docs/storage.md has the keys.
//
// It stands here and not in platform/, because the tests and a history in memory use it natively.
#pragma once

#include <memory>

#include "history/store.h"
#include "history/web_storage.h"

namespace hangman {

// The storage must outlive the store.
std::unique_ptr<Store> browser_store(WebStorage& storage);
std::unique_ptr<Store> memory_store();  // The same, on a storage of its own in memory.

}  // namespace hangman
