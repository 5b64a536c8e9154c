#include "algorithms/search.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <vector>

namespace hangman {
namespace {

rc::Gen<std::vector<int>> small_numbers() {
  return rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 20));
}

RC_GTEST_PROP(LinearSearch, AgreesWithTheStandardFind, ()) {
  const auto items = *small_numbers();
  const int value = *rc::gen::inRange(0, 20);
  RC_ASSERT(contains(items, value) == (std::ranges::find(items, value) != items.end()));
}

RC_GTEST_PROP(BinarySearch, AgreesWithTheStandardLowerBound, ()) {
  auto items = *small_numbers();
  std::ranges::sort(items);
  const int value = *rc::gen::inRange(-1, 21);
  const auto expected =
      static_cast<std::size_t>(std::ranges::lower_bound(items, value) - items.begin());
  RC_ASSERT(binary_search(items, value, std::less<>()) == expected);
}

TEST(BinarySearch, LooksAtTwentyOfAMillionItems) {
  const std::vector<int> items(1'000'000);
  int looks = 0;
  binary_search(items, 0, [&](int, int) { return ++looks % 2 == 0; });
  RecordProperty("actual", std::to_string(looks) + " looks");
  EXPECT_LE(looks, 20);
}

}  // namespace
}  // namespace hangman
