#include <gmock/gmock.h>

#include "classroom/marks/hand_in.h"
#include "classroom/marks/mark_sheet.h"
#include "history/export.h"
#include "support/apps.h"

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
  Pile pile(history);
  const std::string file = sent_by("Ada", 3).file;
  pile.take_file("Ada.json", file);
  pile.take_file("Bo.json", file.substr(0, 100));
  pile.take_file("Cy.txt", sent_by("Cy", 1).text);
  pile.take_file("game.html", R"(<!DOCTYPE html><script id="wasm">)");
  EXPECT_EQ(pile.outcome().summary,
            "Read 2 of 4 files. Not read: Bo.json (it is cut short or damaged); "
            "game.html (it is the game itself, not a pupil's results).");
}

TEST(HandingIn, PastedResultsAreCountedOneByOne) {
  History history;
  Pile pile(history);
  const std::string cut = sent_by("Bo", 3).text;
  EXPECT_THAT(cut, StartsWith("Bo, list: 3 of 3 done, 3 won.\n"));
  pile.take_pasted(sent_by("Sam", 3).text + cut.substr(0, cut.size() - 40) +
                   sent_by("Sam", 1).text);
  EXPECT_THAT(pile.outcome().summary,
              StartsWith("Read 2 of 3 pasted results. Not read: the results of Bo"));
  EXPECT_THAT(pile.outcome().notices, ElementsAre(HasSubstr("Sam (2)")));

  const Table table = marks_table(marks(history).at(0));
  EXPECT_EQ(table.rows.at(0)[4].text, "finished");
  EXPECT_EQ(table.rows.at(1)[4].text, "unfinished");
  EXPECT_EQ(table.rows.at(1)[3].text, "33%");
  EXPECT_THAT(table.notes.back(), HasSubstr("Sam, Sam (2)"));
}

TEST(MarkSheet, TheCsvHasOneHeaderAndKeepsTextAsText) {
  const std::vector<MarkSheet> sheets = {
      {"May 4",
       "12e4",
       2,
       {"CAT", "DOG"},
       {{"=1+1", 1, 1, 50, {FirstTry{Outcome::win, true}, {}}}}},
      {"Week 3",
       "ab12",
       2,
       {"DOG", "ÉTÉ"},
       {{"007", 2, 0, 0, {FirstTry{Outcome::loss}, FirstTry{Outcome::draw}}}}}};
  EXPECT_EQ(marks_csv(sheets),
            "\uFEFFlist,list_id,words,player,done,won,mark,CAT,DOG,ÉTÉ\r\n"
            "'May 4,'12e4,2,'=1+1,1,1,50,win,,\r\n"
            "Week 3,ab12,2,'007,2,0,0,,loss,draw\r\n");
}

}  // namespace
}  // namespace hangman
