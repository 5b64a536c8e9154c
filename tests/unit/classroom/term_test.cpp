// The class list, and the sheets that use it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "classroom/marks/mark_sheet.h"
#include "classroom/marks/roll_call.h"
#include "history/history.h"
#include "support/records.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(RollCall, OffersTheNearestNames) {
  const auto nearest = [](const char* player) {
    const RollCall call =
        roll_call({"Eve Hill", "Sam Low", "Sam Bright", "Ben", "Bea"}, {player, "bea"});
    return call.strangers.at(0).nearest;
  };
  for (const char* typed : {"Eve", "Evie", "hill, eve", "EveHill", "Eve Hlil", "Eve Hill (2)"})
    EXPECT_THAT(nearest(typed), ElementsAre("Eve Hill")) << typed;
  EXPECT_THAT(nearest("Sam"), ElementsAre("Sam Low", "Sam Bright"));
  EXPECT_THAT(nearest("Sam B."), ElementsAre("Sam Bright"));
  EXPECT_THAT(nearest("Bez"), ElementsAre("Ben"));
  EXPECT_THAT(nearest("Zod"), ElementsAre());
}

class TwoWeeks : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* word : {"CAT", "DOG", "EEL"}) {
      history.save(homework_of("Ada", word, true, "1.2"));
      history.save(homework_of("Evie", word, *word == 'C', "1.2"));
      history.save(homework_of("Ada", word, *word != 'C', "week2"));
    }
  }

  History history;
  std::vector<std::string> class_list = {"Ben", "ada", "Eve"};
};

TEST_F(TwoWeeks, ASheetHasItsTotalsAndNamesWhoIsMissing) {
  const MarkSheet sheet = marks(history, {}, class_list).at(0);
  const Table table = marks_table(sheet);
  std::vector<std::string> totals;
  totals.reserve(table.totals.size());
  for (const Cell& cell : table.totals) totals.push_back(cell.text);
  EXPECT_THAT(totals, ElementsAre("Average", "", "", "67%", "", "2", "1", "1"));
  EXPECT_EQ(table.notes.front(), "Finished: 1 of 3.");
  EXPECT_THAT(table.notes, Contains("Nothing handed in: Ben, Eve."));
  EXPECT_THAT(table.notes, Contains("Evie is not on the class list. Nearest: Eve."));
  EXPECT_EQ(json_of(sheet)["missing"], Json({"Ben", "Eve"}));
}

TEST_F(TwoWeeks, TheTermAveragesWhatWasHandedIn) {
  EXPECT_EQ(json_text(json_of(term_of(history, {}, {}))),
            R"({"homework":["1.2","week2"],"pupils":[)"
            R"({"player":"Ada","marks":[100,67],"average":84},)"
            R"({"player":"Evie","marks":[33,null],"average":33}]})");
  EXPECT_EQ(term_csv(term_of(history, {}, {"=Ben;"}), ","),
            "\uFEFFplayer;'1.2;week2;average\r\n\"'=Ben;\";;;\r\nAda;100;67;84\r\nEvie;33;;33\r\n");
  EXPECT_THAT(term_csv(term_of(history, {}, {}), "."), testing::HasSubstr("Ada,100,67,84"));
}

}  // namespace
}  // namespace hangman
