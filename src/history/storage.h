// JSON objects by key, with the care that a browser's storage needs: what cannot be written waits
// in memory, and what cannot be read is never overwritten.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "history/key_values.h"
#include "text/json.h"
#include "text/message.h"

namespace hangman {

class Storage {
 public:
  explicit Storage(KeyValues& values) : values_(values) {}

  // Calls `use` if there is an object. An Error from it marks the key as damaged.
  void read(const std::string& key, const std::function<void(const Json&)>& use);

  // An empty text removes the key.
  void write(const std::string& key, const std::string& json);
  bool is_waiting(const std::string& key) const { return waiting_.lookup(key) != nullptr; }

  // As KeyValues::table, with what is waiting.
  std::string table(const std::string& prefix, const std::string& columns);

  std::string compressed(const std::string& text) { return values_.compressed(text); }
  std::string expanded(const std::string& text) { return values_.expanded(text); }

  // If the storage fills up, or the work throws, all that the work wrote is taken back.
  void atomically(const std::function<void()>& work);
  bool is_in_transaction() const { return undo_.has_value(); }

  void flush();
  void mark_damaged(const std::string& key) { damaged_.insert(key); }
  bool is_damaged(const std::string& key) const { return damaged_.lookup(key) != nullptr; }
  Message trouble() const;

 private:
  struct Before {
    std::string key;
    std::string stored;
  };

  void stop_waiting(const std::string& key);

  KeyValues& values_;
  bool refused_ = false;
  HashTable<std::string, std::string> waiting_;
  HashTable<std::string, bool> damaged_;
  std::optional<std::vector<Before>> undo_;  // While `atomically` is at work.
};

}  // namespace hangman
