// A hash function turns a key into a number that looks random, but is the same for the same key.
// CAT always gives 0x0743B87ACAC64000, and ACT gives 0x9E747CE34A652358. (0x starts a number in
// base 16.) The full game saves these numbers, so the functions must never change their results.
//
// Three operations do all the work. Here they are on 8 bits, where the real ones have 64:
//
//   x >> 4    moves the bits 4 places right            10110000 >> 4       = 00001011
//   x ^ y     flips the bits of x where y has a 1      10110000 ^ 00001011 = 10111011
//   x * y     multiplies, and drops what does not fit  200 * 3 = 600, and 600 % 256 = 88
//
// The long constants cannot be worked out, and need not be remembered. They are those of two
// published methods, SplitMix64 and FNV-1a, and were chosen because they scramble well.
#pragma once

#include <cstdint>
#include <string_view>

namespace hangman {

// Scrambles a number: 1 gives 0x5692161D100B05E5, and its neighbour 2 gives 0xDBD238973A2B148A.
// Multiplying spreads a change only to the left. In decimal, 123 * 789 = 97047 and 923 * 789 =
// 728247 both end in 47. So we also copy the left of the number onto its right, with >> and ^.
// After doing each in turn, every bit has had an effect on every other. (This is SplitMix64.)
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = bits ^ (bits >> 30);
  bits = bits * 0xBF58476D1CE4E5B9U;
  bits = bits ^ (bits >> 27);
  bits = bits * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

// Hashes a text by the method FNV-1a. For CAT, in base 16 and before `mix`, the number ends in:
//
//   character   its code   before   after ^   after *
//       C          43       2325     2366      2652
//       A          41       2652     2613      B249
//       T          54       B249     B21D      A747
//
// Merely adding up the codes would give CAT and ACT the same hash. Multiplying after each one makes
// their order matter. To hash several texts as one, pass each result as the next `seed`.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t seed = 0) {
  std::uint64_t hash = 0xCBF29CE484222325U ^ seed;
  for (const char character : text) {
    hash = hash ^ static_cast<unsigned char>(character);  // A plain char may be negative.
    hash = hash * 0x100000001B3U;
  }
  return mix(hash);  // A table looks only at the right-hand bits, which * has scrambled least.
}

// A HashTable hashes its keys with this. `operator()` lets an object be called like a function, and
// there are two, so that the key may be a text or a number: Hash{}("CAT") or Hash{}(42).
struct Hash {
  constexpr std::uint64_t operator()(std::string_view text) const { return hash_text(text); }
  constexpr std::uint64_t operator()(std::uint64_t number) const { return mix(number); }
};

}  // namespace hangman
