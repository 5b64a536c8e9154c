// A summary of every game in a Storage, in order, so that the page opens without reading them
// whole.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "history/storage.h"
#include "history/summary.h"

namespace hangman {

constexpr std::string_view game_key_prefix = "hangman.1.game.";

class GameIndex {
 public:
  struct Entry {
    Summary game;
    std::string_view player_id;
    std::string_view placed;
    std::int64_t order = 0;  // Among the games of one second.
    bool open = false;
  };

  explicit GameIndex(Storage& storage);
  GameIndex(const GameIndex&) = delete;
  GameIndex& operator=(const GameIndex&) = delete;

  // Takes in a game that has just been written.
  void update(const std::string& key, const std::string& json, bool is_new);

  // A player's, or with no name everyone's, oldest first.
  std::vector<const Entry*> entries(std::string_view player) const;

  // As it was first stored; for a new player, as it is given.
  std::string_view spelling(std::string_view player) const;
  std::int64_t last_order() const { return last_order_; }

 private:
  Entry& add(std::string_view row);
  void settle_spelling(std::string_view& player);

  std::deque<std::string> rows_;  // What the entries' texts are views of. A deque never moves them.
  std::deque<Entry> all_;
  std::vector<Entry*> in_order_;
  HashTable<std::string, std::string_view> by_folded_name_;
  HashTable<std::string_view, std::string_view> spellings_;  // Saves folding a name for each game.
  std::int64_t last_order_ = 0;
};

}  // namespace hangman
