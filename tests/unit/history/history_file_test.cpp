#include "platform/posix/history_file.h"

#include <fstream>

#include "support/folder.h"

namespace hangman {
namespace {

using SetAside = FolderTest;

TEST_F(SetAside, LeavesAloneTheNewFileThatAnotherGameHasStarted) {
  const std::filesystem::path file = folder() + "/history.db";
  std::ofstream(file) << "damaged";
  const std::uint64_t damaged = identity_of(file);

  EXPECT_EQ(set_aside(file, damaged), folder() + "/history.db.damaged");
  std::ofstream(file) << "new";
  EXPECT_EQ(set_aside(file, damaged), std::nullopt);
  EXPECT_EQ(size_if_there(file), 3);
}

}  // namespace
}  // namespace hangman
