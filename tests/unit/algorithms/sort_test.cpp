#include "algorithms/sort.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <string>

namespace hangman {
namespace {

bool shorter(const std::string& a, const std::string& b) { return a.size() < b.size(); }

RC_GTEST_PROP(InsertionSort, AgreesWithTheStandardStableSort, (std::vector<std::string> items)) {
  auto expected = items;
  std::ranges::stable_sort(expected, shorter);
  insertion_sort(items, 0, items.size(), shorter);
  RC_ASSERT(items == expected);
}

RC_GTEST_PROP(MergeSort, AgreesWithTheStandardStableSort, (std::vector<std::string> items)) {
  auto expected = items;
  std::ranges::stable_sort(expected, shorter);
  merge_sort(items, shorter);
  RC_ASSERT(items == expected);
}

TEST(MergeSort, TakesNLogNComparisons) {
  std::vector<int> items(1 << 14);
  for (int i = 0; int& item : items) item = ++i * 7919 % 10007;
  int comparisons = 0;
  merge_sort(items, [&](int a, int b) { return ++comparisons, a < b; });
  EXPECT_TRUE(std::ranges::is_sorted(items));
  RecordProperty("actual", std::to_string(comparisons) + " comparisons");
  EXPECT_LT(comparisons, 20 << 14);
}

TEST(Sorts, CompareAsTheReportsTracesSay) {
  std::string steps;
  const auto less = [&](const std::string& a, const std::string& b) {
    steps += a + (a < b ? "<" : ">") + b + " ";
    return a < b;
  };
  std::vector<std::string> words = {"OWL", "CAT", "PIG", "DOG"};
  insertion_sort(words, 0, 4, less);
  EXPECT_EQ(steps, "CAT<OWL PIG>OWL DOG<PIG DOG<OWL DOG>CAT ");

  steps.clear();
  words = {"CAT", "DOG", "OWL", "ANT", "HEN", "PIG"};
  merge_halves(words, 0, 3, 6, less);
  EXPECT_EQ(steps, "ANT<CAT HEN>CAT HEN>DOG HEN<OWL PIG>OWL ");
}

}  // namespace
}  // namespace hangman
