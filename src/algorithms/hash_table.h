// A hash table with open addressing: a collision moves on to the next free slot.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "algorithms/hash.h"

namespace hangman {

// The items sit in one array in the order they were added, so iteration does not depend on the
// hash, and the slots that are probed stay small. Adding an item invalidates references to others.
template <typename Key, typename Value, typename Hasher = Hash>
class HashTable {
 public:
  struct Item {
    Key key;
    Value value;
  };

  // The key's value, or null. O(1) on average.
  const Value* lookup(const Key& key) const {
    const Slot slot = slots_[probe(key, hash_of(key))];
    return slot.item == vacant ? nullptr : &items_[slot.item].value;
  }

  // Adds the item unless its key is there. Gives the stored value, and whether it is new.
  std::pair<Value&, bool> insert(const Key& key, Value value = {}) {
    if (2 * items_.size() >= slots_.size()) grow_to(2 * slots_.size());
    const std::uint32_t hash = hash_of(key);
    Slot& slot = slots_[probe(key, hash)];
    const bool added = slot.item == vacant;
    if (added) {
      slot = {hash, static_cast<std::uint32_t>(items_.size())};
      items_.push_back({key, std::move(value)});
    }
    return {items_[slot.item].value, added};
  }

  Value& operator[](const Key& key) { return insert(key).first; }

  // Makes room for that many items at once, which saves growing step by step.
  void reserve(std::size_t count) {
    items_.reserve(count);
    if (2 * count > slots_.size()) grow_to(std::bit_ceil(2 * count));
  }

  std::size_t size() const { return items_.size(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t item = vacant;
  };

  static std::uint32_t hash_of(const Key& key) { return static_cast<std::uint32_t>(Hasher{}(key)); }

  // The slot that holds the key, or else the vacant one where it belongs. The table is never more
  // than half full, so there is one close by.
  std::size_t probe(const Key& key, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
      const Slot slot = slots_[at];
      if (slot.item == vacant || (slot.hash == hash && items_[slot.item].key == key)) return at;
    }
  }

  void grow_to(std::size_t slots) {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots));
    for (const Slot slot : old)
      if (slot.item != vacant) slots_[probe(items_[slot.item].key, slot.hash)] = slot;
  }

  std::vector<Item> items_;
  std::vector<Slot> slots_ = std::vector<Slot>(8);  // Always a power of two.
};

}  // namespace hangman
