#include <gmock/gmock.h>

#include "support/apps.h"
#include "text/message.h"
#include "views/sentences.h"

namespace hangman {
namespace {

const SomeChoices three_teams = {{"mode", "teams"}, {"teams", "Red, Blue, Green"}};

std::string standing(const App& app) {
  const Session& session = app.session();
  return round_line(session) + ' ' + scores_line(session) +
         (session.is_open() ? ' ' + turn_line(session) : "");
}

TEST(Teams, AHitScoresItsTilesAndKeepsTheTurnAndAMissPassesIt) {
  Computer computer("banana", three_teams);
  App app = computer.full_screen();
  type(app, "aa1");
  EXPECT_EQ(standing(app), "Word 1 of 1. Red 3, Blue 0, Green 0. Red to guess.");
  type(app, "xnz");
  EXPECT_EQ(standing(app), "Word 1 of 1. Red 3, Blue 2, Green 0. Green to guess.");
  app.guess_word("bandana");
  type(app, "b");
  EXPECT_EQ(standing(app), "Victory for Red! Red 9, Blue 2, Green 0.");
  EXPECT_EQ(statistics_of(app.history(), app.own_games()).games(), 0);
}

TEST(Teams, StartAgainIfAccentsComeToCount) {
  Computer computer("café", three_teams);
  BrowserTab tab(computer);
  type(*tab, "cafe");
  set_field(computer.data.choices, "strict_accents", "yes");
  tab.reload();
  EXPECT_EQ(standing(*tab), "Word 1 of 1. Red 0, Blue 0, Green 0. Red to guess.");
}

TEST(Teams, TakeTurnsToStartAndCanTie) {
  Computer computer("cat\ndog\nowl\nhen", {{"mode", "teams"}, {"teams", "A,B"}, {"games", "2"}});
  App app = computer.full_screen();
  for (int word = 0; word < 2; ++word) {
    app.guess_word(app.session().game().secret());
    app.next_game();
  }
  EXPECT_EQ(app.stage(), App::Stage::round_over);
  EXPECT_EQ(standing(app), "It's a tie. A 8, B 8.");
  EXPECT_EQ(standing(computer.full_screen()), "Word 1 of 2. A 0, B 0. A to guess.");
}

TEST(Teams, TakingBackGoesThroughSkipsAndEarlierWordsAndOutlastsAReload) {
  Computer computer("tot\ntat\ntit", three_teams);
  BrowserTab tab(computer);
  EXPECT_FALSE(tab->can_take_back());
  const std::string first = tab->session().game().secret();
  type(*tab, "xt" + first.substr(1, 1));
  tab->next_game();
  const std::string second = tab->session().game().secret();
  tab->give_up();
  tab->next_game();
  tab.reload();
  EXPECT_EQ(standing(*tab), "Word 3 of 3. Red 0, Blue 8, Green 0. Green to guess.");

  tab->take_back();
  EXPECT_EQ(tab->session().game().secret(), second);
  tab->take_back();
  tab.reload();
  EXPECT_EQ(tab->session().game().secret(), first);
  EXPECT_EQ(standing(*tab), "Word 1 of 3. Red 0, Blue 2, Green 0. Blue to guess.");
  tab->take_back();
  tab->take_back();
  EXPECT_EQ(standing(*tab), "Word 1 of 3. Red 0, Blue 0, Green 0. Red to guess.");
  EXPECT_FALSE(tab->can_take_back());

  tab->guess_word(first);
  tab->next_game();
  EXPECT_EQ(tab->session().game().secret(), second);
  tab->start_new_round();
  tab.reload();
  EXPECT_EQ(standing(*tab), "Word 1 of 3. Red 0, Blue 0, Green 0. Red to guess.");
}

TEST(Teams, TheTeachersOwnWordIsOneMoreAndTheListsWordComesAfterIt) {
  Computer computer("cat", three_teams);
  BrowserTab tab(computer);
  tab->set_challenge({"Yak", "hairy"});
  tab.reload();
  EXPECT_EQ(tab->session().meaning(), "hairy");
  type(*tab, "y");
  EXPECT_FALSE(tab->can_add_word());
  type(*tab, "ak");
  tab->next_game();
  EXPECT_EQ(tab->session().game().secret(), "CAT");
  EXPECT_EQ(standing(*tab), "Word 2 of 2. Red 8, Blue 0, Green 0. Blue to guess.");
}

TEST(Teams, AreTwoToSixWithDifferentNames) {
  EXPECT_THAT(team_names(" أحمر، أزرق "), testing::ElementsAre("أحمر", "أزرق"));
  for (const char* names : {"Red", "Red,red", "Red,,Blue", "a,b,c,d,e,f,g"})
    EXPECT_THROW(team_names(names), UsageError) << names;
}

}  // namespace
}  // namespace hangman
