#include <gmock/gmock.h>

#include "support/apps.h"
#include "terminal/screen/dialogs.h"
#include "terminal/screen/game_view.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::HasSubstr;

Canvas drawn(Canvas canvas, std::string_view words, std::string_view letters,
             SomeChoices given = {}) {
  Computer computer(words, std::move(given));
  App app = computer.full_screen();
  type(app, letters);
  draw_game(canvas, {.session = app.session(), .title = "pets", .keys = key_hints(app)});
  return canvas;
}

// The picture without its styles or the spaces that end its lines.
std::string text_on(const Canvas& canvas) {
  std::string picture;
  for (int row = 0; row < canvas.rows(); ++row) {
    for (int column = 0; column < canvas.columns(); ++column)
      picture += canvas.at(row, column).text;
    while (picture.ends_with(' ')) picture.pop_back();
    picture += '\n';
  }
  return picture;
}

// With a first newline, so that the pictures below can start on a line of their own.
std::string picture_of(const Canvas& canvas) { return '\n' + text_on(canvas); }

const Canvas full(24, 80, true);
const Canvas compact(12, 40, true);

TEST(Layout, AGameAtFullSize) {
  EXPECT_EQ(picture_of(drawn(full, "otter - swims", "teaz")), R"(
 HANGMAN  pets                                                    Ada, streak 0

      ┏━━━━━━━━━━━━┯━                      ♥ ♥ ♥ ♥ ♥ · ·  5 lives
      ┃ ╱          │
      ┃╱           │                 ╭───╮╭───╮╭───╮┏━━━┓╭───╮╭───╮╭───╮╭───╮
      ┃          ╭───╮            A✗ │ B ││ C ││ D │┃ E✓┃│ F ││ G ││ H ││ I │
      ┃          │• •│               ╰───╯╰───╯╰───╯┗━━━┛╰───╯╰───╯╰───╯╰───╯
      ┃          ╰───╯          ╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮╭───╮
      ┃                         │ J ││ K ││ L ││ M ││ N ││ O ││ P ││ Q ││ R │
      ┃                         ╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯╰───╯
      ┃                         ╭───╮┏━━━┓╭───╮╭───╮╭───╮╭───╮╭───╮
     ╱┃╲                        │ S │┃ T✓┃│ U ││ V ││ W ││ X ││ Y │  Z✗
    ╱ ┃ ╲                       ╰───╯┗━━━┛╰───╯╰───╯╰───╯╰───╯╰───╯
  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀

                         ╭───╮ ┏━━━┓ ┏━━━┓ ┏━━━┓ ╭───╮
                         │ _ │ ┃ T ┃ ┃ T ┃ ┃ E ┃ │ _ │
                         ╰───╯ ┗━━━┛ ┗━━━┛ ┗━━━┛ ╰───╯





          1 clue    2 hint    3 word    Tab menu    ? help    Esc quit
)");
}

TEST(Layout, ALossAtFullSize) {
  EXPECT_EQ(picture_of(drawn(full, "otter - swims in rivers", "tabcdfgh")), R"(
 HANGMAN  pets                                                    Ada, streak 0

      ┏━━━━━━━━━━━━┯━
      ┃ ╱          │                     ┏━━━━━━━━━━━━━━━━━━━━━━━━┓
      ┃╱           │                     ┃       You lose.        ┃
      ┃          ╭───╮                   ┗━━━━━━━━━━━━━━━━━━━━━━━━┛
      ┃          │× ×│
      ┃          ╰───╯                    You are completely hung.
      ┃           ╱┃╲                        The word was: OTTER
      ┃          ╱ ┃ ╲
      ┃           ╱ ╲          Ada: 0 wins, 1 loss, 0 draws; streak 0, best 0
     ╱┃╲         ╱   ╲
    ╱ ┃ ╲
  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀

                         ╭───╮ ┏━━━┓ ┏━━━┓ ╭───╮ ╭───╮
                         │ O │ ┃ T ┃ ┃ T ┃ │ E │ │ R │
                         ╰───╯ ┗━━━┛ ┗━━━┛ ╰───╯ ╰───╯


                             otter: swims in rivers


            Enter next    4 review    Tab menu    ? help    Esc quit
)");
}

TEST(Layout, APhraseWrapsBetweenWordsInTheCompactLayout) {
  EXPECT_EQ(picture_of(drawn(compact, "the great crested newt's pond - wet", "teaz")), R"(
 pets                     Ada, streak 0
  +-----+      ♥ ♥ ♥ ♥ ♥ ♥ ·  6 lives
  |/    |     A✓  B   C   D   E✓  F
  |           G   H   I   J   K   L
  |           M   N   O   P   Q   R
  |           S   T✓  U   V   W   X
 /|\          Y   Z✗
============
   T _ E   _ _ E A T   _ _ E _ T E _
         _ E _ T ' _   _ _ _ _

1 clue  2 hint  3 word  ? help  Esc quit
)");
}

TEST(Layout, WithoutUnicodeAllIsAscii) {
  EXPECT_EQ(picture_of(drawn(Canvas(12, 40, false), "crème - a clue", "ez")), R"(
 pets                     Ada, streak 0
  +-----+      # # # # # # .  6 lives
  |/    |     A   B   C   D   E+  F
  |           G   H   I   J   K   L
  |           M   N   O   P   Q   R
  |           S   T   U   V   W   X
 /|\          Y   Zx
============
               _ _ E _ E


1 clue  2 hint  3 word  ? help  Esc quit
)");
  for (const char c : text_on(drawn(Canvas(24, 80, false), "ёжик - ёж", "ежабвгдзл")))
    EXPECT_GT(c, 0);
}

TEST(Layout, WideAndCombiningCharactersLineUp) {
  const std::string wide = text_on(drawn(full, "ねこ", "ね"));
  EXPECT_THAT(wide, HasSubstr("┏━━━━┓ ╭────╮\n"));
  EXPECT_THAT(wide, HasSubstr("┃ ね ┃ │ _  │\n"));
  EXPECT_THAT(text_on(drawn(full, "q\u0301a", "q")), HasSubstr("┃ Q\u0301 ┃ │ _ │\n"));
}

TEST(Layout, TheLongestWordShowsWholeAtEverySize) {
  const std::string phrase = "abcdefghijklmnopqrstu abcdefghijklmnopqrst abcdefghijklmnopqrstu";
  for (int rows = 12; rows <= 30; rows += 3) {
    for (int columns = 40; columns <= 100; columns += 10) {
      const std::string text = text_on(drawn(Canvas(rows, columns, true), phrase, ""));
      EXPECT_EQ(std::ranges::count(text, '_'), 62) << text;
    }
  }
}

TEST(Layout, PracticeShowsItsClueAtTheSmallestSize) {
  Computer computer("the great crested newt of the old pond - swims", {{"mode", "practice"}});
  const App app = computer.full_screen();
  Canvas canvas = compact;
  draw_game(canvas, {.session = app.session(), .message = std::string(70, 'x')});
  EXPECT_THAT(text_on(canvas), HasSubstr("Clue: swims"));
}

TEST(Layout, TheSceneGrowsOnALargeScreen) {
  const std::string text = text_on(drawn(Canvas(50, 200, true), "otter", "t"));
  EXPECT_THAT(text, HasSubstr(utf8(std::u32string(50, U'█'))));
  EXPECT_THAT(text, HasSubstr("┃   T   ┃ ┃   T   ┃"));
}

// Nothing that the player needs is cut off or written over, however wordy the language.
TEST(Layout, EveryLanguageFitsTheSmallestScreen) {
  for (const Catalogue& catalogue : catalogues()) {
    const SomeChoices given = {{"interface", std::string(catalogue.tag)}};
    const std::string playing = text_on(drawn(compact, "otter - swims", "tz", given));
    for (const std::string& needed :
         {"1 " + tr("clue"), "2 " + tr("hint"), std::string("Esc"), std::string("Z✗"),
          std::string("_ T T _ _"), tr_plural(6, "{count} life", "{count} lives")})
      EXPECT_THAT(playing, HasSubstr(needed)) << playing;
    const std::string lost = text_on(drawn(compact, "otter", "abcdfgh", given));
    for (const std::string& needed : {tr("You lose."), tr("Enter"), std::string("O T T E R")})
      EXPECT_THAT(lost, HasSubstr(needed)) << lost;
  }
  set_interface_language("en");
}

TEST(Layout, AClickOnAKeyIsThatKey) {
  const Canvas canvas = drawn(full, "otter", "");
  EXPECT_EQ(canvas.click_at(5, 34), U'A');
  EXPECT_EQ(canvas.click_at(10, 37), U'T');
  EXPECT_EQ(canvas.click_at(5, 3), key::none);
  EXPECT_EQ(canvas.click_at(99, 99), key::none);
}

TEST(Layout, APageScrollsNoFurtherThanItsEnd) {
  Canvas canvas = compact;
  Lines lines;
  for (int i = 1; i <= 14; ++i) lines.push_back("line " + std::to_string(i));
  EXPECT_EQ(draw_page(canvas, "Title", lines, Fit::cut, 99), 4);
  EXPECT_THAT(text_on(canvas), HasSubstr("line 14\n"));
  EXPECT_THAT(text_on(canvas), HasSubstr("Up earlier"));
}

TEST(Layout, TheMenuKeepsTheChosenRowInSight) {
  Canvas canvas = compact;
  std::vector<MenuRow> rows(11, {"Theme", "flower"});
  rows.back() = {"Quit"};
  draw_menu(canvas, rows, 10);
  EXPECT_THAT(text_on(canvas), HasSubstr("   Theme        < flower >\n > Quit\n"));
}

}  // namespace
}  // namespace hangman
