// What every store promises.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "history/export.h"
#include "history/import.h"
#include "history/memory_store.h"
#include "history/store.h"
#include "platform/posix/stores.h"
#include "support/folder.h"
#include "support/records.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::ElementsAre;

class AnyStore : public FolderTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    FolderTest::SetUp();
    ::setenv("HANGMAN_DATA_DIR", folder().c_str(), 1);
    if (GetParam() == "page") store_ = std::make_unique<MemoryStore>();
    if (GetParam() == "strict") store_ = strict_store(Access::write);
    if (GetParam() == "forgiving") store_ = forgiving_store();
  }

  Store& store() { return *store_; }

 private:
  std::unique_ptr<Store> store_;
};

INSTANTIATE_TEST_SUITE_P(, AnyStore, testing::Values("page", "strict", "forgiving"),
                         [](const auto& kind) { return kind.param; });

TEST_P(AnyStore, KeepsEveryField) {
  Record game = homework_of("Zoë", "SEA LION", true);
  game.source = R"({"path": "/a"})";
  game.strict_accents = true;
  game.hints = 2;
  game.clues = 3;
  game.player_id = "z";
  game.placed = "2027-01-01T00:00:00Z";
  game.sender = "s";
  store().save(game);

  const Record stored = store().game(game.id).value();
  EXPECT_EQ(json_text(json_of(stored)), json_text(json_of(game)));
  EXPECT_EQ(stored.source + stored.sender, game.source + game.sender);

  const auto fields = [](const Summary& it) {
    return fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", it.id, it.player, it.sender,
                       it.set_size, it.list, it.list_id, it.word, it.lives, it.guesses, it.misses,
                       it.hints, it.clues);
  };
  std::vector<std::string> summaries;
  store().each_summary("ZOË", [&](const Summary& it) { summaries.push_back(fields(it)); });
  EXPECT_THAT(summaries, ElementsAre(fields(summary_of(game))));
}

TEST_P(AnyStore, GivesEachPlayerOneSpellingAndOneId) {
  for (const char* name : {"Ada", "Bob", "ADA"}) store().save(game_of(name, winning));
  const std::vector<Record> games = games_of(store(), {});
  EXPECT_EQ(games[0].player, "Ada");
  EXPECT_EQ(games[0].player_id, games[2].player_id);
  EXPECT_NE(games[0].player_id, games[1].player_id);
}

TEST_P(AnyStore, AClockSetBackReordersNothingEvenInAnExport) {
  store().save(game_of("Ada", winning));
  Record later = game_of("Ada", losing);
  later.started = "2020-01-01T00:00:00Z";
  store().save(later);
  MemoryStore copy;
  import_games(copy, history_json(games_of(store(), {})));

  for (Store* it : {&store(), static_cast<Store*>(&copy)}) {
    EXPECT_EQ(games_of(*it, {}).front().started, later.started);
    EXPECT_EQ(statistics_of(*it, {"Ada"}).current_streak, 0);
  }
}

TEST_P(AnyStore, KnowsRenamesAndForgetsAPlayerWithOnlyPreferences) {
  store().save(game_of("bob", winning));
  store().set_preferences("Cy", "flower");
  store().set_preferences("BOB", "");
  EXPECT_THAT(store().players(), ElementsAre("bob", "Cy"));
  store().rename("cy", "Al");
  EXPECT_THAT(store().players(), ElementsAre("Al", "bob"));
  EXPECT_EQ(store().preferences("al"), "flower");
  store().forget("AL");
  EXPECT_THAT(store().players(), ElementsAre("bob"));
}

TEST_P(AnyStore, RenamingJoinsTwoPlayersAndALateSaveDoesNotUndoIt) {
  const Record bobs = game_of("Bob", undecided);
  store().save(game_of("ada", winning));
  store().save(bobs);
  store().rename("bob", "Ada");
  store().save(bobs);
  EXPECT_THAT(store().players(), ElementsAre("Ada"));
  EXPECT_EQ(games_of(store(), {"Ada"}).size(), 2);
}

TEST_P(AnyStore, WorkThatFailsLeavesNothing) {
  store().save(game_of("Ada", winning));
  const auto work = [&] {
    store().save(game_of("Bob", winning));
    store().rename("Ada", "Cy");
    throw Error(Message::verbatim("stop"));
  };
  EXPECT_THROW(store().atomically(work), Error);
  store().flush();
  EXPECT_THAT(store().players(), ElementsAre("Ada"));
}

TEST_P(AnyStore, KeepsNotesByKey) {
  for (const char* key : {"a.1", "a.2", "b"}) store().set_note(key, "[1]");
  store().set_note("a.2", "");
  EXPECT_EQ(store().note("b") + store().note("a.2"), "[1]");
  EXPECT_THAT(store().note_keys("a."), ElementsAre("a.1"));
}

TEST_P(AnyStore, FindsReassignsAndRemovesTheGamesOfOneHomework) {
  Record sent = homework_of("Bob", "CAT", false);
  sent.sender = "s";
  sent.sent_in = "bob.json";
  sent.list_file = "w1.csv";
  sent.placed = "2026-12-26T00:00:00Z";
  const Record own = homework_of("Ada", "CAT", true);
  for (const Record& game : {own, sent, homework_of("Ada", "CAT", true, "week2")})
    store().save(game);
  EXPECT_EQ(store().homeworks().size(), 2);
  const Record stored = store().games_at(homework_in(own), "bob").at(0);
  EXPECT_EQ(json_text(json_of(stored)) + stored.sent_in, json_text(json_of(sent)) + "bob.json");

  std::vector<Record> games = store().games_at(homework_in(own), "");
  for (Record& game : games) game.player = "Cy";
  store().reassign(games);
  EXPECT_EQ(games_of(store(), {"Cy"}).size(), 2);
  store().remove(games);
  EXPECT_THAT(store().players(), ElementsAre("Ada"));
  EXPECT_EQ(store().homeworks().at(0).list, "week2");
}

}  // namespace
}  // namespace hangman
