#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>
#include <string>

#include "algorithms/hash_table.h"
#include "algorithms/random.h"

namespace hangman {
namespace {

struct AlwaysCollides {
  std::uint64_t operator()(int /*key*/) const { return 7; }
};

template <typename Hasher>
void check_against_a_map() {
  HashTable<int, int, Hasher> table;
  std::map<int, int> expected;
  for (const int key : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 99))) {
    RC_ASSERT(table.insert(key).second == !expected.contains(key));
    RC_ASSERT(++table[key] == ++expected[key]);
  }
  RC_ASSERT(table.size() == expected.size());
  for (int key = 0; key < 99; ++key) {
    const int* value = table.lookup(key);
    RC_ASSERT((value == nullptr ? 0 : *value) == expected[key]);
  }
}

RC_GTEST_PROP(HashTable, AgreesWithTheStandardMap, ()) { check_against_a_map<Hash>(); }

RC_GTEST_PROP(HashTable, WorksWhenEveryKeyCollides, ()) { check_against_a_map<AlwaysCollides>(); }

TEST(HashTable, IteratesInTheOrderOfInsertion) {
  HashTable<std::string, int> table;
  for (int i = 0; i < 100; ++i) table[std::to_string(i)] = i;
  for (int i = 0; const auto& item : table) EXPECT_EQ(item.value, i++);
}

TEST(HashTable, KeepsItsItemsWhenRoomIsReserved) {
  HashTable<std::size_t, std::size_t> table;
  for (std::size_t key = 0; key < 100; ++key) {
    table[key] = key + 1;
    table.reserve(key % 7 * 30);  // Sometimes this is more than it has, and sometimes less.
  }
  for (std::size_t key = 0; key < 100; ++key) EXPECT_EQ(table[key], key + 1);
  EXPECT_EQ(table.size(), 100);
}

TEST(Hash, GivesWhatTheExamplesInTheCommentsSay) {
  EXPECT_EQ(mix(1), 0x5692161D100B05E5U);
  EXPECT_EQ(mix(2), 0xDBD238973A2B148AU);
  EXPECT_EQ(hash_text("CAT"), 0x0743B87ACAC64000U);
  EXPECT_EQ(hash_text("ACT"), 0x9E747CE34A652358U);
  EXPECT_EQ(hash_text("HEN") % 8, 5);
  EXPECT_EQ(hash_text("OWL") % 8, 2);
}

TEST(HashText, IsMixedFnv1a) { EXPECT_EQ(hash_text("foobar"), mix(0x85944171F73967E8U)); }

TEST(HashText, CollidesAsTheReportsTraceSays) {
  EXPECT_EQ(hash_text("CAT") % 0x10000, 0x4000);
  EXPECT_EQ(hash_text("DOG") % 0x10000, 0xEAB9);
  EXPECT_EQ(hash_text("PIG") % 0x10000, 0xA658);
}

TEST(HashText, SpreadsSimilarTextsOverTheLowBits) {
  std::set<std::uint64_t> slots;
  for (int i = 0; i < 1024; ++i) slots.insert(hash_text("word" + std::to_string(i)) % 1024);
  EXPECT_GT(slots.size(), 600);  // Chance alone fills 647.
}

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
