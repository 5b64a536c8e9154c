#include "history/history_file.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

namespace hangman {
namespace {

TEST(SetAside, LeavesAloneTheNewFileThatAnotherGameHasStarted) {
  std::string folder = testing::TempDir() + "hangman-XXXXXX";
  ASSERT_NE(::mkdtemp(folder.data()), nullptr);
  const std::filesystem::path file = folder + "/history.db";
  std::ofstream(file) << "damaged";
  const std::uint64_t damaged = identity_of(file);

  EXPECT_EQ(set_aside(file, damaged), folder + "/history.db.damaged");
  std::ofstream(file) << "new";
  EXPECT_EQ(set_aside(file, damaged), std::nullopt);
  EXPECT_EQ(size_if_there(file), 3);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace hangman
