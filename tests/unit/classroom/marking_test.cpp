#include <gmock/gmock.h>

#include "classroom/marks/hand_in.h"
#include "classroom/marks/mark_sheet.h"
#include "history/export.h"
#include "support/apps.h"
#include "support/teacher.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Sent {
  std::string file;
  std::string text;
};

// By a pupil who wins that many of three words, at a computer of their own.
Sent sent_by(const std::string& name, int wins) {
  Computer computer("cat\ndog\nowl", {{"mode", "homework"}});
  App app = computer.full_screen(name);
  for (int i = 0; i < wins; ++i) {
    app.guess_word(app.session().game().secret());
    app.next_game();
  }
  return {history_json(homework_games(app)), results_to_paste(app)};
}

TEST(HandingIn, OneLineSaysWhichFilesWereNotReadAndWhy) {
  History history;
  Pile pile;
  const std::string file = sent_by("Ada", 3).file;
  pile.add("Ada.json", file);
  pile.add("Bo.json", file.substr(0, 100));
  pile.add("Cy.txt", sent_by("Cy", 1).text);
  pile.add("game.html", R"(<!DOCTYPE html><script id="wasm">)");
  EXPECT_EQ(pile.hand_in(history, "").summary,
            "Read 2 of 4 files. Not read: Bo.json (it is cut short or damaged); "
            "game.html (it is the game itself, not a pupil's results).");
}

TEST(HandingIn, PastedResultsAreCountedOneByOne) {
  History history;
  Pile pile;
  const std::string cut = sent_by("Bo", 3).text;
  EXPECT_THAT(cut, StartsWith("Bo, list: 3 of 3 done, 3 won.\n"));
  pile.add("", sent_by("Sam", 3).text + cut.substr(0, cut.size() - 40) + sent_by("Sam", 1).text);
  const HandedIn outcome = pile.hand_in(history, "");
  EXPECT_THAT(outcome.summary,
              StartsWith("Read 2 of 3 pasted results. Not read: the results of Bo"));
  EXPECT_THAT(outcome.notices, ElementsAre(HasSubstr("Sam (2)")));

  const Table table = marks_table(sheets_in(history).at(0));
  EXPECT_EQ(table.rows.at(0)[4].text, "finished");
  EXPECT_EQ(table.rows.at(1)[4].text, "unfinished");
  EXPECT_EQ(table.rows.at(1)[3].text, "33%");
  EXPECT_THAT(table.notes.back(), HasSubstr("Sam, Sam (2)"));
}

TEST(MarkSheet, TheCsvHasOneHeaderAndKeepsTextAsText) {
  const std::vector<MarkSheet> sheets = {
      {.homework = {"May 4", "12e4", 2},
       .words = {"CAT", "DOG"},
       .pupils = {{{"=1+1"}, 1, 1, 50, {FirstTry{Outcome::win, true}, {}}}}},
      {.homework = {"Week 3", "ab12", 2},
       .words = {"DOG", "ÉTÉ"},
       .pupils = {{{"007"}, 2, 0, 0, {FirstTry{Outcome::loss}, FirstTry{Outcome::draw}}}}}};
  EXPECT_EQ(marks_csv(sheets),
            "\uFEFFlist,list_id,words,player,done,won,mark,CAT,DOG,ÉTÉ\r\n"
            "'May 4,'12e4,2,'=1+1,1,1,50,win,,\r\n"
            "Week 3,ab12,2,'007,2,0,0,,loss,draw\r\n");
}

}  // namespace
}  // namespace hangman
