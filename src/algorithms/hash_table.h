// A hash table finds the value that belongs to a key, in O(1) on average:
//
//   HashTable<std::string, int> legs;
//   legs["CAT"] = 4;
//   legs["HEN"] = 2;
//   legs["DOG"] = 4;
//
// It keeps two vectors: the items, in the order added, and slots that each hold the index of one
// item or are vacant. A key's hash % 7 says which of 7 slots to use: 2 for CAT, and 0 for HEN.
//
//   items   0: CAT, 4    1: HEN, 2    2: DOG, 4
//   slots   0: item 1    2: item 0    3: item 2    (1, 4, 5 and 6 are vacant)
//
// DOG wanted slot 2 too, which is called a collision, so it took the next vacant slot. To find DOG
// again we start at slot 2, pass CAT, and stop at slot 3. To find OWL, which wants slot 4, we look
// at that slot, see that it is vacant, and know that OWL is not there. This is "linear probing".
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace hangman {

// Turns a text into a number. Merely adding up the characters' codes would give CAT and ACT the
// same hash, so we multiply by a large prime after each one. An unsigned number that grows too big
// wraps round to 0 and counts on, which does no harm here. An unsigned char is from 0 to 255.
struct TextHash {
  static unsigned of(std::string_view text) {  // `static`: it is called without an object.
    unsigned hash = 0;
    for (const unsigned char code : text) hash = (hash + code) * 1000003;
    return hash;
  }
};

// `Hash` is the struct that has the hash function: TextHash, unless a third type is given between
// the < and >. Adding an item may move the others, so do not keep a pointer or a reference to one.
template <typename Key, typename Value, typename Hash = TextHash>
class HashTable {
 public:
  struct Item {
    Key key;
    Value value;
  };

  // A pointer to the key's value, or nullptr if the key is not there.
  const Value* lookup(const Key& key) const {
    const int index = slots_[probe(key)];
    return index == vacant ? nullptr : &items_[index].value;
  }

  // Adds the item, unless its key is there already. Given no value, it uses Value(), which is zero
  // or empty. A pair holds two results: legs.insert("OWL", 2).first is OWL's value in the table,
  // and .second says whether OWL was new.
  std::pair<Value&, bool> insert(const Key& key, Value value = Value()) {
    if (2 * size() >= slots_.size()) grow_to(2 * slots_.size() + 1);  // It is half full.
    const std::size_t slot = probe(key);
    const bool is_new = slots_[slot] == vacant;
    if (is_new) {
      slots_[slot] = static_cast<int>(items_.size());
      items_.push_back(Item{key, std::move(value)});
    }
    return {items_[slots_[slot]].value, is_new};
  }

  // This is what `legs["CAT"]` calls. If the key is new, its value starts as zero or empty.
  Value& operator[](const Key& key) { return insert(key).first; }

  // Makes room for that many items at once, for speed. Only the full game calls it.
  void reserve(std::size_t count) {
    items_.reserve(count);
    if (2 * count > slots_.size()) grow_to(2 * count + 1);
  }

  std::size_t size() const { return items_.size(); }

  // These two let `for (const auto& item : legs)` visit the items, in the order they were added.
  // The loop needs to know where they begin and end, so we pass on the vector's own answers.
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  static constexpr int vacant = -1;  // A constant that all tables share. No item has this index.

  // Finds the slot that holds the key, or else the vacant one where it belongs. About half of the
  // slots or more are vacant, so the loop soon ends.
  std::size_t probe(const Key& key) const {
    std::size_t slot = Hash::of(key) % slots_.size();
    while (slots_[slot] != vacant && items_[slots_[slot]].key != key)
      slot = (slot + 1) % slots_.size();  // After the last slot comes slot 0.
    return slot;
  }

  // With more slots, a key's hash % slots changes, so every item is placed again.
  void grow_to(std::size_t slot_count) {
    slots_.assign(slot_count, vacant);
    for (std::size_t i = 0; i < size(); ++i) slots_[probe(items_[i].key)] = static_cast<int>(i);
  }

  std::vector<Item> items_;
  std::vector<int> slots_ = std::vector<int>(7, vacant);
};

}  // namespace hangman
