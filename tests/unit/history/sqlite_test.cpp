// What only history.db has to deal with. tests/cli/test_durability.py has more, on the real
// program.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "platform/posix/local_history.h"
#include "support/folder.h"
#include "support/records.h"

namespace hangman {
namespace {

class Sqlite : public FolderTest {
 protected:
  void SetUp() override {
    FolderTest::SetUp();
    ::setenv("HANGMAN_DATA_DIR", folder().c_str(), 1);
  }

  SQLite::Database other_program() { return {folder() + "/history.db", SQLite::OPEN_READWRITE}; }
};

TEST_F(Sqlite, WhileAnotherProgramWritesItWaitsInSilence) {
  LocalHistory history(Access::play);
  history.save(game_of("Ada", winning));
  {
    SQLite::Database other = other_program();
    other.exec("BEGIN IMMEDIATE");
    history.save(game_of("Ada", losing));
    history.set_preferences("Bob", "flower");
    EXPECT_EQ(history.games().size(), 2);
    EXPECT_EQ(history.preferences("BOB"), "flower");
  }
  history.save_what_waits();
  EXPECT_THAT(history.take_warnings(), testing::IsEmpty());
  LocalHistory reader(Access::read);
  EXPECT_EQ(reader.games().size(), 2);
  EXPECT_EQ(reader.preferences("Bob"), "flower");
}

TEST_F(Sqlite, AGameThatHadTheFileOpenFollowsItsReplacement) {
  LocalHistory running(Access::play);
  running.save(game_of("Ada", winning));
  other_program().exec("DROP TABLE notes");
  LocalHistory other(Access::play);
  other.preferences("Ada");
  EXPECT_THAT(other.take_warnings().at(0).text(), testing::HasSubstr("begins with 1 game"));

  running.save(game_of("Ada", losing));
  EXPECT_THAT(running.take_warnings(), testing::IsEmpty());
  EXPECT_EQ(LocalHistory(Access::read).games().size(), 2);
}

}  // namespace
}  // namespace hangman
