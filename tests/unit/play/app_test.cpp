#include <gmock/gmock.h>

#include "support/apps.h"
#include "support/teacher.h"
#include "text/message.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;
using Stage = App::Stage;

constexpr std::string_view animals = "ant - a\nbee - b\ncat - c\ndog - d\neel - e\nfox - f";

std::string secret_of(const App& app) { return app.session().game().secret(); }

std::string win(App& app) {
  std::string word = secret_of(app);
  app.guess_word(word);
  return word;
}

bool change(App& app, std::string_view field, std::string_view value) {
  app.choose(field, value);
  return app.apply_choices();
}

Lines outcomes(const App& app) {
  Lines found;
  for (const auto& row : history_table(app.history(), app.own_games(), 99).rows)
    found.push_back(row[0].text + ' ' + row[1].text);
  return found;
}

TEST(Choosing, EveryFieldGivesBackWhatItWasSetTo) {
  for (const Field& field : all_fields()) {
    Lines values = {field.kind == Field::Kind::flag ? "yes" : "7"};
    if (field.kind == Field::Kind::one_of) values.clear();
    if (field.name == "teams") values = {"Red, Blue"};
    for (const FieldValue& value : field.values) values.emplace_back(value.name);
    for (const std::string& value : values)
      EXPECT_EQ(field.get(choices_with({{std::string(field.name), value}})), value);
  }
  EXPECT_THROW(choices_with({{"lives", "27"}}), Error);
  EXPECT_THROW(choices_with({{"rules", "mine"}}), Error);
}

TEST(Choosing, IsRememberedForEachPlayerAndWhatIsGivenWins) {
  Computer computer(animals);
  App first = computer.full_screen();
  change(first, "rules", "stanford");
  change(first, "theme", "flower");
  computer.data.choices = {{"theme", "snowman"}};
  EXPECT_EQ(computer.full_screen().choices().rule_set, RuleSet::stanford);
  EXPECT_EQ(computer.full_screen().choices().theme, Theme::snowman);
  EXPECT_EQ(computer.full_screen("Bo").choices().rule_set, RuleSet::classic);
}

TEST(Choosing, APageStartsWhereItsPlayerLeftIt) {
  Computer computer(animals, {{"theme", "snowman"}, {"rules", "stanford"}});
  BrowserTab tab(computer);
  change(*tab, "theme", "flower");
  tab->play_as("Zoë");
  EXPECT_THROW(tab->choose("rules", "classic"), Error);
  EXPECT_THROW(tab->choose("lives", "26"), Error);
  tab.reload();
  EXPECT_EQ(tab->choices().theme, Theme::flower);
  EXPECT_EQ(tab->choices().player, "Zoë");
}

TEST(Choosing, WaitsForTheGameInHandInATerminalAndPutsItAsideInAPage) {
  Computer computer("cat");
  App terminal = computer.full_screen();
  type(terminal, "a");
  EXPECT_FALSE(change(terminal, "rules", "stanford"));
  type(terminal, "ct");
  terminal.next_game();
  EXPECT_EQ(terminal.session().game().lives_left(), 8);

  BrowserTab tab(computer);
  type(*tab, "a");
  EXPECT_TRUE(change(*tab, "rules", "stanford"));
  EXPECT_EQ(pattern_of(tab->session().game().board()), "---");
  change(*tab, "rules", "classic");
  EXPECT_EQ(pattern_of(tab->session().game().board()), "-A-");
}

TEST(Choosing, AListWithNoWordsToPlayIsTakenBackAndNothingElseIs) {
  Computer computer(animals);
  computer.add_list("other", "owl");
  computer.data.lists.push_back({.name = "unplayable", .language = "en", .entries = "042\n"});
  App app = computer.full_screen();
  change(app, "list", "other");
  change(app, "theme", "snowman");
  EXPECT_THROW(change(app, "list", "unplayable"), Error);
  for (const Choices& choices : {app.choices(), Choices(computer.full_screen().choices())}) {
    EXPECT_EQ(choices.list, "other");
    EXPECT_EQ(choices.theme, Theme::snowman);
  }

  // The same holds for a list that was remembered, and cannot be played in this run.
  computer.data.lists[1].entries = "042\n";
  EXPECT_EQ(computer.full_screen().choices().list, "list");
  EXPECT_EQ(computer.full_screen().choices().theme, Theme::snowman);
  EXPECT_THAT(computer.history.preferences("Ada"), HasSubstr("other"));
}

TEST(Choosing, PracticeIsNotOnOfferWithoutClues) {
  Computer computer(animals, {{"clues", "no"}});
  EXPECT_THROW(computer.full_screen().choose("mode", "practice"), Error);
  EXPECT_THROW(computer.full_screen().choose("mode", "homework"), Error);
}

TEST(Choosing, AListInManyLanguagesComesInTheUsersOwn) {
  Computer computer("#language: en\ndog - 🐶");
  computer.add_list("list", "#language: sv\nhund - 🐶");
  computer.locale = "sv-FI";
  BrowserTab tab(computer);
  EXPECT_EQ(secret_of(*tab), "HUND");
  EXPECT_EQ(tab->session().visible_clue(), "🐶");
  change(*tab, "language", "en");
  EXPECT_EQ(secret_of(*tab), "DOG");
}

TEST(Players, OneWhoNeverPlayedIsKnownAndCanBeForgotten) {
  Computer computer(animals);
  App app = computer.full_screen();
  app.play_as("Bo");
  EXPECT_THAT(app.history().players(), ElementsAre("Ada", "Bo"));
  app.play_as("Ada");
  forget_player(app.history(), "bo");
  EXPECT_THAT(app.history().players(), ElementsAre("Ada"));
}

TEST(Players, ARenameInOneTabIsFollowedByAnother) {
  Computer computer("cat");
  BrowserTab first(computer);
  first->play_as("Adda");
  first->apply_choices();
  win(*first);
  BrowserTab second(computer);
  rename_player(first->history(), "Adda", "Ada");
  first->note_rename("Adda", "Ada");
  second->catch_up();
  win(*second);
  first->catch_up();
  EXPECT_THAT(first->history().players(), ElementsAre("Ada"));
  EXPECT_THAT(outcomes(*first), ElementsAre("CAT win", "CAT win"));
}

TEST(Playing, GivingUpBeforeAnyGuessIsADrawThatPracticeBringsBack) {
  Computer computer(animals, {{"mode", "practice"}});
  BrowserTab tab(computer);
  const std::string word = secret_of(*tab);
  tab->give_up();
  EXPECT_THAT(ending_lines(tab->session(), {}), Contains("The word was: " + word));
  EXPECT_THAT(outcomes(*tab), ElementsAre(word + " draw"));
  for (int game = 0; game < 2; ++game) {
    tab->next_game();
    win(*tab);
  }
  tab->next_game();
  EXPECT_EQ(secret_of(*tab), word);
}

TEST(Playing, ASeededPageGoesOnAfterAReload) {
  Computer computer(animals, {{"seed", "5"}});
  App terminal = computer.full_screen();
  BrowserTab tab(computer);
  for (int game = 0; game < 8; ++game) {
    EXPECT_EQ(win(*tab), win(terminal));
    terminal.next_game();
    for (int reloads = 0; reloads <= game % 2; ++reloads) tab.reload();
  }
}

TEST(Playing, StopsAfterTheGamesAskedFor) {
  Computer computer(animals, {{"games", "2"}});
  App app = computer.full_screen();
  win(app);
  ASSERT_TRUE(app.has_next_game());
  app.next_game();
  win(app);
  EXPECT_FALSE(app.has_next_game());
}

TEST(Playing, AFriendsWordOutlivesItsTabAndIsHintedFromTheDictionary) {
  Computer computer("cat", {{"mode", "two-player"}});
  computer.add_list("dictionary", "zzz");
  BrowserTab(computer)->set_challenge({"zzz", "asleep"});
  BrowserTab tab(computer);
  ASSERT_EQ(tab->stage(), Stage::playing);
  EXPECT_EQ(tab->ask_hint().advice.letter, U'Z');
  EXPECT_EQ(tab->ask_clue().clue, "asleep");
}

TEST(DailyPage, HasOneTryWhateverTheRulesOrTheTab) {
  Computer computer(animals, {{"mode", "daily"}});
  BrowserTab first(computer);
  BrowserTab second(computer);
  type(*first, "z");
  change(*first, "rules", "stanford");
  EXPECT_EQ(first->session().game().misses(), 1);
  EXPECT_TRUE(second->catch_up());
  win(*second);
  first.reload();
  EXPECT_EQ(first->stage(), Stage::ended);
  EXPECT_EQ(share_line(first->session()), "Hangman list 2026-12-25: won with 1 miss [x......]");
}

TEST(DailyPage, ANewTabMovesOnToTodayAndCountsYesterdaysAsADraw) {
  Computer computer(animals, {{"mode", "daily"}, {"difficulty", "hard"}});
  BrowserTab left_open(computer);
  const std::string yesterdays = secret_of(*left_open);
  type(*left_open, "z");
  computer.today = "2026-12-26";
  BrowserTab tab(computer);
  EXPECT_NE(win(*tab), yesterdays);
  EXPECT_THAT(outcomes(*tab), Contains(yesterdays + " draw"));
  EXPECT_THAT(share_line(tab->session()), HasSubstr("list (hard) 2026-12-26"));
}

TEST(Homework, GivesEachWordOnceAcrossRunsAndThenAMark) {
  Computer computer(animals, {{"mode", "homework"}});
  Lines words;
  for (int run = 1; run <= 6; ++run) {
    const std::string untouched = secret_of(computer.full_screen());
    App app = computer.full_screen();
    EXPECT_EQ(secret_of(app), untouched);
    EXPECT_EQ(mode_line(app.session()), "Word " + std::to_string(run) + " of 6.");
    EXPECT_EQ(app.ask_hint().kind, Response::Kind::no_hint);
    EXPECT_FALSE(app.session().visible_clue().empty());
    words.push_back(untouched);
    if (run == 1) app.give_up();
    if (run == 2) type(app, "z");
    if (run > 2) win(app);
  }
  EXPECT_THAT(words, UnorderedElementsAre("ANT", "BEE", "CAT", "DOG", "EEL", "FOX"));
  const App done = computer.full_screen();
  EXPECT_EQ(done.stage(), Stage::round_over);
  EXPECT_EQ(mode_line(done.session()), "Homework done: 4 of 6 words, 67%.");
  EXPECT_EQ(words_to_look_at(done.session()).rows.size(), 2);
}

TEST(Homework, SetsTheSameWordsForAllInOrdersOfTheirOwn) {
  Computer computer(animals, {{"mode", "homework"}, {"games", "4"}});
  std::vector<Lines> orders;
  for (const char* pupil : {"Ada", "Bo", "Cy"}) {
    orders.emplace_back();
    for (App app = computer.full_screen(pupil); app.has_next_game(); app.next_game())
      orders.back().push_back(win(app));
    EXPECT_THAT(orders.back(), testing::UnorderedElementsAreArray(orders.front()));
  }
  EXPECT_EQ(orders.front().size(), 4);
  EXPECT_FALSE(orders[0] == orders[1] && orders[1] == orders[2]);
}

TEST(Homework, ASecondTabGivesNoSecondTry) {
  Computer computer(animals, {{"mode", "homework"}});
  BrowserTab first(computer);
  BrowserTab second(computer);
  const std::string word = secret_of(*first);
  first->give_up();
  second->catch_up();
  EXPECT_NE(secret_of(*second), word);
  EXPECT_THROW(second->choose("difficulty", "easy"), Error);
}

TEST(Homework, ATabLeftOnAWordsResultGoesByWhatAnotherHasSaved) {
  Computer computer(animals, {{"mode", "homework"}});
  BrowserTab first(computer);
  win(*first);
  BrowserTab second(computer);
  for (int word = 2; word <= 4; ++word, second->next_game())
    word == 2 ? second->give_up() : void(win(*second));
  type(*second, "z");

  first->catch_up();
  EXPECT_EQ(first->stage(), Stage::ended);
  EXPECT_EQ(first->session().totals().current_streak, 2);
  first->next_game();
  EXPECT_EQ(mode_line(first->session()), "Word 5 of 6.");
  EXPECT_EQ(first->session().game().misses(), 1);
  for (; first->has_next_game(); first->next_game()) win(*first);
  EXPECT_EQ(mode_line(first->session()), "Homework done: 5 of 6 words, 83%.");
}

TEST(Homework, ATerminalGoesByWhatAnotherHasSaved) {
  Computer computer("cat\ndog", {{"mode", "homework"}});
  App first = computer.full_screen();
  win(first);
  computer.full_screen().give_up();
  first.next_game();
  EXPECT_EQ(mode_line(first.session()), "Homework done: 1 of 2 words, 50%.");
}

TEST(Homework, TheMarkOfAPupilWhoIsForgottenInAnotherTabIsGone) {
  for (const bool is_on_last_screen : {false, true}) {
    Computer computer("cat", {{"mode", "homework"}});
    BrowserTab first(computer);
    first->play_as("Ada");
    first->apply_choices();
    win(*first);
    if (is_on_last_screen) first->next_game();
    forget_player(BrowserTab(computer)->history(), "Ada");
    first->catch_up();
    EXPECT_EQ(first->choices().player, guest);
    EXPECT_EQ(mode_line(first->session()), "Word 1 of 1.");
  }
}

TEST(Homework, HasNoReviewWhileItIsBeingDone) {
  Computer computer(animals, {{"mode", "homework"}});
  App app = computer.full_screen();
  win(app);
  EXPECT_FALSE(app.can_review(app.session().record()));
  EXPECT_THROW(app.review(app.session().record()), Error);
}

TEST(PageData, ComesBackFromItsText) {
  Computer computer(animals, {{"lives", "3"}});
  computer.data.title = "Week \"3\"";
  const std::string text = page_text(computer.data);
  EXPECT_EQ(page_text(read_page_text(text)), text);
  EXPECT_EQ(lexicon_of(read_page_text(text).lists.at(0)).clue(1), "b");
  EXPECT_THROW(read_page_text(text.substr(0, 20)), Error);
}

}  // namespace
}  // namespace hangman
