#include "text/alphabet.h"

#include <gtest/gtest.h>

#include "algorithms/search.h"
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
  EXPECT_EQ(keys("tr-TR", "ıi"), "Iİ");
  EXPECT_EQ(keys("it", "jazz"), "JAZZ");
}

TEST(Alphabet, OtherScriptsWorkWithOrWithoutTheirLanguage) {
  for (const std::string language : {"en", "el"}) EXPECT_EQ(keys(language, "λόγος"), "ΛΟΓΟΣ");
  for (const std::string language : {"en", "ru"}) EXPECT_EQ(keys(language, "ёж май"), "ЕЖМАЙ");
  for (const std::string language : {"en", "he"}) EXPECT_EQ(keys(language, "שלום"), "שלומ");
  for (const std::string language : {"en", "ja"}) EXPECT_EQ(keys(language, "ガッキ"), "かつき");
  EXPECT_EQ(keys("zh", "你好"), "你好");
}

TEST(Alphabet, ALetterThatCollatesAsTwoIsOneTile) {
  EXPECT_EQ(Alphabet("de").tiles("Fuß"), (std::vector<Tile>{{"F", 'F'}, {"U", 'U'}, {"ß", 'S'}}));
  EXPECT_EQ(keys("fr", "œuf"), "OUF");
  EXPECT_EQ(keys("da", "æble"), "ÆBLE");
}

TEST(Alphabet, ShapesCopiedFromPrintAreTheirLetters) {
  EXPECT_EQ(keys("fa", "\uFEDB\uFE98\uFE8E\uFE8F"), "کتاب");
  EXPECT_EQ(keys("ja", "ｶＡ"), "かA");
  EXPECT_TRUE(Alphabet("en").same_word("oﬃce", "office"));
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

TEST(Alphabet, ADifferentWordIsNotTheSameWord) {
  const std::vector<std::array<std::string, 3>> pairs = {
      {"ko", "사자", "수저"}, {"hi", "पानी", "पीना"},   {"th", "ข้าว", "ขาว"},
      {"ja", "かぎ", "かき"}, {"ja", "ビール", "ビル"}, {"ja", "びょういん", "びよういん"},
      {"vi", "bán", "bàn"},   {"hu", "kér", "ker"},     {"ta", "பல்", "பால்"},
      {"en", "पानी", "पीना"}};
  for (const auto& [language, word, other] : pairs) {
    EXPECT_TRUE(Alphabet(language).same_word(word, word)) << word;
    EXPECT_FALSE(Alphabet(language).same_word(word, other)) << word;
  }
}

TEST(Alphabet, AWordMayLeaveOutWhatPeopleLeaveOut) {
  EXPECT_TRUE(Alphabet("fr").same_word("CRÈME BRÛLÉE", "creme brulee"));
  EXPECT_TRUE(Alphabet("fr").same_word("ŒUF", "oeuf"));
  EXPECT_TRUE(Alphabet("ru").same_word("ЁЛКА", "елка"));
  EXPECT_TRUE(Alphabet("ar").same_word("كِتَاب", "كتاب"));
  EXPECT_TRUE(Alphabet("fa").same_word("می\u200Cروم", "میروم"));
  EXPECT_TRUE(Alphabet("si").same_word("ශ්\u200Dරී", "ශ්රී"));
  EXPECT_TRUE(Alphabet("ja").same_word("ガラス", "がらす"));
}

TEST(Alphabet, ALetterThatTheLanguageCountsIsAGuessOfItsOwn) {
  EXPECT_EQ(keys("hu", "béka őz"), "BÉKAŐZ");
  EXPECT_EQ(keys("cs", "kůň"), "KŮŇ");
  EXPECT_EQ(keys("sk-SK", "kôň vĺča"), "KÔŇVĹČA");
  EXPECT_EQ(keys("lt", "ėjo yra"), "ĖJOYRA");
  EXPECT_EQ(keys("lv", "ēka"), "ĒKA");
  EXPECT_EQ(keys("fo", "maður"), "MAÐUR");
  EXPECT_EQ(keys("hu", "crêpe"), "CREPE");
  EXPECT_EQ(keys("sr", "čaj чај"), "ČAJЧАЈ");
  for (const std::string language : {"en", "th"}) EXPECT_EQ(keys(language, "แมวน้ำ"), "แมวนำ");
}

TEST(Alphabet, KoreanIsPlayedAsItIsTyped) {
  for (const std::string language : {"en", "ko"}) EXPECT_EQ(keys(language, "한글"), "ㅎㅏㄴㄱㅡㄹ");
  EXPECT_EQ(keys("ko", "꽃 과 닭 의 ㅘ"), "ㄲㅗㅊㄱㅗㅏㄷㅏㄹㄱㅇㅡㅣㅗㅏ");
  const Alphabet korean("ko");
  EXPECT_EQ(korean.tiles("개!"), (std::vector<Tile>{{"ㄱ", U'ㄱ'}, {"ㅐ", U'ㅐ'}, {"!", 0}}));
  Spelled word;
  korean.spell("닭 한", word);
  EXPECT_EQ(std::tie(word.upper, word.letters, word.tiles), std::tuple("닭 한", 7U, 8U));

  const std::u32string keyboard = korean.keys_of_script("Hang");
  EXPECT_EQ(keyboard.size(), 33);
  for (char32_t syllable = U'가'; syllable <= U'힣'; ++syllable)
    for (const char32_t key : korean.keys(utf8(syllable))) ASSERT_TRUE(contains(keyboard, key));
}

TEST(Alphabet, AJoinerIsNeverATile) {
  EXPECT_EQ(Alphabet("fa").tiles("ی\u200Cر"), (std::vector<Tile>{{"ی\u200C", U'ی'}, {"ر", U'ر'}}));
  for (const std::string emoji : {"👩🏽\u200D🚀", "❤\uFE0F", "🇫🇷", "1\uFE0F\u20E3"})
    EXPECT_EQ(Alphabet("en").tiles(emoji + "a"), (std::vector<Tile>{{emoji, 0}, {"A", 'A'}}));
}

TEST(Alphabet, StrictAccentsMakeEachAGuessOfItsOwn) {
  const Alphabet french("fr", true);
  EXPECT_EQ(utf8(french.keys("Élève")), "ÉLÈVE");
  EXPECT_TRUE(french.same_word("ÉLÈVE", "élève"));
  EXPECT_FALSE(french.same_word("ÉLÈVE", "eleve"));
  EXPECT_EQ(utf8(Alphabet("el", true).keys("νερό λόγος")), "ΝΕΡΌΛΌΓΟΣ");
  EXPECT_EQ(utf8(Alphabet("ja", true).keys("ガか")), "がか");

  const Alphabet spanish("es", true);
  std::u32string keyboard = spanish.keys_of_script("Latn");
  spanish.sort(keyboard);
  EXPECT_EQ(utf8(keyboard), "AÁBCDEÉFGHIÍJKLMNÑOÓPQRSTUÚÜVWXYZ");
}

TEST(Languages, AnAlphabetHasOneLetterForEachGuess) {
  for (const char* writing : {"en-Latn", "fr-Latn", "de-Latn", "it-Latn", "und-Latn"})
    EXPECT_EQ(utf8(alphabet_of(writing)), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  EXPECT_EQ(utf8(alphabet_of("es-Latn")), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
  EXPECT_EQ(utf8(alphabet_of("sv-Latn")), "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ");
  EXPECT_EQ(utf8(alphabet_of("hu-Latn")), "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ");
  EXPECT_EQ(utf8(alphabet_of("lt-Latn")), "AĄBCČDEĘĖFGHIĮYJKLMNOPQRSŠTUŲŪVWXZŽ");
  EXPECT_EQ(utf8(alphabet_of("und-Grek")), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
  EXPECT_EQ(alphabet_of("ja-Hira").size(), 48);
  EXPECT_EQ(alphabet_of("fr-Cyrl"), U"");
}

TEST(Languages, TagsAreCheckedAndTidied) {
  EXPECT_EQ(language_tag("pt_br"), "pt-BR");
  EXPECT_EQ(language_tag("fr_FR.UTF-8"), "fr-FR");
  EXPECT_EQ(language_tag("de_DE@euro"), "de-DE");
  EXPECT_EQ(language_tag("la"), "la");
  EXPECT_EQ(language_tag("haw"), "haw");
  for (const char* wrong : {"", "zz", "french", "not a tag", "und", "C.UTF-8"})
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
