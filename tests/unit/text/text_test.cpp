#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "text/json.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Utf8, EveryCharacterSurvivesARoundTrip) {
  std::u32string all;
  for (char32_t c = 0; c <= 0x10FFFF; ++c)
    if (c < 0xD800 || c > 0xDFFF) all += c;
  EXPECT_TRUE(characters_of(utf8(all)) == all);
  EXPECT_EQ(utf8(U"aé€😀"), "aé€😀");
}

TEST(Utf8, InvalidBytesBecomeTheReplacementCharacter) {
  for (const char* bad : {"\x80", "\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"})
    EXPECT_EQ(characters_of(std::string(bad) + "z"),
              std::u32string(std::string_view(bad).size(), replacement_character) + U'z');
}

TEST(Tidy, TrimsCollapsesDropsAndComposes) {
  EXPECT_EQ(tidy("\uFEFF  sea \u00A0\t li\u00ADon\u200B \r\n"), "sea lion");
  EXPECT_EQ(tidy("\x1B[1;32mgreen\x1B[0m"), "green");
  EXPECT_EQ(tidy("Lo\u0308we"), "Löwe");
  EXPECT_EQ(tidy("a\x1B[2J\u009Bb\x7F"), "a[2Jb");
}

TEST(Tidy, KeepsTheJoinersThatSpell) {
  for (const char* text :
       {"می\u200Cروم", "ශ්\u200Dරී", "അവന്\u200D", "👩🏽\u200D🚀", "❤\uFE0F\u200D🔥", "#\uFE0F\u20E3",
        "葛\U000E0100", "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"})
    EXPECT_EQ(tidy(text), text);
}

TEST(Tidy, DropsStrayJoinersAndWhatTurnsTextRound) {
  EXPECT_EQ(tidy("\u200Dca\u200Cfé\u200D \uFE0Fa\uFE0F\U000E0067"), "café a");
  EXPECT_EQ(tidy("ی\u200C\u200C\u202Eر\u202C"), "ی\u200Cر");
}

RC_GTEST_PROP(Tidy, IsDoneInOnePassAndLeavesNoControls, (const std::string& text)) {
  const std::string once = tidy(text);
  RC_ASSERT(tidy(once) == once);
  for (const char32_t c : characters_of(once)) RC_ASSERT(c >= ' ' && (c < 0x7F || c > 0x9F));
}

TEST(Folded, IgnoresCaseAndOuterSpaces) {
  EXPECT_EQ(folded(" Zoë "), folded("ZOË"));
  EXPECT_EQ(folded("علی\u200Cرضا"), folded("علیرضا"));
  EXPECT_NE(folded("Zoë"), folded("Zoe"));
}

TEST(Strings, WholeNumber) {
  EXPECT_EQ(whole_number("042"), 42);
  for (const char* wrong : {"", "-1", "4x", "99999999999"})
    EXPECT_EQ(whole_number(wrong), std::nullopt);
}

TEST(Json, KeepsTheOrderOfMembers) {
  const std::string text = R"({"z":[1,2.5,true,null],"a":{"é":"\"x\""}})";
  EXPECT_EQ(json_text(parse_json(text)), text);
}

TEST(Json, NamesThePlaceOfAFault) {
  EXPECT_THAT([] { parse_json("[1,\n oops]"); }, ThrowsMessage<Error>(HasSubstr("line 2")));
}

TEST(Json, NestsSixtyFourDeepAndNoDeeper) {
  const auto nested = [](int n) { return std::string(n, '[') + std::string(n, ']'); };
  EXPECT_EQ(json_text(parse_json(nested(64))), nested(64));
  EXPECT_THAT([&] { parse_json(nested(65)); }, ThrowsMessage<Error>(HasSubstr("limit of 64")));
  EXPECT_THROW(parse_json(R"({"a": )" + nested(500'000) + R"(, "b": 1})"), Error);
}

}  // namespace
}  // namespace hangman
