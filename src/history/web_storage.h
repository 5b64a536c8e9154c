// Texts by key, as a browser's localStorage and sessionStorage keep them.
#pragma once

#include <string>
#include <vector>

#include "algorithms/hash_table.h"

namespace hangman {

// Every key of ours starts with this. The number is the version of the format.
inline const std::string storage_prefix = "hangman.1.";

class WebStorage {
 public:
  struct Item {
    std::string key;
    std::string text;

    bool operator==(const Item&) const = default;
  };

  virtual ~WebStorage() = default;

  // An empty text is the same as no such key. Setting gives false if there is no room.
  virtual std::string get(const std::string& key) = 0;
  virtual bool set(const std::string& key, const std::string& text) = 0;
  virtual std::vector<Item> items(const std::string& prefix) = 0;

  // A text in a form that takes less room, and back. One that is damaged gives another text.
  virtual std::string compressed(const std::string& text) { return text; }
  virtual std::string expanded(const std::string& text) { return text; }

  virtual bool is_nearly_full() { return false; }
};

class MemoryStorage : public WebStorage {
 public:
  std::string get(const std::string& key) override;
  bool set(const std::string& key, const std::string& text) override;
  std::vector<Item> items(const std::string& prefix) override;

 private:
  HashTable<std::string, std::string> texts_;
};

// A value is stored with a sum, so that a changed letter shows. Older ones have none. An object's
// sum is its last member, and covers all of the text before it.
std::string sum_of(std::string_view text);
std::string with_sum(std::string object);
bool has_right_sum(std::string_view object);

// Changes to a storage, which can be taken back together.
class StorageChanges {
 public:
  explicit StorageChanges(WebStorage& storage) : storage_(storage) {}

  // If there is no room, the first gives false and the second throws an Error.
  bool try_to_write(const std::string& key, const std::string& text);
  void write(const std::string& key, const std::string& text);

  // Moves a damaged value to a key of its own, where someone may yet get something out of it.
  void set_aside(const std::string& key);

  void keep() { before_.clear(); }
  void take_back();

 private:
  WebStorage& storage_;
  std::vector<WebStorage::Item> before_;
};

}  // namespace hangman
