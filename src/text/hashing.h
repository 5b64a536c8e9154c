// Hashes and random numbers that are the same on every computer, which the standard library does
// not promise. Stored fingerprints, seeds and the daily word depend on them, so they must never
// change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "algorithms/hash_table.h"

namespace hangman {

// Scrambles a number, so that each of its bits affects every bit of the result. This is SplitMix64.
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = bits ^ (bits >> 30);
  bits = bits * 0xBF58476D1CE4E5B9U;
  bits = bits ^ (bits >> 27);
  bits = bits * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

// FNV-1a, then mixed. To hash several texts as one, pass each result as the next `seed`.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0) {
  std::uint64_t hash = 0xCBF29CE484222325U ^ seed;
  for (const char character : text) {
    hash = hash ^ static_cast<unsigned char>(character);  // A plain char may be negative.
    hash = hash * 0x100000001B3U;
  }
  return mix(hash);
}

// The solver's keys are sets of bits, which would crowd into a few slots if they were not mixed.
struct NumberHash {
  static unsigned of(std::uint64_t number) { return static_cast<unsigned>(mix(number)); }
};

// A hash table whose keys are numbers or characters.
template <typename Key, typename Value>
using NumberTable = HashTable<Key, Value, NumberHash>;

class Random {
 public:
  explicit Random(std::uint64_t seed) : counter_(seed) {}

  std::uint64_t next() {
    counter_ += 0x9E3779B97F4A7C15U;  // It is odd, so the counter takes every value in turn.
    return mix(counter_);
  }

  // A number from 0 to bound - 1, each as likely as the others. 2^64 seldom divides by the bound,
  // so the numbers that are left over would favour the low results, and are drawn again.
  std::size_t below(std::uint64_t bound) {
    const std::uint64_t left_over = (UINT64_MAX - bound + 1) % bound;
    std::uint64_t number = next();
    while (number < left_over) number = next();
    return static_cast<std::size_t>(number % bound);
  }

 private:
  std::uint64_t counter_;
};

}  // namespace hangman
