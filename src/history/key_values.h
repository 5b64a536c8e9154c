// Texts by key, as a browser's localStorage and sessionStorage keep them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "algorithms/hash_table.h"

namespace hangman {

class KeyValues {
 public:
  enum class Status { fine, full, refused };

  virtual ~KeyValues() = default;

  // An empty text is the same as no such key.
  virtual std::string get(const std::string& key) = 0;
  virtual Status set(const std::string& key, const std::string& text) = 0;

  // The `table_row` of each key with that prefix, a line each, or nothing if the storage is
  // refused. It is left to the browser, which reads JSON several times faster than WebAssembly
  // does.
  virtual std::optional<std::string> table(const std::string& prefix,
                                           const std::string& columns) = 0;

  // A text in a form that takes less room, and back. One that is damaged gives another text.
  virtual std::string compressed(const std::string& text) { return text; }
  virtual std::string expanded(const std::string& text) { return text; }

  virtual bool is_nearly_full() = 0;
};

// The key, and after a tab each, the members that `columns` names ("open game.word"), two deep at
// most. An array is given as its size. A text that is not JSON leaves every cell empty.
std::string table_row(const std::string& key, std::string_view json, std::string_view columns);

class MemoryKeyValues : public KeyValues {
 public:
  std::string get(const std::string& key) override;
  Status set(const std::string& key, const std::string& text) override;
  std::optional<std::string> table(const std::string& prefix, const std::string& columns) override;
  bool is_nearly_full() override { return size > capacity / 5 * 4; }

  std::size_t size = 0;  // Of all the texts, in bytes.
  std::size_t capacity = SIZE_MAX;

 private:
  HashTable<std::string, std::string> texts_;
};

}  // namespace hangman
