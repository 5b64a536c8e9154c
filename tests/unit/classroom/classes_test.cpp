// Several classes, and whose a result is.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "classroom/marks/mark_sheet.h"
#include "classroom/marks/marks_view.h"
#include "classroom/teachers_history.h"
#include "history/browser_store.h"
#include "support/records.h"
#include "support/teacher.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Classes4A4B : public testing::Test {
 protected:
  void SetUp() override {
    keep_class_list(history, {"Zed O'Neil", "Sam Low", "Li Na", "Lina"}, "4A");
    keep_class_list(history, {"Sam Low", "Eve Hill"}, "4B");
  }

  // From a device of its own, unless one is given.
  static std::string work(const char* name, const char* list, bool won, History* device = nullptr) {
    History own;
    History& used = device != nullptr ? *device : own;
    used.save(homework_of(name, "CAT", won, list));
    return history_json(used.games({.list = list}));
  }

  void hand_in(const std::string& file, const char* class_name = "") {
    import_games(history, file, {.class_name = class_name}, "sent.json");
  }

  // A stranger has a question mark.
  static Lines rows_in(History& kept, const char* list = "") {
    Lines rows;
    for (const MarkSheet& sheet : sheets_in(kept, {.list = list}))
      for (const PupilMarks& it : sheet.pupils)
        if (it.mark)
          rows.push_back(fmt::format("{}: {}{} {}", sheet.of_class.name, it.name,
                                     it.is_stranger ? "?" : "", *it.mark));
    return rows;
  }
  Lines rows(const char* list = "") { return rows_in(history, list); }

  void correct_with(const std::function<void(WhoIsWho&)>& change) { correct(history, change); }

  History history;
};

TEST_F(Classes4A4B, EachHasItsOwnSheetInTheOrderOfItsList) {
  hand_in(work("Sam Low", "w1", true), "4a");
  hand_in(work("Sam Low", "w1", false), "4B");
  hand_in(work("zed  o’neil", "w1", true));
  hand_in(work("EveHill", "w1", false));
  hand_in(work("Lina", "w1", false));
  EXPECT_THAT(rows(), ElementsAre("4A: Zed O'Neil 33", "4A: Sam Low 33", "4A: Lina 0",
                                  "4B: Sam Low 0", "4B: Eve Hill 0"));
  const std::vector<MarkSheet> sheets = sheets_in(history);
  EXPECT_EQ(sheets[0].average(), 22);
  EXPECT_EQ(json_of(sheets[0])["missing"], Json({"Li Na"}));
  EXPECT_EQ(json_of(sheets[1])["class"], "4B");
  EXPECT_THAT(marks_csv(sheets), HasSubstr("\r\n4A,w1,abc,3,Li Na,0,0,,\r\n"));
}

TEST_F(Classes4A4B, ANameThatFitsTwoIsAskedAboutAndTheAnswerHoldsOnlyForThatDevice) {
  History laptop;
  hand_in(work("Sam Low", "w1", true, &laptop));
  EXPECT_THAT(rows(), ElementsAre(": Sam Low (2)? 33"));
  EXPECT_THAT(marks_table(sheets_in(history).back()).totals, IsEmpty());
  const std::vector<Labelled> offers = marks_view(history, "4A", "").strangers.at(0).nearest;
  ASSERT_EQ(offers.size(), 2);
  EXPECT_THROW(rename_player(history, "Sam Low (2)", "Sam Low"), Error);
  rename_player(history, "Sam Low (2)", offers[1].label);

  hand_in(work("Sam Low", "w2", true, &laptop));
  hand_in(work("Sam Low", "w3", false));
  EXPECT_THAT(rows(), ElementsAre("4B: Sam Low 33", "4B: Sam Low 33", ": Sam Low (2)? 0"));
}

TEST_F(Classes4A4B, ANicknameJoinsNoRowUntilItIsAnsweredAndThenOnAnyDevice) {
  hand_in(work("Evie", "w1", true), "4B");
  EXPECT_THAT(rows(), ElementsAre("4B: Evie? 33"));
  EXPECT_EQ(sheets_in(history).at(0).average(), std::nullopt);
  rename_player(history, "Evie", "Eve Hill");
  hand_in(work("evie", "w2", false));
  EXPECT_THAT(rows(), ElementsAre("4B: Eve Hill 33", "4B: Eve Hill 0"));
}

TEST_F(Classes4A4B, ASecondStartIsAskedAboutAndEarlierWeeksStayPut) {
  History tablet;
  hand_in(work("Eve Hill", "w1", true, &tablet));
  hand_in(work("Eve Hill", "w2", false));
  hand_in(work("Eve Hill", "w2", true, &tablet));
  EXPECT_THAT(rows(), ElementsAre("4B: Eve Hill 33", "4B: Eve Hill 0", "4B: Eve Hill (2)? 33"));
  EXPECT_THAT(join_warning(history, "Eve Hill (2)", "Eve Hill"), HasSubstr("Both have done w2"));

  History elsewhere;
  import_games(elsewhere, record_json(history));
  EXPECT_EQ(rows_in(elsewhere), rows());
}

TEST_F(Classes4A4B, WorkThatCameBeforeTheListsIsNotLeftWithTheFirstNamesakeListed) {
  History early;
  import_games(early, work("Sam Low", "w1", true));
  keep_class_list(early, {"Sam Low"}, "4A");
  EXPECT_THAT(rows_in(early), ElementsAre("4A: Sam Low 33"));
  keep_class_list(early, {"Sam Low"}, "4B");
  EXPECT_THAT(rows_in(early), ElementsAre(": Sam Low? 33"));
}

TEST_F(Classes4A4B, ALaterClassTakesNothingFromAnEarlierOne) {
  hand_in(work("Eve Hill", "w1", true));
  keep_class_list(history, {"Eve Hill"}, "5C");
  hand_in(work("Eve Hill", "w1", false), "5C");
  EXPECT_THAT(rows(), ElementsAre("4B: Eve Hill 33", "5C: Eve Hill 0"));
}

TEST_F(Classes4A4B, AFileThatWasReadForTheWrongClassMovesWhenItIsReadAgain) {
  const std::string file = work("Sam Low", "w1", true);
  hand_in(file, "4A");
  hand_in(file, "4B");
  EXPECT_THAT(rows(), ElementsAre("4B: Sam Low 33"));
}

TEST_F(Classes4A4B, AClassWithNoListTakesEachNameAsAPupilInTheLanguagesOrder) {
  for (const char* name : {"Zoe", "Álvaro", "Eve Hill"}) hand_in(work(name, "w1", true), "6");
  EXPECT_THAT(rows(), ElementsAre("6: Álvaro 33", "6: Eve Hill 33", "6: Zoe 33"));
}

TEST_F(Classes4A4B, APupilMovesWithTheirMarksAndMayTakeANamesakesName) {
  hand_in(work("Lina", "w1", true));
  hand_in(work("Eve Hill", "w1", false));
  rename_player(history, "Lina", "Eve Hill");
  EXPECT_THAT(rows(), ElementsAre("4A: Eve Hill 33", "4B: Eve Hill 0"));
  correct_with([](WhoIsWho& who) { who.move("Eve Hill (4A)", "4B"); });
  EXPECT_THAT(rows(), ElementsAre("4B: Eve Hill 0", "4B: Eve Hill (2) 33"));
}

TEST_F(Classes4A4B, OneThatIsPutAwayComesBackBesideNextYearsOfTheSameName) {
  hand_in(work("Eve Hill", "w1", true));
  hand_in(work("Lina", "w1", true));
  const std::string record = class_record_json(history, "4B");
  EXPECT_THAT(record, Not(HasSubstr("Lina")));
  correct_with([](WhoIsWho& who) { who.forget_class("4B"); });
  EXPECT_THAT(record_json(history), Not(HasSubstr("Eve")));

  keep_class_list(history, {"Eve Hill", "Bo"}, "4B");
  hand_in(work("Eve Hill", "w1", false));
  for (int twice = 0; twice < 2; ++twice) hand_in(record);
  EXPECT_THAT(rows(), ElementsAre("4A: Lina 33", "4B: Eve Hill 0", "4B (2): Eve Hill 33"));
}

TEST_F(Classes4A4B, AnEarlierRecordIsKnownAfterItsClassHasBeenNamed) {
  History old;
  keep_class_list(old, {"Ada"});
  import_games(old, work("Ada", "w1", true), {}, "ada.json");
  const std::string record = record_json(old);
  correct(old, [](WhoIsWho& who) { who.rename_class("", "3C"); });
  import_games(old, record);
  EXPECT_EQ(classes_in(old).all().size(), 1);

  History elsewhere;
  import_games(elsewhere, record_json(old), {}, "record.json");
  EXPECT_THAT(rows_in(elsewhere), ElementsAre("3C: Ada 33"));
  EXPECT_EQ(elsewhere.games().at(0).sent_in, "ada.json");
}

TEST_F(Classes4A4B, ALaterCopyWinsInEitherOrder) {
  hand_in(work("Li Na", "w1", true));
  hand_in(work("Zed O'Neil", "w2", false));
  hand_in(work("Eve Hill", "w3", true));
  rename_player(history, "Zed O'Neil", "Li Na");
  const std::string earlier = record_json(history);
  correct_with([&](WhoIsWho& who) {
    who.move(who.separate(history.games({.list = "w2"}).at(0).sender), "4B");
  });
  rename_player(history, "Li Na", "Li Nah");
  remove_homework(history, history.homeworks().back(), "4B");
  const std::string later = record_json(history);
  ASSERT_THAT(rows(), ElementsAre("4A: Li Nah 33", "4B: Zed O'Neil 0"));

  for (const auto& copies : {Lines{earlier, later}, Lines{later, earlier}}) {
    History elsewhere;
    for (const std::string& copy : copies) import_games(elsewhere, copy);
    EXPECT_EQ(rows_in(elsewhere), rows());
  }
}

TEST_F(Classes4A4B, CopiesThatWereCorrectedApartSaySo) {
  hand_in(work("Li Na", "w1", true));
  History home;
  import_games(home, record_json(history));
  rename_player(home, "Li Na", "Li Nah");
  rename_player(history, "Li Na", "Lee Na");
  EXPECT_THAT(import_games(history, record_json(home)).notices.at(0).text(), HasSubstr("apart"));
  EXPECT_THAT(rows(), ElementsAre("4A: Lee Na 33"));
}

TEST_F(Classes4A4B, LateWorkFromAClassThatIsPutAwayIsNotANamesakes) {
  History laptop;
  hand_in(work("Sam Low", "w1", true, &laptop), "4A");
  const std::string put_away = class_record_json(history, "4A");
  correct_with([](WhoIsWho& who) { who.forget_class("4A"); });
  hand_in(work("Sam Low", "w2", false, &laptop));
  EXPECT_THAT(rows(), ElementsAre(": Sam Low (2)? 0"));
  hand_in(put_away);
  EXPECT_THAT(rows(), testing::UnorderedElementsAre("4A: Sam Low 33", "4A: Sam Low 0"));
}

TEST_F(Classes4A4B, DevicesThatANameJoinedAreAskedAboutOnceItFitsTwoPupils) {
  hand_in(work("Eve Hill", "w1", true));
  hand_in(work("Eve Hill", "w2", false));
  keep_class_list(history, {"Eve Hill"}, "4C");
  EXPECT_THAT(rows(), ElementsAre("4B: Eve Hill (2)? 33", "4B: Eve Hill (3)? 0"));
}

TEST_F(Classes4A4B, AFileThatStraysIntoAnotherClassStaysItsPupils) {
  History laptop;
  hand_in(work("Sam Low", "w1", true, &laptop), "4B");
  const Merged stray = import_games(history, work("Sam Low", "w2", false, &laptop), {"", "4A"});
  EXPECT_THAT(stray.notices.at(0).text(), HasSubstr("Sam Low (4B)"));
  EXPECT_THAT(rows(), ElementsAre("4B: Sam Low 33", "4B: Sam Low 0"));
}

TEST_F(Classes4A4B, ARemovedHomeworkStaysRemovedForThatClassUntilItIsTakenBack) {
  const std::string eves = work("Eve Hill", "w1", true);
  hand_in(eves);
  const std::string earlier = record_json(history);
  remove_homework(history, history.homeworks().at(0), "4B");
  EXPECT_THAT(import_games(history, eves).notices.at(0).text(), HasSubstr("has been removed"));
  hand_in(earlier);
  hand_in(work("Lina", "w1", true));
  EXPECT_THAT(rows(), ElementsAre("4A: Lina 33"));
  take_back_removal(history, history.homeworks().at(0));
  hand_in(eves);
  EXPECT_THAT(rows(), ElementsAre("4A: Lina 33", "4B: Eve Hill 33"));
}

TEST_F(Classes4A4B, AnAcceptedAnswerIsRightForEveryoneUntilItIsTakenBack) {
  const auto spells = [&](const char* name, const std::string& typed) {
    Record game = homework_of(name, "COLOUR", false, "test");
    game.list_id += spell_first_suffix;
    game.guesses = {"/word " + typed};
    Verifier().play_out(game);
    hand_in(history_json({&game, 1}));
  };
  spells("Lina", "COLOR");
  accept_answer(history, history.homeworks(), {"colour", "color"}, true);
  spells("Li Na", "COLLAR");
  spells("Eve Hill", "COLOR");
  EXPECT_THAT(rows(), ElementsAre("4A: Li Na 0", "4A: Lina 33", "4B: Eve Hill 33"));
  EXPECT_THROW(accept_answer(history, history.homeworks(), {"colur", "color"}, true), Error);

  const std::string earlier = record_json(history);
  History elsewhere;
  import_games(elsewhere, earlier);
  EXPECT_EQ(rows_in(elsewhere), rows());
  accept_answer(history, history.homeworks(), {"COLOUR", "COLOR"}, false);
  hand_in(earlier);
  EXPECT_THAT(rows(), ElementsAre("4A: Li Na 0", "4A: Lina 0", "4B: Eve Hill 0"));
}

TEST_F(Classes4A4B, OnASharedLoginNothingOfTheTeachersStaysInTheBrowser) {
  MemoryStorage shared;
  MemoryStorage tab;
  History everybodys(browser_store(shared));
  TeachersHistory teachers(everybodys, shared, tab);
  EXPECT_TRUE(teachers.is_saved());
  keep_class_list(teachers.history(), {"Ada", "Bo"});
  import_games(teachers.history(), work("Ada", "w1", true));
  everybodys.save(homework_of("Bo", "CAT", false, "w1"));
  EXPECT_FALSE(teachers.is_saved());

  teachers.set_login(Login::shared);
  EXPECT_THAT(rows_in(teachers.history()), ElementsAre(": Ada 33", ": Bo 0"));
  for (const WebStorage::Item& item : shared.items(""))
    EXPECT_THAT(item.text, Not(HasSubstr("Ada")));
  EXPECT_EQ(TeachersHistory(everybodys, shared, tab).login(), Login::shared);

  teachers.record();
  EXPECT_TRUE(teachers.is_saved());
  rename_player(teachers.history(), "Ada", "Ada Low");
  EXPECT_FALSE(teachers.is_saved());
}

TEST_F(Classes4A4B, AnAnswerAboutTheLoginInAnotherTabLosesNothingOfThisOne) {
  MemoryStorage shared;
  std::array<MemoryStorage, 2> tabs;
  History everybodys(browser_store(shared));
  for (const std::string pupil : {"Ada", "Bo"}) {
    TeachersHistory teachers(everybodys, shared, tabs.at(pupil == "Ada" ? 0 : 1));
    teachers.set_login(Login::shared);
    keep_class_list(teachers.history(), {pupil}, pupil + "'s");
    import_games(teachers.history(), work(pupil.c_str(), "w1", true));
  }
  TeachersHistory(everybodys, shared, tabs[0]).set_login(Login::own);

  TeachersHistory reloaded(everybodys, shared, tabs[1]);
  EXPECT_THAT(rows_in(reloaded.history()), ElementsAre("Bo's: Bo 33", ": Ada? 33"));
  reloaded.set_login(Login::own);
  EXPECT_THAT(rows_in(reloaded.history()), ElementsAre("Ada's: Ada 33", "Bo's: Bo 33"));
  EXPECT_THAT(tabs[1].items(storage_prefix + "bundle."), IsEmpty());
}

}  // namespace
}  // namespace hangman
