#include <gmock/gmock.h>

#include "lists/pictures.h"

namespace hangman {
namespace {

using testing::EndsWith;

constexpr std::string_view picture_table =
    "picture\tcategory\tno\tpt\tpt-PT\tsr\n"
    "🐕\tanimals\thund\tcachorro\tcão\tпас\n"
    "🚆\ttravel\ttog\t\tcomboio\t\n";

TEST(Pictures, ALanguagesColumnBecomesAPack) {
  EXPECT_THAT(picture_languages(picture_table), testing::ElementsAre("no", "pt", "pt-PT", "sr"));
  EXPECT_EQ(picture_pack_text(picture_table, "pt-PT"),
            "#title: Picture words\n#language: pt-PT\nword\tclue\tcategory\n"
            "cão\t🐕\tanimals\ncomboio\t🚆\ttravel\n");
}

TEST(Pictures, ARegionFallsBackOnItsLanguageButAScriptDoesNot) {
  EXPECT_THAT(picture_pack_text(picture_table, "pt-BR"), EndsWith("\ncachorro\t🐕\tanimals\n"));
  EXPECT_THAT(picture_pack_text(picture_table, "nb-NO"), EndsWith("\ntog\t🚆\ttravel\n"));
  EXPECT_THAT(picture_pack_text(picture_table, "sr-RS"), EndsWith("\nпас\t🐕\tanimals\n"));
  EXPECT_EQ(picture_pack_text(picture_table, "sr-Latn"), "");
  EXPECT_EQ(picture_pack_text(picture_table, "ja"), "");
  EXPECT_EQ(picture_pack_text("", "pt"), "");
}

}  // namespace
}  // namespace hangman
