#include <gtest/gtest.h>

#include "text/languages.h"
#include "text/strings.h"

namespace hangman {
namespace {

std::string doubt(std::string_view words, const std::string& language = "en") {
  const auto found = foreign_letters(split(words, ' '), language);
  return found ? found->letters + ": " + found->likely_language : "";
}

TEST(Foreign, BorrowedWordsAreEnglish) {
  EXPECT_EQ(doubt("cat dog"), "");
  EXPECT_EQ(doubt("café naïve tea"), "");
  EXPECT_EQ(doubt("café naïve piñata jalapeño résumé façade"), "");
  EXPECT_EQ(doubt("Łódź a b c d e f g h i j k l m n o p q r s t u v w x y z"), "");
}

TEST(Foreign, AccentsThatChangeNoGuessAreNoCause) {
  EXPECT_EQ(doubt("crème élève garçon œuf forêt"), "");
  EXPECT_EQ(doubt("Löwe Bär Fuß Tür"), "");
}

TEST(Foreign, AnotherAlphabetIsNoticedAndNamed) {
  EXPECT_EQ(doubt("kapı ılık elma"), "ı: tr");
  EXPECT_EQ(doubt("żółw kot koń"), "ż ł ń: pl");
  EXPECT_EQ(doubt("får äpple öl katt"), "å ä ö: sv");
  EXPECT_EQ(doubt("niño año piña árbol"), "ñ: es");
  EXPECT_EQ(doubt("بيت"), "ب ي ت: ar");
  EXPECT_EQ(doubt("پدر"), "پ د ر: fa");
  EXPECT_EQ(doubt("кіт"), "к і т: uk");
  EXPECT_EQ(doubt("개"), "개: ko");
  EXPECT_EQ(doubt("猫 パン"), "猫 パ ン: ja");
  EXPECT_EQ(doubt("猫"), "猫: zh");
}

TEST(Foreign, ANamedLanguageIsDoubtedOnlyForItsScript) {
  EXPECT_EQ(doubt("żółw koń", "fr"), "");
  EXPECT_EQ(doubt("猫 パン", "ja"), "");
  EXPECT_EQ(doubt("λόγος", "grc"), "");
  EXPECT_EQ(doubt("дом", "fr-CA"), "д о м: ru");
}

TEST(Foreign, TheLikeliestLanguage) {
  for (const auto& [words, language] : {std::pair("niño casa mesa", "es"),
                                        {"¿qué? hola", "es"},
                                        {"crème pain", "fr"},
                                        {"дом кот cat", "ru"},
                                        {"cat dog", ""},
                                        {"café tea milk", ""},
                                        {"cat dog дом", ""}})
    EXPECT_EQ(likeliest_language(split(words, ' ')), language) << words;
}

}  // namespace
}  // namespace hangman
