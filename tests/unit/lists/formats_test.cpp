// What tests/fixtures/lists has no file for.
#include "support/reading.h"

namespace hangman {
namespace {

using testing::HasSubstr;

std::string refusal_of(const std::string& text, std::string_view name) {
  try {
    return "not refused: " + entries(text, name);
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Nested, EveryFormatHasTheLimit) {
  for (const char* name : {"a.json", "a.yaml", "a.js"})
    EXPECT_THAT(refusal_of(std::string(100'000, '['), name), HasSubstr("limit of 64")) << name;
}

TEST(Nested, RowsAndSensesAndNumberedWords) {
  for (const char* text :
       {R"([["word", "clue", "topic"], ["cat", "purrs", "pet"], ["dog", "barks", "pet"]])",
        R"([{"word": "cat", "meanings": [{"pos": "noun", "definition": "purrs"}]},
            {"word": "dog", "hint": "barks"}])"})
    EXPECT_EQ(entries(text), "CAT=purrs|DOG=barks") << text;
  EXPECT_EQ(entries(R"({"1": "cat", "2": "dog"})"), "CAT|DOG");
  EXPECT_EQ(entries(R"({"cat": "gato"})", "list", {.column = "2"}), "GATO=cat");
}

TEST(Yaml, AnAliasIsNotFollowedAndAFaultIsPlaced) {
  EXPECT_EQ(entries("a: &x [cat, no]\nb: [*x, *x]", "a.yml"), "NO|CAT");
  EXPECT_EQ(entries("```yaml\n- cat\n```\n", "a.yml"), "CAT");
  EXPECT_THAT(refusal_of("- cat\n- \"dog", "a.yaml"), HasSubstr("broken YAML at line 2"));
}

TEST(Program, OnlyItsListsOfWordsAreRead) {
  EXPECT_EQ(entries("'''x = [\"no\"]'''\nPICTURES = ['''\n O\n''']\n# y = ['no']\n"
                    "words = 'ant bat'.split()\nHARD = {'caf\\u00e9': 'a \\'bar\\''}\n"
                    "def ask():\n  yes = ['y', 'yes']\n",
                    "a.py"),
            "ANT|BAT|CAFÉ=a 'bar'");
  EXPECT_EQ(entries("function f() {\n  const words = [`cat`, /* 'no' */ 'dog'];\n}", "a.js"),
            "CAT|DOG");
  EXPECT_THAT(refusal_of("words = [\n'cat',", "a.py"), HasSubstr("at line 2"));
}

TEST(Markdown, TablesUnderHeadingsAreCategories) {
  const char* text =
      "---\ntitle: x\n---\n# Pets\n| a | b |\n|---|:-:|\n| `cat` | purrs \\| naps |\n\n"
      "# Wild\n|  |  |\n|--|--|\n| _elk_ | big<br>deer |\n";
  EXPECT_EQ(entries(text, "a.md"), "CAT=purrs | naps|ELK=big deer");
  EXPECT_EQ(entries(text, "a.md", {.category = "wild"}), "ELK=big deer");
}

TEST(Hunspell, FlagsOfEveryKindMarkWhatIsNoWord) {
  const auto with = [](const char* affixes) {
    return ReadOptions{.sibling = [=](std::string_view) { return affixes; }};
  };
  EXPECT_EQ(entries("2\ncat/aXxb\ndo/aaXx", "a.dic", with("FLAG long\nNEEDAFFIX Xx")), "CAT");
  EXPECT_EQ(entries("2\ncat/16\ndo/1,6", "a.dic", with("FLAG num\nFORBIDDENWORD 6")), "CAT");
  EXPECT_EQ(entries("2\ncat/1\ndo/2", "a.dic", with("AF 2\nAF S\nAF SN\nNEEDAFFIX N")), "CAT");
  EXPECT_EQ(entries("1\nkm\\/h/S", "a.dic"), "KM/H");
}

TEST(Anki, ReadingsAndDecks) {
  EXPECT_EQ(entries("#separator:tab\n食[た]べる\teat"), "食べる=eat");
  EXPECT_EQ(
      entries("#separator:tab\n#deck column:1\nPets\tcat\nWild\telk", "a", {.category = "wild"}),
      "ELK");
}

TEST(Headings, AboveAndAmongTheWords) {
  for (const char* text :
       {"Name: Ada\nDate: 5 May\n\ncat\ndog\nelk\nfox", "Spring term homework\ncat\ndog\nelk\nfox",
        "Pets\ncat\ndog\n\nWild\nelk\nfox", "Unit 5: Animals\ncat\ndog\nLektion 6\nelk\nfox",
        "Pets\n====\ncat ______\ndog\nelk\nfox", "1. cat\n2. dog\n3. elk\n4. fox\nTest on Friday!"})
    EXPECT_EQ(entries(text), "CAT|DOG|ELK|FOX") << text;
  EXPECT_EQ(entries("Week 1\ncat\nWeek 2\ndog", "a", {.category = "week 2"}), "DOG");
}

TEST(Headings, AHeaderInAnyLanguageButNotACard) {
  for (const char* header : {"Englisch;Französisch", "en-US;pt-BR", "Sana;Selitys", "animal;hint"})
    EXPECT_EQ(entries(header + std::string("\ncat;purrs\ndog;barks")), "CAT=purrs|DOG=barks");
  EXPECT_EQ(entries("Frage,question\nHund,dog"), "HUND=dog|FRAGE=question");
  EXPECT_EQ(entries("español,Spanish\nsí,yes"), "SÍ=yes|ESPAÑOL=Spanish");
}

TEST(Columns, ByLetterAndByContent) {
  EXPECT_EQ(entries("cat,gato\ndog,perro", "a", {.column = "B"}), "GATO=cat|PERRO=dog");
  EXPECT_THAT(warnings("easy,a\neasy,b\neasy,c\nhard,d\nhard,e\nhard,f"),
              HasSubstr("may not be the one"));
  EXPECT_EQ(entries("apple 사과\nhat n. 帽子"), "HAT=n. 帽子|APPLE=사과");
  EXPECT_EQ(read_list("#commonness column: 2\ncat\t40\ndog\t999", "a", {}).lexicon.commonness(0),
            40);
}

std::string doubts_of(std::string_view text) {
  std::string all;
  for (const Message& doubt : read_list(text, "list", {}).findings.warnings) all += doubt.text();
  return all;
}

TEST(Doubts, EachKindIsVoicedWithoutAnOption) {
  for (const auto& [text, told] :
       {std::pair("<i>cat</i>\ndog", "\"<i>cat</i>\" may be more than a word"),
        {"cat dog elk\nfox gnu hen\nowl pig rat", "may be more than a word"},
        {"it says mew and naps\tcat\nit barks at the moon\tdog", "may not be the one"},
        {"cat\tdog\telk\nfox\tgnu\then", "left out, such as \"elk\""},
        {"Eläin;Ääni\ncat;purrs\ndog;barks", "line 1 is played as a word, but may be a header"},
        {"Farm animals,\ncow,vaca\npig,cerdo", "line 1 is played as a word"},
        {"кот\nдом\nлес", "its language was taken to be Russian"},
        {"#language: fr\nкот\nдом\nлес", "its language may be set wrongly"}}) {
    EXPECT_THAT(doubts_of(text), HasSubstr(told));
    EXPECT_THAT(doubts_of(text), testing::Not(HasSubstr("--")));
  }
}

TEST(Doubts, ACleanListGetsNone) {
  for (const char* text :
       {"cat\ndog", "Paris\nNew York\nRome", "el perro\nel gato\nla casa\nla mesa\nel sol\nla luna",
        "No.,word,clue,notes\n1,cat,purrs,", "# Pets\ncat\n-----\ndog",
        "well-known\npart-time\ncheck-in", "look before you leap\nno smoke without some fire",
        "café\nMP3\nrock 'n' roll"})
    EXPECT_EQ(doubts_of(text), "") << text;
}

}  // namespace
}  // namespace hangman
