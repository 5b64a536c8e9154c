#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "support/lexicons.h"
#include "text/utf8.h"

namespace hangman {
namespace {

RC_GTEST_PROP(Lexicon, IsTheDistinctWordsByLengthThenCodePoint, ()) {
  const auto word = rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::element('A', 'B')));
  const auto words = *rc::gen::container<std::vector<std::string>>(rc::gen::scale(0.15, word));
  std::set<std::pair<std::size_t, std::string>> expected;
  for (const std::string& text : words) expected.emplace(text.size(), text);

  const Lexicon lexicon = lexicon_of(words);
  RC_ASSERT(lexicon.size() == expected.size());
  for (std::size_t i = 0; const auto& entry : expected) {
    RC_ASSERT(std::string(lexicon.word(i)) == entry.second);
    RC_ASSERT(*lexicon.lookup(entry.second) == i++);
  }
}

TEST(Lexicon, FindsAWordOrTheWordsOfALength) {
  const Lexicon lexicon = lexicon_of({"otter", "ant", "x-ray", "Émeu", "stoat"});
  EXPECT_EQ(lexicon.lookup("émeu"), 2);
  EXPECT_EQ(lexicon.lookup("otters"), std::nullopt);
  EXPECT_EQ(lexicon.lookup("bee"), std::nullopt);
  EXPECT_THAT(lexicon.of_length(4), testing::Pair(1, 3));
  EXPECT_THAT(lexicon.of_length(9), testing::Pair(5, 5));
  EXPECT_EQ(utf8(lexicon.keys()), "AEMNORSTUXY");
}

TEST(Lexicon, TheFingerprintIsOfTheWordsAloneAndNeverChanges) {
  EXPECT_EQ(lexicon_of({"Dog", "cat", "dog"}).fingerprint(), "973d0216924a00be");
  EXPECT_EQ(lexicon_of({"cat", "dog"}).fingerprint(), "973d0216924a00be");
  EXPECT_NE(lexicon_of({"cat", "dig"}).fingerprint(), "973d0216924a00be");
}

}  // namespace
}  // namespace hangman
