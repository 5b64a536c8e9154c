#include <gtest/gtest.h>

#include "text/message.h"

namespace hangman {
namespace {

class Messages : public testing::Test {
  void TearDown() override { set_interface_language("en"); }
};

std::string wins(std::size_t count) { return tr_plural(count, "{count} win", "{count} wins"); }

TEST_F(Messages, FillInTheirArgumentsWhichStayText) {
  EXPECT_EQ(tr("{b} and {a}", {{"a", 1234}, {"b", "{a}"}}), "{a} and 1234");
  EXPECT_EQ(wins(1), "1 win");
  EXPECT_EQ(wins(1'002'003), "1,002,003 wins");
  EXPECT_EQ(decimal_text(-0.25), "-0.2");
}

TEST_F(Messages, KeepADetailForTheCommandLine) {
  const Error error(msg("{name}: {reason}",
                        {{"name", "a.csv"}, {"reason", msg("no words").detail("try --column")}}));
  EXPECT_EQ(error.message().text(), "a.csv: no words");
  EXPECT_STREQ(error.what(), "a.csv: no words; try --column");
}

TEST_F(Messages, ArePutIntoWordsOnlyWhenShown) {
  const Message kept = msg("You win.");
  set_interface_language("es_MX.UTF-8");
  EXPECT_EQ(interface_language(), "es");
  EXPECT_NE(kept.text(), "You win.");
  EXPECT_EQ(kept.english(), "You win.");
  set_interface_language("sv");
  EXPECT_EQ(kept.text(), "You win.");
}

TEST_F(Messages, HaveTheLanguagesOwnPluralsAndNumbers) {
  set_interface_language("uk");
  EXPECT_EQ(wins(21), "21 перемога");
  EXPECT_EQ(wins(3), "3 перемоги");
  EXPECT_EQ(wins(11), "11 перемог");
  set_interface_language("de");
  EXPECT_EQ(number_text(12'345), "12.345");
  EXPECT_EQ(decimal_text(6.5), "6,5");
}

TEST_F(Messages, TheTestLanguageChangesSentencesAndNotArguments) {
  set_interface_language(test_language);
  EXPECT_EQ(tr("Clue: {clue}", {{"clue", "cat"}}), "Cⓛⓤⓔ: cat");
}

}  // namespace
}  // namespace hangman
