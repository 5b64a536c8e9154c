// A hash table finds the value that belongs to a key, in O(1) on average:
//
//   HashTable<std::string, int> legs;
//   legs["CAT"] = 4;
//   legs["HEN"] = 2;
//   legs["PIG"] = 4;
//
// It keeps two arrays: the items, in the order added, and slots that each hold the position of one
// item or are vacant. A key's hash % 8 says which of 8 slots to use: 0 for CAT, and 5 for HEN.
//
//   items   0: CAT, 4    1: HEN, 2    2: PIG, 4
//   slots   0: item 0    1: item 2    5: item 1    (2, 3, 4, 6 and 7 are vacant)
//
// PIG wanted slot 0 too, which is called a collision, so it took the next vacant slot. To find PIG
// again we start at slot 0, pass CAT, and stop at slot 1. To find OWL, which wants slot 2, we look
// at that slot, see that it is vacant, and know that OWL is not there. This is "linear probing".
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "algorithms/hash.h"

namespace hangman {

// Adding an item may move the others in memory, so do not keep a pointer or a reference to one.
template <typename Key, typename Value, typename Hasher = Hash>
class HashTable {
 public:
  struct Item {
    Key key;
    Value value;
  };

  // A pointer to the key's value, or nullptr if the key is not there.
  const Value* lookup(const Key& key) const {
    const Slot slot = slots_[probe(key, hash_of(key))];
    return slot.item == vacant ? nullptr : &items_[slot.item].value;
  }

  // Adds the item, unless its key is there already. It returns two things: `first` is the value in
  // the table, and `second` says whether the item was added.
  std::pair<Value&, bool> insert(const Key& key, Value value = {}) {
    if (2 * items_.size() >= slots_.size()) grow_to(2 * slots_.size());  // It is half full.
    const std::uint32_t hash = hash_of(key);
    Slot& slot = slots_[probe(key, hash)];
    const bool added = slot.item == vacant;
    if (added) {
      slot = Slot{hash, static_cast<std::uint32_t>(items_.size())};
      items_.push_back(Item{key, std::move(value)});
    }
    return {items_[slot.item].value, added};
  }

  // This is what `legs["CAT"]` calls. If the key is new, its value starts as zero or empty.
  Value& operator[](const Key& key) { return insert(key).first; }

  // Makes room for that many items at once, which is quicker than growing step by step.
  void reserve(std::size_t count) {
    items_.reserve(count);
    std::size_t slot_count = slots_.size();
    while (slot_count < 2 * count) slot_count *= 2;
    if (slot_count > slots_.size()) grow_to(slot_count);
  }

  std::size_t size() const { return items_.size(); }

  // These two let `for (const auto& item : legs)` visit the items, in the order they were added.
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;  // No item has so high an index.

  struct Slot {
    std::uint32_t hash = 0;       // Kept because two hashes are quicker to compare than two keys.
    std::uint32_t item = vacant;  // An index into `items_`.
  };

  // The right-hand 32 bits of a hash are enough, and they make a slot half the size.
  static std::uint32_t hash_of(const Key& key) { return static_cast<std::uint32_t>(Hasher{}(key)); }

  // The same as `number % slots_.size()`, without the division, which is slow. In decimal, 123 % 10
  // is just the last digit. In binary, 29 % 8 is just the last three bits, and & 7 keeps those:
  // 11101 & 00111 = 00101, which is 5. This works because the size is always a power of two.
  std::size_t wrap(std::size_t number) const { return number & (slots_.size() - 1); }

  // Finds the slot that holds the key, or else the vacant one where it belongs. The table is never
  // more than half full, so the loop soon meets a vacant slot.
  std::size_t probe(const Key& key, std::uint32_t hash) const {
    std::size_t at = wrap(hash);
    while (slots_[at].item != vacant) {
      if (slots_[at].hash == hash && items_[slots_[at].item].key == key) return at;
      at = wrap(at + 1);  // Another key is here, so try the next slot. After the last comes slot 0.
    }
    return at;
  }

  // PIG wants slot 0 of 8, but slot 8 of 16. So when the table grows, every item is placed again.
  void grow_to(std::size_t slot_count) {
    const std::vector<Slot> old_slots = std::move(slots_);
    slots_ = std::vector<Slot>(slot_count);
    for (const Slot slot : old_slots)
      if (slot.item != vacant) slots_[probe(items_[slot.item].key, slot.hash)] = slot;
  }

  std::vector<Item> items_;
  std::vector<Slot> slots_ = std::vector<Slot>(8);
};

}  // namespace hangman
