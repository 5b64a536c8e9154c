// The homework that has been handed in to a page. A key for each game would fill the browser's
// storage within a term, so one class's games at one homework are compressed into one value: a
// bundle. It names its players, so that only the bundles that a report needs are unpacked.
//
// A bundle's key is a hash of its games, which shows any damage to them. It also means that a
// change gives the bundle a new key. If two tabs change one at once, both new bundles stay, and are
// read as one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "algorithms/hash_table.h"
#include "history/store.h"
#include "history/web_storage.h"
#include "text/json.h"

namespace hangman {

bool belongs_in_bundle(const Record& game);

class Bundles {
 public:
  Bundles(WebStorage& storage, StorageChanges& changes) : storage_(storage), changes_(changes) {}

  // In no order. A game stays where it is until the next change.
  void each_game(const GameQuery& query, const Store::Visitor& visit);
  std::optional<Record> game(const std::string& id, const std::string& list_id);

  // Those of the damaged bundles too.
  std::vector<PlayedHomework> homeworks();

  // These three change only what is in memory, until `write`.
  void put(const Record& game);
  void erase(const Record& game);
  void renew_old_ones();  // Those of version 1.2 do not name their players.
  void write();

  void erase_damaged(const PlayedHomework& homework, std::span<const std::string> players);
  std::vector<Message> damage() const;

  // Drops what has not been written, and takes in what other tabs have.
  void refresh() { is_stale_ = true; }

 private:
  enum class State { packed, unpacked, changed, damaged };

  struct Bundle {
    std::vector<WebStorage::Item> values;  // As stored. Only two tabs at once make more than one.
    PlayedHomework homework;
    std::string class_id;
    std::string packed;
    bool has_sum = false;
    State state = State::packed;
    HashTable<std::string, std::optional<Record>> games;  // By id. An erased one is empty.
  };

  Bundle bundle_in(WebStorage::Item value);
  std::vector<Bundle>& bundles();
  void add(Bundle bundle);
  void unpack(Bundle& bundle);
  const std::string& folded_name(const std::string& player);
  Bundle* bundle_with(const std::string& id, const std::string& list_id);
  Bundle& bundle_to_change(const Record& game);
  std::vector<std::string> players_missing(const Bundle& damaged) const;
  void write(Bundle& bundle);
  WebStorage::Item write_value(const Bundle& bundle, const std::string& key, Json fields);

  WebStorage& storage_;
  StorageChanges& changes_;
  std::vector<Bundle> bundles_;
  HashTable<std::string, std::string> folded_names_;  // Folding one for each game would be slow.
  bool is_stale_ = true;
};

}  // namespace hangman
