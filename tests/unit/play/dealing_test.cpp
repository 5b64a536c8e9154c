#include <gmock/gmock.h>

#include <map>
#include <set>

#include "play/library.h"
#include "support/desk.h"

namespace hangman {
namespace {

constexpr std::string_view five_words = "ant\nbee\ncat\ndog\nelk";

std::string win_one(Session& session) {
  session.deal();
  session.guess_word(session.game().secret());
  return session.game().secret();
}

std::string win_one(Session&& session) { return win_one(session); }

TEST(Dealer, IsUniform) {
  std::map<std::pair<std::size_t, std::size_t>, int> openings;
  for (int seed = 0; seed < 12'000; ++seed) {
    Dealer dealer(4, seed);
    const std::size_t first = dealer.deal();
    ++openings[{first, dealer.deal()}];
  }
  ASSERT_EQ(openings.size(), 12);
  for (const auto& opening : openings) EXPECT_NEAR(opening.second, 1000, 120);
}

// These are what release 1.2 gives.
TEST(Dealing, KeepsItsSeedsItsDailyWordAndItsFingerprints) {
  Desk desk(five_words);
  EXPECT_EQ(desk.list.lexicon.fingerprint(), "2fbbbd11f5d1ce93");
  Session seeded = desk.session({.seed = 7});
  for (const char* word : {"CAT", "ANT", "DOG", "BEE", "ELK"}) EXPECT_EQ(win_one(seeded), word);
  EXPECT_EQ(win_one(desk.session({.mode = Mode::daily}, "2027-01-02")), "ANT");
}

TEST(Dealing, GivesTheCommonestWordsFirstAcrossRunsAndAsTheDailyWord) {
  Desk desk("ant");
  const char* pack =
      "#commonness column: 3\nword\tclue\tn\nant\ta\t9\nbee\tb\t1\ncat\tc\t9\ndog\td\t2";
  desk.list.lexicon = read_list(pack, "list", {}).lexicon;
  const auto next = [&] { return win_one(desk.session()); };
  EXPECT_EQ((std::set{next(), next()}), (std::set<std::string>{"ANT", "CAT"}));
  EXPECT_EQ((std::set{next(), next()}), (std::set<std::string>{"BEE", "DOG"}));
  for (const char* day : {"2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"})
    EXPECT_THAT(win_one(desk.session({.mode = Mode::daily}, day)), testing::AnyOf("ANT", "CAT"));
}

TEST(Dealing, GivesTheWholeListBeforeAnyWordAgainAcrossRuns) {
  Desk desk(five_words);
  std::string last;
  for (int round = 0; round < 30; ++round) {
    std::set<std::string> dealt;
    for (int run = 0; run < 5; ++run) {
      const std::string word = win_one(desk.session());
      EXPECT_NE(word, std::exchange(last, word));
      dealt.insert(word);
    }
    EXPECT_EQ(dealt.size(), 5);
  }
}

TEST(Dealing, TheOnlyWordComesAgain) {
  Desk desk("ant");
  Session session = desk.session();
  EXPECT_EQ(win_one(session) + win_one(session), "ANTANT");
}

TEST(Dealing, OtherPlayersAndWaysToPlayUseUpNothing) {
  for (int trial = 0; trial < 20; ++trial) {
    Desk desk("ant\nbee");
    const std::string first = win_one(desk.session());
    win_one(desk.session({.player = "Bob"}));
    win_one(desk.session({.mode = Mode::daily}));
    win_one(desk.session({.mode = Mode::evil}));
    EXPECT_NE(win_one(desk.session()), first);
  }
}

TEST(Dealing, AWordFromAnotherListIsNotUsedUp) {
  for (int trial = 0; trial < 20; ++trial) {
    Desk desk("ant\nbee");
    const std::string first = win_one(desk.session());
    desk.list.name = "another";
    win_one(desk.session());
    desk.list.name = "list";
    EXPECT_NE(win_one(desk.session()), first);
  }
}

TEST(Dealing, ASeedIgnoresTheHistory) {
  Desk desk(five_words);
  for (int run = 0; run < 2; ++run) {
    Session session = desk.session({.seed = 7});
    std::string words;
    for (int game = 0; game < 3; ++game) words += win_one(session) + ' ';
    EXPECT_EQ(words, "CAT ANT DOG ");
  }
}

TEST(Dealing, ATopicsRoundNeverRepeatsAWord) {
  Desk desk("ear\neye\nnose\nbrain\nheart\nmouth\ntongue");
  desk.list.lexicon =
      narrowed(desk.list.lexicon, {.list = "pictures/body", .difficulty = Difficulty::easy});
  desk.list.is_topic = true;
  for (int round = 0; round < 20; ++round) {
    std::set<std::string> dealt;
    for (std::size_t game = 0; game < words_in_topic_round; ++game) {
      Session session = desk.session();
      session.pick_up();
      dealt.insert(win_one(session));
    }
    EXPECT_EQ(dealt.size(), words_in_topic_round);
  }
}

TEST(Dealing, AClueIsOfferedOnlyForAWordThatHasOne) {
  Desk desk("ant - tiny\nbee");
  Session session = desk.session();
  for (int game = 0; game < 2; ++game) {
    session.deal();
    EXPECT_EQ(session.offers_clue(), session.game().secret() == "ANT");
  }
}

TEST(Daily, DependsOnTheDateAndTheListAlone) {
  Desk desk(five_words);
  std::string words;
  for (const char* day : {"2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28", "2026-12-29"}) {
    const std::string word = win_one(desk.session({.mode = Mode::daily}, day));
    EXPECT_EQ(win_one(desk.session({.player = "Bob", .mode = Mode::daily}, day)), word);
    words += word + ' ';
  }
  EXPECT_EQ(words, "BEE DOG CAT ANT ELK ");
}

TEST(Daily, OneTryADayCounts) {
  Desk desk(five_words);
  Session first = desk.session({.mode = Mode::daily});
  win_one(first);
  Session second = desk.session({.mode = Mode::daily});
  win_one(second);
  EXPECT_FALSE(first.is_second_try());
  EXPECT_TRUE(second.is_second_try());
  EXPECT_EQ(second.totals().games(), 1);
}

TEST(Practice, AWordThatNeededAHintReturnsAtGrowingIntervals) {
  Desk desk("ant\nbee\ncat\ndog\nelk\nfox\ngnu\nhen\njay\nkoi\nowl\npig");
  Session session = desk.session({.mode = Mode::practice});
  session.deal();
  const std::string shaky = session.game().secret();
  session.ask_hint(session.solver());
  session.guess_word(shaky);

  std::vector<int> returns;
  for (int game = 1; game <= 17; ++game) {
    EXPECT_LT(desk.session({.mode = Mode::practice}).words_known(), 12);
    if (win_one(desk.session({.mode = Mode::practice})) == shaky) returns.push_back(game);
  }
  EXPECT_THAT(returns, testing::ElementsAre(3, 8, 17));
  EXPECT_EQ(desk.session({.mode = Mode::practice}).words_known(), 12);
}

TEST(Practice, ALostWordIsNotKnownAndTheClueIsFree) {
  Desk desk("ant - tiny");
  Session session = desk.session({.mode = Mode::practice});
  session.deal();
  EXPECT_EQ(session.visible_clue(), "tiny");
  EXPECT_FALSE(session.is_recorded());
  type(session, "bcdefgh");
  EXPECT_EQ(session.words_known(), 0);
}

}  // namespace
}  // namespace hangman
