// What a history promises, on either store.
#include "history/history.h"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "history/browser_store.h"
#include "history/export.h"
#include "platform/posix/local_history.h"
#include "support/folder.h"
#include "support/records.h"
#include "support/storage.h"
#include "support/teacher.h"
#include "text/search.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string texts_of(const std::vector<Message>& messages) {
  std::string all;
  for (const Message& message : messages) all += message.text() + '\n';
  return all;
}

class AnyStore : public FolderTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    FolderTest::SetUp();
    ::setenv("HANGMAN_DATA_DIR", folder().c_str(), 1);
    history_ = opened();
    history_->set_note("first", "1");  // So that the file is there.
  }

  std::shared_ptr<History> opened() {
    if (GetParam() == "sqlite") return std::make_shared<LocalHistory>(Access::play);
    return std::make_shared<History>(browser_store(storage_));
  }

  History& history() { return *history_; }

  void set_full(bool is_full) {
    storage_.capacity = is_full ? storage_.size : SIZE_MAX;
    for (const char* table : {"games", "notes"})
      run_sql(is_full ? fmt::format("CREATE TRIGGER full_{0} BEFORE INSERT ON {0} "
                                    "BEGIN SELECT raise(ABORT, 'full'); END",
                                    table)
                      : fmt::format("DROP TRIGGER full_{}", table));
  }

  void cut_note_short(const std::string& key) {
    const std::string stored_as = "hangman.1.note." + key;
    storage_.set(stored_as, storage_.get(stored_as).substr(0, 14));
    run_sql("UPDATE notes SET text = substr(text, 1, 5) WHERE key = '" + key + "'");
  }

  void change_stored_letter() {
    for (auto [key, text] : storage_.items("hangman.1."))
      if (const auto at = search_text(text, "Ada")) storage_.set(key, text.replace(*at, 3, "Adb"));
    run_sql("UPDATE games SET player = 'Adb'; UPDATE notes SET text = replace(text, 'Ada', 'Adb')");
  }

  std::string note_set_aside(const std::string& key) {
    if (GetParam() == "browser") return storage_.get("hangman.1.damaged.note." + key);
    SQLite::Database file(folder() + "/history.db");
    return file.execAndGet("SELECT text FROM notes WHERE key = 'damaged." + key + "'");
  }

 private:
  void run_sql(const std::string& sql) {
    if (GetParam() == "sqlite")
      SQLite::Database(folder() + "/history.db", SQLite::OPEN_READWRITE).exec(sql);
  }

  SmallStorage storage_;
  std::shared_ptr<History> history_;
};

INSTANTIATE_TEST_SUITE_P(, AnyStore, testing::Values("browser", "sqlite"),
                         [](const auto& kind) { return kind.param; });

TEST_P(AnyStore, KeepsEveryField) {
  Record game = homework_of("Zoë", "SEA LION", true);
  game.strict_accents = true;
  game.hints = 2;
  game.clues = 3;
  game.player_id = "z";
  game.placed = "2027-01-01T00:00:00Z";
  game.list_file = "w1.csv";
  game.sender = "s";
  game.sent_in = "zoe.json";
  for (const char* source : {"", R"({"path": "/a"})"}) {
    game.id += "x";
    game.source = source;
    history().save(game);
    EXPECT_EQ(stored_json_of(opened()->game(game.id).value()), stored_json_of(game));
  }
  EXPECT_EQ(opened()->games({"ZOË"}).size(), 2);
}

TEST_P(AnyStore, GivesEachPlayerOneSpellingAndOneId) {
  for (const char* name : {"Ada", "Bob", "ADA"}) history().save(game_of(name, winning));
  const std::vector<Record> games = history().games();
  EXPECT_EQ(games[0].player, "Ada");
  EXPECT_EQ(games[0].player_id, games[2].player_id);
  EXPECT_NE(games[0].player_id, games[1].player_id);

  const std::vector sent = {homework_of("BOB", "CAT", true)};
  import_games(history(), history_json(sent));
  EXPECT_EQ(history().game(sent[0].id)->player, "Bob");
}

TEST_P(AnyStore, AClockSetBackReordersNothingEvenInAnExport) {
  history().save(game_of("Ada", winning));
  Record later = game_of("Ada", losing);
  later.started = "2020-01-01T00:00:00Z";
  history().save(later);
  History copy;
  import_games(copy, history_json(history().games()));

  for (History* it : {&history(), &copy}) {
    EXPECT_EQ(it->games({}, 1).at(0).started, later.started);
    EXPECT_EQ(statistics_of(*it, {"Ada"}).current_streak, 0);
  }
}

TEST_P(AnyStore, KnowsRenamesAndForgetsAPlayerWithOnlyPreferences) {
  history().save(game_of("bob", winning));
  history().set_preferences("Cy", "flower");
  history().set_preferences("BOB", "");
  EXPECT_THAT(history().players(), ElementsAre("bob", "Cy"));
  history().rename("cy", "Al");
  EXPECT_THAT(history().players(), ElementsAre("Al", "bob"));
  EXPECT_EQ(history().preferences("al"), "flower");
  history().forget("AL");
  EXPECT_THAT(history().players(), ElementsAre("bob"));
}

TEST_P(AnyStore, RenamingJoinsTwoPlayersAndALateSaveDoesNotUndoIt) {
  const Record bobs = game_of("Bob", undecided);
  history().save(game_of("ada", winning));
  history().save(bobs);
  history().rename("bob", "Ada");
  history().save(bobs);
  EXPECT_THAT(history().players(), ElementsAre("Ada"));
  EXPECT_EQ(history().games({"Ada"}).size(), 2);
}

TEST_P(AnyStore, WorkThatFailsLeavesNothing) {
  history().save(game_of("Ada", winning));
  const auto work = [&] {
    history().save(game_of("Bob", winning));
    history().rename("Ada", "Cy");
    throw Error(Message::verbatim("stop"));
  };
  EXPECT_THROW(history().atomically(work), Error);
  history().save_what_waits();
  EXPECT_THAT(history().players(), ElementsAre("Ada"));
  EXPECT_THAT(opened()->players(), ElementsAre("Ada"));
}

TEST_P(AnyStore, KeepsNotesByKey) {
  for (const char* key : {"a.1", "a.2", "b"}) history().set_note(key, "[1]");
  history().set_note("a.2", "");
  std::string read;
  for (const char* key : {"b", "a.2"})
    history().read_note(key, [&](const Json& note) { read += json_text(note); });
  EXPECT_EQ(read, "[1]");
  EXPECT_THAT(history().note_keys("a."), ElementsAre("a.1"));
}

TEST_P(AnyStore, FindsMovesAndErasesTheGamesOfOneHomework) {
  Record sent = homework_of("Bob", "CAT", false);
  sent.sender = "s";
  sent.placed = "2026-12-26T00:00:00Z";
  const Record own = homework_of("Ada", "CAT", true);
  for (const Record& game : {own, sent, homework_of("Ada", "CAT", true, "week2")})
    history().save(game);
  EXPECT_EQ(history().homeworks().size(), 2);
  EXPECT_EQ(history().games_at(homework_in(own), {&sent.player, 1}).at(0).id, sent.id);

  std::vector<Record> games = history().games_at(homework_in(own));
  for (Record& game : games) game.player = "Cy";
  history().replace(games);
  EXPECT_EQ(history().games({"Cy"}).size(), 2);
  history().erase_games_at(homework_in(own), {&games[0].player, 1});
  EXPECT_THAT(history().players(), ElementsAre("Ada"));
  EXPECT_EQ(history().homeworks().at(0).list, "week2");
}

TEST_P(AnyStore, WhatCannotBeSavedCountsOnceAsItNowStandsAndIsSavedLater) {
  const Record started = game_of("Ada", "C");
  history().save(started);
  set_full(true);
  Record finished = game_of("Ada", winning);
  finished.id = started.id;
  history().save(finished);
  history().save(homework_of("ADA", "CAT", false));
  history().set_preferences("Bob", "flower");
  EXPECT_TRUE(history().has_unsaved());
  EXPECT_THAT(texts_of(history().take_warnings()), HasSubstr("games are not being saved"));

  const auto expect_all_in = [&](History& it) {
    const std::vector<Record> games = it.games({"Ada"});
    ASSERT_EQ(games.size(), 2);
    EXPECT_EQ(games[1].outcome, Outcome::win);
    EXPECT_EQ(games[0].player + games[0].player_id, "Ada" + started.id);
    EXPECT_EQ(it.homeworks().size(), 1);
    EXPECT_THAT(it.players(), ElementsAre("Ada", "Bob"));
  };
  expect_all_in(history());
  set_full(false);
  history().save_what_waits();
  EXPECT_FALSE(history().has_unsaved());
  EXPECT_EQ(texts_of(history().take_warnings()), "");
  expect_all_in(*opened());
}

TEST_P(AnyStore, APlayerCanBeForgottenWhileItIsFull) {
  history().save(game_of("Ada", winning));
  set_full(true);
  history().save(game_of("Ada", losing));
  forget_player(history(), "Ada");
  EXPECT_FALSE(history().has_unsaved());
  EXPECT_THAT(history().players(), ElementsAre());
}

TEST_P(AnyStore, AChangedLetterIsToldOfAndImportingAgainMendsIt) {
  history().save(game_of("Ada", winning));
  keep_class_list(history(), {"Ada"});
  const std::string copy = record_json(history());
  change_stored_letter();

  const std::shared_ptr<History> later = opened();
  EXPECT_THAT(later->players(), ElementsAre());
  EXPECT_THAT(class_list_in(*later), ElementsAre());
  EXPECT_EQ(later->take_warnings().size(), 2);
  EXPECT_EQ(import_games(*later, copy).added, 1);
  later->take_warnings();
  EXPECT_EQ(record_json(*opened()), copy);
}

TEST_P(AnyStore, ADamagedClassListIsToldOfAndSetAsideForANewOne) {
  keep_class_list(history(), {"Ada", "Ben"});
  cut_note_short("class");
  EXPECT_THAT(class_list_in(history()), ElementsAre());
  EXPECT_EQ(texts_of(history().take_warnings()), "Damaged, and not in use: the class list.\n");
  EXPECT_THAT(record_json(history()), HasSubstr("Damaged, and not in use: the class list."));

  const std::shared_ptr<History> later = opened();
  keep_class_list(*later, {"Cy"});
  EXPECT_THAT(texts_of(later->take_warnings()), HasSubstr("has been set aside: the class list"));
  EXPECT_THAT(class_list_in(*opened()), ElementsAre("Cy"));
  EXPECT_THAT(note_set_aside("class"), testing::StartsWith("{\""));
}

}  // namespace
}  // namespace hangman
