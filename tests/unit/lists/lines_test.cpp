#include <fmt/format.h>

#include "support/reading.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

TEST(Lines, AnyLineEndsWithOrWithoutABom) {
  for (const char* text : {"cat\ndog", "cat\r\ndog\r\n", "cat\rdog\r", "\uFEFFcat\n\n\ndog\n"})
    EXPECT_EQ(entries(text), "CAT|DOG");
}

TEST(Lines, NumberingBulletsAndCommentsAreNotWords) {
  EXPECT_EQ(entries("# week 3\n1. cat\n2) dog\n(3) elk\n4 - fox\n5.gnu"), "CAT|DOG|ELK|FOX|GNU");
  EXPECT_EQ(entries("- cat\n• dog\n* elk\n- [ ] fox\n•\tgnu"), "CAT|DOG|ELK|FOX|GNU");
  EXPECT_EQ(entries("• cat\n\f  • dog"), "CAT|DOG");
  EXPECT_EQ(entries("1 cat\n2 dog\n3 elk"), "CAT|DOG|ELK");
  EXPECT_EQ(entries("1.\tcat\n2.\tdog"), "CAT|DOG");
  EXPECT_EQ(entries("7-up\n3.5 inch\nApollo 13"), "7-UP|3.5 INCH|APOLLO 13");
}

TEST(Lines, LetteringIsNotPartOfAWordButInitialsAre) {
  for (const char* text :
       {"a) cat\nb) dog\nc) elk", "Pets\nA. cat\nB. dog\nC. elk", "i. cat\nii. dog\niii. elk"})
    EXPECT_EQ(entries(text), "CAT|DOG|ELK") << text;
  EXPECT_EQ(entries("A. Lee\nE. coli"), "A. LEE|E. COLI");
}

TEST(Lines, QuotesAndEmphasisAreNotPartOfAWord) {
  EXPECT_EQ(entries("“cat”\n'dog',\n**elk**\n_fox_\n'tis"), "'TIS|CAT|DOG|ELK|FOX");
}

TEST(Lines, AHeadingIsSkippedAndSaidToBe) {
  EXPECT_EQ(entries("Spelling words:\ncat\ndog"), "CAT|DOG");
  const WordList list = read_list("Week three\n1. cat\n2. dog\n", "list", {});
  ASSERT_EQ(list.findings.skipped.size(), 1);
  EXPECT_EQ(list.findings.skipped[0].reason, "a heading");
}

TEST(Lines, AClueFollowsADashOrTheLike) {
  EXPECT_EQ(entries("cat - purrs, naps\ndog: barks, runs\nelk = big, shy\nx-ray – sees, in"),
            "CAT=purrs, naps|DOG=barks, runs|ELK=big, shy|X-RAY=sees, in");
  EXPECT_EQ(entries("1. cat - purrs\n2. dog"), "CAT=purrs|DOG");
  EXPECT_EQ(entries("chat - cat\nchien - dog", "list", {.column = "2"}), "CAT=chat|DOG=chien");
}

TEST(Lines, ANoBreakSpaceIsASpace) {
  EXPECT_EQ(entries("1\u00A0-\u00A0cat\u00A0-\u00A0purrs\n-\u00A0dog\u202F:\u00A0barks"),
            "CAT=purrs|DOG=barks");
  EXPECT_EQ(entries("[\u00A0\"cat\",\u00A0\"dog\"]"), "CAT|DOG");
}

TEST(Lines, ALesserMarkCountsIfEveryLineHasIt) {
  for (const char* text : {"cat:purrs\ndog:barks", "- cat- purrs\n- dog- barks",
                           "cat -purrs\ndog - barks", "cat # purrs\ndog # barks"})
    EXPECT_EQ(entries(text), "CAT=purrs|DOG=barks") << text;
  EXPECT_EQ(entries("Vor- und Nachname\nHund"), "HUND|VOR- UND NACHNAME");
}

TEST(Lines, CommasBeforeTheClueMakeNoTable) {
  const char* verbs = "go, went, gone - gehen\nsee, saw, seen - sehen";
  EXPECT_EQ(entries(verbs), "GO, WENT, GONE=gehen|SEE, SAW, SEEN=sehen");
  EXPECT_THAT(warnings(verbs), HasSubstr("may be more than a word"));
  EXPECT_EQ(entries("der Hund, -e = dog\nder Lehrer, - = teacher"),
            "DER HUND=dog (-e)|DER LEHRER=teacher (-)");
  EXPECT_EQ(entries("cat, purrs - a lot\ndog, barks"), "CAT=purrs - a lot|DOG=barks");
}

TEST(Lines, ARemarkAmongWordsWithCluesIsDoubted) {
  EXPECT_THAT(warnings("cat = purrs\nnow learn these by heart\ndog = barks"), HasSubstr("line 2"));
  EXPECT_EQ(warnings("cat = purrs\nsea lion\ndog = barks"), "");
}

TEST(Lines, LinesWithCluesMayHaveAHeader) {
  EXPECT_EQ(entries("Word - Meaning\ncat - purrs"), "CAT=purrs");
  EXPECT_EQ(entries("word - clue\ncat - purrs", "list", {.header = false}), "CAT=purrs|WORD=clue");
  EXPECT_EQ(entries("word - a unit of language\ncat - purrs"), "CAT=purrs|WORD=a unit of language");
}

TEST(Lines, ARunOfWordsInAnyScriptOrFromAProgram) {
  EXPECT_EQ(entries("猫、犬、\n鳥"), "犬|猫|鳥");
  EXPECT_EQ(entries("猫，犬, 鳥，馬"), "犬|猫|馬|鳥");
  EXPECT_EQ(entries("قط، دب"), "دب|قط");
  EXPECT_EQ(entries("['cat', 'dog', 'elk']"), "CAT|DOG|ELK");
  EXPECT_EQ(entries("1. cat, 2. dog, 3. elk"), "CAT|DOG|ELK");
}

TEST(Lines, OneLineTooLongForAPhraseIsWordsWithSpacesBetween) {
  std::string text;
  for (int i = 0; i < 9; ++i) text += "cat dog ";
  EXPECT_EQ(entries(text), "CAT|DOG");
  EXPECT_EQ(entries("cat and dog"), "CAT AND DOG");
}

TEST(Lines, OneLineOfWords) {
  EXPECT_EQ(entries("cat, dog,elk (big, shy) , sea lion,\n"), "CAT|DOG|ELK=big, shy|SEA LION");
  EXPECT_EQ(entries("cat; dog"), "CAT|DOG");
  EXPECT_EQ(entries("cat,dog,elk", "list.csv"), "CAT|DOG|ELK");
  EXPECT_EQ(entries("cat - purrs, naps, hunts"), "CAT=purrs, naps, hunts");
}

TEST(Lines, OneLineOfWordsMayHaveLabelsAmongThem) {
  EXPECT_EQ(entries("cat,dog,elk,fox,hint,word"), "CAT|DOG|ELK|FOX|HINT|WORD");
}

TEST(Lines, ARunOfWordsMayWrapAndHaveHeadings) {
  for (const char* text :
       {"cat, dog,\nelk, fox,\ngnu", "cat, dog, elk, fox\r\ngnu\r\n", "cat; dog; elk; fox\ngnu",
        "# pets\ncat, dog, elk, fox, gnu", "Week 3 words\n\ncat, dog, elk, fox, gnu.",
        "Monday:\ncat, dog, elk, fox\nTuesday:\ngnu"})
    EXPECT_EQ(entries(text), "CAT|DOG|ELK|FOX|GNU") << text;
  EXPECT_EQ(read_list("Week 3\ncat, dog, elk, fox", "list", {}).findings.skipped.at(0).reason,
            "a heading");
}

TEST(Lines, ATableIsNotARunOfWords) {
  for (const char* text :
       {"cat, purrs\ndog, barks", "cat,purrs,pet,small\ndog,barks,pet,big",
        "cat,purrs,\ndog,barks,", "1, cat, purrs, pet\n2, dog, barks, pet",
        "word, clue, topic, level\ncat, purrs, pet, easy\ndog, barks, pet, easy"})
    EXPECT_EQ(entries(text), "CAT=purrs|DOG=barks") << text;
  const char* either = "cat, purrs, pet, small\ndog, barks, pet, big";
  EXPECT_EQ(entries(either, "list.csv"), "CAT=purrs|DOG=barks");
  EXPECT_EQ(entries(either, "list.txt", {.column = "1"}), "CAT=purrs|DOG=barks");
}

TEST(Lines, PhrasesKeepTheirCommas) {
  EXPECT_EQ(entries("easy come, easy go\nbreak a leg"), "BREAK A LEG|EASY COME, EASY GO");
}

TEST(Lines, FrequencyListsAndHunspell) {
  EXPECT_EQ(entries("the 9,000\ncat 41\ndog 0.5"), "CAT|DOG|THE");
  EXPECT_EQ(entries("Week 3\nthe 9000\nday 300\nyear 250"), "DAY|THE|YEAR");
  EXPECT_EQ(entries("the\t9000\ncat\t41"), "CAT|THE");
  EXPECT_EQ(entries("3\n\tA comment\nApfel/Sm\nund\nBaum/T\tpo:noun"), "UND|BAUM|APFEL");
}

TEST(Lines, InABareListWordIsJustAWord) {
  EXPECT_EQ(entries("word\ncat"), "CAT|WORD");
  EXPECT_EQ(entries("word\ncat", "list", {.header = true}), "CAT");
  EXPECT_EQ(entries("[Week 3]\ncat"), "CAT");
}

TEST(Entries, AreTidiedAndMerged) {
  const std::string text = "  Sea \u00A0lion\nLo\u0308we\tlion\nLÖWE\tLeo\nlöwe\tlion\no\u200Bx\n";
  EXPECT_EQ(entries(text), "OX|LÖWE=lion; Leo|SEA LION");
  EXPECT_EQ(read_list(text, "list", {}).findings.duplicates, 2);
}

TEST(Entries, ATrailingNoteMovesToTheClue) {
  EXPECT_EQ(entries("chien (m.) [fam.]\tdog\nchat (cat)\t"), "CHAT=cat|CHIEN=dog (m.) [fam.]");
  EXPECT_EQ(entries("chien , (m.)\tdog\nchat, (m.)\tcat"), "CHAT=cat (m.)|CHIEN=dog (m.)");
  EXPECT_EQ(entries("cat /kæt/ (n.) - purrs"), "CAT=purrs /kæt/ (n.)");
}

TEST(Entries, OtherFormsMoveToTheClueIfTheFirstIsWhole) {
  EXPECT_EQ(entries("tyre/tire - Reifen"), "TYRE=Reifen");
  EXPECT_EQ(entries("le vélo/ la bécane = bike"), "LE VÉLO=bike");
  EXPECT_EQ(entries("to go / went / gone : aller"), "TO GO=aller");
  for (const std::string word :
       {"he/she goes", "TCP/IP", "km/h", "img/cat.png", "wer / was ist", "yes, please"})
    EXPECT_THAT(entries(word + "\tsaid"), testing::EndsWith("=said")) << word;
}

TEST(Entries, EachSkippedLineHasItsNumberAndReason) {
  const std::string text =
      "\uFEFFcafé\nthé\n1984\n" + std::string(65, 'a') + "\nb\xFF\n" + std::string(64, 'a');
  std::string skipped;
  for (const LeftOut& skip : read_list(text, "list", {}).findings.skipped)
    skipped += fmt::format("{} {}; ", skip.line, skip.reason);
  EXPECT_EQ(skipped, "3 no letters; 4 more than 64 tiles; 5 not valid text; ");
}

TEST(Entries, FiltersCountLettersAndComeBeforeMerging) {
  const char* text = "Polish\npolish\nAda\nant's\nx-ray\nant";
  EXPECT_EQ(entries(text, "list", {.lowercase_only = true}), "ANT|POLISH");
  EXPECT_EQ(entries(text, "list", {.min_length = 4, .max_length = 4}), "ANT'S|X-RAY");
  EXPECT_EQ(refusal(text, {.min_length = 9}), "no word is left after --min-length 9");
}

TEST(Entries, TheBlockListTakesWholeWordsOnly) {
  const ReadOptions safe{.block_list = [](std::string_view) { return "darn\n"; }};
  EXPECT_EQ(entries("Darn it\ndarning\ndarn's\nsock - darn this", "list", safe), "DARNING");
}

TEST(Encodings, Utf16NeedsItsBomOrTheOption) {
  EXPECT_EQ(entries("\xFF\xFEo\0x\0\n\0\xE9\0"sv), "É|OX");
  EXPECT_THAT(refusal("\0o\0x\0\n\0\xE9"sv), HasSubstr("its encoding could not be told"));
  EXPECT_EQ(entries("\0o\0x\0\n\0\xE9"sv, "list", {.encoding = "UTF-16BE"}), "É|OX");
  EXPECT_THAT(refusal("cat\0\ndog"sv), HasSubstr("not text"));
}

TEST(Encodings, AreDetectedAndToldUnlessOneIsGiven) {
  const char* russian = "\xEA\xEE\xF8\xEA\xE0\n\xF1\xEE\xE1\xE0\xEA\xE0";
  EXPECT_EQ(entries(russian), "КОШКА|СОБАКА");
  EXPECT_THAT(warnings(russian), HasSubstr("WINDOWS-1251; --encoding chooses another"));
  EXPECT_EQ(entries("caf\xE9"), "CAFÉ");
  EXPECT_THAT(entries("mois\navion\n\x9Cil\nmouton\nd\xE9jeuner\nc\x9Cur"), HasSubstr("CŒUR"));
  EXPECT_EQ(entries("\xA3\xD6", "list", {.encoding = "koi8-r"}), "ЁЖ");
}

TEST(Refusals, SayWhatToSaveItAs) {
  EXPECT_THAT(refusal("%PDF-1.4"), HasSubstr("PDF"));
  EXPECT_THAT(refusal("\xD0\xCF\x11\xE0\xA1"), HasSubstr("save it as .xlsx"));
  EXPECT_THAT(refusal("\x89PNG\r\n"), HasSubstr("picture"));
  EXPECT_THAT(refusal("\x7F"
                      "ELF\2\1\0\0\0\0"sv),
              HasSubstr("not text"));
  EXPECT_EQ(refusal(" \r\n"), "it is empty");
  EXPECT_EQ(refusal("# just a comment"), "it holds no words");
}

}  // namespace
}  // namespace hangman
