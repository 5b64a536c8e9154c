#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "history/export.h"
#include "history/import.h"
#include "history/memory_store.h"
#include "history/page_store.h"
#include "platform/posix/files.h"
#include "support/records.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Tab {
  explicit Tab(KeyValues& shared) : store(shared, own) {}

  MemoryKeyValues own;
  PageStore store;
};

class Page : public testing::Test {
 protected:
  // Holds the game, and saves its moves.
  static Record play(Tab& tab, Record game) {
    tab.store.hold({game});
    tab.store.save(game);
    return game;
  }

  static Record played_on(const Record& game, const std::string& letters) {
    Record later = game_of(game.player, letters);
    later.id = game.id;
    return later;
  }

  static bool anything(const Record& /*game*/) { return true; }

  std::vector<std::string> players_after_reload() { return Tab(shared).store.players(); }
  std::size_t games_after_reload() {
    Tab tab(shared);
    return games_of(tab.store, {}).size();
  }
  void fill() { shared.capacity = shared.size; }

  MemoryKeyValues shared;
  Tab first{shared};
  Tab second{shared};
};

TEST_F(Page, AnOpenGameIsInNoReportAndCanBeTakenUp) {
  const Record game = play(first, game_of("Ada", undecided));
  EXPECT_TRUE(games_of(first.store, {}).empty());
  EXPECT_EQ(PageStore(shared, first.own).held_game()->record.id, game.id);
  EXPECT_EQ(second.store.latest_open(anything)->record.guesses, game.guesses);

  play(second, played_on(game, "CZAT"));
  first.store.refresh("Ada");
  EXPECT_FALSE(first.store.held_game());
  EXPECT_EQ(statistics_of(first.store, {"Ada"}).wins, 1);
}

TEST_F(Page, LosingAGameThatWasPutAsideEndsTheStreak) {
  Record aside = game_of("Ada", "B");
  aside.started = "2026-12-24T00:00:00Z";
  play(first, aside);
  play(first, game_of("Ada", winning));
  Record lost = played_on(aside, losing);
  lost.started = aside.started;
  play(first, lost);
  EXPECT_EQ(statistics_of(first.store, {"Ada"}).current_streak, 0);
  EXPECT_EQ(statistics_of(second.store, {"Ada"}).current_streak, 0);
}

TEST_F(Page, OnlyATwoPlayerWordOutlivesItsTabBeforeTheFirstGuess) {
  first.store.hold({game_of("Ada", "")});
  EXPECT_EQ(shared.size, 0);
  first.store.hold({game_of("Ada", "", Mode::two_player), "a pet"});
  EXPECT_EQ(second.store.latest_open(anything)->clue, "a pet");
}

TEST_F(Page, AnotherTabLearnsOfARenameOrAForget) {
  play(first, game_of("Guest", winning));
  play(first, game_of("Guest", undecided));
  second.store.rename("guest", "Ada");
  EXPECT_EQ(first.store.refresh("Guest"), "Ada");
  EXPECT_EQ(first.store.held_game()->record.player, "Ada");
  EXPECT_THAT(first.store.players(), ElementsAre("Ada"));

  second.store.forget("Ada");
  EXPECT_FALSE(first.store.held_game());
  EXPECT_EQ(first.store.refresh("Ada"), "");
  EXPECT_EQ(shared.size + first.own.size, 0);
}

TEST_F(Page, WithStorageFullAGameWaitsUntilThereIsRoom) {
  fill();
  play(first, game_of("Ada", winning));
  EXPECT_THAT(first.store.trouble().text(), HasSubstr("storage is full"));
  first.store.refresh("Ada");
  EXPECT_EQ(games_of(first.store, {}).size(), 1);

  shared.capacity = SIZE_MAX;
  first.store.flush();
  EXPECT_TRUE(first.store.trouble().empty());
  EXPECT_THAT(players_after_reload(), ElementsAre("Ada"));
}

TEST_F(Page, WithStorageFullAReloadKeepsTheTabsGame) {
  fill();
  const Record game = play(first, game_of("Ada", undecided));
  EXPECT_EQ(PageStore(shared, first.own).held_game()->record.guesses, game.guesses);
}

TEST_F(Page, WithStorageFullAnImportOrARenameChangesNothing) {
  std::vector<Record> bobs;
  for (int i = 0; i < 9; ++i) {
    first.store.save(game_of("Ada", winning));
    bobs.push_back(game_of("Bob", winning));
  }
  const std::size_t before = shared.size;
  shared.capacity = before + before / 2;
  EXPECT_THROW(import_games(first.store, history_json(bobs)), Error);
  shared.capacity = before + 20;
  EXPECT_THROW(first.store.rename("Ada", "Ada Lovelace"), Error);

  EXPECT_EQ(shared.size, before);
  EXPECT_THAT(first.store.players(), ElementsAre("Ada"));
  EXPECT_THAT(players_after_reload(), ElementsAre("Ada"));
}

TEST_F(Page, WhatIsDamagedIsCountedAndNeverOverwritten) {
  first.store.save(game_of("Ada", winning));
  shared.set("hangman.1.game.x", "{oops");
  shared.set("hangman.1.game.y", R"({"game": {"id": "y", "outcome": "wim"}})");
  shared.set("hangman.1.player", "[]");
  EXPECT_EQ(second.store.setting("player"), "");
  EXPECT_EQ(statistics_of(second.store, {"Ada"}).games(), 1);

  second.store.set_setting("player", R"({"name":"Bo"})");
  second.store.flush();
  EXPECT_EQ(second.store.setting("player"), R"({"name":"Bo"})");
  EXPECT_EQ(shared.get("hangman.1.player"), "[]");
  EXPECT_THAT(second.store.trouble().text(), HasSubstr("3 saved items"));
}

TEST_F(Page, AnOpenGameThatNoLongerReplaysIsNotOffered) {
  Record game = game_of("Ada", undecided);
  game.guesses = {"C", "A", "T"};
  play(first, game);
  EXPECT_FALSE(first.store.held_game());
  EXPECT_FALSE(first.store.latest_open(anything));
}

TEST_F(Page, OpensWhatTheFirstReleaseStored) {
  const std::string fixtures = FIXTURES "/release-1.0/";
  const Json stored = parse_json(read_file(fixtures + "page-storage.json"));
  for (const auto& item : stored.items()) shared.set(item.key(), json_text(item.value()));
  EXPECT_EQ(history_csv(games_of(first.store, {})), read_file(fixtures + "history.csv"));
  EXPECT_EQ(first.store.setting("player"), R"({"name":"Zoë"})");
  EXPECT_TRUE(first.store.trouble().empty());
}

TEST_F(Page, OpensWhatVersion11Stored) {
  const Json stored = parse_json(read_file(FIXTURES "/release-1.1/page-storage.json"));
  for (const auto& item : stored.items()) shared.set(item.key(), item.value());
  EXPECT_EQ(first.store.games_at(first.store.homeworks().at(0), "Ben").size(), 2);
  EXPECT_THAT(first.store.latest_open(anything)->record.guesses, ElementsAre("T", "Z"));
  EXPECT_EQ(import_games(first.store, read_file(FIXTURES "/release-1.1/results.txt")).known, 2);
  EXPECT_TRUE(first.store.trouble().empty());
}

std::string file_from(const std::string& pupil, const char* list = "week1") {
  MemoryStore own;
  for (const char* word : {"CAT", "DOG", "OWL"}) own.save(homework_of(pupil, word, true, list));
  return history_json(games_of(own, {}));
}

std::vector<std::string> bundle_keys(KeyValues& storage) {
  std::vector<std::string> keys;
  const std::string rows = storage.table("hangman.1.bundle.", "list").value();
  for (const std::string_view row : split(rows, '\n'))
    if (!row.empty()) keys.emplace_back(split(row, '\t').front());
  return keys;
}

TEST_F(Page, TwoTabsThatImportAtOnceLoseNothing) {
  import_games(first.store, file_from("Ada"));
  // The second tab has not seen what the first goes on to write.
  MemoryKeyValues behind = shared;
  import_games(first.store, file_from("Bo"));
  Tab late(behind);
  import_games(late.store, file_from("Cy"));
  for (const std::string& key : bundle_keys(behind)) shared.set(key, behind.get(key));

  import_games(second.store, file_from("Di"));
  EXPECT_EQ(games_after_reload(), 12);
  EXPECT_EQ(bundle_keys(shared).size(), 1);
}

TEST_F(Page, WithStorageFullHomeworkIsRefusedWholeAndCanBeRemoved) {
  import_games(first.store, file_from("Ada"));
  fill();
  const std::string later = file_from("Ada", "week2");
  for (const std::string& file : {file_from("Bo"), later})
    EXPECT_THROW(import_games(first.store, file), Error);
  EXPECT_EQ(games_of(first.store, {}).size(), 3);
  EXPECT_EQ(games_of(second.store, {}).size(), 3);
  remove_homework(first.store, first.store.homeworks().at(0));
  EXPECT_EQ(bundle_keys(shared).size(), 0);
}

TEST_F(Page, HomeworkThatFilledVersion11IsBundledToMakeRoom) {
  for (int i = 0; i < 20; ++i) {
    const Record game = homework_of("Ada", "CAT", true);
    shared.set("hangman.1.game." + game.id, json_text({{"game", json_of(game)}, {"sender", "s"}}));
  }
  fill();
  EXPECT_EQ(games_of(first.store, {}).size(), 20);
  import_games(first.store, file_from("Bo"));
  EXPECT_EQ(games_of(second.store, {}).size(), 23);
}

TEST_F(Page, ABundleIsReadOnlyForItsOwnPlayersAndNeverOverwrittenIfDamaged) {
  const std::string file = file_from("Ada");
  import_games(first.store, file);
  const std::string key = bundle_keys(shared).at(0);
  std::string damaged = shared.get(key);
  damaged[search_text(damaged, "DOG").value()] = 'F';
  shared.set(key, damaged);

  EXPECT_EQ(statistics_of(second.store, {"Guest"}).games(), 0);
  EXPECT_TRUE(second.store.trouble().empty());
  EXPECT_EQ(import_games(second.store, file).added, 3);
  EXPECT_THAT(second.store.trouble().text(), HasSubstr("1 saved item"));
  EXPECT_EQ(shared.get(key), damaged);
  EXPECT_EQ(games_after_reload(), 3);
}

}  // namespace
}  // namespace hangman
