#include "classroom/maker/maker.h"

#include <gmock/gmock.h>

#include "classroom/maker/maker_view.h"
#include "classroom/maker/table_step.h"
#include "classroom/maker/worksheet.h"
#include "history/export.h"
#include "platform/posix/files.h"
#include "support/apps.h"
#include "support/teacher.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr auto in_word = ListColumn::word;
constexpr auto in_clue = ListColumn::clue;
constexpr auto of_words = TableStep::Kind::words;

Lines rows_of(const SavedList& list) {
  Lines rows;
  for (const ListRow& row : list.rows)
    rows.push_back(row.word + '|' + row.clue + (row.picture.empty() ? "" : '|' + row.picture));
  return rows;
}

Lines titles_in(History& history) {
  Lines titles;
  for (const SavedList& list : saved_lists(history)) titles.push_back(list.title);
  return titles;
}

Lines words_of(const PageData& game) {
  Lines words;
  each_entry(game.lists.front(), [&](const Entry& entry) { words.emplace_back(entry.word); });
  return words;
}

// What its marks are kept under.
std::string homework_id(const PageData& game) {
  const Choices choices = choices_with(game.choices);
  return game.lists.front().name +
         list_id_of(narrowed(lexicon_of(game.lists.front()), choices), choices);
}

TEST(TheTableStep, ShowsEveryRowInPlaceWithWhyItIsLeftOut) {
  TableStep step("", "word\tclue\nzebra\tstripes\n12\tdozen\nant\tsmall\nZebra\t", of_words);
  const StepView view = step.view(50);
  ASSERT_EQ(view.grids.size(), 1);
  EXPECT_THAT(view.grids[0].roles, ElementsAre("word", "clue"));
  Lines notes;
  for (const GridRow& row : view.grids[0].rows) notes.push_back(row.is_used ? "used" : row.note);
  EXPECT_THAT(notes, ElementsAre("a label", "used", "no letters", "used", "a duplicate"));
  EXPECT_EQ(view.rows_left_out, 3);
  EXPECT_EQ(step.view(2).grids[0].rows.size(), 3);  // A later row that is left out still shows.

  step.tick_row(0, true);
  step.tick_row(3, false);
  step.set_column(0, 0, "clue");
  EXPECT_THAT(step.view(50).doubts, testing::Contains(HasSubstr("Which column holds the words?")));
  step.set_column(0, 1, "word");
  EXPECT_THAT(rows_of(step.list()), ElementsAre("clue|word", "stripes|zebra", "dozen|12"));
}

TEST(TheTableStep, TakesAnotherSeparatorEncodingOrSheet) {
  TableStep run("", "knee knife knock knot\ngnaw gnome\nwrap wrist wrong", of_words);
  run.choose("separator", "space");
  run.choose("column", "all");
  EXPECT_EQ(run.list().rows.size(), 9);

  TableStep old("old.csv", "\xEA\xEE\xF2\n\xE4\xEE\xEC\n", of_words);
  old.choose("encoding", "windows-1252");
  EXPECT_THAT(rows_of(old.list()), ElementsAre("êîò|", "äîì|"));
  old.choose("encoding", "windows-1251");
  EXPECT_THAT(rows_of(old.list()), ElementsAre("кот|", "дом|"));
  EXPECT_EQ(old.list().title, "old");

  const std::string workbook = read_file(FIXTURES "/lists/libreoffice/sheets.xlsx");
  TableStep sheets("sheets.xlsx", workbook, of_words);
  sheets.choose("sheet", "2");
  EXPECT_EQ(checked(sheets.list()).lexicon.fingerprint(),
            read_list(workbook, "sheets.xlsx", {.sheet = "2"}).lexicon.fingerprint());
}

TEST(TheTableStep, SaysWhyAFileCannotBeRead) {
  const StepView view = TableStep("list.pdf", "%PDF-1.4", of_words).view(50);
  EXPECT_THAT(view.why_unread, HasSubstr("list.pdf cannot be used"));
  EXPECT_EQ(view.count, 0);
  EXPECT_THAT(view.offers, IsEmpty());

  TableStep broken("a.yaml", "cat: a: b", of_words);
  EXPECT_EQ(broken.view(50).offers.at(0).name, "separator");
  broken.choose("separator", "dash");
  EXPECT_THAT(rows_of(broken.list()), ElementsAre("cat|a: b"));
}

TEST(TheTableStep, SwapsAPairWhoseClueBecomesTheWordAndAllowsSeveralPairs) {
  TableStep step("", "word\tclue\tid\tdate\ncat\tgato\tdog\tperro", of_words);
  step.set_column(0, 1, "word");
  step.set_column(0, 2, "word");
  step.set_column(0, 3, "clue");
  EXPECT_THAT(step.view(9).grids[0].roles, ElementsAre("clue", "word", "word", "clue"));
  step.set_column(0, 3, "word");
  EXPECT_THAT(rows_of(step.list()), ElementsAre("gato|cat", "perro|dog"));
}

TEST(TheTableStep, WarnsAsTheTerminalDoesUntilTheTeacherAnswersEachDoubt) {
  TableStep step("", "Eläin;Ääni;Muu\ncat;purrs;gato\ndog;barks;perro\nelk;big;alce", of_words);
  const auto of_column = HasSubstr("left out, such as");
  step.tick_row(3, false);
  EXPECT_THAT(step.view(9).doubts, ElementsAre(HasSubstr("may be a header"), of_column));
  step.tick_row(0, false);
  EXPECT_THAT(step.view(9).doubts, ElementsAre(of_column));
  step.set_column(0, 2, "clue");
  EXPECT_THAT(step.view(9).doubts, IsEmpty());
}

TEST(TheTableStep, LeavesOutEveryRowWithNoClueAtOnce) {
  TableStep step("", "cat - purrs\nfarm animals\ncow - moos\nin the wood\nowl - hoots", of_words);
  EXPECT_EQ(step.view(9).offers.back().name, "rows");
  step.choose("rows", step.view(9).offers.back().values.back().name);
  EXPECT_THAT(rows_of(step.list()), ElementsAre("cat|purrs", "cow|moos", "owl|hoots"));
}

TEST(TheTableStep, TakesMarksAndPicturesOffWords) {
  const TableStep step("", "abate •\n꽃🌼\n🐶dog\nwhy? 🤔\nA*", of_words);
  EXPECT_THAT(rows_of(step.list()), ElementsAre("abate|", "꽃|🌼", "dog|🐶", "why?|🤔", "A*|"));
}

TEST(TheTableStep, AHeadingDoesNotShiftTheCardsAfterIt) {
  TableStep step("", "bay\nlahti\nland\nclay\nsavi", of_words);
  step.choose("lines_per_entry", "2");
  step.choose("rows", "3=heading");
  EXPECT_THAT(rows_of(step.list()), ElementsAre("bay|lahti", "clay|savi"));
}

TEST(TheTableStep, GivesADocumentsTextNoLabel) {
  const TableStep step("a.md", "# Pets\n\n|word|clue|\n|-|-|\n|cat|purrs|\n", of_words);
  EXPECT_EQ(step.view(9).grids.at(0).name, "");
}

TEST(TheTableStep, AsksWhichColumnHoldsTheNames) {
  TableStep step("", "Low\tAda\tOak\nKing\tBen\tElm\n", TableStep::Kind::pupils);
  EXPECT_THAT(step.view(50).doubts, ElementsAre(HasSubstr("Which column holds the names?")));
  EXPECT_THAT(step.pupils(), IsEmpty());
  step.set_column(0, 0, "surname");
  step.set_column(0, 1, "given_name");
  EXPECT_THAT(classes_listed(step.pupils(), "").at(0).pupils, ElementsAre("Ada Low", "Ben King"));
}

class Making : public testing::Test {
 protected:
  Making() {
    computer.add_list("pictures", "#language: en\ndog\t🐶");
    computer.add_list("pictures", "#language: es\nperro\t🐶\nsol\t☀️");
  }

  void start(const std::string& text, const std::string& title = "") {
    SavedList list = TableStep("", text, of_words).list();
    list.title = title;
    maker.start(list);
  }

  std::string paste(std::size_t row, ListColumn column, std::string_view text) {
    return maker.paste(row, column, pasted_rows(text));
  }

  Maker reloaded() { return {history, tab, computer.data, environment}; }
  Lines rows() const { return rows_of(maker.list()); }
  PageData game(std::string_view name) const { return game_of(maker.list(), purpose_named(name)); }

  Computer computer{"cat\nsun"};
  History history{browser_store(computer.browser_storage)};
  Environment environment = computer.environment();
  MemoryStorage tab;
  Maker maker = reloaded();
  const std::size_t homework = purpose_named("homework");
};

TEST_F(Making, ListsThatAreAlikeStayApartAndACorrectionMakesNoTwin) {
  start("ant\nbee\ncat", "Spelling");
  start("ant\nbee\ncat", "Spelling");
  paste(0, in_word, "elk\nyak");
  EXPECT_THAT(titles_in(history), ElementsAre("Spelling", "Spelling"));
  maker.type_title("Week 5 4A");
  maker.copy(maker.list().id);
  EXPECT_THAT(rows(), ElementsAre("elk|", "yak|", "cat|"));
  maker.start({});
  EXPECT_THAT(titles_in(history),
              UnorderedElementsAre("Spelling", "Week 5 4A", "Week 5 4A (copy)"));
}

TEST_F(Making, AddedWordsKeepTheTitleAndTheRowsThatAreThere) {
  start("cat - a pet\ndog - barks", "Mine");
  maker.add(TableStep("other.txt", "owl", of_words).list());
  EXPECT_THAT(rows(), ElementsAre("cat|a pet", "dog|barks", "owl|"));
  EXPECT_EQ(reloaded().list().title, "Mine");
}

TEST_F(Making, PastedLinesFillRowsFromThatCellDown) {
  start("cat\ndog");
  paste(1, in_word, "owl\thoots\r\nhen\tlays\r\n");
  paste(0, in_clue, "purrs\n\nclucks");
  EXPECT_THAT(rows(), ElementsAre("cat|purrs", "owl|", "hen|clucks"));
}

TEST_F(Making, AWordThatIsPastedOverTakesItsClueWithItAndThatIsTold) {
  start("cat - purrs\ndog - barks\nhen - lays");
  EXPECT_THAT(paste(0, in_word, "Cat\nowl"), HasSubstr("Rows overwritten: 1."));
  EXPECT_EQ(paste(3, in_clue, "hums"), "");
  EXPECT_EQ(paste(3, in_word, "bee"), "");
  EXPECT_THAT(rows(), ElementsAre("Cat|purrs", "owl|", "hen|lays", "bee|hums"));
}

TEST(PastedWords, AreCutFromTheirCluesUnlessTheTableShouldBeSeen) {
  const auto read = [](const char* text) { return rows_of({.rows = pasted_words(text).value()}); };
  EXPECT_THAT(read("fico - fig\nnoce - nut\n"), ElementsAre("fico|fig", "noce|nut"));
  EXPECT_THAT(read("pera - pear"), ElementsAre("pera|pear"));
  for (const char* word : {"ice cream", "well-known", "word", "42"})
    EXPECT_THAT(read(word), ElementsAre(std::string(word) + '|'));
  EXPECT_FALSE(pasted_words("word,clue\ncat,purrs"));
}

TEST_F(Making, AWordThatCannotBeSwappedDoesNotHoldTheLanguageBack) {
  start("perro - dog\nsol - sun\nel niño\n¿qué?");
  for (const char* language : {"en", "es"}) {
    maker.swap_words_and_clues();
    paste(4, in_word, language);
    EXPECT_EQ(maker.list().language, language);
  }
}

TEST_F(Making, AnyRowsSurviveAReload) {
  maker.start({});
  const Lines texts = {"Hello, world", "1. uno", "42", "a - b", "#tag", "\"so\" <b>", "🐶 barks"};
  for (std::size_t i = 0; i < texts.size(); ++i)
    for (const ListColumn column : {in_word, in_clue}) maker.type(i, column, texts[i]);
  maker.save();
  EXPECT_EQ(reloaded().list().rows, maker.list().rows);
  EXPECT_EQ(maker.list().rows.back().clue, texts.back());
}

TEST_F(Making, TypingWritesNothingUntilItIsSaved) {
  start("cat");
  const auto before = computer.browser_storage.items("");
  maker.type(0, in_clue, "a pet");
  EXPECT_EQ(computer.browser_storage.items(""), before);
  maker.save();
  EXPECT_THAT(rows_of(reloaded().list()), ElementsAre("cat|a pet"));
}

TEST_F(Making, OnlyGoodRowsArePlayed) {
  start("cat\ndog\nowl");
  paste(1, in_word, "CAT\n12\n hen ");
  EXPECT_THAT(checked(maker.list()).faults, ElementsAre("", "a duplicate", "no letters", ""));
  EXPECT_THAT(words_of(game("fun")), ElementsAre("cat", "hen"));
}

TEST_F(Making, EachChangeIsUndoneWholeAndThatIsSaved) {
  start("cat\ndog");
  for (const char* typed : {"c", "co", "cow"}) maker.type(0, in_word, typed);
  maker.remove_row(1);
  for (const Lines& rows : std::vector<Lines>{{"cow|", "dog|"}, {"cat|", "dog|"}}) {
    maker.undo();
    EXPECT_EQ(rows_of(reloaded().list()), rows);
  }
  EXPECT_FALSE(maker.can_undo());
}

TEST_F(Making, TwoTabsNeverOverwriteEachOther) {
  start("cat", "Pets");
  Maker second = reloaded();
  paste(1, in_word, "dog");
  second.catch_up();
  EXPECT_THAT(rows_of(second.list()), ElementsAre("cat|", "dog|"));

  second.type(2, in_word, "hen");
  paste(2, in_word, "owl");
  second.save();
  maker.catch_up();
  EXPECT_THAT(rows(), ElementsAre("cat|", "dog|", "owl|"));
  EXPECT_THAT(titles_in(history), UnorderedElementsAre("Pets", "Pets (copy)"));
  second.remove_list(maker.list().id);
  maker.catch_up();
  EXPECT_FALSE(maker.is_open());
}

TEST_F(Making, WhatWeFoundForAWordGoesWithIt) {
  computer.add_list("english", "dog - it barks\nsun - a star");
  start("word,clue\ndog,\nSun,my own\nxyz,");
  EXPECT_EQ(maker.add_clues().text(), "Clues added: 1. Words still without one: 1.");
  EXPECT_EQ(maker.add_pictures().text(), "1 picture added.");
  maker.type(0, in_word, "Dog");
  EXPECT_THAT(rows(), ElementsAre("Dog|it barks|🐶", "Sun|my own", "xyz|"));
  EXPECT_TRUE(list_view(maker, 9).rows[0].is_our_clue);
  paste(0, in_word, "cow\nmoon");
  EXPECT_THAT(rows(), ElementsAre("cow|", "moon|", "xyz|"));
}

TEST_F(Making, SwappingLeavesPicturesWithTheCluesAndFindsTheLanguageAgain) {
  start("el perro\tdog\nsol\t☀️ sun\nsiempre\talways");
  EXPECT_EQ(maker.add_pictures().text(), "1 picture added.");
  maker.swap_words_and_clues();
  EXPECT_THAT(rows(), ElementsAre("dog|el perro|🐶", "sun|☀️ sol", "always|siempre"));
  EXPECT_EQ(maker.list().language, "en");
}

TEST_F(Making, SwappingTwiceGivesAWordItsOtherAnswersBack) {
  start("inglés/inglesa\tEnglish\nsol\tsun");
  for (int twice = 0; twice < 2; ++twice) maker.swap_words_and_clues();
  EXPECT_THAT(rows(), ElementsAre("inglés|English", "sol|sun"));
  EXPECT_EQ(maker.list().rows[0].answers, "inglesa");
}

TEST_F(Making, NoTestIsMadeUntilTheOtherAnswersOfACorrectedWordAreChecked) {
  const std::size_t test = purpose_named("spelling");
  start("aburido/a\tboring\nsol\tsun");
  maker.type(0, in_word, "aburrido");
  maker.save();
  const SavedList list = saved_lists(history).at(0);
  EXPECT_EQ(list.rows[0].answers, "aburida");
  EXPECT_TRUE(list_view(maker, 9).rows[0].can_confirm);
  EXPECT_THROW(game_of(list, test), Error);
  EXPECT_THAT(words_of(game_of(list, homework)), UnorderedElementsAre("aburrido", "sol"));

  maker.type(0, ListColumn::answers, "aburrida");
  EXPECT_FALSE(list_view(maker, 9).rows[0].can_confirm);
  EXPECT_THAT(words_of(game_of(maker.list(), test)), UnorderedElementsAre("aburrido", "sol"));
}

TEST_F(Making, TheLanguageIsTheLikeliestUntilAFileOrTheTeacherSaysIt) {
  computer.add_list("pictures", "#language: be\nкот\t🐱");
  for (const auto& [text, language] : {std::pair("el perro\nsiempre", "es"),
                                       {"año\nniño\n¿qué?", "es"},
                                       {"always\nnever", "en"},
                                       {"кот", "ru"},
                                       {"#language: nl\nhuis\ndog", "nl"}}) {
    start(text);
    EXPECT_EQ(reloaded().list().language, language) << text;
  }
  maker.choose_language("fr");
  paste(0, in_word, "rojo\nel año\npequeño\nla niña");
  EXPECT_THAT(list_view(maker, 9).doubt, HasSubstr("the letters ñ"));
}

TEST_F(Making, ShowsAClueAsThePupilWillSeeIt) {
  start("cat - cats purr\ntomate - tomato");
  EXPECT_EQ(list_view(maker, 9).rows[0].shown, "Pupils see: ___ purr");
  EXPECT_EQ(list_view(maker, 9).rows[1].shown, "");
}

TEST_F(Making, EachPurposeHasItsOwnSettings) {
  start("cat - a pet\nsun", "Week 3");
  maker.choose(homework, "games", "5");
  EXPECT_EQ(purpose_view(maker.list(), homework).warning, "The list has only 2 words.");
  EXPECT_EQ(game("homework").lists.front().name, "Week 3");
  EXPECT_FALSE(has_field(game("class").choices, "games"));
  EXPECT_EQ(choices_with(game("class").choices).teams, "Red, Blue");
  maker.choose(purpose_named("class"), "teams", "Owls; Foxes");
  EXPECT_EQ(choices_with(game("class").choices).teams, "Owls, Foxes");
  EXPECT_THAT([&] { maker.choose(homework, "games", "0"); },
              testing::ThrowsMessage<Error>(HasSubstr("a whole number of 1 or more")));

  EXPECT_THAT(purpose_view(maker.list(), purpose_named("spelling")).warning,
              HasSubstr("dictation: sun"));
  EXPECT_THROW(game("spelling"), Error);
  maker.choose(purpose_named("spelling"), "dictation", "yes");
  EXPECT_TRUE(choices_with(game("spelling").choices).strict_accents);
}

TEST_F(Making, ACorrectionChangesNoOtherWordOfTheSetAndAClueNotEvenTheHomework) {
  start("ant\nbee\ncat\ndog\nelk\nfox\ngnu\nhen\nowl\nyak", "Week 3");
  maker.choose(homework, "games", "4");
  const PageData first = game("homework");
  Lines set = words_of(first);
  ASSERT_EQ(set.size(), 4);
  EXPECT_THAT(purpose_view(maker.list(), homework).words, HasSubstr(set[0] + ", " + set[1]));

  const std::size_t row = index_of(rows(), set[0] + '|').value();
  paste(row, in_clue, "a new clue");
  paste(10, in_word, "ape\nbat");
  EXPECT_EQ(homework_id(game("homework")), homework_id(first));
  paste(row, in_word, set[0] = "zebra");
  EXPECT_EQ(words_of(game("homework")), set);
}

TEST_F(Making, AWorksheetHasAnInstructionInTheLanguageOfItsWords) {
  start("cat\ndog");
  EXPECT_THAT(worksheet_html(game("paper")), HasSubstr("Find each word"));
  start("#language: ar\nقطة\nكلب");
  EXPECT_THAT(worksheet_html(game("paper")), HasSubstr("الاسم"));
  EXPECT_EQ(interface_language(), "en");
  maker.choose(purpose_named("paper"), "interface", "en");
  EXPECT_THAT(worksheet_html(game("paper")), HasSubstr("Find each word"));
}

TEST_F(Making, AGameOpensAgainAsItWasUnlessItIsATestOrHomework) {
  start("#language: es\nsol\t☀️ sun\naño\tyear", "Semana 3");
  maker.choose(purpose_named("practice"), "lives", "9");
  const PageData made = game("practice");
  maker.start(list_from(read_page_text(page_text(made))));
  EXPECT_EQ(page_text(game("practice")), page_text(made));
  for (const SomeChoices& closed :
       {SomeChoices{{"mode", "homework"}}, SomeChoices{{"clues", "no"}, {"hints", "no"}}})
    EXPECT_THROW(list_from(PageData{.choices = closed, .lists = made.lists}), Error);
}

TEST_F(Making, OpensAPageOfTheFirstRelease) {
  const std::string page = read_file(FIXTURES "/release-1.0/page.html");
  std::string_view rest = page;
  for (int tag = 0; tag < 3; ++tag) take_until(rest, '>');
  const std::string_view code = take_until(rest, '<');
  maker.start(list_from(data_of_file("", code, true)));
  EXPECT_THAT(rows(), ElementsAre("año|year", "perro|dog", "ratón|"));
  EXPECT_EQ(maker.list().title, "Semana 2");
  EXPECT_EQ(
      choices_with(game("fun").choices),
      (Choices{
          .rule_set = RuleSet::stanford, .theme = Theme::flower, .lives = 10, .seed = UINT64_MAX}));
  for (const std::size_t size : {std::size_t{0}, std::size_t{9}, code.size() - 9})
    EXPECT_THROW(data_of_file("", code.substr(0, size), true), Error);
}

TEST_F(Making, TheRecordCarriesTheListsAndReplacesNone) {
  start("cat\ndog", "Pets");
  const std::string record = record_json(history);
  History elsewhere;
  for (int twice = 0; twice < 2; ++twice) import_games(elsewhere, record);
  ASSERT_EQ(saved_lists(elsewhere).size(), 1);
  EXPECT_EQ(list_json(saved_lists(elsewhere)[0]), list_json(maker.list()));

  maker.type_title("Animals");
  maker.save();
  for (int twice = 0; twice < 2; ++twice) import_games(history, record);
  EXPECT_THAT(titles_in(history), UnorderedElementsAre("Pets", "Animals"));
  import_games(elsewhere, record_json(history));
  EXPECT_THAT(titles_in(elsewhere), UnorderedElementsAre("Pets", "Animals"));
}

TEST_F(Making, EveryDraftOfVersion11BecomesAList) {
  history.set_setting("draft.1", R"({"text": "#language: es\naño\tyear\nsol\t☀️ sun\n",
    "title": "Semana 3", "choices": "{\"mode\":\"homework\",\"lives\":\"9\"}", "language": "",
    "column": "1", "clue_column": "2", "header": "no"})");
  history.set_setting("draft.2", R"({"text": "12\n34", "title": "Unread", "choices": ""})");
  const std::vector<SavedList> lists = saved_lists(history);
  ASSERT_EQ(lists.size(), 2);
  const std::size_t first = lists[0].title == "Semana 3" ? 0 : 1;
  EXPECT_THAT(rows_of(lists[first]), ElementsAre("año|year", "sol|☀️ sun"));
  EXPECT_EQ(lists[first].language, "es");
  EXPECT_EQ(choices_with(game_of(lists[first], homework).choices).lives, 9);
  EXPECT_THAT(rows_of(lists[1 - first]), ElementsAre("12|", "34|"));
  EXPECT_THAT(history.note_keys("setting.draft"), IsEmpty());
}

const std::string draft_of_12 = R"({"title": "Week 3", "choices": "{\"games\":\"2\"}",
  "language": "en", "is_language_chosen": false, "purpose": "homework", "rows": [
  ["dog", "barks", "🐶", ""], ["ant", "", "", ""], ["bee", "", "", ""], ["cat", "", "", ""],
  ["elk", "", "", ""], ["fox", "", "", ""], ["gnu", "", "", ""]])";

TEST_F(Making, AMadeGameOfVersion12AndItsDraftBecomeOneListOfTheSameHomework) {
  const std::string record =
      R"({"format": 1, "games": [], "made_games": [)" + draft_of_12 + R"(, "made": "2026"}]})";
  history.set_setting("draft", draft_of_12 + '}');
  for (int twice = 0; twice < 2; ++twice) {
    import_games(history, record);
    EXPECT_THAT(titles_in(history), ElementsAre("Week 3"));
  }
  const SavedList list = saved_lists(history)[0];
  EXPECT_EQ(rows_of(list).front(), "dog|barks|🐶");
  // Version 1.2 put the whole list in the page, which chose among the words.
  const PageData as_made{.choices = {{"mode", "homework"}, {"games", "2"}},
                         .lists = {carried(list)}};
  EXPECT_EQ(homework_id(game_of(list, homework)), homework_id(as_made));
}

TEST_F(Making, ADraftStaysUntilItsListIsStored) {
  SmallStorage& storage = computer.browser_storage;
  history.set_setting("draft", draft_of_12 + '}');
  storage.capacity = storage.size;
  EXPECT_THAT(titles_in(history), ElementsAre("Week 3"));
  EXPECT_NE(storage.get("hangman.1.draft"), "");
  storage.capacity = SIZE_MAX;
  history.save_what_waits();
  EXPECT_THAT(titles_in(history), ElementsAre("Week 3"));
  EXPECT_EQ(storage.get("hangman.1.draft"), "");
}

TEST_F(Making, ADamagedDraftIsToldOfAndLeftAlone) {
  history.set_setting("draft", R"({"title": "Cut", "rows": [["a"]]})");
  EXPECT_THAT(titles_in(history), IsEmpty());
  EXPECT_EQ(history.damage().size(), 1);
  EXPECT_NE(computer.browser_storage.get("hangman.1.draft"), "");
}

}  // namespace
}  // namespace hangman
