// Topics, the daily word's streak, and the player's own language.
#include <gmock/gmock.h>

#include "support/apps.h"
#include "views/cards.h"
#include "views/coaching.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman {
namespace {

class ComingBack : public testing::Test {
 protected:
  ComingBack() {
    computer.data.lists.front().name = "english";
    computer.add_list("animals", "ant\nbee\ncat\ndog\neel\nfox\nhen");
    computer.add_list("dictionary", "moon\nnoon");
    computer.add_list("pictures", "#language: en\ndog\t🐶");
    computer.add_list("pictures", "#language: es\nperro\t🐶\npan\t🍞");
    computer.add_list("pictures", "#language: ar\nكلب\t🐶");
    computer.data.picture_categories = "picture\tcategory\n🐶\tanimals\n🍞\tfood\n";
  }

  static void pick(App& app, std::string_view field, std::string_view value) {
    app.choose(field, value);
    app.apply_choices();
  }

  static void play_words(App& app, std::string_view how) {
    for (const char c : how) {
      if (c == 'w') app.guess_word(app.session().game().secret());
      if (c != 'w') app.give_up();
      app.next_game();
    }
  }

  Computer computer{"sun"};
};

TEST_F(ComingBack, ATopicIsPlayedInRoundsWhoseBestIsRemembered) {
  BrowserTab tab(computer);
  pick(*tab, "list", "animals");
  play_words(*tab, "wg");
  tab.reload();
  EXPECT_EQ(round_line(tab->session()), "Word 3 of 5.");
  play_words(*tab, "wgw");
  tab->catch_up();
  EXPECT_EQ(tab->stage(), App::Stage::round_over);
  EXPECT_EQ(round_line(tab->session()), "You scored 300 points.");

  tab->start_new_round();
  EXPECT_EQ(round_line(tab->session()), "Word 1 of 5.");
  play_words(*tab, "wgggg");
  const Topic topic = tab->topics().front();
  EXPECT_EQ(stars_text(topic.best_round), "★★☆");
  EXPECT_EQ(words_won_line(topic), "4 of 7 won");
}

TEST_F(ComingBack, AReloadKeepsARoundsStarsButANewTabStartsAnother) {
  BrowserTab tab(computer);
  pick(*tab, "list", "animals");
  play_words(*tab, "wwww");
  tab->give_up();
  tab.reload();
  ASSERT_EQ(tab->stage(), App::Stage::round_over);
  EXPECT_EQ(round_line(tab->session()), "You scored 400 points.");
  EXPECT_EQ(round_line(BrowserTab(computer)->session()), "Word 1 of 5.");
  tab->start_new_round();
  tab.reload();
  EXPECT_EQ(round_line(tab->session()), "Word 1 of 5.");
}

TEST_F(ComingBack, ASeededRoundNeverRepeatsAWord) {
  for (int seed = 0; seed < 10; ++seed) {
    Computer fresh("sun", {{"list", "animals"}, {"seed", std::to_string(seed)}});
    fresh.add_list("animals", "ant\nbee\ncat\ndog\neel\nfox");
    BrowserTab tab(fresh);
    for (int round = 0; round < 4; ++round, tab->start_new_round()) {
      for (int word = 0; word < 5; ++word) {
        ASSERT_FALSE(tab->session().round()->has(tab->session().game().secret())) << seed;
        play_words(*tab, "w");
      }
    }
  }
}

TEST_F(ComingBack, AGameIsReviewedByTheWordsOfItsOwnDifficulty) {
  computer.data.lists.clear();
  computer.add_list("list", "ant\nbee\ncat\ndog\neel\nfox");
  BrowserTab tab(computer);
  pick(*tab, "difficulty", "hard");
  tab->guess_word(tab->session().game().secret());
  const Record game = tab->session().record();
  pick(*tab, "difficulty", "easy");
  EXPECT_EQ(tab->review(game).turns.front().candidates, 2);
}

TEST_F(ComingBack, AGameCanBeReviewedAfterTheListHasChanged) {
  BrowserTab tab(computer);
  type(*tab, "xsun");
  const Record game = tab->session().record();
  pick(*tab, "list", "animals");
  ASSERT_TRUE(tab->can_review(game));
  EXPECT_EQ(tab->review(game).turns.front().candidates, 1);
}

TEST_F(ComingBack, TheDailyStreakLastsUntilADayIsMissed) {
  computer.data.choices = {{"mode", "daily"}};
  for (const char* day : {"2026-12-27", "2026-12-30", "2026-12-31", "2027-01-01"}) {
    computer.today = day;
    computer.full_screen().guess_word("sun");
  }
  const Statistics totals = statistics_of(computer.history, {"Ada"});
  EXPECT_EQ(totals.daily_streak("2027-01-01"), 3);
  EXPECT_EQ(totals.daily_streak("2027-01-02"), 3);
  EXPECT_EQ(totals.daily_streak("2027-01-03"), 0);
}

TEST_F(ComingBack, TheDailyTryThatWasBegunFirstCountsAtAnyDifficulty) {
  Computer daily("ant\nbee\ncat\ndog\neel\nfox", {{"mode", "daily"}, {"lives", "2"}});
  BrowserTab tab(daily);
  type(*tab, "z");
  pick(*tab, "difficulty", "hard");
  EXPECT_THAT(mode_line(tab->session()), testing::HasSubstr("does not count"));
  tab->guess_word(tab->session().game().secret());
  EXPECT_EQ(share_text(tab->session(), tab->session().record()),
            "Hangman (hard), 2026-12-25: won with 0 misses, second try\n🟩");
  EXPECT_EQ(statistics_of(tab->history(), tab->own_games()).games(), 0);

  pick(*tab, "difficulty", "any");
  type(*tab, "q");
  EXPECT_FALSE(tab->session().is_second_try());
  const Statistics totals = statistics_of(tab->history(), tab->own_games());
  EXPECT_EQ(std::pair(totals.wins, totals.losses), std::pair(0, 1));
}

TEST_F(ComingBack, TheDailyCardLeadsToTheUnfinishedTryThatCounts) {
  Computer daily("ant\nbee\ncat\ndog\neel\nfox", {{"mode", "daily"}});
  BrowserTab tab(daily);
  pick(*tab, "difficulty", "normal");
  type(*tab, "z");
  const std::string counted = tab->session().record().id;
  pick(*tab, "difficulty", "hard");
  tab->guess_word(tab->session().game().secret());
  const Card card = all_cards(*tab).ways.front();
  EXPECT_EQ(card.note, "You have begun it. Finish it today.");
  tab->switch_to(card.mode, card.list);
  EXPECT_EQ(tab->session().record().id, counted);
  tab->guess_word(tab->session().game().secret());
  EXPECT_EQ(all_cards(*tab).ways.front().note, "🔥 1 day in a row");
}

TEST_F(ComingBack, APageWithANewSettingKeepsTheChoicesAndTheGame) {
  BrowserTab tab(computer);
  pick(*tab, "list", "animals");
  type(*tab, "z");
  const std::string begun = tab->session().record().id;
  computer.data.title = "New";
  computer.data.choices = {{"theme", "flower"}, {"lives", "8"}};
  BrowserTab later(computer);
  EXPECT_EQ(later->choices().theme, Theme::flower);
  EXPECT_EQ(later->session().record().id, begun);
  EXPECT_EQ(later->session().game().lives_left(), 6);
  later->give_up();
  later->next_game();
  EXPECT_EQ(later->session().list().name, "animals");
  EXPECT_EQ(later->session().game().lives_left(), 8);
}

TEST_F(ComingBack, ADailyEndsWithTheStreakTheSpreadAndTheWait) {
  computer.data.choices = {{"mode", "daily"}};
  const auto ending = [&](const char* day, const char* letters) {
    computer.today = day;
    App app = computer.full_screen();
    type(app, letters);
    return daily_lines(app.session());
  };
  ending("2026-12-25", "xsun");
  ending("2026-12-26", "sun");
  EXPECT_THAT(ending("2026-12-27", "ysun"),
              testing::ElementsAre("3 days in a row. Next word in 7 h 26 min.",
                                   "Your days, by misses: 0 misses (1), 1 miss (2)"));
  EXPECT_THAT(ending("2026-12-28", "abcdefg"),
              testing::ElementsAre("0 days in a row. Next word in 7 h 26 min.",
                                   testing::EndsWith("1 miss (2), Not won (1)")));
}

TEST_F(ComingBack, TheDailyWordLeavesTheChosenTopic) {
  BrowserTab tab(computer);
  tab->switch_to("normal", "animals");
  const Card daily = all_cards(*tab).ways.front();
  tab->switch_to(daily.mode, daily.list);
  EXPECT_EQ(tab->session().game().secret(), "SUN");
  tab.reload();
  EXPECT_EQ(tab->session().game().secret(), "SUN");
  tab->switch_to("practice", "");
  EXPECT_EQ(tab->session().list().name, "animals");
}

TEST_F(ComingBack, YesterdaysUnfinishedDailyDoesNotEndTodaysStreakOfWins) {
  BrowserTab tab(computer);
  tab->switch_to("daily", "");
  type(*tab, "x");
  tab->switch_to("normal", "");
  computer.today = "2026-12-26";
  play_words(*tab, "ww");
  tab->switch_to("daily", "");
  tab->guess_word("sun");
  EXPECT_EQ(tab->session().totals().draws, 1);
  EXPECT_EQ(tab->session().totals().current_streak, 3);
}

TEST_F(ComingBack, ADailyWordThatIsOpenAtMidnightCanBeFinished) {
  computer.data.choices = {{"mode", "daily"}};
  BrowserTab tab(computer);
  type(*tab, "s");
  computer.today = "2026-12-26";
  tab->catch_up();
  tab.reload();
  EXPECT_THAT(mode_line(tab->session()), testing::StartsWith("Midnight has passed."));
  tab->guess_word("sun");
  EXPECT_EQ(tab->session().record().day, "2026-12-25");
  tab->next_game();
  tab->guess_word("sun");
  EXPECT_EQ(statistics_of(tab->history(), tab->own_games()).daily_streak(computer.today), 2);
}

TEST_F(ComingBack, APageStartsWithPicturesInThePlayersLanguageAndFollowsAChange) {
  computer.locale = "es-MX";
  BrowserTab tab(computer);
  EXPECT_EQ(tab->session().record().language, "es");
  pick(*tab, "list", "pictures/food");
  EXPECT_EQ(tab->session().game().secret(), "PAN");
  pick(*tab, "list", "pictures");
  pick(*tab, "interface", "ar");
  tab.reload();
  EXPECT_EQ(tab->session().game().secret(), "كلب");
  pick(*tab, "interface", "en");
  EXPECT_EQ(tab->session().game().secret(), "SUN");
}

TEST_F(ComingBack, AFriendsSecretGetsTheKeyboardAndTheHintsOfItsLanguage) {
  computer.data.choices = {{"mode", "two-player"}, {"list", "english"}};
  const auto keys_for = [&](const char* locale, const char* secret) {
    computer.locale = locale;
    BrowserTab tab(computer);
    tab->set_challenge({secret});
    tab.reload();
    const std::u32string keys = tab->session().keyboard().keys();
    const char32_t hint = tab->ask_hint().advice.letter;
    EXPECT_TRUE(contains(keys, hint)) << secret;
    tab->give_up();
    return utf8(keys);
  };
  EXPECT_THAT(keys_for("es", "niño"), testing::HasSubstr("NÑO"));
  EXPECT_THAT(keys_for("ar", "بيت"), testing::StartsWith("اب"));
  EXPECT_EQ(keys_for("ar", "moon"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  EXPECT_EQ(keys_for("en", "ліс"), "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ");
}

TEST_F(ComingBack, AScriptThatTheSolverLacksStillGetsAHintAndNoMadeUpReview) {
  computer.data.choices = {{"mode", "two-player"}, {"list", "english"}};
  BrowserTab tab(computer);
  for (const auto& [secret, letter] : {std::pair{"さくら", "さ"}, {"งาน", "ง"}}) {
    tab->set_challenge({secret});
    EXPECT_EQ(response_line(tab->ask_hint()),
              "Try " + std::string(letter) + ": it is in the word.");
    type(*tab, secret);
    EXPECT_THAT(
        review_summary(tab->review(tab->session().record())),
        testing::ElementsAre("You won in 3 guesses.", "The solver knows no words in this script."));
  }
}

}  // namespace
}  // namespace hangman
