// What only the page's history has to deal with: tabs, a small storage, and bundles.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "history/browser_store.h"
#include "history/export.h"
#include "history/tab.h"
#include "platform/posix/files.h"
#include "support/records.h"
#include "support/storage.h"
#include "support/teacher.h"
#include "text/search.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Window {
  explicit Window(WebStorage& shared, SmallStorage before_reload = {})
      : own(std::move(before_reload)), history(browser_store(shared)) {}

  std::string damage() const {
    std::string all;
    for (const Message& message : history.damage()) all += message.text();
    return all;
  }

  std::optional<Record> latest_open(const std::string& player = "Ada") {
    return tab.latest_open(player, [](const Record& /*game*/) { return true; });
  }

  SmallStorage own;
  History history;
  Tab tab{history, own};
};

class Page : public testing::Test {
 protected:
  // Saves the game's moves and holds it, as a session does.
  static Record play(Window& window, Record game) {
    game.is_open = game.outcome == Outcome::draw;
    if (!game.guesses.empty()) window.history.save(game);
    window.tab.hold(game);
    return game;
  }

  static Record played_on(const Record& game, const std::string& letters) {
    Record later = game_of(game.player, letters);
    later.id = game.id;
    return later;
  }

  std::vector<std::string> players_after_reload() { return Window(shared).history.players(); }
  std::size_t games_after_reload() { return Window(shared).history.games().size(); }
  void fill() { shared.capacity = shared.size; }

  SmallStorage shared;
  Window first{shared};
  Window second{shared};
};

TEST_F(Page, AnOpenGameIsInNoReportAndCanBeTakenUp) {
  const Record game = play(first, game_of("Ada", undecided));
  EXPECT_TRUE(first.history.games().empty());
  EXPECT_EQ(Window(shared, first.own).tab.held_game()->id, game.id);
  EXPECT_EQ(second.latest_open()->guesses, game.guesses);

  play(second, played_on(game, "CZAT"));
  first.tab.refresh("Ada");
  EXPECT_FALSE(first.tab.held_game());
  EXPECT_EQ(statistics_of(first.history, {"Ada"}).wins, 1);
}

TEST_F(Page, LosingAGameThatWasPutAsideEndsTheStreak) {
  Record aside = game_of("Ada", "B");
  aside.started = "2026-12-24T00:00:00Z";
  play(first, aside);
  play(first, game_of("Ada", winning));
  Record lost = played_on(aside, losing);
  lost.started = aside.started;
  play(first, lost);
  EXPECT_EQ(statistics_of(first.history, {"Ada"}).current_streak, 0);
  EXPECT_EQ(statistics_of(second.history, {"Ada"}).current_streak, 0);
}

TEST_F(Page, OnlyATwoPlayerWordOutlivesItsTabBeforeTheFirstGuess) {
  play(first, game_of("Ada", ""));
  EXPECT_EQ(shared.size, 0);
  Record friends = game_of("Ada", "", Mode::two_player);
  friends.friends_clue = "a pet";
  play(first, friends);
  EXPECT_EQ(second.latest_open()->friends_clue, "a pet");
}

TEST_F(Page, AnotherTabLearnsOfARenameOrAForget) {
  play(first, game_of("Guest", winning));
  play(first, game_of("Guest", undecided));
  second.history.rename("guest", "Ada");
  EXPECT_EQ(first.tab.refresh("Guest"), "Ada");
  EXPECT_EQ(first.tab.held_game()->player, "Ada");
  EXPECT_THAT(first.history.players(), ElementsAre("Ada"));

  second.history.forget("Ada");
  EXPECT_FALSE(first.tab.held_game());
  EXPECT_EQ(first.tab.refresh("Ada"), "");
  EXPECT_EQ(shared.size + first.own.size, 0);
}

TEST_F(Page, WithStorageFullAGameWaitsUntilThereIsRoom) {
  fill();
  play(first, game_of("Ada", winning));
  EXPECT_TRUE(first.history.has_unsaved());
  first.tab.refresh("Ada");
  EXPECT_EQ(first.history.games().size(), 1);

  shared.capacity = SIZE_MAX;
  first.history.save_what_waits();
  EXPECT_FALSE(first.history.has_unsaved());
  EXPECT_THAT(players_after_reload(), ElementsAre("Ada"));
}

TEST_F(Page, WithStorageFullAReloadKeepsTheTabsGame) {
  fill();
  const Record game = play(first, game_of("Ada", undecided));
  EXPECT_EQ(Window(shared, first.own).tab.held_game()->guesses, game.guesses);
}

TEST_F(Page, WithStorageFullAnImportOrARenameChangesNothing) {
  std::vector<Record> bobs;
  for (int i = 0; i < 9; ++i) {
    first.history.save(game_of("Ada", winning));
    bobs.push_back(game_of("Bob", winning));
  }
  const std::size_t before = shared.size;
  shared.capacity = before + before / 2;
  EXPECT_THROW(import_games(first.history, history_json(bobs)), Error);
  shared.capacity = before + 20;
  EXPECT_THROW(first.history.rename("Ada", "Ada Lovelace"), Error);

  EXPECT_EQ(shared.size, before);
  EXPECT_THAT(first.history.players(), ElementsAre("Ada"));
  EXPECT_THAT(players_after_reload(), ElementsAre("Ada"));
}

TEST_F(Page, WhatIsDamagedIsToldOfAndNeverLost) {
  first.history.save(game_of("Ada", winning));
  shared.set("hangman.1.game.x", "{oops");
  shared.set("hangman.1.game.y", R"({"game": {"id": "y", "outcome": "wim"}})");
  shared.set("hangman.1.player", "[]");
  EXPECT_EQ(second.history.setting("player"), "");
  EXPECT_EQ(statistics_of(second.history, {"Ada"}).games(), 1);

  EXPECT_THAT(second.damage(), HasSubstr("2 saved games are damaged"));
  EXPECT_THAT(second.damage(), HasSubstr("not in use: a saved choice"));

  second.history.set_setting("player", R"({"name":"Bo"})");
  Record again = game_of("Ada", winning);
  again.id = "x";
  second.history.save(again);
  EXPECT_THAT(second.damage(), HasSubstr("1 saved game is damaged"));
  EXPECT_EQ(Window(shared).history.setting("player"), R"({"name":"Bo"})");
  EXPECT_EQ(shared.get("hangman.1.damaged.player"), "[]");
  EXPECT_EQ(shared.get("hangman.1.damaged.game.x"), "{oops");
}

TEST_F(Page, AnOpenGameThatNoLongerReplaysIsNotOffered) {
  Record game = game_of("Ada", undecided);
  game.guesses = {"C", "A", "T"};
  play(first, game);
  EXPECT_FALSE(first.tab.held_game());
  EXPECT_FALSE(first.latest_open());
}

TEST_F(Page, OpensWhatTheFirstReleaseStored) {
  const std::string fixtures = FIXTURES "/release-1.0/";
  const Json stored = parse_json(read_file(fixtures + "page-storage.json"));
  for (const auto& item : stored.items()) shared.set(item.key(), json_text(item.value()));
  EXPECT_EQ(history_csv(first.history.games()), read_file(fixtures + "history.csv"));
  EXPECT_EQ(first.history.setting("player"), R"({"name":"Zoë"})");
  EXPECT_EQ(first.damage(), "");
}

TEST_F(Page, OpensWhatVersion11Stored) {
  const Json stored = parse_json(read_file(FIXTURES "/release-1.1/page-storage.json"));
  for (const auto& item : stored.items()) shared.set(item.key(), item.value());
  EXPECT_EQ(first.history.games_at(first.history.homeworks().at(0)).size(), 2);
  EXPECT_THAT(first.latest_open("Ben")->guesses, ElementsAre("T", "Z"));
  EXPECT_EQ(import_games(first.history, read_file(FIXTURES "/release-1.1/results.txt")).known, 2);
  EXPECT_EQ(first.damage(), "");
}

std::string file_from(const std::string& pupil, const char* list = "week1") {
  History own;
  for (const char* word : {"CAT", "DOG", "OWL"}) own.save(homework_of(pupil, word, true, list));
  return history_json(own.games());
}

std::vector<std::string> bundle_keys(WebStorage& storage) {
  std::vector<std::string> keys;
  for (const WebStorage::Item& item : storage.items("hangman.1.bundle.")) keys.push_back(item.key);
  return keys;
}

TEST_F(Page, TwoTabsThatImportAtOnceLoseNothing) {
  import_games(first.history, file_from("Ada"));
  // The second tab has not seen what the first goes on to write.
  SmallStorage behind = shared;
  import_games(first.history, file_from("Bo"));
  Window late(behind);
  import_games(late.history, file_from("Cy"));
  for (const std::string& key : bundle_keys(behind)) shared.set(key, behind.get(key));

  import_games(second.history, file_from("Di"));
  EXPECT_EQ(games_after_reload(), 12);
  EXPECT_EQ(bundle_keys(shared).size(), 1);
}

TEST_F(Page, WithStorageFullHomeworkIsRefusedWholeAndCanBeRemoved) {
  import_games(first.history, file_from("Ada"));
  fill();
  const std::string later = file_from("Ada", "week2");
  for (const std::string& file : {file_from("Bo"), later})
    EXPECT_THROW(import_games(first.history, file), Error);
  EXPECT_EQ(first.history.games().size(), 3);
  EXPECT_EQ(second.history.games().size(), 3);
  remove_homework(first.history, first.history.homeworks().at(0));
  EXPECT_EQ(bundle_keys(shared).size(), 0);
}

TEST_F(Page, HomeworkThatFilledVersion11IsBundledToMakeRoom) {
  for (int i = 0; i < 20; ++i) {
    const Record game = homework_of("Ada", "CAT", true);
    shared.set("hangman.1.game." + game.id, json_text({{"game", json_of(game)}, {"sender", "s"}}));
  }
  fill();
  EXPECT_EQ(first.history.games().size(), 20);
  import_games(first.history, file_from("Bo"));
  EXPECT_EQ(second.history.games().size(), 23);
}

TEST_F(Page, WithStorageFullAPupilCanStillBeForgotten) {
  for (const char* pupil : {"Ada", "Bo"}) import_games(first.history, file_from(pupil));
  fill();
  forget_player(first.history, "Bo");
  EXPECT_THAT(players_after_reload(), ElementsAre("Ada"));
  EXPECT_EQ(games_after_reload(), 3);
}

TEST_F(Page, ThereIsNoMomentWithoutABundle) {
  struct Watched : SmallStorage {
    bool set(const std::string& key, const std::string& text) override {
      const bool had_one = !bundle_keys(*this).empty();
      const bool is_set = SmallStorage::set(key, text);
      EXPECT_TRUE(!had_one || !bundle_keys(*this).empty()) << key;
      return is_set;
    }
  } storage;
  Window window(storage);
  for (const char* pupil : {"Ada", "Bo", "Cy"}) import_games(window.history, file_from(pupil));
  rename_player(window.history, "Ada", "Al");
  storage.capacity = storage.size;
  forget_player(window.history, "Bo");
  EXPECT_THAT(Window(storage).history.players(), ElementsAre("Al", "Cy"));
}

TEST_F(Page, ADamagedBundleIsToldOfUntilAllOfItsFilesHaveBeenReadAgain) {
  const std::vector files = {file_from("Ada"), file_from("Bo")};
  for (const std::string& file : files) import_games(first.history, file);
  const std::string key = bundle_keys(shared).at(0);
  std::string damaged = shared.get(key);
  damaged[search_text(damaged, "DOG").value()] = 'F';
  shared.set(key, damaged);

  const std::string record = record_json(second.history);
  EXPECT_THAT(record, HasSubstr("files again: Ada, Bo."));
  History elsewhere;
  EXPECT_THAT(import_games(elsewhere, record).notices.at(0).text(), HasSubstr("Ada, Bo."));

  EXPECT_EQ(import_games(second.history, files[1]).added, 3);
  EXPECT_THAT(second.damage(), HasSubstr("files again: Ada."));
  EXPECT_EQ(import_games(second.history, files[0]).added, 3);
  EXPECT_EQ(second.damage(), "");
  EXPECT_EQ(shared.items("hangman.1.damaged.bundle.").at(0).text, damaged);
  EXPECT_EQ(games_after_reload(), 6);
}

TEST_F(Page, ADamagedBundleIsMendedThoughAPupilWasRenamedMeanwhile) {
  const std::vector files = {file_from("Ada"), file_from("Bo")};
  for (const std::string& file : files) import_games(first.history, file);
  const auto [key, text] = shared.items("hangman.1.bundle.").at(0);
  shared.set(key, text.substr(0, text.size() - 40));
  import_games(first.history, files[1]);
  rename_player(first.history, "Bo", "Bodil");
  EXPECT_THAT(first.damage(), HasSubstr("files again: Ada"));
  import_games(first.history, file_from("Ada", "week2"));
  import_games(first.history, file_from("Latecomer"));
  EXPECT_THAT(first.damage(), HasSubstr("files again: Ada."));
  import_games(first.history, files[0]);
  EXPECT_EQ(first.damage(), "");
}

TEST_F(Page, NoChangeToABundlePassesUnseen) {
  import_games(first.history, file_from("Ada"));
  const std::string whole = record_json(first.history);
  const auto [key, text] = shared.items("hangman.1.bundle.").at(0);
  for (std::size_t at = 1; at < text.size(); ++at) {
    std::string flipped = text;
    flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 7));
    for (const std::string& damaged : {flipped, text.substr(0, at)}) {
      SmallStorage storage = shared;
      storage.set(key, damaged);
      Window window(storage);
      const std::vector<PlayedHomework> homeworks = window.history.homeworks();
      if (window.damage().empty()) {
        ASSERT_EQ(record_json(window.history), whole) << damaged;
      }
      remove_homework(window.history, homeworks.at(0));
      ASSERT_THAT(bundle_keys(storage), ElementsAre()) << damaged;
    }
  }
}

}  // namespace
}  // namespace hangman
