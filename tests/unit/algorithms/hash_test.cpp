#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>
#include <string>

#include "algorithms/hash_table.h"

namespace hangman {
namespace {

struct AlwaysCollides {
  static unsigned of(std::string_view /*key*/) { return 6; }
};

template <typename Hasher>
void check_against_a_map() {
  HashTable<std::string, int, Hasher> table;
  std::map<int, int> expected;
  for (const int key : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 99))) {
    RC_ASSERT(table.insert(std::to_string(key)).second == !expected.contains(key));
    RC_ASSERT(++table[std::to_string(key)] == ++expected[key]);
  }
  RC_ASSERT(table.size() == expected.size());
  for (int key = 0; key < 99; ++key) {
    const int* value = table.lookup(std::to_string(key));
    RC_ASSERT((value == nullptr ? 0 : *value) == expected[key]);
  }
}

RC_GTEST_PROP(HashTable, AgreesWithTheStandardMap, ()) { check_against_a_map<TextHash>(); }

RC_GTEST_PROP(HashTable, WorksWhenEveryKeyCollides, ()) { check_against_a_map<AlwaysCollides>(); }

TEST(HashTable, IteratesInTheOrderOfInsertion) {
  HashTable<std::string, int> table;
  for (int i = 0; i < 100; ++i) table[std::to_string(i)] = i;
  for (int i = 0; const auto& item : table) EXPECT_EQ(item.value, i++);
}

TEST(HashTable, KeepsItsItemsWhenRoomIsReserved) {
  HashTable<std::string, std::size_t> table;
  for (std::size_t key = 0; key < 100; ++key) {
    table[std::to_string(key)] = key + 1;
    table.reserve(key % 7 * 30);  // Sometimes this is more than it has, and sometimes less.
  }
  for (std::size_t key = 0; key < 100; ++key) EXPECT_EQ(table[std::to_string(key)], key + 1);
  EXPECT_EQ(table.size(), 100);
}

TEST(TextHash, CollidesAsTheCommentAndTheReportSay) {
  EXPECT_EQ(TextHash::of("CAT"), 905'288'470);
  EXPECT_EQ(TextHash::of("HEN"), 933'250'031);
  EXPECT_EQ(TextHash::of("DOG"), 4'261'767'176);
  EXPECT_EQ(TextHash::of("OWL") % 7, 4);
}

TEST(TextHash, SpreadsSimilarTexts) {
  std::set<unsigned> slots;
  for (int i = 0; i < 1025; ++i) slots.insert(TextHash::of("word" + std::to_string(i)) % 1025);
  EXPECT_GT(slots.size(), 600);  // Chance alone fills 648.
}

}  // namespace
}  // namespace hangman
