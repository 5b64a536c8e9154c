// Seeded random numbers. The standard distributions differ between libraries, and a seed must
// deal the same words in the terminal and in the page.
#pragma once

#include <cstddef>
#include <cstdint>

#include "algorithms/hash.h"

namespace hangman {

// SplitMix64: a counter, mixed.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }

  // Uniform in [0, bound): the few draws that would favour small results are thrown away.
  std::size_t below(std::uint64_t bound) {
    const std::uint64_t unfair = (0 - bound) % bound;
    std::uint64_t draw = next();
    while (draw < unfair) draw = next();
    return static_cast<std::size_t>(draw % bound);
  }

 private:
  std::uint64_t state_;
};

}  // namespace hangman
