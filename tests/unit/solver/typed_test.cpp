#include <gmock/gmock.h>

#include "solver/typed_board.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Pattern, TakesEachWrongLetterOffTheLivesOnce) {
  const Board board = read_board("h.?_", "x, é e", 7, Alphabet("fr"));
  EXPECT_EQ(board.missed, U"XE");
  EXPECT_EQ(board.lives, 5);
  EXPECT_THAT(board.tiles, ElementsAre(Tile{"H", U'H'}, Tile{}, Tile{}, Tile{}));
}

TEST(Pattern, MayBeSpacedOut) {
  const auto tiles = [](const char* pattern) { return read_pattern(pattern, Alphabet("en")); };
  EXPECT_EQ(tiles("_ A _ _ M A _"), tiles("_A__MA_"));
  EXPECT_EQ(tiles(" - é - "), tiles("_é_"));
  EXPECT_EQ(tiles("_ _ _   O _"), tiles("___ O_"));
  EXPECT_EQ(tiles("_ _ _ / O _"), tiles("___ O_"));
  EXPECT_EQ(tiles("_ _ - _ _"), tiles("__-__"));
  EXPECT_EQ(tiles("I / _ / __").size(), 6);
  EXPECT_EQ(tiles("__ I _ ____").size(), 11);
  EXPECT_EQ(tiles("h*ngm*n"), tiles("H_NGM_N"));
}

TEST(Pattern, SaysHowItIsImpossible) {
  const auto refused = [](const std::string& pattern, const char* wrong, const char* reason) {
    EXPECT_THAT([&] { read_board(pattern, wrong, 3, Alphabet("fr")); },
                ThrowsMessage<UsageError>(HasSubstr(reason)));
  };
  refused("_é_", "e", "shows É at place 2");
  refused("___", "xyz", "already lost");
  refused("___", "x1", "\"1\"");
  for (const char* pattern : {"H…MAN", "h—gm-n", "c□t"}) refused(pattern, "", "write _ for each");
  for (const char* pattern : {"__ _ _ A _", "_ A_ _"}) refused(pattern, "", "only some tiles");
  refused("123", "", "no hidden tile");
  refused(std::string(65, '_'), "", "65 tiles");
}

TEST(Answers, GiveAShapeAsANumberOrAPattern) {
  const Alphabet alphabet("en");
  EXPECT_EQ(read_shape(" 12 ", alphabet).size(), 12);
  EXPECT_THAT(read_shape("_ __", alphabet), ElementsAre(Tile{}, Tile{" "}, Tile{}, Tile{}));
  for (const char* answer : {"", "0", "65", "-3", "2.5", "five", "c_t"})
    EXPECT_THROW(read_shape(answer, alphabet), UsageError) << answer;
}

TEST(Answers, TurnOverPlacesOrCostALife) {
  const Board board = read_board("_a__", "", 3, Alphabet("en"));
  EXPECT_EQ(answered(board, U'T', "1, 4").tiles, read_pattern("ta_t", Alphabet("en")));
  EXPECT_EQ(answered(board, U'T', "No").lives, 2);
  for (const char* answer : {"2", "5", "1 0", "yes", ",", "99999999999"})
    EXPECT_THROW(answered(board, U'T', answer), UsageError) << answer;
}

TEST(Answers, AreCheckedAgainstTheWord) {
  const Alphabet alphabet("fr");
  const Board board = read_board("_e__", "s", 3, alphabet);
  EXPECT_EQ(contradiction(board, "vélo", alphabet).text(), "");
  EXPECT_EQ(contradiction(board, "mer", alphabet).text(), "it has 3 places, not 4");
  EXPECT_EQ(contradiction(board, "mers", alphabet).text(), "you said that it has no S");
  EXPECT_EQ(contradiction(board, "bébé", alphabet).text(), "you left out the \"É\" at place 4");
  EXPECT_EQ(contradiction(board, "midi", alphabet).text(), "you said that place 2 holds \"E\"");
}

}  // namespace
}  // namespace hangman
