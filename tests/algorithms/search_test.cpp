#include "algorithms/search.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <vector>

#include "algorithms/edit_distance.h"

namespace hangman {
namespace {

rc::Gen<std::vector<int>> small_numbers() {
  return rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 20));
}

RC_GTEST_PROP(LinearSearch, AgreesWithTheStandardFind, ()) {
  const auto items = *small_numbers();
  const int value = *rc::gen::inRange(0, 20);
  const auto expected = static_cast<std::size_t>(std::ranges::find(items, value) - items.begin());
  RC_ASSERT(index_of(items, value).value_or(items.size()) == expected);
}

RC_GTEST_PROP(BinarySearch, AgreesWithTheStandardLowerBound, ()) {
  auto items = *small_numbers();
  std::ranges::sort(items);
  const int value = *rc::gen::inRange(-1, 21);
  const auto expected =
      static_cast<std::size_t>(std::ranges::lower_bound(items, value) - items.begin());
  RC_ASSERT(binary_search(items, [&](int item) { return item < value; }) == expected);
}

TEST(BinarySearch, LooksAtTwentyOfAMillionItems) {
  const std::vector<int> items(1'000'000);
  int looks = 0;
  binary_search(items, [&](int) { return ++looks % 2 == 0; });
  RecordProperty("actual", std::to_string(looks) + " looks");
  EXPECT_LE(looks, 20);
}

RC_GTEST_PROP(SearchText, AgreesWithTheStandardFind, ()) {
  const auto letters = rc::gen::container<std::string>(rc::gen::element('a', 'b'));
  const std::string text = *letters;
  const std::string part = (*letters).substr(0, 3);
  const auto from = *rc::gen::inRange<std::size_t>(0, 5);
  RC_ASSERT(search_text(text, part, from).value_or(std::string::npos) == text.find(part, from));
}

TEST(EditDistance, CountsASwapAsOneSlip) {
  EXPECT_EQ(edit_distance(U"kitten", U"sitting"), 3);
  EXPECT_EQ(edit_distance(U"Zoë", U"Zëo"), 1);
  EXPECT_EQ(edit_distance(U"", U"Ada"), 3);
}

}  // namespace
}  // namespace hangman
