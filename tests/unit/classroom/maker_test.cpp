#include <gmock/gmock.h>

#include "classroom/maker/maker.h"
#include "classroom/maker/maker_view.h"
#include "classroom/page_data.h"
#include "history/export.h"
#include "history/import.h"
#include "platform/posix/files.h"
#include "support/apps.h"
#include "text/message.h"
#include "text/search.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Answer = Maker::Answer;

Lines rows_of(const Maker& maker) {
  Lines rows;
  for (const DraftRow& row : maker.draft().rows)
    rows.push_back(row.word + '|' + row.clue + (row.picture.empty() ? "" : '|' + row.picture));
  return rows;
}

Lines doubts_of(const Maker& maker) { return doubts_of(maker, checked(maker.draft()).lexicon); }

class Making : public testing::Test {
 protected:
  Making() {
    computer.add_list("pictures", "#language: en\ndog\t🐶");
    computer.add_list("pictures", "#language: es\nperro\t🐶\nsol\t☀️");
  }

  Maker reloaded() { return {computer.history, computer.data}; }

  Computer computer{"cat\nsun"};
  Maker maker = reloaded();
};

TEST_F(Making, ShowsEveryRowInItsOrderAndWhatWasPassedOver) {
  maker.take_text("word\tclue\nzebra\tstripes\n12\t34\nant\t\nZebra\t");
  EXPECT_THAT(rows_of(maker), ElementsAre("zebra|stripes", "ant|"));
  Lines lines;
  for (const auto& row : passed_over(maker.source()).rows) lines.push_back(row[0].text);
  EXPECT_THAT(lines, ElementsAre("1", "1", "3", "3"));
}

TEST_F(Making, AChangeToARowNeverPassesToAnotherWordOnItsLine) {
  maker.take_text("cat - pet\nrecieve - get\nfish - swims");
  maker.edit(0, "cat", "it purrs");
  maker.edit(1, "receive", "get");
  maker.take_text("cow - moos\nhorse - neighs\nfish - swims");
  EXPECT_THAT(rows_of(maker),
              testing::UnorderedElementsAre("cow|moos", "horse|neighs", "fish|swims",
                                            "cat|it purrs", "receive|get"));
}

TEST_F(Making, AnotherSheetHasNoneOfTheChangesToThisOne) {
  const std::string workbook = read_file(FIXTURES "/lists/libreoffice/sheets.xlsx");
  maker.take_file("sheets.xlsx", workbook);
  maker.choose("sheet", "2");
  const Lines second = rows_of(maker);
  maker.take_file("sheets.xlsx", workbook);
  maker.edit(0, "edited", "by hand");
  maker.choose("sheet", "2");
  ASSERT_NE(maker.waiting(), nullptr);
  maker.answer(Answer::replace);
  EXPECT_EQ(rows_of(maker), second);
}

TEST_F(Making, AWordOfTwoLanguagesIsTakenForTheCommoner) {
  computer.add_list("pictures", "#language: be\nкот\t🐱");
  computer.add_list("pictures", "#language: ru\nкошка\t🐱");
  maker.take_text("кот");
  EXPECT_EQ(maker.draft().language, "ru");
}

TEST_F(Making, WhatAGameIsForDecidesItsSettings) {
  maker.take_text("cat - a pet\nsun");
  maker.choose("mode", "evil");
  maker.choose("purpose", "class");
  EXPECT_EQ(maker.choices().teams, "Red, Blue");
  EXPECT_FALSE(maker.applies("strategy"));

  maker.choose("purpose", "spelling");
  EXPECT_TRUE(reloaded().choices().strict_accents);
  EXPECT_THAT(settings_warning(maker, checked(maker.draft()).lexicon), HasSubstr("dictation: sun"));
  EXPECT_THROW(maker.game(), Error);
  maker.choose("purpose", "homework");
  EXPECT_FALSE(choices_with(maker.game().choices).spell_first);
}

TEST_F(Making, OurCluesGoOnlyWhereThereIsNoneAndAreMarked) {
  computer.add_list("english", "cat - it purrs\nsun - a star");
  maker.take_text("word,clue\ncat,my own\nSun,\nxyz,");
  EXPECT_EQ(maker.add_clues().text(), "Clues added: 1. Words still without one: 1.");
  EXPECT_THAT(rows_of(maker), ElementsAre("cat|my own", "Sun|a star", "xyz|"));
  EXPECT_EQ(reloaded().draft().rows[1].our_clue, "a star");
}

TEST_F(Making, ACorrectionReplacesASavedGameAndAnotherListOfThatTitleDoesNot) {
  History& history = computer.history;
  for (const char* words : {"ant\nbee\ncaat", "ant\nbee\ncat", "owl\nhen"}) {
    maker.start_again();
    maker.take_text(words);
    maker.choose("title", "Year 4, week 9");
    save_game(history, maker.draft(), std::string("2026-12-25 ") + words);
  }
  maker.choose("purpose", "paper");
  save_game(history, maker.draft(), "2026-12-26");
  History elsewhere;
  for (int twice = 0; twice < 2; ++twice) import_games(elsewhere, record_json(history));
  const std::vector<SavedGame> games = saved_games(elsewhere);
  ASSERT_EQ(games.size(), 3);

  maker.open(games[2].draft, /*as_copy=*/true, games);
  EXPECT_THAT(rows_of(maker), ElementsAre("ant|", "bee|", "cat|"));
  maker.take_text("elk\nyak");
  maker.answer(Answer::replace);
  EXPECT_EQ(maker.draft().title, "Year 4, week 10");
}

TEST_F(Making, NeitherARevisionListNorAnUntitledCopyReplacesASavedGame) {
  History& history = computer.history;
  for (const auto& [title, words] : {std::pair("Spelling", "ant\nbee\ncat"),
                                     {"Spelling", "ant\nbee\ncat\nowl\nhen\nelk"},
                                     {"", "ant\nbee\ncat"},
                                     {"", "ant\nbee\ncow"}}) {
    maker.start_again();
    maker.take_text(words);
    maker.choose("title", title);
    save_game(history, maker.draft(), "2026-12-25");
  }
  EXPECT_EQ(saved_games(history).size(), 4);
}

TEST_F(Making, AWordTypedInPlaceOfARemovedOneIsKept) {
  maker.take_text("dog - a pet\nrecieve - get");
  maker.remove(1);
  maker.take_text("dog - a pet\nreceive - get");
  EXPECT_THAT(rows_of(maker), ElementsAre("dog|a pet", "receive|get"));
}

TEST_F(Making, TheLanguageThatAFileGaveOutlastsAReloadAndAnEdit) {
  maker.take_file("week.txt", "#language: nl\nhuis\ndog");
  Maker later = reloaded();
  later.edit(0, "huis", "a house");
  EXPECT_EQ(later.draft().language, "nl");
}

TEST_F(Making, ShowsAClueAsThePupilWillSeeIt) {
  const Alphabet alphabet("en");
  EXPECT_EQ(clue_as_shown({"cat", "cats purr"}, alphabet), "___ purr");
  EXPECT_EQ(clue_as_shown({"tomate", "tomato"}, alphabet), "tomato");
}

TEST_F(Making, TurnsLinesRoundButNotThoseOfTheNextList) {
  maker.take_text("dog - perro\ncat - gato");
  maker.swap_words_and_clues();
  maker.take_text("dog - perro\ncat - gato\ncow - vaca");
  EXPECT_THAT(rows_of(maker), ElementsAre("perro|dog", "gato|cat", "vaca|cow"));
  maker.take_text("sun - sol\nsea - mar");
  EXPECT_THAT(rows_of(maker), ElementsAre("sun|sol", "sea|mar"));

  maker.choose("header", "yes");
  maker.take_file("more.txt", "owl - búho\nfox - zorro");
  maker.answer(Answer::replace);
  EXPECT_THAT(rows_of(maker), ElementsAre("owl|búho", "fox|zorro"));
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
           {{"chien (m.)", "dog"}, {"1. uno", "[ˈuno]"}, {"42", ""}},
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

TEST_F(Making, WhatWasDoneToTheRowsStandsWhenTheBoxChanges) {
  const std::string text = "dog - a pet\nfrend - a pal\ncow - it moos\n";
  maker.take_text(text);
  maker.edit(1, "friend", "a pal");
  maker.remove(2);
  maker.edit(2, "hen", "it lays");
  maker.add_pictures();
  maker.take_text(text + "owl - it hoots");
  EXPECT_THAT(rows_of(maker),
              ElementsAre("dog|a pet|🐶", "friend|a pal", "owl|it hoots", "hen|it lays"));
  maker.take_text("dog - it barks\nfrend - a pal\ncow - it moos\nowl - it hoots");
  EXPECT_EQ(rows_of(maker).front(), "dog|it barks|🐶");
  maker.take_text("");
  EXPECT_THAT(rows_of(maker), ElementsAre("dog|it barks|🐶", "friend|a pal", "hen|it lays"));
}

TEST_F(Making, AnotherColumnCanBeChosenAfterARowIsEdited) {
  maker.take_file("list.csv", "word,clue,example\nfrend,a pal,my best one\ncat,a pet,it purrs\n");
  maker.edit(0, "friend", "a pal");
  maker.choose("clue_column", "3");
  EXPECT_THAT(rows_of(maker), ElementsAre("friend|my best one", "cat|it purrs"));
  maker.choose("column", "9");
  EXPECT_FALSE(maker.source().why_unread.empty());
  maker.choose("column", "1");
  EXPECT_THAT(rows_of(maker), ElementsAre("friend|my best one", "cat|it purrs"));
}

TEST_F(Making, KeepsAFilesRowsLanguageAndChoices) {
  maker.take_file("Semana 3.csv", "Spanish,English\naño,year\n");
  maker.choose("mode", "homework");
  const Maker again = reloaded();
  EXPECT_THAT(rows_of(again), ElementsAre("año|year"));
  EXPECT_EQ(page_text(again.game()), page_text(maker.game()));
  EXPECT_EQ(again.draft().language, "es");
}

TEST_F(Making, AFileThatCannotBeReadCostsNothing) {
  maker.take_file("list.txt", "cat");
  EXPECT_THROW(maker.take_file("list.pdf", "%PDF-1.4"), Error);
  EXPECT_THAT(rows_of(maker), ElementsAre("cat|"));
  EXPECT_THAT(rows_of(reloaded()), ElementsAre("cat|"));
}

TEST_F(Making, NewWordsWaitForAnAnswerIfWorkWouldBeLost) {
  maker.take_file("Week 3.txt", "cat");
  maker.take_file("Week 4.txt", "dog");
  EXPECT_EQ(maker.draft().title, "Week 4");
  maker.edit(0, "dog", "a pet");
  const PageData game = maker.game();

  maker.take_file("Week 5.txt", "owl");
  ASSERT_NE(maker.waiting(), nullptr);
  maker.answer(Answer::cancel);
  maker.take_text("hen - it lays");
  EXPECT_THAT(rows_of(reloaded()), ElementsAre("dog|a pet"));
  maker.answer(Answer::add);
  maker.take_text("hen - it lays\nfox - it hunts");
  EXPECT_THAT(rows_of(maker), ElementsAre("dog|a pet", "hen|it lays", "fox|it hunts"));
  EXPECT_EQ(maker.draft().title, "Week 4");

  maker.reopen(game);
  EXPECT_EQ(maker.draft().rows.size(), 3);
  maker.answer(Answer::replace);
  maker.take_file("Week 5.txt", "owl");
  maker.answer(Answer::replace);
  EXPECT_THAT(rows_of(maker), ElementsAre("owl|"));
  EXPECT_EQ(maker.draft().title, "Week 5");
}

TEST_F(Making, EachChangeIsUndoneWholeAndThatIsKept) {
  maker.take_text("cat\ndog");
  for (const char* typed : {"c", "co", "cow"}) maker.edit(0, typed, "");
  maker.remove(1);
  maker.start_again();
  for (const Lines& rows : std::vector<Lines>{{"cow|"}, {"cow|", "dog|"}, {"cat|", "dog|"}, {}}) {
    maker.undo();
    EXPECT_EQ(rows_of(reloaded()), rows);
  }
  EXPECT_FALSE(maker.can_undo());
}

TEST_F(Making, TwoTabsWorkOnOneDraft) {
  Maker second = reloaded();
  maker.take_text("cat");
  second.catch_up();
  second.edit(1, "dog", "");
  maker.catch_up();
  EXPECT_THAT(rows_of(maker), ElementsAre("cat|", "dog|"));
}

TEST_F(Making, ALongDraftIsKeptAndOneTooLongSaysSo) {
  for (int row = 0; row < 110; ++row) {
    maker.edit(row, "word " + std::to_string(row), std::string(9500, 'a'));
    if (row == 100) {
      EXPECT_EQ(reloaded().draft().rows.size(), 101);
    }
  }
  EXPECT_THAT(doubts_of(maker), testing::Contains(HasSubstr("too long to be kept")));
}

TEST_F(Making, TheLanguageIsTheLikeliestUntilItIsChosen) {
  for (const auto& [text, language] : {std::pair("el perro\nsiempre", "es"),
                                       {"año\nniño\n¿qué?", "es"},
                                       {"always\nnever", "en"},
                                       {"кошка\nмышь", "ru"}}) {
    maker.take_text(text);
    EXPECT_EQ(maker.draft().language, language) << text;
  }
  maker.choose("language", "es");
  const PageData game = maker.game();
  maker.start_again();
  maker.reopen(game);
  maker.take_text("cat\nsun");
  maker.answer(Answer::replace);
  EXPECT_EQ(maker.game().lists.front().language, "es");
}

TEST_F(Making, SpanishWordsAfterAFrenchListAreDoubted) {
  maker.choose("language", "fr");
  maker.take_text("rojo\nel año\npequeño\nla niña");
  EXPECT_THAT(doubts_of(maker), ElementsAre(HasSubstr("the letters ñ")));
}

TEST_F(Making, ASeparatorCanBeChosenForAText) {
  maker.take_text("knee knife knock knot\ngnaw gnome\nwrap wrist wrong");
  EXPECT_EQ(column_offers(maker.source()).back().field->name, "separator");
  maker.choose("separator", "space");
  maker.choose("column", "all");
  EXPECT_EQ(maker.draft().rows.size(), 9);
}

TEST_F(Making, AFileThatIsNotUtf8SaysWhatToDo) {
  maker.take_file("old.csv", "\xEA\xEE\xF2\n\xE4\xEE\xEC\n");
  EXPECT_THAT(doubts_of(maker), testing::Contains(HasSubstr("CSV UTF-8")));
  maker.choose("language", "ru");
  EXPECT_THAT(rows_of(maker), ElementsAre("кот|", "дом|"));
}

TEST_F(Making, SaysWhenTheSettingsLeaveTooFewWords) {
  maker.take_text("cat\ndog");
  maker.choose("purpose", "homework");
  maker.choose("games", "2");
  EXPECT_EQ(settings_warning(maker, checked(maker.draft()).lexicon), "");
  maker.choose("games", "5");
  EXPECT_EQ(settings_warning(maker, checked(maker.draft()).lexicon),
            "These settings leave only 2 words, not 5.");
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
  maker.choose("purpose", "spelling");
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
  EXPECT_EQ(maker.draft().title, "Semana 3");
  EXPECT_THAT(rows_of(maker), ElementsAre("sol|sun", "año|year"));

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
  EXPECT_EQ(maker.draft().title, "Semana 2");
  EXPECT_EQ(
      maker.choices(),
      (Choices{
          .rule_set = RuleSet::stanford, .theme = Theme::flower, .lives = 10, .seed = UINT64_MAX}));
  for (const std::size_t size : {std::size_t{0}, std::size_t{9}, code.size() - 9})
    EXPECT_THROW(first_release_data(code.substr(0, size)), Error);
}

TEST_F(Making, OpensEveryDraftOfVersion11Once) {
  computer.history.set_setting("draft.1", R"({"text": "#language: es\naño\tyear\nsol\t☀️ sun\n",
    "title": "Semana 3", "choices": "{\"mode\":\"homework\"}", "language": "",
    "column": "1", "clue_column": "2", "header": "no"})");
  computer.history.set_setting("draft.2",
                               R"({"text": "owl - a bird", "title": "", "choices": ""})");
  Maker newer = reloaded();
  EXPECT_THAT(rows_of(newer), ElementsAre("año|year", "sol|sun|☀️"));
  EXPECT_EQ(newer.game().lists.front().language, "es");
  EXPECT_EQ(newer.choices().mode, Mode::homework);
  newer.start_again();
  ASSERT_EQ(newer.earlier().size(), 1);
  newer.open_earlier(0);
  EXPECT_THAT(rows_of(reloaded()), ElementsAre("owl|a bird"));
}

TEST_F(Making, APictureIsAFieldOfItsOwn) {
  maker.take_text("el perro\tdog\nsol\t☀️ sun\nsiempre\talways");
  EXPECT_EQ(maker.add_pictures().text(), "1 picture added.");
  EXPECT_THAT(maker.add_pictures().text(), HasSubstr("looked up in this language: Spanish"));
  maker.swap_words_and_clues();
  EXPECT_THAT(rows_of(maker), ElementsAre("dog|el perro|🐶", "sun|sol|☀️", "always|siempre"));
  maker.remove_picture(0);
  maker.edit(2, "always", "♾️ siempre");
  maker.reopen(maker.game());
  maker.answer(Answer::replace);
  EXPECT_THAT(rows_of(maker), ElementsAre("dog|el perro", "sun|sol|☀️", "always|siempre|♾️"));
}

}  // namespace
}  // namespace hangman
