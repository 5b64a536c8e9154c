#include <gmock/gmock.h>

#include "support/desk.h"

namespace hangman {
namespace {

using Kind = Response::Kind;
using testing::ElementsAre;

TEST(Session, SavesEachGuessAsADrawUntilTheEnd) {
  Desk desk("cat");
  Session session = desk.session();
  session.deal();
  type(session, "czz7");
  EXPECT_THAT(desk.history.games().at(0).guesses, ElementsAre("C", "Z"));
  EXPECT_EQ(desk.history.games().at(0).outcome, Outcome::draw);
  EXPECT_EQ(session.totals().games(), 0);
  type(session, "at");
  EXPECT_EQ(desk.history.games().at(0).outcome, Outcome::win);
  session.leave();
  EXPECT_EQ(session.totals().games(), 1);
}

TEST(Session, AnUntouchedGameIsNotRecorded) {
  Desk desk("cat");
  Session session = desk.session();
  session.deal();
  EXPECT_EQ(session.guess("ab").kind, Kind::illegal);
  EXPECT_EQ(session.guess("ж").kind, Kind::wrong_script);
  EXPECT_EQ(session.guess_word("кот").kind, Kind::wrong_script);
  EXPECT_EQ(session.ask_clue().kind, Kind::no_clue);
  session.leave();
  EXPECT_TRUE(desk.history.games().empty());
  EXPECT_EQ(session.totals().games(), 0);
}

TEST(Session, CluesAndHintsAreCountedAndSaved) {
  Desk desk("Cat - cats purr");
  Session session = desk.session();
  session.deal();
  EXPECT_EQ(session.visible_clue(), "");
  EXPECT_EQ(session.ask_clue().clue, "___ purr");
  EXPECT_EQ(desk.history.games().at(0).clues, 1);
  EXPECT_EQ(session.ask_hint(session.solver()).advice.chance, 1);
  EXPECT_EQ(desk.history.games().at(0).hints, 1);
  EXPECT_EQ(session.spelling(), "Cat");
  EXPECT_EQ(session.meaning(), "cats purr");
}

TEST(Session, TheSameHintIsCountedOnce) {
  Desk desk("Cat");
  Session session = desk.session();
  session.deal();
  session.ask_hint(session.solver());
  session.ask_hint(session.solver());
  EXPECT_EQ(session.record().hints, 1);
  session.guess("x");
  session.ask_hint(session.solver());
  EXPECT_EQ(session.record().hints, 2);
}

TEST(Session, NoHintsTurnsOffBoth) {
  Desk desk("cat - purrs");
  Session session = desk.session({.clues = false, .hints = false});
  session.deal();
  EXPECT_EQ(session.ask_clue().kind, Kind::no_help);
  EXPECT_EQ(session.ask_hint(session.solver()).kind, Kind::no_help);
  EXPECT_FALSE(session.is_recorded());
}

TEST(Session, TheKeyboardIsTheWholeAlphabet) {
  const auto keys = [](std::string_view words) {
    Desk desk(words);
    Session session = desk.session();
    session.deal();
    return utf8(session.keyboard().keys());
  };
  EXPECT_EQ(keys("#language: es\nsol"), "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
  EXPECT_EQ(keys("#language: it\nsole"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  EXPECT_EQ(keys("#language: ru\nліс"), "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІ");
}

TEST(Session, TheEvilHostDodgesAndItsRecordReplays) {
  Desk desk("bat - flies\ncat - purrs\nhat - sits");
  Session session = desk.session({.mode = Mode::evil});
  session.deal();
  EXPECT_EQ(session.ask_clue().kind, Kind::no_clue);
  EXPECT_EQ(session.guess_word("cat").kind, Kind::miss);
  EXPECT_EQ(session.guess("b").kind, Kind::miss);
  const Record saved = desk.history.games().at(0);
  EXPECT_EQ(saved.word, "HAT");
  EXPECT_EQ(replay(saved, desk.list.lexicon.alphabet()).misses(), 2);
  EXPECT_EQ(session.guess_word("hat").kind, Kind::hit);
}

TEST(Session, TwoPlayersMayUseAnyWordAndScript) {
  Desk desk("cat");
  const Alphabet& alphabet = desk.list.lexicon.alphabet();
  EXPECT_THROW(confirmed("ёж", "уж", alphabet), UsageError);
  EXPECT_THROW(confirmed("42", "42", alphabet), UsageError);

  Session session = desk.session({.mode = Mode::two_player});
  session.deal({confirmed("ёж", " ЁЖ", alphabet).word, "a prickly ёж"});
  EXPECT_EQ(session.ask_clue().clue, "a prickly ___");
  type(session, "еж");
  EXPECT_EQ(session.record().outcome, Outcome::win);
  EXPECT_EQ(session.totals().games(), 0);
}

TEST(Session, ResumesAGameFromItsRecord) {
  Desk desk("cat");
  Session first = desk.session();
  first.deal();
  type(first, "cz");
  History elsewhere;
  Session second(desk.list, {"Ada"}, elsewhere, test_environment());
  second.resume(first.record());
  type(second, "at");
  EXPECT_THAT(elsewhere.game(first.record().id)->guesses, ElementsAre("C", "Z", "A", "T"));
}

TEST(Session, ASeedsWordsGoOnFromAResumedGame) {
  Desk desk("ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen");
  Session first = desk.session({.seed = 3});
  for (int game = 0; game < 3; ++game) first.deal();
  Session second = desk.session({.seed = 3});
  second.resume(first.record());
  for (int game = 0; game < 5; ++game) {
    first.deal();
    second.deal();
    EXPECT_EQ(second.game().secret(), first.game().secret());
  }
}

TEST(Session, AResumedWordIsNotDealtNext) {
  Desk desk("cat\ndog");
  for (int run = 0; run < 20; ++run) {
    Session session = desk.session();
    session.resume({.word = "CAT"});
    session.deal();
    EXPECT_EQ(session.game().secret(), "DOG");
  }
}

}  // namespace
}  // namespace hangman
