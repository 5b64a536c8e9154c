#include <gmock/gmock.h>

#include "support/apps.h"
#include "text/message.h"
#include "views/sentences.h"

namespace hangman {
namespace {

const SomeChoices spelling_test = {{"mode", "homework"}, {"spell_first", "yes"}};

bool is_taken(const std::string& word, const char* typed, const char* strict_accents = "no") {
  Computer computer(word + "\ta clue", spelling_test);
  set_field(computer.data.choices, "strict_accents", strict_accents);
  return computer.full_screen().guess(typed).kind == Response::Kind::spelt_right;
}

TEST(SpellFirst, CountsSpacesApostrophesAndHyphensButNotCapitals) {
  EXPECT_TRUE(is_taken("Monday", " monday "));
  EXPECT_TRUE(is_taken("don't", "don’t"));
  EXPECT_TRUE(is_taken("Ça va ?", "ça va"));
  EXPECT_FALSE(is_taken("a lot", "alot"));
  EXPECT_FALSE(is_taken("don't", "do'nt"));
  EXPECT_FALSE(is_taken("well-known", "well known"));
  EXPECT_FALSE(is_taken("Straße", "Strase"));
}

TEST(SpellFirst, CountsAccentsIfTheyMustBeRight) {
  EXPECT_TRUE(is_taken("élève", "eleve"));
  EXPECT_FALSE(is_taken("élève", "élêve", "yes"));
  EXPECT_FALSE(is_taken("Straße", "Strasse", "yes"));
  EXPECT_TRUE(is_taken("sœur", "soeur", "yes"));
  EXPECT_TRUE(is_taken("élève", "E\u0301lève", "yes"));
}

TEST(SpellFirst, AMisspeltWordIsPlayedOnAndEarnsNoMark) {
  Computer computer("friend - a pal", spelling_test);
  App app = computer.full_screen();
  EXPECT_EQ(app.guess("акшутв").kind, Response::Kind::wrong_script);
  EXPECT_EQ(response_line(app.guess("freind")), "That is not how it is spelt.");
  type(app, "friend");
  EXPECT_EQ(app.session().record().outcome, Outcome::win);
  EXPECT_EQ(app.session().record().misses, 1);
  EXPECT_THAT(no_mark_line(app.session()), testing::StartsWith("This word earns no mark"));
  EXPECT_EQ(tags_of(app.choices()), Lines{"spelling test"});
  EXPECT_THAT(round_over_lines(app.session(), true),
              testing::IsSupersetOf({"Test done: 0 of 1 word, 0%.", "FRIEND  FREIND     a pal"}));
}

TEST(SpellFirst, APassCostsNoLifeAndAReloadGivesNoSecondTry) {
  Computer computer("friend - a pal", spelling_test);
  BrowserTab tab(computer);
  EXPECT_EQ(response_line(tab->guess("")), "Then find it letter by letter.");
  tab.reload();
  EXPECT_FALSE(tab->session().awaits_spelling());
  EXPECT_EQ(tab->session().game().misses(), 0);
  tab->guess_word("friend");
  EXPECT_EQ(mode_line(tab->session()), "Test done: 0 of 1 word, 0%.");
}

TEST(SpellFirst, AnotherWordWithTheSameClueCostsNothingEvenIfItIsNotSet) {
  for (const char* words_set : {"2", "1"})
    for (const bool is_carried_whole : {true, false}) {
      constexpr std::string_view words = "big - grande\nlarge - Grande";
      Computer computer(words, spelling_test);
      set_field(computer.data.choices, "games", words_set);
      if (!is_carried_whole)
        computer.data.lists = {
            carried(read_list(words, "list", {}), choices_with(computer.data.choices))};
      computer.data = read_page_text(page_text(computer.data));
      App app = computer.full_screen();
      const std::string word = app.session().game().secret();
      EXPECT_EQ(response_line(app.guess(word == "BIG" ? "large" : "big")),
                "That is another of the words. Try again.");
      EXPECT_EQ(app.guess(word).kind, Response::Kind::spelt_right);
      EXPECT_EQ(app.session().round()->right(), 1);
      EXPECT_EQ(no_mark_line(app.session()), "");
    }
}

TEST(SpellFirst, AnotherRightAnswerIsRecordedAsTheWord) {
  Computer computer("sofa/couch - a long seat", spelling_test);
  computer.data = read_page_text(page_text(computer.data));
  App app = computer.full_screen();
  EXPECT_EQ(app.session().visible_clue(), "a long seat");
  EXPECT_EQ(app.guess("couch").kind, Response::Kind::spelt_right);
  EXPECT_EQ(app.session().record().guesses, Lines{"/word SOFA"});
  EXPECT_EQ(app.session().round()->mark(), 100);
  EXPECT_EQ(meaning_line(app.session()), "sofa; couch: a long seat");
}

TEST(SpellFirst, AWordWithAnotherClueIsWrong) {
  Computer computer("amigo - friend (m.)\namiga - friend (f.)", spelling_test);
  App app = computer.full_screen();
  const bool is_first = app.session().game().secret() == "AMIGO";
  EXPECT_EQ(app.guess(is_first ? "amiga" : "amigo").kind, Response::Kind::misspelt);
}

TEST(SpellFirst, WhoeverCannotHearADictationGetsThatWordsClueAndCanStillEarnItsMark) {
  Computer computer("friend - a pal\nsaid - spoke", spelling_test);
  computer.has_voice = true;
  set_field(computer.data.choices, "dictation", "yes");
  set_field(computer.data.choices, "clues", "no");
  BrowserTab tab(computer);
  EXPECT_EQ(tab->session().visible_clue(), "");
  tab->cannot_hear();
  tab.reload();
  EXPECT_EQ(tab->session().visible_clue(), tab->session().meaning());
  tab->guess(tab->session().visible_clue() == "a pal" ? "friend" : "said");
  EXPECT_EQ(tab->session().round()->right(), 1);
  tab->next_game();
  EXPECT_EQ(tab->session().visible_clue(), "");
}

TEST(SpellFirst, IsAnotherHomeworkThanTheGameOnTheSameWords) {
  Computer computer("friend - a pal", {{"mode", "homework"}});
  computer.full_screen().guess_word("friend");
  computer.data.choices = spelling_test;
  EXPECT_TRUE(computer.full_screen().session().awaits_spelling());
}

TEST(SpellFirst, IsAnotherHomeworkOnceAccentsCount) {
  Computer computer("café - a drink", spelling_test);
  computer.full_screen().guess("cafe");
  set_field(computer.data.choices, "strict_accents", "yes");
  EXPECT_TRUE(computer.full_screen().session().awaits_spelling());
}

TEST(SpellFirst, AWordThatWasPassedIsAmongTheMissedWords) {
  Computer computer("friend - a pal", spelling_test);
  App app = computer.full_screen();
  app.guess("");
  type(app, "friend");
  EXPECT_EQ(missed_words(computer.history, {}).at(0).word, "FRIEND");
}

TEST(SpellFirst, InPracticeOnlyTheRightSpellingMakesAWordKnown) {
  Computer computer("friend - a pal", {{"mode", "practice"}, {"spell_first", "yes"}});
  App app = computer.full_screen();
  app.guess("frend");
  app.guess_word("friend");
  EXPECT_EQ(practice_line(app.session()), "0 of 1 known");
}

TEST(SpellFirst, NeedsSomethingToSpellEachWordFrom) {
  Computer computer("word,clue\nfriend,a pal\nsaid,", spelling_test);
  EXPECT_THAT([&] { computer.full_screen(); },
              testing::ThrowsMessage<Error>(testing::EndsWith("have none: said")));
}

}  // namespace
}  // namespace hangman
