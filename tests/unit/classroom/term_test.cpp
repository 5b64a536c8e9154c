// The class list, and the sheets that use it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "classroom/marks/mark_sheet.h"
#include "classroom/marks/strangers.h"
#include "history/history.h"
#include "support/records.h"
#include "support/teacher.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(Strangers, AreOfferedTheNearestNames) {
  const auto nearest = [](const char* player) {
    Classes classes;
    classes.set_list("", Lines{"Eve Hill", "Sam Low", "Sam Bright", "Ben", "Bea"});
    Lines names;
    for (const Labelled& it : nearest_pupils(player, classes, Lines{"Bea"}))
      names.push_back(it.label);
    return names;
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

  std::vector<Term> term() {
    MarkBook book(history);
    return {book.term(book.sheets_classes().at(0), book.all_homeworks())};
  }

  History history;
};

TEST_F(TwoWeeks, ASheetHasItsTotalsAndNamesWhoIsMissing) {
  keep_class_list(history, {"Ben", "ada", "Eve"});
  const MarkSheet sheet = sheets_in(history).at(0);
  const Table table = marks_table(sheet);
  std::vector<std::string> totals;
  totals.reserve(table.totals.size());
  for (const Cell& cell : table.totals) totals.push_back(cell.text);
  EXPECT_THAT(totals, ElementsAre("Average", "", "", "100%", "", "1", "1", "1"));
  EXPECT_EQ(table.notes.front(), "Finished: 1 of 3.");
  EXPECT_THAT(table.notes, Contains("Nothing handed in: Ben, Eve."));
  EXPECT_THAT(table.notes, Contains("Evie is not on the class list. Nearest: Eve."));
  EXPECT_EQ(json_of(sheet)["missing"], Json({"Ben", "Eve"}));
}

TEST_F(TwoWeeks, TheTermAveragesWhatWasHandedIn) {
  EXPECT_EQ(json_text(json_of(term())), R"({"homework":["1.2","week2"],"pupils":[)"
                                        R"({"player":"Ada","marks":[100,67],"average":84},)"
                                        R"({"player":"Evie","marks":[33,null],"average":33}]})");
  EXPECT_THAT(term_csv(term(), "."), testing::HasSubstr("Ada,100,67,84"));
  keep_class_list(history, {"=Ben;", "Ada"});
  EXPECT_EQ(term_csv(term(), ","),
            "\uFEFFplayer;'1.2;week2;average\r\n\"'=Ben;\";;;\r\nAda;100;67;84\r\nEvie;33;;33\r\n");
}

TEST_F(TwoWeeks, TheTermShowsWhichMarksAreOfUnfinishedWork) {
  history.save(homework_of("Evie", "CAT", true, "week2"));
  const Table table = term_table(term().at(0));
  EXPECT_EQ(table.rows.at(1).at(2).text + table.rows.at(1).at(3).text, "33%33%*");
}

}  // namespace
}  // namespace hangman
