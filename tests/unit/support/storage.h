#pragma once

#include <cstdint>
#include <string>

#include "history/web_storage.h"

namespace hangman {

// A storage that can fill up, as a browser's does.
struct SmallStorage : MemoryStorage {
  bool set(const std::string& key, const std::string& text) override {
    const std::size_t new_size = size - get(key).size() + text.size();
    if (new_size > size && new_size > capacity) return false;
    size = new_size;
    return MemoryStorage::set(key, text);
  }

  bool is_nearly_full() override { return size > capacity / 5 * 4; }

  std::size_t size = 0;  // Of all the texts, in bytes.
  std::size_t capacity = SIZE_MAX;
};

}  // namespace hangman
