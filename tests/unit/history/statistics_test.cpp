#include "history/statistics.h"

#include <gmock/gmock.h>

#include "history/history.h"
#include "support/records.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(Statistics, ADrawEndsAStreakAndCountsAsAGame) {
  History history;
  for (const std::string& letters : {winning, "XY" + winning, undecided, losing, "Z" + winning})
    history.save(game_of("Ada", letters));
  const Statistics ada = statistics_of(history, {"ADA"});
  EXPECT_EQ(ada.player, "Ada");
  EXPECT_EQ(std::tuple(ada.wins, ada.losses, ada.draws), std::tuple(3, 1, 1));
  EXPECT_EQ(std::tuple(ada.current_streak, ada.best_streak), std::tuple(1, 2));
  EXPECT_DOUBLE_EQ(ada.win_rate(), 0.6);
  EXPECT_EQ(ada.guesses_per_win(), 4.0);
  EXPECT_THAT(ada.chart(), ElementsAre(1, 1, 1));
  EXPECT_EQ(statistics_of(history, {"Bob"}).guesses_per_win(), std::nullopt);
}

TEST(Statistics, LeaveOutTwoPlayerGamesAndSecondTriesAtADaily) {
  History history;
  history.save(game_of("Ada", winning, Mode::two_player));
  history.save(game_of("Ada", losing, Mode::daily));
  history.save(game_of("Ada", winning, Mode::daily));
  history.save(game_of("Bob", winning, Mode::daily));
  Record tomorrow = game_of("Ada", undecided, Mode::daily);
  tomorrow.day = "2026-12-26";
  history.save(tomorrow);
  Record other_list = game_of("Ada", undecided, Mode::daily);
  other_list.list_id = "another";
  history.save(other_list);
  Record other_language = game_of("Ada", undecided, Mode::daily);
  other_language.language = "es";
  history.save(other_language);

  const auto ranking = leaderboard(history, {});
  EXPECT_EQ(ranking.at(0).wins, 1);
  EXPECT_EQ(std::tuple(ranking.at(1).wins, ranking[1].losses, ranking[1].draws),
            std::tuple(0, 1, 2));
}

TEST(Statistics, AreNarrowedByModeAndList) {
  History history;
  history.save(game_of("Ada", winning));
  history.save(game_of("Ada", winning, Mode::evil));
  EXPECT_EQ(statistics_of(history, {"Ada", Mode::evil}).games(), 1);
  EXPECT_EQ(statistics_of(history, {.player = "Ada", .list = "Pets"}).games(), 2);
  EXPECT_EQ(statistics_of(history, {.player = "Ada", .list = "pet"}).games(), 0);
}

TEST(Leaderboard, RanksByWinsThenWinRateThenName) {
  History history;
  for (const char* player : {"Zoe", "bob", "Ada", "Cy", "Dee", "Dee"})
    history.save(game_of(player, winning));
  for (const char* player : {"Ada", "Dee", "Dee", "Dee"}) history.save(game_of(player, losing));
  const auto named = [](const char* name) { return Field(&Statistics::player, name); };
  EXPECT_THAT(leaderboard(history, {}),
              ElementsAre(named("Dee"), named("bob"), named("Cy"), named("Zoe"), named("Ada")));
}

TEST(MissedWords, RankByGamesNotWonThenMisses) {
  History history;
  const auto save = [&](const char* word, const std::string& letters) {
    Record record = game_of("Ada", letters);
    record.word = word;
    history.save(record);
  };
  save("CLEAN", winning);
  save("SHAKY", "XYZ" + winning);
  save("LEFT", undecided);
  save("LOST", losing);
  const auto word = [](const char* text) { return Field(&MissedWord::word, text); };
  EXPECT_THAT(missed_words(history, {}), ElementsAre(word("LOST"), word("LEFT"), word("SHAKY")));
}

TEST(Points, AreMoreForLivesKeptAndFewerForHelp) {
  for (int lives = 1; lives <= max_lives; ++lives)
    for (int misses = 0; misses < lives; ++misses) {
      const auto won = [&](int more_misses, int clues, int hints) {
        return points({.rules = Rules(RuleSet::classic, lives),
                       .misses = misses + more_misses,
                       .hints = hints,
                       .clues = clues,
                       .outcome = Outcome::win});
      };
      EXPECT_GT(won(0, 0, 0), won(0, 1, 0));
      EXPECT_GT(won(0, 1, 0), won(0, 0, 1));
      EXPECT_GT(won(0, 0, 1), won(0, 1, 1));
      EXPECT_GT(won(0, 1, 1), won(1, 1, 1));
      EXPECT_GT(won(0, 1, 99), 0);
    }
}

TEST(Points, AreForWinsAndAreTotalled) {
  History history;
  for (const std::string& letters : {winning, losing, undecided, "Z" + winning})
    history.save(game_of("Ada", letters));
  EXPECT_EQ(statistics_of(history, {"Ada"}).points, 100 + 88);
}

TEST(GameFilter, LeavesOffOnlyAFilesExtension) {
  const auto finds = [](const char* asked, const char* list) {
    return GameFilter{.list = asked}.admits({.id = "x", .list = list});
  };
  EXPECT_TRUE(finds("week3", "Week3.CSV"));
  EXPECT_TRUE(finds("Unit 1.2", "Unit 1.2.xlsx"));
  EXPECT_TRUE(finds("unit 1.2", "Unit 1.2"));
  for (const char* list :
       {"Unit 1.2", "Unit 1.25", "Unit 1.2.csv", "Unit 1.b", "Unit 12", "Unit 1. Pets"})
    EXPECT_FALSE(finds("Unit 1", list)) << list;
}

TEST(GameFilter, TellsTwoListsOfOneNameApart) {
  History history;
  for (const char* id : {"a", "b", "a"}) {
    Record game = game_of("Ada", winning);
    game.list_id = id;
    history.save(game);
  }
  const std::vector<PlayedList> lists = lists_played(history);
  ASSERT_EQ(lists.size(), 2);
  EXPECT_EQ(statistics_of(history, {.list = lists[0].name, .list_id = lists[0].id}).games(), 2);
  EXPECT_EQ(statistics_of(history, {.list = lists[1].name, .list_id = lists[1].id}).wins, 1);
}

}  // namespace
}  // namespace hangman
