#include "text/search.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <string>

namespace hangman {
namespace {

RC_GTEST_PROP(IndexOf, AgreesWithTheStandardFind, ()) {
  const auto text = *rc::gen::container<std::string>(rc::gen::inRange('a', 'z'));
  const auto from = *rc::gen::inRange<std::size_t>(0, 5);
  RC_ASSERT(index_of(text, 'e', from).value_or(std::string::npos) == text.find('e', from));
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
