#include "views/picture.h"

#include <gmock/gmock.h>

#include <set>

#include "views/reports.h"

namespace hangman {
namespace {

using testing::ElementsAre;

TEST(Picture, TheClassicFigureEndsWithItsRightLeg) {
  EXPECT_THAT(picture_lines(Theme::gallows, Drawing(Rules(), 7)),
              ElementsAre(R"(  +-----+)",   //
                          R"(  |/    |)",   //
                          R"(  |     O)",   //
                          R"(  |    /|\)",  //
                          R"(  |    / \)",  //
                          R"( /|\)",        //
                          R"(============)"));
}

TEST(Picture, TheStanfordFigureStartsWithItsHeadAndHasFeet) {
  const Rules stanford(RuleSet::stanford);
  EXPECT_EQ(picture_lines(Theme::gallows, Drawing(stanford, 0)).at(2), "  |");
  EXPECT_EQ(picture_lines(Theme::gallows, Drawing(stanford, 1)).at(2), "  |     O");
  EXPECT_EQ(picture_lines(Theme::gallows, Drawing(stanford, 8)).at(4), R"(  |   _/ \_)");
}

TEST(Picture, AWinStandsTheWholeFigureOnTheGround) {
  std::string lowest;
  for (const Mark& mark :
       picture_after_win(Theme::gallows, Drawing(Rules(), 2), PictureSize::small).marks)
    if (mark.row == 5 && mark.column > 4) lowest += static_cast<char>(mark.glyph);
  EXPECT_EQ(lowest, R"(/\)");
}

void expect_a_change_at_every_miss(Theme theme, PictureSize size, const Rules& rules) {
  std::set<std::size_t> stages;
  for (int misses = 0; misses <= rules.lives(); ++misses) {
    const Picture stage = picture(theme, Drawing(rules, misses), size);
    for (const Mark& mark : stage.marks) EXPECT_NE(mark.glyph, U' ');
    stages.insert(stage.marks.size());
  }
  EXPECT_EQ(stages.size(), rules.lives() + 1);
}

TEST(Picture, EveryThemeChangesAtEveryMissUpToTwelveLives) {
  for (const Theme theme : {Theme::gallows, Theme::snowman, Theme::flower})
    for (const PictureSize size : {PictureSize::small, PictureSize::large})
      for (const RuleSet set : {RuleSet::classic, RuleSet::stanford})
        for (int lives = 1; lives <= 12; ++lives)
          expect_a_change_at_every_miss(theme, size, Rules(set, lives));
}

TEST(Columns, WideAndCombiningCharactersLineUp) {
  EXPECT_THAT(lined_up({{"猫", "1"}, {"q\u0301", "22"}, {"abc", "3"}}, "lr"),
              ElementsAre("猫    1", "q\u0301    22", "abc   3"));
}

TEST(Columns, WrapBetweenWords) {
  EXPECT_THAT(wrapped("a sea lion swims wonderfully", 8),
              ElementsAre("a sea", "lion", "swims", "wonderfu", "lly"));
}

TEST(Reports, TheChartScalesItsBars) {
  const Lines lines = statistics_lines({.player = "Ada", .wins = 49, .wins_by_misses = {48, 0, 1}},
                                       "2026-12-25", "#");
  EXPECT_THAT(std::span(lines).last(3),
              ElementsAre(" 0 |######################## 48", " 1 | 0", " 2 |# 1"));
}

}  // namespace
}  // namespace hangman
