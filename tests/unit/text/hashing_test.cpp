#include "text/hashing.h"

#include <gtest/gtest.h>

#include <map>

namespace hangman {
namespace {

TEST(Hashing, GivesWhatReleasedHistoriesHold) {
  EXPECT_EQ(mix(1), 0x5692161D100B05E5U);
  EXPECT_EQ(mix(2), 0xDBD238973A2B148AU);
  EXPECT_EQ(hash_text("CAT"), 0x0743B87ACAC64000U);
  EXPECT_EQ(hash_text("ACT"), 0x9E747CE34A652358U);
}

TEST(HashText, IsMixedFnv1a) { EXPECT_EQ(hash_text("foobar"), mix(0x85944171F73967E8U)); }

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAFU); }

// With so large a bound, a quarter of all numbers are left over. The third from seed 0 is one.
TEST(Random, DrawsAgainAfterANumberThatIsLeftOver) {
  const std::uint64_t bound = 0xC000000000000000U;
  Random random(0);
  random.next();
  random.next();
  EXPECT_EQ(random.below(bound), 0xF88BB8A8724C81ECU - bound);  // This is the fourth.
}

TEST(Random, DrawsEachNumberAboutEquallyOften) {
  Random random(1);
  std::map<std::size_t, int> counts;
  for (int i = 0; i < 60'000; ++i) ++counts[random.below(6)];
  ASSERT_EQ(counts.size(), 6);
  for (const auto& [number, count] : counts) EXPECT_NEAR(count, 10'000, 400) << number;
}

}  // namespace
}  // namespace hangman
