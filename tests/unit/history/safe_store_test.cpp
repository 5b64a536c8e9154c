#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "platform/posix/safe_store.h"
#include "support/folder.h"
#include "support/records.h"
#include "text/strings.h"

namespace hangman {
namespace {

using testing::ElementsAre;

class SafeStoreTest : public FolderTest {
 protected:
  void SetUp() override {
    FolderTest::SetUp();
    ::setenv("HANGMAN_DATA_DIR", folder().c_str(), 1);
  }

  void run_sql(const char* sql) {
    SQLite::Database(folder() + "/history.db", SQLite::OPEN_READWRITE).exec(sql);
  }
};

std::vector<std::string> summaries(Store& store) {
  std::vector<std::string> lines;
  store.each_summary("ada", [&](const Summary& game) {
    lines.push_back(fmt::format("{} {} {} {} {} {} {} {} {} {}", game.player, name_of(game.mode),
                                game.day, game.list, game.list_id, game.word, game.guesses,
                                game.misses, game.hints, name_of(game.outcome)));
  });
  return lines;
}

TEST_F(SafeStoreTest, ASummaryHasItsRecordsFields) {
  SafeStore store;
  Record record = game_of("Ada", "ZCAT", Mode::daily);
  record.list_id = "abc";
  record.hints = 2;
  store.save(record);
  store.save(game_of("Bob", winning));
  EXPECT_THAT(summaries(store), ElementsAre("Ada daily 2026-12-25 pets.txt abc CAT 4 1 2 win"));
}

TEST_F(SafeStoreTest, AGameThatCouldNotBeSavedCountsOnceAsItNowStands) {
  SafeStore store;
  const Record started = game_of("Ada", "C");
  store.save(started);
  run_sql("CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'full'); END");

  Record finished = game_of("Ada", winning);
  finished.id = started.id;
  store.save(finished);
  EXPECT_EQ(store.take_warnings().size(), 1);
  EXPECT_THAT(summaries(store), ElementsAre("Ada normal  pets.txt  CAT 3 0 0 win"));
  EXPECT_THAT(games_of(store, {}), ElementsAre(testing::Field(&Record::outcome, Outcome::win)));

  run_sql("DROP TRIGGER full");
  store.flush();
  EXPECT_EQ(strict_store(Access::read)->game(started.id)->outcome, Outcome::win);
  EXPECT_THAT(store.take_warnings(), testing::IsEmpty());
}

TEST_F(SafeStoreTest, WhileAnotherProgramWritesItWaitsInSilence) {
  SafeStore store;
  store.save(game_of("Ada", winning));
  {
    SQLite::Database other(folder() + "/history.db", SQLite::OPEN_READWRITE);
    other.exec("BEGIN IMMEDIATE");
    store.save(game_of("Ada", losing));
    store.set_preferences("Bob", "flower");
    EXPECT_EQ(summaries(store).size(), 2);
    EXPECT_THAT(store.players(), ElementsAre("Ada", "Bob"));
    EXPECT_EQ(store.preferences("BOB"), "flower");
  }
  store.flush();
  EXPECT_THAT(store.take_warnings(), testing::IsEmpty());
  const auto reader = strict_store(Access::read);
  EXPECT_EQ(summaries(*reader).size(), 2);
  EXPECT_EQ(reader->preferences("Bob"), "flower");
}

TEST_F(SafeStoreTest, AGameThatHadTheFileOpenFollowsItsReplacement) {
  SafeStore running;
  running.save(game_of("Ada", winning));
  run_sql("DROP TABLE preferences");
  SafeStore other;
  other.preferences("Ada");
  EXPECT_THAT(other.take_warnings().at(0).text(), testing::HasSubstr("begins with 1 game"));

  running.save(game_of("Ada", losing));
  EXPECT_EQ(summaries(*strict_store(Access::read)).size(), 2);
}

}  // namespace
}  // namespace hangman
