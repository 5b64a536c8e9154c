#include "classroom/maker.h"

#include <gmock/gmock.h>

#include "algorithms/take.h"
#include "classroom/first_release.h"
#include "messages/error.h"
#include "platform/posix/files.h"
#include "support/apps.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Lines rows_of(const Maker& maker) {
  Lines rows;
  for (const DraftRow& row : maker.draft().rows) rows.push_back(row.word + '|' + row.clue);
  return rows;
}

class Making : public testing::Test {
 protected:
  Maker reloaded() { return {store, "page"}; }

  MemoryStore store;
  Maker maker{store, "page"};
};

TEST_F(Making, ShowsEveryRowInItsOrderAndWhatWasPassedOver) {
  maker.take_text("word\tclue\nzebra\tstripes\n12\t34\nant\t\nZebra\t");
  EXPECT_THAT(rows_of(maker), ElementsAre("zebra|stripes", "ant|"));
  Lines lines;
  for (const auto& row : maker.passed_over().rows) lines.push_back(row[0].text);
  EXPECT_THAT(lines, ElementsAre("1", "3", "5"));
}

TEST_F(Making, ShowsAClueAsThePupilWillSeeIt) {
  const Alphabet alphabet("en");
  EXPECT_EQ(clue_as_shown({"cat", "cats purr"}, alphabet), "___ purr");
  EXPECT_EQ(clue_as_shown({"tomate", "tomato"}, alphabet), "tomato");
}

TEST_F(Making, TurnsLinesRoundButNotThoseOfTheNextList) {
  maker.take_text("dog - perro\ncat - gato");
  maker.turn_round();
  maker.take_text("dog - perro\ncat - gato\ncow - vaca");
  EXPECT_THAT(rows_of(maker), ElementsAre("perro|dog", "gato|cat", "vaca|cow"));
  maker.take_text("sun - sol\nsea - mar");
  EXPECT_THAT(rows_of(maker), ElementsAre("sun|sol", "sea|mar"));

  maker.choose("header", "yes");
  maker.take_file("more.txt", "owl - búho\nfox - zorro");
  EXPECT_THAT(rows_of(maker), ElementsAre("owl|búho", "fox|zorro"));
  EXPECT_EQ(maker.source_line(), "In use: the file more.txt");
}

TEST_F(Making, AnEditedRowIsCheckedAndOnlyGoodRowsArePlayed) {
  maker.take_text("cat\ndog\nowl");
  maker.edit(1, "CAT", "");
  maker.edit(3, "12", "a number");
  maker.edit(4, " hen ", "lays");
  maker.remove(2);
  EXPECT_THAT(checked(maker.draft()).faults, ElementsAre("", "a duplicate", "no letters", ""));
  EXPECT_EQ(lexicon_of(maker.game().lists.front()).size(), 2);
}

TEST_F(Making, AnyRowsSurviveAReload) {
  for (const std::vector<DraftRow>& rows : std::vector<std::vector<DraftRow>>{
           {{"Hello, world", ""}, {"yes, please", ""}},
           {{"salt - pepper", ""}},
           {{"cat", ""}, {"dog", ""}},
           {{"yes, please", "a - b, c"}},
           {{"word", "clue"}, {"answer", "a; b, c"}},
           {{"#tag", "\"quoted\" first"}, {"\"so\" be it", "#1"}, {"less", "a < b & c"}},
           {{"cat", ""}, {"dog", "🐶 barks"}}}) {
    maker.start_again();
    for (const DraftRow& row : rows) maker.edit(SIZE_MAX, row.word, row.clue);
    EXPECT_EQ(rows_of(reloaded()), rows_of(maker));
  }
}

TEST_F(Making, KeepsAFilesRowsLanguageAndChoicesForItsOwnPageOnly) {
  maker.take_file("Semana 3.csv", "Spanish,English\naño,year\n");
  maker.choose("mode", "homework");
  const Maker again = reloaded();
  EXPECT_THAT(rows_of(again), ElementsAre("año|year"));
  EXPECT_EQ(page_text(again.game()), page_text(maker.game()));
  EXPECT_EQ(again.draft().language, "es");
  EXPECT_THAT(rows_of(Maker(store, "another page")), IsEmpty());
}

TEST_F(Making, AFileThatCannotBeReadCostsNothingInTheBox) {
  maker.take_text("cat");
  maker.take_file("list.pdf", "%PDF-1.4");
  EXPECT_THAT(maker.why_unread().text(), HasSubstr("list.pdf cannot be used: it is a PDF"));
  EXPECT_THROW(maker.game(), Error);
  EXPECT_THAT(rows_of(reloaded()), ElementsAre("cat|"));
}

TEST_F(Making, AGameGoesByItsTitleAndHasOnlyTheChoicesThatApply) {
  maker.take_file("list (1).txt", "cat\ndog");
  maker.choose("title", "Week 3");
  maker.choose("games", "1");
  EXPECT_EQ(maker.game().lists.front().name, "Week 3");
  EXPECT_FALSE(has_field(maker.game().choices, "games"));
  maker.choose("mode", "homework");
  EXPECT_EQ(choices_with(maker.game().choices).games, 1);

  EXPECT_THROW(maker.choose("lives", "27"), Error);
  maker.choose("mode", "practice");
  maker.choose("clues", "no");
  EXPECT_THROW(maker.game(), Error);
}

TEST_F(Making, AGameOpensAgainAsItWasUnlessItIsATestOrHomework) {
  maker.take_text("#language: es\nsol\tsun\naño\tyear");
  maker.choose("title", "Semana 3");
  maker.choose("lives", "9");
  const PageData game = read_page_text(page_text(maker.game()));
  maker.start_again();
  maker.reopen(game);
  EXPECT_EQ(maker.choices(), choices_with(game.choices));
  EXPECT_EQ(maker.game().lists.front().entries, game.lists.front().entries);
  EXPECT_EQ(maker.game().lists.front().language, "es");
  EXPECT_EQ(maker.title(), "Semana 3");

  for (const SomeChoices& closed :
       {SomeChoices{{"mode", "homework"}}, SomeChoices{{"clues", "no"}, {"hints", "no"}}})
    EXPECT_THROW(maker.reopen({.choices = closed, .lists = game.lists}), Error);
  EXPECT_EQ(maker.draft().rows.size(), 2);
}

TEST_F(Making, OpensAPageOfTheFirstRelease) {
  const std::string page = read_file(FIXTURES "/release-1.0/page.html");
  std::string_view rest = page;
  for (int tag = 0; tag < 3; ++tag) take_until(rest, '>');
  const std::string_view code = take_until(rest, '<');
  maker.reopen(first_release_data(code));
  EXPECT_THAT(rows_of(maker), ElementsAre("año|year", "perro|dog", "ratón|"));
  EXPECT_EQ(maker.title(), "Semana 2");
  EXPECT_EQ(
      maker.choices(),
      (Choices{
          .rule_set = RuleSet::stanford, .theme = Theme::flower, .lives = 10, .seed = UINT64_MAX}));
  for (const std::size_t size : {std::size_t{0}, std::size_t{9}, code.size() - 9})
    EXPECT_THROW(first_release_data(code.substr(0, size)), Error);
}

TEST_F(Making, FindsPicturesInTheWordsLanguageAndEachCanBeRemoved) {
  Computer computer("cat");
  EXPECT_FALSE(has_pictures(computer.library));
  computer.add_list("pictures", "#language: en\ndog\t🐶");
  computer.add_list("pictures", "#language: es\nperro\t🐶\nsol\t☀️");
  maker.choose("language", "es-MX");
  maker.take_text("el perro\tdog\nsol\t\nsiempre\talways");
  EXPECT_EQ(maker.add_pictures(computer.library), 2);
  EXPECT_EQ(maker.add_pictures(computer.library), 0);
  EXPECT_THAT(rows_of(maker), ElementsAre("el perro|🐶 dog", "sol|☀️", "siempre|always"));
  maker.remove_picture(0);
  EXPECT_EQ(rows_of(maker).front(), "el perro|dog");
}

}  // namespace
}  // namespace hangman
