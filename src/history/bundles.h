// The homework that has been handed in to a page. A key for each game would fill the browser's
// storage within a term, so each homework's games are compressed into one value, a bundle, which
// is not unpacked until they are asked for.
//
// A bundle is never overwritten: a change removes it and writes another, whose key is a hash of
// its games. If two tabs do that at once, both new bundles stay, and are read as one.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "history/played_homework.h"
#include "history/storage.h"

namespace hangman {

class Bundles {
 public:
  explicit Bundles(Storage& storage) : storage_(storage) {}

  static bool is_for(const Record& game);

  std::vector<PlayedHomework> homeworks();

  // A player's games, or with no name everyone's, oldest first. They last until the next change.
  std::vector<const Record*> games(std::string_view player);
  std::vector<const Record*> games(std::string_view player, const PlayedHomework& homework);
  const Record* lookup(const std::string& id);
  const Record* lookup(const std::string& id, const PlayedHomework& homework);

  // These change only what is in memory, until `write`.
  void put(Record game);
  void erase(const Record& game);
  void write();

  // Drops what has not been written, and takes in what other tabs have.
  void refresh() { is_stale_ = true; }

 private:
  struct Kept {
    Record game;
    std::string player_tag;  // Empty once the game has been erased.
  };

  struct Bundle {
    PlayedHomework homework;
    std::vector<std::string> keys;
    std::string player_tags;  // They tell whose games it has, without unpacking it.

    bool is_unpacked = false;
    bool is_changed = false;
    std::deque<Kept> games;
    HashTable<std::string, std::size_t> by_id;

    Kept& slot_for(const std::string& id);
  };

  std::deque<Bundle>& bundles();
  Bundle& bundle_for(const PlayedHomework& homework);
  Bundle& unpacked(Bundle& bundle);
  void gather(Bundle& bundle, const std::string& player_tag, std::vector<const Record*>& games);
  void write(Bundle& bundle);
  std::string tag_of(std::string_view player);

  Storage& storage_;
  std::deque<Bundle> bundles_;
  bool is_stale_ = true;
  HashTable<std::string, std::string> tags_;  // Saves folding a name for each game.
};

}  // namespace hangman
