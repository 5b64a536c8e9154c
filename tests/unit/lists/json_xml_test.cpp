#include <fmt/format.h>

#include "support/reading.h"

namespace hangman {
namespace {

using testing::HasSubstr;

TEST(JsonList, EachShapeOfWordsWithClues) {
  for (const char* text :
       {R"({"cat": "purrs", "dog": "barks"})", R"([["cat", "purrs"], ["dog", "barks"]])",
        R"([{"id": 1, "hint": "purrs", "word": "cat"}, {"term": "dog", "hints": ["barks"]}])",
        R"([{"z": "cat", "a": "purrs"}, {"z": "dog", "a": "barks"}])",
        R"([{"cat": "purrs"}, {"dog": "barks"}])",
        R"({"cat": {"clue": "purrs"}, "dog": {"clue": "barks"}})",
        R"({"title": "Pets", "meta": {"by": "me"}, "words": {"cat": "purrs", "dog": "barks"}})"})
    EXPECT_EQ(entries(text), "CAT=purrs|DOG=barks") << text;
}

TEST(JsonList, AWordMayHaveItsFormsBesideIt) {
  EXPECT_EQ(entries(R"([{"es": "ser", "en": "to be", "forms": {"yo": "soy", "tu": "eres"}}])"),
            "SER=to be");
}

TEST(JsonList, ATopicInTwoLanguagesIsNoWord) {
  EXPECT_EQ(entries(R"([{"es": "ser", "en": "to be", "forms": ["soy", "eres"]}])"), "SER=to be");
  EXPECT_EQ(entries(R"([{"es": "mascotas", "en": "pets", "items": ["cat", "dog"]}])"), "CAT|DOG");
}

TEST(JsonList, SentencesUnderAWordAreItsHints) {
  EXPECT_EQ(
      entries(R"({"cat": ["it sleeps in the sun", "purrs"], "dog": ["it runs after a ball"]})"),
      "CAT=it sleeps in the sun; purrs|DOG=it runs after a ball");
}

TEST(JsonList, AClueIsNeverPlayedInPlaceOfItsWord) {
  EXPECT_EQ(
      entries(R"([{"word": "1984", "clue": "a novel"}, {"word": "Emma", "clue": "another"}])"),
      "EMMA=another");
}

TEST(JsonList, AnUnlabelledMemberThatRepeatsIsDoubted) {
  EXPECT_THAT(
      warnings(R"([{"a": "pet", "b": "cat"}, {"a": "pet", "b": "dog"}, {"a": "pet", "b": "hen"}])"),
      HasSubstr("may not be the one with the words"));
}

TEST(JsonList, EachShapeOfCategories) {
  for (
      const char* text :
      {R"({"about": "Things", "fruit": ["fig"], "tool": ["saw"]})",
       R"({"categories": [{"name": "fruit", "words": ["fig"]}, {"name": "tool", "words": ["saw"]}]})",
       R"([{"category": "fruit", "word": "fig"}, {"category": "tool", "word": "saw"}])"}) {
    EXPECT_EQ(entries(text), "FIG|SAW") << text;
    EXPECT_EQ(entries(text, "list", {.category = "tool"}), "SAW") << text;
  }
}

TEST(JsonList, SaysItsLanguageAndWhatIsNotText) {
  const WordList list = read_list(R"({"words": ["iğne", 7], "language": "tr"})", "list", {});
  EXPECT_EQ(list.lexicon.word(0), "İĞNE");
  EXPECT_EQ(list.findings.skipped.at(0).reason, "not text");
}

TEST(JsonList, SkippedEntriesGoByTheirLines) {
  const char* text =
      "// week 3\n[\n  \"cat\", 7\n  , \"42\",\r\n\n  {\n    \"word\": \"?\"\n  }\n]";
  std::string skipped;
  for (const LeftOut& skip : read_list(text, "list", {}).findings.skipped)
    skipped += fmt::format("{} {}; ", skip.line, skip.text);
  EXPECT_EQ(skipped, "3 7; 4 42; 6 ?; ");
}

TEST(JsonList, MayHaveACommentOrAFence) {
  EXPECT_EQ(entries("// week 3\n[\"cat\"]"), "CAT");
  EXPECT_EQ(entries("```json\n[\"cat\"]\n```\n"), "CAT");
  EXPECT_THAT(refusal("// week 3\n[\"cat\",]"), HasSubstr("line 2"));
}

TEST(JsonList, BrokenJsonNamesThePlace) {
  EXPECT_THAT(refusal("[\"cat\",\n\"do"), HasSubstr("broken JSON at line 2; it stops at \"do"));
}

constexpr std::string_view kvtml = R"(<kvtml version="2.0">
  <identifiers>
    <identifier id="0"><name>German</name><locale>de</locale></identifier>
    <identifier id="1"><locale>sv</locale></identifier>
  </identifiers>
  <entries>
    <entry id="0"><translation id="0"><text>Hund</text><comment>bellt</comment></translation>
                  <translation id="1"><text>hund</text></translation></entry>
    <entry id="1"><translation id="0"><text>Bier</text></translation>
                  <translation id="1"><text>öl</text></translation></entry>
    <entry id="2"/>
  </entries>
  <lessons><container><name>Tiere</name><entry id="0"/></container></lessons>
</kvtml>)";

TEST(Kvtml, Version2HasLanguagesCommentsAndLessons) {
  EXPECT_EQ(entries(kvtml), "BIER=öl|HUND=bellt");
  EXPECT_EQ(entries(kvtml, "list", {.category = "tiere"}), "HUND=bellt");
  EXPECT_EQ(read_list(kvtml, "list", {.column = "2"}).lexicon.alphabet().language(), "sv");
}

TEST(Kvtml, Version1InItsDeclaredEncoding) {
  const char* text =
      "<?xml version='1.0' encoding='ISO-8859-2'?><kvtml><e><o "
      "l='pl'>\xB3o\xB6</o><t>elk</t></e></kvtml>";
  EXPECT_EQ(entries(text), "ŁOŚ=elk");
  EXPECT_EQ(read_list(text, "list", {}).lexicon.alphabet().language(), "pl");
}

TEST(Kvtml, LoadsNoOutsideEntity) {
  EXPECT_EQ(entries("<!DOCTYPE kvtml [<!ENTITY x SYSTEM 'secret.txt'>]>"
                    "<kvtml><e><o>cat</o><t>&x;</t></e></kvtml>"),
            "CAT=&x;");
}

TEST(Kvtml, FaultsAreNamed) {
  EXPECT_THAT(refusal("<kvtml>\n<e><o>cat</e>"), HasSubstr("broken XML at line 2"));
  EXPECT_THAT(refusal("<html><p>cat</p></html>"), HasSubstr("not KVTML"));
  std::string deep;
  for (int i = 0; i < 65; ++i) deep.insert(0, "<kvtml>").append("</kvtml>");
  EXPECT_THAT(refusal(deep), HasSubstr("limit of 64"));
}

}  // namespace
}  // namespace hangman
