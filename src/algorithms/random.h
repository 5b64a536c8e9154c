// Random numbers. `Random(seed).below(6)` rolls a die that is numbered from 0 to 5. One seed gives
// the same rolls on every computer, which the standard library does not promise. The full game
// needs that to give everyone the same word of the day.
#pragma once

#include <cstddef>
#include <cstdint>

#include "algorithms/hash.h"

namespace hangman {

class Random {
 public:
  explicit Random(std::uint64_t seed) : counter_(seed) {}

  // Counts on by one big step, and scrambles the count. (This is SplitMix64.) The step is odd, so
  // the counter takes every value before it repeats one. A counter from 0 to 7 with a step of 5
  // would go 0, 5, 2, 7, 4, 1, 6, 3, and only then 0 again.
  std::uint64_t next() {
    counter_ += 0x9E3779B97F4A7C15U;
    return mix(counter_);
  }

  // A number from 0 to bound - 1, each as likely as the others. `next() % bound` is not quite fair.
  // Suppose that next() gave only the 16 numbers from 0 to 15, and that the bound were 6:
  //
  //   next()       0  1  2  3 | 4  5  6  7  8  9 | 10 11 12 13 14 15
  //   next() % 6   0  1  2  3 | 4  5  0  1  2  3 |  4  5  0  1  2  3
  //
  // The results 0 to 3 come three times each, but 4 and 5 only twice. Two whole groups of six leave
  // 16 % 6 = 4 numbers over, so we draw again whenever we get one of the first four.
  std::size_t below(std::uint64_t bound) {
    // The real next() has not 16 results but UINT64_MAX + 1, a number too big to store. Taking
    // `bound` away makes it fit, and keeps the remainder: 16 % 6 and (16 - 6) % 6 are both 4.
    const std::uint64_t left_over = (UINT64_MAX - bound + 1) % bound;
    std::uint64_t number = next();
    while (number < left_over) number = next();
    return static_cast<std::size_t>(number % bound);
  }

 private:
  std::uint64_t counter_;
};

}  // namespace hangman
