// How a reading is chosen, doubted and overruled.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "algorithms/search.h"
#include "support/reading.h"
#include "text/strings.h"

namespace hangman {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Pair {
  const char* english;
  const char* spanish;
  const char* russian;
};

constexpr std::array<Pair, 12> kitchen = {{{"cup", "taza", "чашка"},
                                           {"fork", "tenedor", "вилка"},
                                           {"oven", "horno", "печь"},
                                           {"sink", "fregadero", "раковина"},
                                           {"tray", "bandeja", "поднос"},
                                           {"chair", "silla", "стул"},
                                           {"glass", "vaso", "стакан"},
                                           {"knife", "cuchillo", "нож"},
                                           {"plate", "plato", "тарелка"},
                                           {"spoon", "cuchara", "ложка"},
                                           {"table", "mesa", "стол"},
                                           {"kettle", "tetera", "чайник"}}};

// The pattern filled in for each word of the kitchen, which is in the lexicon's order.
std::string each_as(const std::string& pattern) {
  std::string text;
  for (std::size_t i = 0; i < kitchen.size(); ++i)
    text += fmt::format(fmt::runtime(pattern + "\n"), fmt::arg("en", kitchen[i].english),
                        fmt::arg("es", kitchen[i].spanish), fmt::arg("ru", kitchen[i].russian),
                        fmt::arg("n", i + 1));
  return text;
}

const std::string in_spanish = entries(each_as("{en}\t{es}"));

Findings findings_of(std::string_view text, const ReadOptions& options = {}) {
  return read_list(text, "list.txt", options).findings;
}

ReadOptions options_of(const OtherReading& reading) {
  ReadOptions options;
  for (const auto& [name, value] : reading.options) set_read_option(options, name, value);
  return options;
}

TEST(Reading, AnyPunctuationThatRecursIsASeparator) {
  for (const std::string mark :
       {"@", "#", " ~ ", "<->", "*", "\\", "=>", "，", " • ", "...", " ...... ", "…", "\t\t: "}) {
    const std::string text = each_as("{en}" + mark + "{es}");
    EXPECT_EQ(entries(text), in_spanish) << mark;
    EXPECT_EQ(warnings(text), "") << mark;
  }
  EXPECT_EQ(entries(each_as("| {en} | {es} |")), in_spanish);
  EXPECT_EQ(entries("cat / dog / elk / fox"), "CAT|DOG|ELK|FOX");
}

TEST(Reading, ASeparatorThatWordsHaveTooIsDoubted) {
  for (const std::string mark : {"-", "/", " "}) {
    EXPECT_EQ(entries(each_as("{en}" + mark + "{es}")), in_spanish) << mark;
    EXPECT_THAT(warnings(each_as("{en}" + mark + "{es}")), HasSubstr("may be only a part of"));
  }
  EXPECT_EQ(entries("x-ray\npart-time\nre-enter"), "X-RAY|RE-ENTER|PART-TIME");
  EXPECT_EQ(warnings("Canis lupus\nFelis catus\nBos taurus\nSus scrofa"), "");
}

TEST(Reading, SeveralWordsWithTheirCluesMayShareALine) {
  const std::string apart = entries("cup - taza\nfork - tenedor\noven - horno\nsink - pila");
  EXPECT_EQ(entries("cup - taza, fork - tenedor, oven - horno, sink - pila"), apart);
  EXPECT_EQ(entries("cup: taza, fork: tenedor, oven: horno, sink: pila."), apart);
  EXPECT_EQ(entries("cup = taza, fork = tenedor,\noven = horno, sink = pila,"), apart);
  const std::string with_examples = each_as("{en} - {es}, example: my {en}");
  EXPECT_THAT(entries(with_examples), testing::Not(HasSubstr("EXAMPLE")));
  EXPECT_EQ(warnings(with_examples), "");
}

TEST(Reading, DotsInAFewPhrasesAreNoSeparator) {
  EXPECT_EQ(entries("either...or\ncat\ndog"), "CAT|DOG|EITHER...OR");
  EXPECT_EQ(entries("I think...\nI hope..."), "I HOPE...|I THINK...");
}

TEST(Reading, ANumberMayComeBeforeAWordAndItsClue) {
  EXPECT_EQ(entries(each_as("{n} {en} {es}")), in_spanish);
  EXPECT_THAT(warnings(each_as("{n} {en} {es}")), HasSubstr("may be only a part of"));
}

TEST(Reading, AClueOfSeveralWordsAfterASpaceIsOffered) {
  const char* text =
      "1 otter swims in rivers\n2 badger digs\n3 heron wades on long legs\n4 owl hunts by night\n"
      "5 mole lives underground\n6 hare runs very fast";
  const auto is_at_space = [](auto& other) {
    return as_typed(other.options) == "--separator space";
  };
  EXPECT_THAT(findings_of(text).other_readings, testing::Contains(testing::Truly(is_at_space)));
  EXPECT_THAT(entries(text, "a", {.separator = "space"}), StartsWith("OWL=hunts by night|"));
  EXPECT_EQ(warnings("break a leg\nhit the sack\ncold feet\nonce in a blue moon\nspill the beans"),
            "");
}

TEST(Reading, APhraseBeforeAnotherScriptStaysWhole) {
  EXPECT_THAT(entries(each_as("{en} {ru}") + "tea towel полотенце"),
              testing::EndsWith("|TEA TOWEL=полотенце"));
}

TEST(Reading, BarsAfterTheFirstMakeMoreColumns) {
  EXPECT_EQ(entries(each_as("- {en} | [{en}] | {es} | The {en} is here.")), in_spanish);
}

TEST(Reading, AnEntryMayTakeSeveralLines) {
  for (const char* card : {"{en}\n{es}\n", "{en}\n  {es}", "{n}. {en}\n{es}", "{en}\n- {es}",
                           "{en}\n/{en}/\n{es}", "Q: {en}\nA: {es}", "term:{en}\ndef:{es}"}) {
    EXPECT_EQ(entries(each_as(card)), in_spanish) << card;
    EXPECT_EQ(warnings(each_as(card)), "") << card;
  }
  EXPECT_EQ(entries(each_as("{en}\n[{en}]\nnoun\n{es}\n")), in_spanish);
}

TEST(Reading, AMissingLineCostsOneClueOnly) {
  EXPECT_EQ(
      entries("jug\n" + each_as("{en}\n{ru}")),
      "CUP=чашка|JUG" + entries(each_as("{en}\t{ru}")).substr(std::string("CUP=чашка").size()));
}

TEST(Reading, BlankLinesSetOutCardsOfAnyLength) {
  EXPECT_EQ(entries(each_as("{en}\n{es}\n") + "cup\ntaza\nsee also mug"), in_spanish);
}

TEST(Reading, BlocksOfWordsAreNotEntries) {
  const char* text = "Pets\n- cat\n- dog\n\nWild\n- elk\n- fox\n\nBirds\n- hen\n- owl";
  EXPECT_EQ(entries(text), "CAT|DOG|ELK|FOX|HEN|OWL");
}

TEST(Reading, LinesThatCannotBePlayedDoNotBecomeClues) {
  EXPECT_EQ(entries("cat\n12\n13\ndog\n14"), "CAT|DOG");
  EXPECT_EQ(findings_of("cat\n12\n13\ndog\n14").unplayable, 3);
}

TEST(Reading, ANumberAfterADashIsAClue) {
  EXPECT_EQ(entries("uno = 1\ndos = 2"), "DOS=2|UNO=1");
  EXPECT_EQ(entries("Apollo 11 - 1969\nApollo 13 - 1970"), "APOLLO 11=1969|APOLLO 13=1970");
}

TEST(Reading, TheClueIsTheColumnThatSaysMost) {
  for (const char* row : {"{en},noun,{es}", "{en},img/{en}.png,{es}", "home,{en},{es}",
                          "{en}\t[{en}]\t{es}", "{en},,{es},,"})
    EXPECT_EQ(entries(each_as(row)), in_spanish) << row;
  EXPECT_EQ(entries("水,shuǐ,water\n火,huǒ,fire"), "水=water|火=fire");
  EXPECT_EQ(entries(each_as("\t•\t{en}")), entries(each_as("{en}")));
}

TEST(Reading, DefinitionsMayComeBeforeTheirWords) {
  const std::string text = each_as("what they call a {es} in Spain,{en}");
  EXPECT_THAT(entries(text), StartsWith("CUP=what they call"));
  EXPECT_THAT(warnings(text), HasSubstr("may not be the one with the words"));
}

TEST(Reading, AFewWordsThatComeOverAndOverAreDoubted) {
  const char* note =
      "Note = the {en} is one of those things that you will find in nearly any kitchen";
  EXPECT_THAT(warnings(each_as(note)), HasSubstr("may not be the one with the words"));
}

TEST(Reading, LabelsInAnotherScriptThanTheirColumnAreAHeader) {
  EXPECT_EQ(entries("eng;rus\n" + each_as("{en};{ru}")), entries(each_as("{en};{ru}")));
}

TEST(Reading, ColumnsUnderWeeksAreAllWords) {
  const char* text = "Week 1,Week 2\ncat,elk\ndog,fox";
  EXPECT_EQ(entries(text), "CAT|DOG|ELK|FOX");
  EXPECT_EQ(entries(text, "list", {.category = "Week 2"}), "ELK|FOX");
}

TEST(Reading, WhatFollowsInAnotherScriptIsAClue) {
  EXPECT_EQ(entries("cat\ndog 狗\nelk\nfox\nhen"), "CAT|DOG=狗|ELK|FOX|HEN");
  EXPECT_EQ(entries("cat猫\ndog狗\nfox n.狐"), "CAT=猫|DOG=狗|FOX=n.狐");
  EXPECT_EQ(entries("猫（ねこ）,cat\n犬（いぬ）,dog"), "犬=dog （いぬ）|猫=cat （ねこ）");
}

TEST(Reading, ExamplesAmongTheEntriesAreSkippedAndCounted) {
  for (const char* card : {"{en} - {es}\nThe {en} is here.", "{en} - {es}\nExample: my {en}"}) {
    EXPECT_EQ(entries(each_as(card)), in_spanish) << card;
    EXPECT_EQ(findings_of(each_as(card)).losses.at(0).count, kitchen.size());
  }
}

TEST(Reading, SectionsRaiseNoAlarmButOneOddHeadingDoes) {
  const Findings found = findings_of("Pets,\ncat,gato\ndog,perro\nWild,\nelk,alce\nfox,zorro");
  EXPECT_THAT(found.categories, testing::ElementsAre("Pets", "Wild"));
  EXPECT_TRUE(found.warnings.empty());
  EXPECT_EQ(found.unplayable, 0);
  EXPECT_THAT(warnings("cat\ndog\nelk\n\nParis\nfox"), HasSubstr("line 5 was taken for a heading"));
}

TEST(Reading, AFirstLineMayBeATitle) {
  EXPECT_THAT(warnings("Animals\ncat\ndog\nelk"), HasSubstr("line 1 is played as a word"));
  EXPECT_EQ(entries("Animal vocabulary\nCat\nDog"), "CAT|DOG");
  EXPECT_EQ(entries("第一天：\ncat\ndog"), "CAT|DOG");
}

TEST(Reading, ALineWithoutABulletMayHeadThoseWithOne) {
  EXPECT_EQ(entries("- Fig\n- Pear\nMore Things\n- Saw\n- Axe"), "AXE|FIG|SAW|PEAR");
  EXPECT_EQ(entries("Kapitola 1: kuchyně\n" + each_as("• {en}: {es}")), in_spanish);
}

TEST(Reading, AStrokeIsDoubtedOnlyInAWordWithoutAClue) {
  EXPECT_EQ(warnings("he/she goes - va\nto eat - comer"), "");
  EXPECT_THAT(warnings("cat/gato\ndog\nelk"), HasSubstr("may be more than a word"));
}

TEST(Reading, TextThatIsNotReadIsToldOf) {
  EXPECT_THAT(warnings("jug;jarrapan;sartén\n" + each_as("{en};{es}")),
              HasSubstr("left out: \"sartén\""));
}

TEST(Reading, PairsOfColumnsMayStandSideBySide) {
  const std::string both = "CAT=purrs|DOG=barks";
  EXPECT_EQ(entries("Word,Clue,Word,Clue\ncat,purrs,dog,barks"), both);
  EXPECT_EQ(entries("Clue,Word,Clue,Word\npurrs,cat,barks,dog"), both);
  EXPECT_EQ(entries("cat,purrs,dog,barks", "a", {.column = "1,3"}), both);
  EXPECT_EQ(entries("purrs,cat,barks,dog", "a", {.column = "2,4", .clue_column = "1,3"}), both);
}

TEST(Reading, NumbersBesideTheWordsAreCluesUnlessTheyAreCounts) {
  EXPECT_EQ(entries("Somme\t1916\nCrecy\t1346\nYpres\t1914"), "CRECY=1346|SOMME=1916|YPRES=1914");
  EXPECT_EQ(entries("ten,20 - 10\nsix,3 + 3"), "SIX=3 + 3|TEN=20 - 10");
  EXPECT_EQ(entries("the,900\ncat,41\ndog,40"), "CAT|DOG|THE");
}

TEST(Reading, IsProposedFromTheWholeFile) {
  std::string text;
  for (int i = 0; i < 50'000; ++i) text += i < 20'000 ? "cat,,\n" : "dog,,barks\n";
  EXPECT_EQ(entries(text, "a.csv", {.column = "1"}), "CAT|DOG=barks");
}

TEST(Reading, AGlossaryMayHaveItsWordsInHeadingsOrInBold) {
  const std::string explained = entries(each_as("{en}\tIn Spain it is a {es}."));
  const std::string glossary = "# Glossary\n\nFor the first term.\n\n";
  EXPECT_EQ(entries(glossary + each_as("## {en}\n\nIn Spain it is a {es}.\n"), "a.md"), explained);
  EXPECT_EQ(entries(each_as("**{en}** In Spain it is a {es}.\n"), "a.md"), explained);
  EXPECT_THAT(entries("# Pets\ncat\ndog\n# Wild\nelk\nfox\n# Birds\nhen", "a.md"),
              "CAT|DOG|ELK|FOX|HEN");
}

TEST(Reading, ASentenceUnderEachHeadingOfLongListsMakesNoGlossary) {
  std::string weeks;
  for (const std::string week : {"1", "2", "3"})
    weeks.append("## Week " + week)
        .append("\n\nShort vowels, and words for the summer term\n\n")
        .append("1. cat\n2. dog\n3. elk\n4. fox\n5. hen\n\n");
  EXPECT_EQ(entries(weeks, "a.md"), "CAT|DOG|ELK|FOX|HEN");
}

TEST(Reading, AClueMayFollowAStopOrAPartOfSpeech) {
  for (const auto& [line, clue] :
       {std::pair("tea{en}. It is a {es}", "It is a {es}"),
        {"tea{en} (n) the {es}", "(n) the {es}"},
        {"What is the Spanish {es}? tea{en}", "What is the Spanish {es}"}})
    EXPECT_EQ(entries(each_as(line)), entries(each_as(std::string("tea{en}\t") + clue))) << line;
  EXPECT_EQ(entries("St. Louis\nMt. Fuji\nDr. Who"), "DR. WHO|MT. FUJI|ST. LOUIS");
}

TEST(Reading, AnEmojiBesideAWordIsItsPicture) {
  EXPECT_EQ(entries("🐶 dog\n🐱 cat\nhen 🐔\n🦊 - fox"), "CAT=🐱|DOG=🐶|FOX=🦊|HEN=🐔");
  EXPECT_EQ(entries("dog 🐶 - barks\ncat 🐱 - purrs"), "CAT=🐱 purrs|DOG=🐶 barks");
}

TEST(Reading, AHyphenIsABulletUnlessTheWordsAreEndings) {
  EXPECT_EQ(entries(each_as("-{en} - {es}")), in_spanish);
  EXPECT_EQ(entries("-ful\n-ing\n-tion"), "-FUL|-ING|-TION");
}

TEST(Reading, ANumberThatMayBelongIsNotDroppedInSilence) {
  EXPECT_EQ(entries("1066 - Hastings\n1588 - Armada"), "ARMADA=1588|HASTINGS=1066");
  EXPECT_THAT(warnings("Apollo 11\nCatch 22\nRoute 66"), HasSubstr("try --strip none"));
}

TEST(Reading, HeadingsMayBeFramedNumberedOrInCapitals) {
  for (const char* text :
       {"[Pets]\ncat\ndog\n[Wild]\nelk\nfox", "== Pets ==\ncat\ndog\n-- Wild --\nelk\nfox",
        "PETS\ncat\ndog\nWILD\nelk\nfox"}) {
    EXPECT_EQ(entries(text, "a", {.category = "wild"}), "ELK|FOX") << text;
    EXPECT_EQ(warnings(text), "") << text;
  }
  EXPECT_EQ(entries("1 厨房\n" + each_as("{en}") + "\n2 动物\ncup"), entries(each_as("{en}")));
}

TEST(Reading, ARunMayEndWithAnAndOrBeNumberedInColumns) {
  for (const char* text : {"cat, dog, elk and fox", "cat, dog, elk, and fox.",
                           "Words: cat, dog, elk, fox", "1. cat    3. elk\n2. dog    4. fox"}) {
    EXPECT_EQ(entries(text), "CAT|DOG|ELK|FOX") << text;
    EXPECT_EQ(warnings(text), "") << text;
  }
  EXPECT_THAT(entries("pie, hot dog, ham, fish and chips"), HasSubstr("FISH AND CHIPS"));
}

TEST(Reading, CardsThatDoNotComeOutEvenAreDoubted) {
  EXPECT_THAT(warnings(each_as("{en}\n/{en}/\n{es}") + "jug\njarra\nmug\n/mug/\ntazón"),
              HasSubstr("a line too many or too few"));
}

TEST(Reading, TagsAreNoSeparators) {
  EXPECT_THAT(warnings(each_as("my <em>{en}</em>")), HasSubstr("may be more than a word"));
  EXPECT_THAT(entries(each_as("my <em>{en}</em>")), StartsWith("MY <EM>CUP"));
}

TEST(Reading, ATableWhoseRowsAreMostlyBareIsStillATable) {
  EXPECT_EQ(entries("word\tnote\tclue\ncat\tx\tpurrs\ndog\t\t\nelk\t\t\nfox\t\t", "a.tsv"),
            "CAT=purrs|DOG|ELK|FOX");
}

TEST(Reading, AGamesMessagesAreNotItsWords) {
  EXPECT_EQ(entries(R"(words = ["cat", "dog"]; praise = ["Well done!", "Good!", "Yes!"])", "a.js"),
            "CAT|DOG");
}

TEST(Reading, PhrasesThatShareAnAndStayWhole) {
  EXPECT_THAT(entries(each_as("{en} and {es}")), StartsWith("CUP AND TAZA|"));
  EXPECT_THAT(entries(each_as("{en} & {es}")), StartsWith("CUP & TAZA|"));
  EXPECT_EQ(warnings(each_as("{en} & {es}")), "");
}

TEST(Reading, PairsThatLookAlikeAreAllWordsAndMayBeCards) {
  const char* text = "their\nthere\n\nhear\nhere\n\nknight\nnight\n\nsea\nsee";
  EXPECT_EQ(entries(text), "SEA|SEE|HEAR|HERE|NIGHT|THEIR|THERE|KNIGHT");
  EXPECT_THAT(warnings(text), HasSubstr("try --lines-per-entry 2"));
}

TEST(ReadOptions, ASeparatorStandsBetweenAWordAndItsClue) {
  EXPECT_EQ(entries("cat a pet too\ndog barks", "a", {.separator = " "}),
            "CAT=a pet too|DOG=barks");
}

TEST(Reading, WordsMayFollowALabel) {
  EXPECT_EQ(entries("Red group: cat, hat, mat\nBlue group: ship, shop, fish\nBonus: Wednesday"),
            "CAT|HAT|MAT|FISH|SHIP|SHOP|WEDNESDAY");
  EXPECT_EQ(entries("1. cat\n2. dog\n3. elk\nChallenge words: stoat, vole"),
            "CAT|DOG|ELK|VOLE|STOAT");
}

TEST(Reading, WordsBetweenStrokesMayAllBeWords) {
  const char* text =
      "there / their / they're\nto / too / two\nhear / here\nsea / see\nby / buy / bye";
  EXPECT_THAT(warnings(text), HasSubstr("left out"));
  EXPECT_THAT(entries(text, "a", {.column = "all"}), HasSubstr("|THEIR|THERE|THEY'RE"));
}

TEST(Reading, ADatabasesFlagsAreNoClues) {
  EXPECT_EQ(entries(each_as("{en}\t{n}\tfalse")), entries(each_as("{en}")));
}

TEST(Reading, TheFirstClueMayComeLate) {
  std::string text;
  for (std::size_t i = 0; i < 200; ++i) text += fmt::format("word{}\n", std::string(i % 50, 's'));
  EXPECT_THAT(entries(text + "cat - purrs"), StartsWith("CAT=purrs|"));
}

TEST(Reading, ALargeDictionaryMayHaveWordsWithManySenses) {
  std::string text = R"({"go": ["a", "b", "c", "d", "e", "f", "g", "h", "i"])";
  for (std::size_t i = 4; i < 60; ++i) text += ", \"" + std::string(i, 'a') + R"(": ["x", "y"])";
  EXPECT_THAT(entries(text + "}"), StartsWith("GO=a; b; c"));
}

TEST(OtherReadings, EachIsWhatItsOptionsGive) {
  for (const std::string& text : {std::string("hear\nhere\n\nsea\nsee"), each_as("{en}-{es}"),
                                  std::string("sentence,phrase\nbook,livre\npen,stylo"),
                                  std::string("Pets: cat, dog, hen\nWild: elk, fox, gnu"),
                                  std::string("Week 3\nEläin;Ääni\ncat;purrs\ndog;barks")}) {
    const Findings found = findings_of(text);
    EXPECT_FALSE(found.other_readings.empty()) << text;
    for (const OtherReading& other : found.other_readings) {
      const WordList list = read_list(text, "list.txt", options_of(other));
      EXPECT_EQ(list.findings.first_words.at(0), other.word) << text << as_typed(other.options);
      EXPECT_EQ(list.lexicon.clue(*list.lexicon.lookup(other.word)), other.clue) << text;
    }
  }
}

TEST(OtherReadings, APlainListHasNone) {
  for (const char* row : {"{en}", "{en} - {es}", "{en},{es}"})
    EXPECT_TRUE(findings_of(each_as(row)).other_readings.empty()) << row;
}

TEST(Reading, ALonePairIsDoubtedWhicheverWayItIsRead) {
  EXPECT_EQ(entries("cat;Katze"), "CAT=Katze");
  EXPECT_THAT(warnings("cat;Katze"), HasSubstr("try --column all"));
  EXPECT_TRUE(findings_of("cat;Katze", {.separator = ";"}).warnings.empty());
  EXPECT_THAT(warnings("cat; dog"), HasSubstr("try --clue-column 2"));
  EXPECT_EQ(entries("cat; Katze", "a", {.clue_column = "2"}), "CAT=Katze");
}

TEST(Reading, AStarMayStandBeforeANote) {
  EXPECT_EQ(entries("uovo* (egg) -- uova\nmela (apple)"), "MELA=apple|UOVO=uova (egg)");
}

TEST(Reading, APhraseWithItsClueInAnotherScriptIsNoHeading) {
  EXPECT_EQ(warnings("cat   n.猫\ndog   n.狗\nsea lion n.海狮\nfox   n.狐"), "");
}

TEST(ReadOptions, ANumberThatIsGluedToTheWordCanBeStripped) {
  const char* text = "1cat n.猫,小猫\n2dog n.狗,犬\n3elk n.麋鹿";
  EXPECT_THAT(warnings("1cat\n2dog"), HasSubstr("try --strip numbers"));
  EXPECT_EQ(entries(text, "a", {.strip = "numbers"}), "CAT=n.猫,小猫|DOG=n.狗,犬|ELK=n.麋鹿");
  EXPECT_EQ(entries("the 900\n3d 41\ncat 40"), "3D|CAT|THE");
}

TEST(ReadOptions, ASeparatorReadsABrokenFormatAsLines) {
  const char* text = "cat: a pet: purrs\ndog: barks";
  EXPECT_THROW(entries(text, "a.yaml"), Error);
  EXPECT_EQ(entries(text, "a.yaml", {.separator = "dash"}), "CAT=a pet: purrs|DOG=barks");
}

TEST(ReadOptions, EachOverrulesTheReader) {
  EXPECT_EQ(entries("cat is purr\ndog is bark", "a", {.separator = " is "}), "CAT=purr|DOG=bark");
  EXPECT_EQ(entries("Up: a film\nJaws", "a", {.separator = "none"}), "JAWS|UP: A FILM");
  EXPECT_EQ(entries("cat 猫\ndog", "a", {.separator = "none"}), "DOG|CAT 猫");
  EXPECT_EQ(entries("cat\npurrs\ndog\nbarks", "a", {.lines_per_entry = 2}), "CAT=purrs|DOG=barks");
  EXPECT_EQ(entries("Vostok 1\nApollo 13", "a", {.strip = "none"}), "APOLLO 13|VOSTOK 1");
  EXPECT_EQ(entries("pets\nby me\ncat", "a", {.title_rows = 2}), "CAT");
  EXPECT_EQ(entries("cat,dog\nelk,fox", "a", {.column = "all"}), "CAT|DOG|ELK|FOX");
  EXPECT_EQ(entries("cat,purrs\ndog,barks", "a", {.clue_column = "none"}), "CAT|DOG");
  EXPECT_THAT(refusal("cat", {.title_rows = 5}), StartsWith("it holds no words"));
}

TEST(ReadOptions, StrippingNothingKeepsRemarksAndOddHeadings) {
  EXPECT_THAT(entries(each_as("{en} - {es}") + "How do you do?", "a", {.strip = "none"}),
              HasSubstr("HOW DO YOU DO?"));
  const char* text = "cat\ndog\nelk\n\nParis\nfox";
  EXPECT_THAT(warnings(text), HasSubstr("try --rows 5=entry"));
  EXPECT_EQ(entries(text, "a", {.strip = "none"}), "CAT|DOG|ELK|FOX|PARIS");
  EXPECT_EQ(entries(text, "a", {.rows = "5=entry,1-2=unused"}), "ELK|FOX|PARIS");
}

TEST(ReadOptions, OneThatCanDoNothingIsRefused) {
  EXPECT_EQ(refusal("cat\ndog", {.sheet = "2"}), "--sheet does not apply to its format, lines");
  EXPECT_EQ(refusal(R"(["cat:dog"])", {.separator = ":"}),
            "--separator does not apply to its format, json");
  EXPECT_THAT(refusal("|a|b|\n|-|-|\n|cat|purrs|", {.separator = ":"}), StartsWith("--separator"));
  EXPECT_EQ(entries("- **cat** is purr\n- dog is bark", "a.md", {.separator = " is "}),
            "CAT=purr|DOG=bark");
}

TEST(ReadOptions, AreSetAndListedByName) {
  const std::vector<ReadOption> given = {
      {"separator", " - "}, {"lines_per_entry", "2"}, {"header", "no"}};
  ReadOptions options = options_of({given});
  EXPECT_EQ(listed_options(options), given);
  EXPECT_EQ(as_typed(given), "--separator ' - ' --lines-per-entry 2 --no-header");
  for (const ReadOption& option : given) EXPECT_TRUE(set_read_option(options, option.name, ""));
  EXPECT_TRUE(listed_options(options).empty());
  EXPECT_FALSE(set_read_option(options, "lives", "3"));
  EXPECT_THROW(set_read_option(options, "lines_per_entry", "0"), Error);
  EXPECT_THROW(set_read_option(options, "strip", "everything"), Error);
}

TEST(Language, IsTakenFromTheLettersUnlessItIsGiven) {
  const auto language = [](std::string_view text, const ReadOptions& options = {}) {
    return read_list(text, "list", options).lexicon.alphabet().language();
  };
  EXPECT_EQ(language(each_as("{ru} - {en}")), "ru");
  EXPECT_EQ(language(R"(["ねこ", "犬"])"), "ja");
  EXPECT_EQ(language(each_as("{en} - {ru}")), "en");
  EXPECT_EQ(language(each_as("{en}") + "дом"), "en");
  EXPECT_EQ(language(each_as("{ru}"), {.language = "uk"}), "uk");
  EXPECT_EQ(entries("ılık\niğne"), "ILIK|İĞNE");
  EXPECT_THAT(warnings("学校\n先生\n電車"), HasSubstr("if it is Japanese, try --language ja"));
}

TEST(Reading, ALongPhraseAloneKeepsItsClue) {
  EXPECT_EQ(entries("a bird in the hand\tbetter than two"), "A BIRD IN THE HAND=better than two");
}

TEST(Reading, ARowOfNumbersDoesNotMakeAHeaderOfTheOnlyWord) {
  EXPECT_EQ(entries("cat\ta pet\n12\t34"), "CAT=a pet");
}

}  // namespace
}  // namespace hangman
