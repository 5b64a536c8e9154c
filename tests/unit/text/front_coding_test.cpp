#include <gtest/gtest.h>

#include "text/packing.h"

namespace hangman {
namespace {

using Texts = std::vector<std::string>;

TEST(FrontCoding, DropsWhatALineSharesWithTheOneBefore) {
  EXPECT_EQ(front_coded(Texts{"cat", "cats", "cow"}), "0cat\n3s\n1ow\n");
  EXPECT_EQ(front_coded(Texts{"cè", "cé"}), "0cè\n1é\n");
}

TEST(FrontCoding, GivesTheLinesBackInTheirOrder) {
  const std::string longest(200, 'z');
  for (const Texts& lines :
       {Texts(), Texts{"", "cé", "cè", "ab\tclue", "a", "a"}, Texts{longest, longest + "z"}}) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    EXPECT_EQ(front_decoded(front_coded(lines)), text);
  }
}

}  // namespace
}  // namespace hangman
