#include "support/reading.h"

namespace hangman {
namespace {

const std::string pets = "CAT=purrs|DOG=barks";

TEST(Table, AnyUsualSeparator) {
  for (const char* text : {"cat,purrs\ndog,barks", "cat;purrs\r\ndog;barks",
                           "cat\tpurrs\ndog\tbarks", "cat|purrs\ndog|barks", "cat,purrs;dog,barks;",
                           "cat\tpurrs;dog\tbarks", "cat, purrs\ndog, barks",
                           "sep=;\ncat;purrs\ndog;barks", "\"cat\", \"purrs\"\n\"dog\", \"barks\""})
    EXPECT_EQ(entries(text), pets) << text;
}

TEST(Table, TheOtherSeparatorsAreText) {
  EXPECT_EQ(entries("cat;purrs, naps\ndog;barks, runs"), "CAT=purrs, naps|DOG=barks, runs");
  EXPECT_EQ(entries("cat,purrs; naps\ndog,barks; runs"), "CAT=purrs; naps|DOG=barks; runs");
}

TEST(Table, Quoting) {
  EXPECT_EQ(entries("cat,\"says \"\"mew\"\",\nand naps\"\ndog,\"woof\" it says\nelk,\"big"),
            "CAT=says \"mew\", and naps|DOG=\"woof\" it says|ELK=\"big");
  EXPECT_EQ(read_list("cat,\"a\nb\"\n12,c\ndog,d", "list", {}).findings.skipped.at(0).line, 3);
}

TEST(Table, TitlesEmptyRowsAndNumberColumnsArePassedOver) {
  for (const char* text :
       {"Week 3,,\n,,\nNo,Word,Clue\n1,cat,purrs\n,,\n2,dog,barks",
        "Spelling words\nWord,Clue\ncat,purrs\ndog,barks",
        "Class:,3B\nWord,Clue\ncat,purrs\ndog,barks", "Our pets\n1,cat,purrs\n2,dog,barks",
        "Pets\n\ncat,purrs\ndog,barks", ",1.,2026-01-05,cat,4,purrs\n,2.,2026-01-06,dog,5,barks"})
    EXPECT_EQ(entries(text), pets) << text;
  EXPECT_EQ(entries("ant,\ncat,purrs\ndog,barks"), "ANT|" + pets);
}

TEST(Table, ACommentPaddedWithEmptyCellsIsNoRow) {
  EXPECT_EQ(entries("cat,purrs\n#loud,\ndog,barks"), pets);
  EXPECT_EQ(entries("雨\tyu3\t\train\t\n雪\txue3\t\tsnow\t\n#冬天\t\t\t\t", "a.tsv"),
            "雨=yu3|雪=xue3");
  EXPECT_EQ(entries("cat,purrs\n#tag,a label\ndog,barks"), "#TAG=a label|" + pets);
}

TEST(Table, AChangeOfScriptAtATabDoesNotJoinTheOtherColumns) {
  EXPECT_EQ(
      entries("下雨天\txia4 yu3 tian1\t\trainy day\t\n天氣預報\ttian1 qi4 yu4 bao4\t\tforecast\t\n"
              "下雪\txia4 xue3\t\tsnow\t雪\n因為\t\t\tbecause\t\n如果\t\t\tif\t\n",
              "a.tsv"),
      "下雪=snow|因為=because|如果=if|下雨天=rainy day|天氣預報=forecast");
}

TEST(Table, AHeaderPicksTheColumns) {
  for (const char* header : {"Definition,Notes,Term", "question,id,answer", "HINT,Example,WORD",
                             "English meaning,Part of speech,French word", "Bedeutung,Nr.,Wort",
                             "Description,Level,Animal", "clue_text,#,word"})
    EXPECT_EQ(entries(header + std::string("\npurrs,x,cat\nbarks,y,dog")), pets) << header;
}

TEST(Table, AnExampleIsASurerClueThanAnUnknownColumn) {
  EXPECT_EQ(entries("Word,Syllables,Example sentence\notter,ot-ter,It swims."), "OTTER=It swims.");
}

TEST(Table, AnExamplesTranslationIsNotTheWords) {
  EXPECT_EQ(entries("French,English,example_translation\nchat,cat,It purrs."), "CHAT=cat");
}

TEST(Table, SectionsMayRepeatTheHeader) {
  EXPECT_EQ(entries("Session 1\nEN,TH\ncat,แมว\nSession 2\nEN,TH\nbird,นก"), "CAT=แมว|BIRD=นก");
}

TEST(Table, VeryManyShortListsAreWordsWithTheirSenses) {
  std::string text = R"({"cat": ["Katze", "Kater"])";
  EXPECT_EQ(entries(text + "}"), "KATER|KATZE");
  for (std::size_t i = 4; i < 60; ++i) text += ", \"" + std::string(i, 'a') + R"(": ["x", "y"])";
  EXPECT_THAT(entries(text + "}"), testing::StartsWith("CAT=Katze; Kater|AAAA=x; y|"));
}

TEST(Table, APronunciationIsTheLastChoiceOfClue) {
  EXPECT_EQ(entries("cat,/kæt/,purrs\ndog,/dɒɡ/,barks"), pets);
  EXPECT_EQ(entries("w,ph,m\ncat,/kæt/,purrs\ndog,/dɒɡ/,barks"), pets);
  EXPECT_EQ(entries("cat,/kæt/\ndog,/dɒɡ/"), "CAT=/kæt/|DOG=/dɒɡ/");
}

TEST(Table, QuestionsBeforeShortAnswersAreDoubted) {
  EXPECT_THAT(warnings("What does a cat do?,to purr\nWhat does a dog do?,to bark"),
              testing::HasSubstr("may not be the one with the words"));
}

TEST(Table, RecordsNeedNoListAroundThem) {
  EXPECT_EQ(entries("{'hint': 'purrs', 'word': 'cat'},\n{'hint': 'barks', 'word': 'dog'}"), pets);
  EXPECT_EQ(entries("['cat', 'purrs'],\n  ['dog', 'barks'],"), pets);
  EXPECT_EQ(entries("[('cat', 'purrs'), ('dog', 'barks')]"), pets);
}

TEST(Table, AnHtmlTableNeedNotBeClosed) {
  EXPECT_EQ(
      entries("<table>\n<tr><td>cat</td><td>purrs</td></tr>\n<tr><td>dog</td><td>barks</td></tr>",
              "a.md"),
      pets);
}

TEST(Table, ChineseLabelsAreLabels) {
  EXPECT_EQ(entries("英文,中文,定义\ncat,猫,一种动物\ndog,狗,人类的朋友"), "CAT=猫|DOG=狗");
}

TEST(Table, AnEntryThatIsALabelIsNoHeader) {
  EXPECT_EQ(entries("word,a unit of language\ncat,purrs"), "CAT=purrs|WORD=a unit of language");
  EXPECT_EQ(entries("French,France\nThai,Thailand"), "THAI=Thailand|FRENCH=France");
  EXPECT_EQ(entries("chat,cat\nmot,word"), "MOT=word|CHAT=cat");
  EXPECT_EQ(entries("word\t12\ncat\t3"), "CAT|WORD");
}

TEST(Table, ALanguagesNameSetsTheLanguage) {
  const auto language = [](const ReadOptions& options) {
    return read_list("Español,English\nniño,boy", "list", options).lexicon.alphabet().language();
  };
  EXPECT_EQ(language({}), "es");
  EXPECT_EQ(language({.column = "english"}), "en");
  EXPECT_EQ(language({.language = "fr"}), "fr");
}

TEST(Table, ASingleColumnOrRowGoesByTheExtension) {
  EXPECT_EQ(entries("Word\ncat\n\"dog\"", "list.csv"), "CAT|DOG");
  EXPECT_EQ(entries("Answer\ncat\ndog\nelk", "list.csv"), "CAT|DOG|ELK");
  EXPECT_EQ(entries("Ice cream\ncat", "list.csv"), "CAT|ICE CREAM");
  EXPECT_EQ(entries("cat,purrs", "list.csv"), "CAT=purrs");
}

TEST(Table, AHeaderAloneHoldsNoWords) {
  EXPECT_EQ(refusal("Week 3,\nWord,Clue\n"), "it holds no words");
  EXPECT_THROW(entries("No,Word,Clue\n", "list.csv"), Error);
}

TEST(Table, OptionsOverruleTheReader) {
  const char* text = "word,clue,Latin\ncat,purrs,felis";
  EXPECT_EQ(entries(text, "list", {.column = "Latin", .clue_column = "1"}), "FELIS=cat");
  EXPECT_EQ(entries(text, "list", {.header = false}), "CAT=purrs|WORD=clue");
  EXPECT_EQ(entries("a,b\ncat,purrs", "list", {.header = true}), "CAT=purrs");
  EXPECT_EQ(refusal(text, {.column = "4"}), "it has no column \"4\", only 1 word, 2 clue, 3 Latin");
}

TEST(Table, Categories) {
  const char* text = "topic,word\nFruit,fig\ntool,saw";
  EXPECT_EQ(entries(text, "list", {.category = "fruit"}), "FIG");
  EXPECT_EQ(refusal(text, {.category = "car"}), "it has no category \"car\", only Fruit, tool");
}

TEST(Table, AnkiDirectivesAndHtml) {
  EXPECT_EQ(entries("#separator:Semicolon\n#html:true\n#notetype column:1\n#deck column:2\n"
                    "Basic;Pets;\"<b>caf&eacute;</b>[sound:a.mp3]\";\"tea < it<br>&amp; &#x41;\""),
            "CAFÉ=tea < it & A");
  EXPECT_EQ(entries("#separator:tab\n#columns:Back\tFront\npurrs\tcat"), "CAT=purrs");
  EXPECT_EQ(entries("cat\t<div>purrs</div>\ndog\tbarks&nbsp;"), pets);
  EXPECT_EQ(entries("tag,<b> is one\ncat,purrs"), "CAT=purrs|TAG=<b> is one");
}

}  // namespace
}  // namespace hangman
