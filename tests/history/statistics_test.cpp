#include "history/statistics.h"

#include <gmock/gmock.h>

#include "history/memory_store.h"
#include "support/records.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::Field;

TEST(Statistics, ADrawEndsAStreakAndCountsAsAGame) {
  MemoryStore store;
  for (const std::string& letters : {winning, "XY" + winning, undecided, losing, "Z" + winning})
    store.save(game_of("Ada", letters));
  const Statistics ada = statistics_of(store, {"ADA"});
  EXPECT_EQ(ada.player, "Ada");
  EXPECT_EQ(std::tuple(ada.wins, ada.losses, ada.draws), std::tuple(3, 1, 1));
  EXPECT_EQ(std::tuple(ada.current_streak, ada.best_streak), std::tuple(1, 2));
  EXPECT_DOUBLE_EQ(ada.win_rate(), 0.6);
  EXPECT_EQ(ada.guesses_per_win(), 4.0);
  EXPECT_THAT(ada.chart(), ElementsAre(1, 1, 1));
  EXPECT_EQ(statistics_of(store, {"Bob"}).guesses_per_win(), std::nullopt);
}

TEST(Statistics, LeaveOutTwoPlayerGamesAndSecondTriesAtADaily) {
  MemoryStore store;
  store.save(game_of("Ada", winning, Mode::two_player));
  store.save(game_of("Ada", losing, Mode::daily));
  store.save(game_of("Ada", winning, Mode::daily));
  store.save(game_of("Bob", winning, Mode::daily));
  Record tomorrow = game_of("Ada", undecided, Mode::daily);
  tomorrow.day = "2026-12-26";
  store.save(tomorrow);
  Record other_list = game_of("Ada", undecided, Mode::daily);
  other_list.list_id = "another";
  store.save(other_list);

  const auto ranking = leaderboard(store, {});
  EXPECT_EQ(ranking.at(0).wins, 1);
  EXPECT_EQ(std::tuple(ranking.at(1).wins, ranking[1].losses, ranking[1].draws),
            std::tuple(0, 1, 2));
}

TEST(Statistics, AreNarrowedByModeAndList) {
  MemoryStore store;
  store.save(game_of("Ada", winning));
  store.save(game_of("Ada", winning, Mode::evil));
  EXPECT_EQ(statistics_of(store, {"Ada", Mode::evil}).games(), 1);
  EXPECT_EQ(statistics_of(store, {.player = "Ada", .list = "Pets"}).games(), 2);
  EXPECT_EQ(statistics_of(store, {.player = "Ada", .list = "pet"}).games(), 0);
}

TEST(Leaderboard, RanksByWinsThenWinRateThenName) {
  MemoryStore store;
  for (const char* player : {"Zoe", "bob", "Ada", "Cy", "Dee", "Dee"})
    store.save(game_of(player, winning));
  for (const char* player : {"Ada", "Dee", "Dee", "Dee"}) store.save(game_of(player, losing));
  const auto named = [](const char* name) { return Field(&Statistics::player, name); };
  EXPECT_THAT(leaderboard(store, {}),
              ElementsAre(named("Dee"), named("bob"), named("Cy"), named("Zoe"), named("Ada")));
}

TEST(MissedWords, RankByGamesNotWonThenMisses) {
  MemoryStore store;
  const auto save = [&](const char* word, const std::string& letters) {
    Record record = game_of("Ada", letters);
    record.word = word;
    store.save(record);
  };
  save("CLEAN", winning);
  save("SHAKY", "XYZ" + winning);
  save("LEFT", undecided);
  save("LOST", losing);
  const auto word = [](const char* text) { return Field(&MissedWord::word, text); };
  EXPECT_THAT(missed_words(store, {}), ElementsAre(word("LOST"), word("LEFT"), word("SHAKY")));
}

}  // namespace
}  // namespace hangman
