// The page's commands, and what the script is sent of them.
#include "page/bridge/bridge.h"

#include <gmock/gmock.h>

#include "page/bridge/commands.h"
#include "support/apps.h"

namespace hangman::commands {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct OwnStorage {
  MemoryStorage tab_storage;
};

struct OpenPage : OwnStorage, Page {
  explicit OpenPage(Computer& computer) : OpenPage(computer, page_text(computer.data)) {}
  OpenPage(Computer& computer, std::string_view text, bool is_from_link = false)
      : Page(text, is_from_link,
             {computer.browser_storage, tab_storage, computer.environment(),
              [](std::string_view, const Lines&) { return "false"; }}) {}
};

// Calls the command as the script does.
Json reply(Page& page, std::string_view command, const Lines& arguments = {}) {
  return parse_json(reply_to([&] { return run_command(page, command, arguments); }));
}

std::string tiles_of(const Json& view) {
  std::string tiles;
  for (const Json& tile : view["board"]["tiles"])
    tiles += tile["text"].get<std::string>() + ':' + tile["state"].get<std::string>() + ' ';
  return tiles;
}

TEST(Bridge, TellsNothingOfTheWordUntilTheGameIsOver) {
  Computer computer("o'clock - time");
  computer.has_voice = true;
  OpenPage page(computer);
  const Json playing = reply(page, "guess", {"c"})["answer"];
  EXPECT_EQ(tiles_of(playing), ":hidden ':given C:found :hidden :hidden C:found :hidden ");
  EXPECT_EQ(playing["board"]["spoken"], "");
  EXPECT_EQ(playing["board"]["clue"], "");
  EXPECT_EQ(playing["board"].at("ending"), nullptr);
  EXPECT_THROW(pass_word_on(page), Error);

  const Json over = reply(page, "give_up")["answer"];
  EXPECT_EQ(tiles_of(over), "O:missed ':given C:found L:missed O:missed C:found K:missed ");
  EXPECT_EQ(over["board"]["spoken"], "o'clock");
  EXPECT_EQ(guess(page, "o").message, "");
}

TEST(Bridge, OnlyItsOwnTabAndHomeworkRememberAPupilUntilTheySignOut) {
  Computer computer("cat - purrs\nowl - hoots", {{"mode", "homework"}});
  OpenPage first(computer);
  const auto name_after_loading = [&](const std::string& text) {
    Page page(text, false, {computer.browser_storage, first.tab_storage, computer.environment()});
    return look(page).player;
  };
  const std::string homework = page_text(computer.data);
  EXPECT_FALSE(play_as(first, "Ada").can_hand_in);
  EXPECT_TRUE(give_up(first).can_hand_in);
  EXPECT_EQ(homework_file_name(first), "hangman-Ada-list.json");
  EXPECT_EQ(name_after_loading(homework), "Ada");
  EXPECT_EQ(name_after_loading(page_text(Computer("elk", {{"mode", "homework"}}).data)), guest);
  EXPECT_EQ(name_after_loading(page_text(Computer("elk", {{"mode", "practice"}}).data)), guest);
  OpenPage second(computer);
  EXPECT_TRUE(look(second).is_guest);
  sign_out(first);
  EXPECT_EQ(name_after_loading(homework), guest);
}

TEST(Bridge, ASpellingHasKeysForItsLanguagesAccentsWhateverTheWord) {
  const auto accents_of = [](const std::string& language, const std::string& word) {
    Computer computer("#language: " + language + "\n" + word + " - a clue",
                      {{"mode", "homework"}, {"spell_first", "yes"}, {"strict_accents", "yes"}});
    OpenPage page(computer);
    return fmt::format("{}", fmt::join(look(page).board->accents, ""));
  };
  EXPECT_EQ(accents_of("es", "sol"), "ÁÉÍÑÓÚÜ");
  EXPECT_EQ(accents_of("de", "Hund"), "ÄÖßÜ");
  EXPECT_EQ(accents_of("en", "dog"), "");
  EXPECT_EQ(accents_of("en", "café"), "É");
}

TEST(Bridge, CountsFlagsAndEnumsArriveAsText) {
  Computer computer("cat");
  OpenPage page(computer);
  start_list(page);
  EXPECT_TRUE(paste_cells(page, 0, ListColumn::word, "owl\nhen\nelk"));
  reply(page, "type_cell", {"0", "clue", "hoots"});
  reply(page, "remove_row", {"1"});
  const Json rows = reply(page, "list", {"9"})["answer"]["rows"];
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0]["clue"], "hoots");
  EXPECT_EQ(rows[1]["word"], "elk");
  for (const bool is_on : {false, true}) {
    reply(page, "set_flag", {"fun", "clues", is_on ? "true" : "false"});
    EXPECT_EQ(choices_with(read_page_text(made_game(page, "fun", false)).choices).clues, is_on);
  }
}

TEST(Bridge, ARefusalIsAnErrorWithItsReason) {
  Computer computer("cat");
  OpenPage page(computer);
  EXPECT_EQ(reply(page, "review", {"x"})["error"], "that game is no longer in the history");
  EXPECT_EQ(reply(page, "choose", {"mode", "homework"})["error"], "that cannot be chosen here");
  EXPECT_EQ(reply(page, "choose", {"mode"})["error"], "something went wrong");
  EXPECT_EQ(reply(page, "no_such_command")["error"], "something went wrong");
}

TEST(Bridge, ADictationHidesTheClueOnlyWhileThereIsAVoice) {
  Computer computer("sun - it shines", {{"dictation", "yes"}});
  OpenPage page(computer);
  EXPECT_EQ(look(page).board->clue, "it shines");
  EXPECT_TRUE(look(page).board->lacks_voice);

  computer.has_voice = true;
  EXPECT_THAT(json_text(reply(page, "ask_clue").at("answer")), Not(HasSubstr("it shines")));
  EXPECT_EQ(look(page).board->spoken, "sun");
  EXPECT_FALSE(look(page).board->has_clues);
}

TEST(Bridge, APictureShowsFromTheStartAndTheWordsBesideItWhenAskedFor) {
  Computer computer("perro - 🐶 dog");
  OpenPage page(computer);
  EXPECT_EQ(look(page).board->picture, "🐶");
  EXPECT_EQ(look(page).board->clue, "");
  const GameView view = ask_clue(page);
  EXPECT_EQ(view.board->clue_line, "Clue: dog");
  EXPECT_EQ(view.message, "Clue: dog");
}

TEST(Bridge, APupilsPageNeitherShowsNorSavesAnyonesHomework) {
  Computer computer("cat", {{"mode", "homework"}});
  OpenPage homework(computer);
  play_as(homework, "Ada");
  guess_word(homework, "cat");

  computer.data.choices.clear();
  OpenPage practice(computer);
  play_as(practice, "Ada");
  EXPECT_TRUE(about_page(practice).is_for_pupils);
  EXPECT_THAT(player_report(practice).history.rows, IsEmpty());
  EXPECT_THAT(own_games(practice), Not(HasSubstr("CAT")));
}

TEST(Bridge, OffersThePlayersWhoHavePlayedHereButNoPupilOfAHomework) {
  Computer computer("cat", {{"mode", "homework"}});
  OpenPage homework(computer);
  play_as(homework, "Ada");
  guess_word(homework, "cat");

  computer.data.choices = {{"interface", "es"}};
  OpenPage page(computer);
  play_as(page, "Guest");
  guess_word(page, "cat");
  play_as(page, "Bo");
  guess_word(page, "cat");
  EXPECT_THAT(other_players(page), ElementsAre(testing::FieldsAre("Guest", "Invitado")));
  EXPECT_TRUE(play_as(page, " invitado").is_guest);
  EXPECT_EQ(player_report(page).history.rows.size(), 1);
  EXPECT_THAT(other_players(page), ElementsAre(testing::FieldsAre("Bo", "Bo")));
  catch_up(homework);
  EXPECT_THAT(other_players(homework), IsEmpty());
  set_interface_language("en");
}

TEST(Bridge, APatternIsReadAsInTheTerminalAndAFullOneIsSolved) {
  Computer computer("cat");
  computer.add_list("dictionary", "hangman");
  OpenPage page(computer);
  for (const char* pattern : {"_ A _ _ M A _", "-a--ma-"})
    EXPECT_THAT(solve(page, pattern, "").tiles, ElementsAre("_", "A", "_", "_", "M", "A", "_"));
  EXPECT_EQ(solve(page, "hangman", "").line, "That is solved: every tile is filled in.");
  EXPECT_EQ(solve(page, "_A_", "a").tiles.size(), 3);
}

TEST(Bridge, WelcomesOnlyToAGameThatIsNotBegun) {
  Computer computer("cat", {{"mode", "daily"}});
  OpenPage page(computer);
  EXPECT_EQ(about_page(page).welcome, "Welcome to Hangman!");
  guess_word(page, "cat");
  OpenPage again(computer);
  EXPECT_EQ(about_page(again).welcome, "");
}

TEST(Bridge, AfterTheDaysWordItGoesOnToOthers) {
  Computer computer("cat", {{"mode", "daily"}});
  OpenPage page(computer);
  EXPECT_EQ(guess_word(page, "cat").board->ending->next_label, "Play other words");
  EXPECT_EQ(next_game(page).stage, App::Stage::playing);
  EXPECT_EQ(guess_word(page, "cat").board->ending->next_label, "Play again");
}

TEST(Bridge, SaysWhenAnotherTabHasPlayedOnAndKeepsTheStreakTrue) {
  Computer computer("cat");
  OpenPage first(computer);
  guess(first, "c");
  OpenPage second(computer);
  guess(second, "a");
  EXPECT_EQ(catch_up(first).message, "That game was played on in another tab.");
  guess_word(first, "cat");

  catch_up(second);
  guess_word(second, "cat");
  EXPECT_THAT(catch_up(first).badges, ElementsAre("2 wins in a row"));
}

TEST(Bridge, DamagedDataIsToldAndTwoCanStillPlay) {
  Computer computer("cat");
  OpenPage file(computer, "{");
  EXPECT_THAT(trouble(file).notice, HasSubstr("word list is damaged"));
  EXPECT_EQ(look(file).stage, App::Stage::awaiting_word);
  OpenPage link(computer, "", /*is_from_link=*/true);
  EXPECT_THAT(trouble(link).notice, HasSubstr("This link has been cut short"));
}

TEST(Bridge, APackageWithNoLmsAroundItIsHomeworkThatSaysSo) {
  Computer computer("cat", {{"mode", "homework"}});
  computer.data = for_lms(computer.data);
  OpenPage page(computer);
  EXPECT_FALSE(about_page(page).lms_work_id);
  EXPECT_THAT(tell_lms(page).notice, HasSubstr("does not answer"));
  EXPECT_EQ(guess_word(page, "cat").board->ending->next_label, "Finish");
}

class Marking : public testing::Test {
 protected:
  static std::string homework_called(const char* title) {
    Computer computer("cat - purrs\nOwl - hoots", {{"mode", "homework"}});
    computer.data.lists.front().name = title;
    return page_text(computer.data);
  }

  // Hands in the results of a pupil who wins CAT and gives up OWL. Gives the homework's key.
  std::string hand_in(const char* name, const std::string& homework,
                      std::string (*results)(Page&) = homework_file) {
    Computer own("cat");
    OpenPage pupil(own, homework);
    for (GameView view = play_as(pupil, name); view.board; view = next_game(pupil))
      view.board->clue == "purrs" ? guess_word(pupil, "cat") : give_up(pupil);
    add_to_pile(teacher, "a", results(pupil));
    return commands::hand_in(teacher, "").homework;
  }

  static std::string words_in_maker(Page& page) {
    std::string words;
    for (const ListRow& row : page.maker().list().rows) words += row.word + ": " + row.clue;
    return words;
  }

  static std::string page_with_packs() {
    Computer packs("dog");
    packs.add_list("more", "elk");
    return page_text(packs.data);
  }

  Computer computer{"dog"};
  OpenPage teacher{computer, page_with_packs()};
};

TEST_F(Marking, ShowsTheHomeworkThatCameInAndRemovesIt) {
  hand_in("Ada", homework_called("B"));
  const std::string first = hand_in("Evie", homework_called("A"));
  start_table(teacher, "", "Ada\nEve", TableStep::Kind::pupils);
  use_names(teacher, "");
  const Json view = reply(teacher, "marks", {"", first})["answer"];
  EXPECT_EQ(view["sheet"]["table"]["title"], "A, 2 words");
  EXPECT_EQ(json_text(view["strangers"][0]["nearest"]), R"([{"name":"Eve","label":"Eve"}])");

  EXPECT_EQ(rename(teacher, "Evie", "Eve", true)->warning, "All the work of Evie goes to Eve.");
  EXPECT_EQ(marks(teacher, "", first).strangers.size(), 1);
  join(teacher, "Evie", "Eve", true);
  EXPECT_EQ(marks_file(teacher, "", "term", ",").csv,
            "\uFEFFplayer;A;B;average\r\nAda;;50;50\r\nEve;50;;50\r\n");
  remove_homework(teacher, "", first);
  EXPECT_EQ(marks(teacher, "", first).sheet->table.title, "B, 2 words");
}

TEST_F(Marking, WarnsBeforeTheStorageIsFull) {
  hand_in("Ada", homework_called("A"));
  EXPECT_EQ(keeping(teacher).warning, "");
  computer.browser_storage.capacity = computer.browser_storage.size * 9 / 8;
  EXPECT_THAT(keeping(teacher).warning, HasSubstr("running out"));
}

TEST_F(Marking, MissedWordsHaveTheCluesOfAPupilsFileEvenInARestoredRecord) {
  const std::string homework = hand_in("Ada", homework_called("A"));
  Computer other("dog");
  OpenPage elsewhere(other, page_with_packs());
  add_to_pile(elsewhere, "record", teachers_record(teacher));
  commands::hand_in(elsewhere, "");
  EXPECT_THAT(make_missed_game(elsewhere, "", homework, false), IsEmpty());
  EXPECT_EQ(words_in_maker(elsewhere), "Owl: hoots");
}

TEST_F(Marking, MissedWordsHaveTheCluesOfAHomeworkThatWasMadeHere) {
  start_table(teacher, "", "cat - purrs\nOwl - hoots", TableStep::Kind::words);
  use_words(teacher, true);
  make_missed_game(teacher, "",
                   hand_in("Ada", made_game(teacher, "homework", false), homework_text), false);
  EXPECT_EQ(words_in_maker(teacher), "Owl: hoots");
}

TEST_F(Marking, OtherAnswersGoWithAMissedWord) {
  start_table(teacher, "", "cat - purrs\nOwl/owlet - hoots", TableStep::Kind::words);
  use_words(teacher, true);
  make_missed_game(teacher, "", hand_in("Ada", made_game(teacher, "homework", false)), false);
  EXPECT_EQ(teacher.maker().list().rows.at(0).answers, "owlet");
}

TEST_F(Marking, CluesThatAreNotKnownAreAskedFor) {
  const std::string homework = hand_in("Ada", homework_called("A"), homework_text);
  EXPECT_THAT(make_missed_game(teacher, "", homework, false), ElementsAre("OWL"));
  EXPECT_EQ(words_in_maker(teacher), "");
  EXPECT_EQ(reply(teacher, "take_clues", {"", homework, "a.txt", "hen"})["error"],
            "that list has none of these words");
  take_clues(teacher, "", homework, "a.txt", "cat - purrs\nOwl - hoots");
  make_missed_game(teacher, "", homework, false);
  EXPECT_EQ(words_in_maker(teacher), "Owl: hoots");
}

}  // namespace
}  // namespace hangman::commands
