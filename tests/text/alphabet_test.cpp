#include "text/alphabet.h"

#include <gtest/gtest.h>

#include "text/languages.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

std::string keys(const std::string& language, std::string_view word) {
  return utf8(Alphabet(language).keys(tidy(word)));
}

TEST(Alphabet, AccentsAreTheSameGuessOnlyWhereTheLanguageSaysSo) {
  EXPECT_EQ(keys("fr", "crème"), "CREME");
  EXPECT_EQ(keys("de", "Löwe"), "LOWE");
  EXPECT_EQ(keys("sv", "öl"), "ÖL");
  EXPECT_EQ(keys("sv", "øü"), "ÖY");
  EXPECT_EQ(keys("es", "niñó"), "NIÑO");
  EXPECT_EQ(keys("en", "niño"), "NINO");
  EXPECT_EQ(keys("pl", "łódź"), "ŁÓDŹ");
  EXPECT_EQ(keys("en", "łódź"), "LODZ");
  EXPECT_EQ(keys("tr", "ılık iğne"), "ILIKİĞNE");
  EXPECT_EQ(keys("it", "jazz"), "JAZZ");
}

TEST(Alphabet, OtherScriptsWorkWithOrWithoutTheirLanguage) {
  for (const std::string language : {"en", "el"}) EXPECT_EQ(keys(language, "λόγος"), "ΛΟΓΟΣ");
  for (const std::string language : {"en", "ru"}) EXPECT_EQ(keys(language, "ёж май"), "ЕЖМАЙ");
  for (const std::string language : {"en", "he"}) EXPECT_EQ(keys(language, "שלום"), "שלומ");
  for (const std::string language : {"en", "ja"}) EXPECT_EQ(keys(language, "ガッキ"), "かつき");
  EXPECT_EQ(keys("ko", "한글"), "ㅎㄱ");
  EXPECT_EQ(keys("zh", "你好"), "你好");
}

TEST(Alphabet, ALetterThatCollatesAsTwoIsOneTile) {
  EXPECT_EQ(Alphabet("de").tiles("Fuß"), (std::vector<Tile>{{"F", 'F'}, {"U", 'U'}, {"ß", 'S'}}));
  EXPECT_EQ(keys("fr", "œuf"), "OUF");
  EXPECT_EQ(keys("da", "æble"), "ÆBLE");
}

TEST(Alphabet, ATileKeepsItsMarks) {
  EXPECT_EQ(Alphabet("hi").tiles("किला"), (std::vector<Tile>{{"कि", U'क'}, {"ला", U'ल'}}));
}

TEST(Alphabet, OnlyLettersHaveKeys) {
  EXPECT_EQ(Alphabet("en").tiles("a-3"), (std::vector<Tile>{{"A", 'A'}, {"-", 0}, {"3", 0}}));
}

TEST(Alphabet, WholeWordsMatchByTheirLetters) {
  const Alphabet german("de");
  EXPECT_TRUE(german.same_word("FUß", "FUSS"));
  EXPECT_TRUE(german.same_word("FUß", "FUS"));
  EXPECT_TRUE(german.same_word("X-RAY", "xray"));
  EXPECT_FALSE(german.same_word("FUß", "FUT"));
  EXPECT_FALSE(Alphabet("es").same_word("AÑO", "ANO"));
}

TEST(Languages, AnAlphabetHasOneLetterForEachGuess) {
  EXPECT_EQ(utf8(alphabet_of("fr")), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  EXPECT_EQ(utf8(alphabet_of("sv")), "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ");
  EXPECT_EQ(utf8(alphabet_of("und-Grek")), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
}

TEST(Languages, EveryLetterOfEveryAlphabetIsItsOwnKey) {
  for (const Language& language : languages()) {
    const Alphabet alphabet(language.tag);
    for (const char32_t letter : alphabet_of(language.tag))
      EXPECT_EQ(utf8(alphabet.key(letter)), utf8(letter)) << language.name;
  }
}

TEST(Languages, TagsAreCheckedAndTidied) {
  EXPECT_EQ(language_tag("pt_br"), "pt-BR");
  EXPECT_EQ(language_tag("la"), "la");
  EXPECT_EQ(language_tag("haw"), "haw");
  for (const char* wrong : {"", "zz", "french", "not a tag", "und"})
    EXPECT_EQ(language_tag(wrong), std::nullopt) << wrong;
}

TEST(Alphabet, GreekCapitalsDropTheirAccents) {
  EXPECT_EQ(Alphabet("el").upper("ήλιος ζωή άέίόύώ"), "ΗΛΙΟΣ ΖΩΗ ΑΕΙΟΥΩ");
}

TEST(Alphabet, ArabicKeysAreTheLettersOfItsAlphabet) {
  EXPECT_EQ(Alphabet("ar").keys("أاتةيى"), U"ااتتيي");
}

}  // namespace
}  // namespace hangman
