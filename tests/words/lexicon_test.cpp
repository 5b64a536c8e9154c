#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "support/lexicons.h"
#include "text/utf8.h"
#include "words/clue.h"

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

std::string mask(std::string_view answer, std::string_view clue) {
  return masked(clue, answer, Alphabet("en"));
}

TEST(Clue, MasksTheAnswerAndItsInflections) {
  EXPECT_EQ(mask("RUN", "Runs, running; a runner's run."), "___, ___; a ___'s ___.");
  EXPECT_EQ(mask("CITY", "one of the cities"), "one of the ___");
  EXPECT_EQ(mask("KNIFE", "forks and knives"), "forks and ___");
  EXPECT_EQ(mask("USE", "using what is used by us"), "___ what is ___ by us");
  EXPECT_EQ(mask("BAKER", "one who bakes"), "one who ___");
  EXPECT_EQ(mask("RAIN", "the amount of rainfall"), "the amount of ___");
  EXPECT_EQ(mask("HAPPY", "not unhappy"), "not un___");
}

TEST(Clue, MasksIrregularFormsAndTheirCompounds) {
  EXPECT_EQ(mask("MOUSE", "Mice eat cheese"), "___ eat cheese");
  EXPECT_EQ(mask("WENT", "I go, and have gone"), "I ___, and have ___");
  EXPECT_EQ(mask("FIREMAN", "firemen are men"), "___ are men");
  EXPECT_EQ(mask("UNDERSTAND", "stood and understood"), "stood and ___");
  EXPECT_EQ(mask("HEAT", "what snowmen hate"), "what snowmen hate");
}

TEST(Clue, MasksPhrasesAccentsAndOtherScripts) {
  EXPECT_EQ(mask("SEA LION", "the lion of the seas"), "the ___ of the ___");
  EXPECT_EQ(mask("X-RAY", "an X-ray picture"), "an X-___ picture");
  EXPECT_EQ(mask("CRÈME", "creme brûlée"), "___ brûlée");
  EXPECT_EQ(mask("КОШКА", "две кошки"), "две ___");
  EXPECT_EQ(mask("猫", "小猫很可爱"), "小___很可爱");
}

TEST(Clue, LeavesOtherWordsAlone) {
  EXPECT_EQ(mask("CAT", "a category of pet that scatters"), "a category of pet that scatters");
}

}  // namespace
}  // namespace hangman
