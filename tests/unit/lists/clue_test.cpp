#include <gtest/gtest.h>

#include "lists/clue.h"

namespace hangman {
namespace {

std::string mask(std::string_view answer, std::string_view clue, const char* language = "en") {
  return masked(clue, answer, Alphabet(language));
}

TEST(Clue, MasksTheAnswerAndItsInflections) {
  EXPECT_EQ(mask("RUN", "Runs, running; a runner's best run."), "___, ___; a ___'s best ___.");
  EXPECT_EQ(mask("CITY", "one of the cities"), "one of the ___");
  EXPECT_EQ(mask("KNIFE", "forks and knives"), "forks and ___");
  EXPECT_EQ(mask("USE", "using what is used by us"), "___ what is ___ by us");
  EXPECT_EQ(mask("BAKER", "one who bakes"), "one who ___");
  EXPECT_EQ(mask("RAIN", "the amount of rainfall"), "the amount of ___");
  EXPECT_EQ(mask("HAPPY", "not unhappy"), "not ___");
}

TEST(Clue, MasksAStemAndWhatIsMadeFromIt) {
  EXPECT_EQ(mask("TREATED", "given medical treatment"), "given medical ___");
  EXPECT_EQ(mask("INFORMAL", "not formal"), "not ___");
  EXPECT_EQ(mask("UNHELPFULNESS", "giving no help"), "giving no ___");
  EXPECT_EQ(mask("DECORATION", "used to decorate"), "used to ___");
  EXPECT_EQ(mask("THICKENED", "made thick"), "made ___");
  EXPECT_EQ(mask("FALL", "a waterfall does it"), "a water___ does it");
}

TEST(Clue, KeepsSmallWordsUnlessTheyAreTheAnswer) {
  EXPECT_EQ(mask("NOTED", "not unknown"), "not unknown");
  EXPECT_EQ(mask("BUTTER", "soft but solid"), "soft but solid");
  EXPECT_EQ(mask("FORGET-ME-NOT", "do not forget it"), "do not ___ it");
  EXPECT_EQ(mask("NOT", "I am not here"), "I am ___ here");
}

TEST(Clue, KeepsATranslationThatLooksLikeItsWord) {
  for (const char* language : {"es", "en"}) {  // A list may not say what it is in.
    EXPECT_EQ(mask("TOMATE", "tomato", language), "tomato");
    EXPECT_EQ(mask("TOMATE", "a red tomato (food)", language), "a red tomato (food)");
    EXPECT_EQ(mask("VISITAR", "to visit, to go and see", language), "to visit, to go and see");
  }
  EXPECT_EQ(mask("DENTIST", "el dentista"), "el dentista");
  EXPECT_EQ(mask("TOMATE", "los tomates son rojos", "es"), "los ___ son rojos");
  EXPECT_EQ(mask("HERMANO", "el hijo de tus padres, si no es tu hermana", "es"),
            "el hijo de tus padres, si no es tu ___");
}

TEST(Clue, IsNeverMaskedWhole) {
  EXPECT_EQ(mask("MICE", "mouse"), "mouse");
  EXPECT_EQ(mask("EL HOTEL", "the hotel", "es"), "the hotel");
  EXPECT_EQ(mask("TOMAT", "tomato", "sv"), "tomato");
  EXPECT_EQ(mask("T-SHIRT", "a T-shirt", "fr"), "a T-shirt");
  EXPECT_EQ(mask("CAT", "🐈 cat"), "🐈 ___");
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

TEST(Clue, IsAPictureIfItIsAFewEmoji) {
  for (const char* clue : {"🐈", "☀️", "⭐", "⌚", "🍎 🍏", "👍🏽", "🇫🇷", "3️⃣",
                           "👨‍👩‍👧‍👦👨‍👩‍👧‍👦"})
    EXPECT_TRUE(is_picture(clue)) << clue;
  for (const char* clue : {"", " ", "cat", "🐈 purrs", "3", "猫", "?", "🍎🍎🍎🍎🍎🍎🍎"})
    EXPECT_FALSE(is_picture(clue)) << clue;
}

}  // namespace
}  // namespace hangman
