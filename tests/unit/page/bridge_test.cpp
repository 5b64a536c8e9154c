// The page's commands, called as its script calls them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "classroom/lms/package.h"
#include "page/bridge/commands.h"
#include "support/apps.h"

namespace hangman {
namespace {

using testing::HasSubstr;
using testing::Not;

class OpenPage {
 public:
  explicit OpenPage(Computer& computer) : OpenPage(computer, page_text(computer.data)) {}
  OpenPage(Computer& computer, std::string_view text, const Json& fields = Json::object())
      : bridge_({computer.browser_storage, own_storage_, computer.environment(),
                 [](std::string_view, const Lines&) { return "false"; }}) {
    ask("open", fields, text);
  }

  // The answer, or else the error.
  Json ask(std::string_view command, const Json& fields = Json::object(),
           std::string_view bytes = {}) {
    const Json reply = parse_json(bridge_.call(command, json_text(fields), bytes));
    return reply.value("answer", reply);
  }

  Json guess(const char* word) { return ask("guess_word", {{"text", word}}); }

 private:
  MemoryKeyValues own_storage_;
  Bridge bridge_;
};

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
  const Json playing = page.ask("guess", {{"text", "c"}});
  EXPECT_EQ(tiles_of(playing), ":hidden ':given C:found :hidden :hidden C:found :hidden ");
  EXPECT_EQ(playing["board"]["spoken"], "");
  EXPECT_EQ(playing["board"]["clue"], "");

  const Json over = page.ask("give_up");
  EXPECT_EQ(tiles_of(over), "O:missed ':given C:found L:missed O:missed C:found K:missed ");
  EXPECT_EQ(over["board"]["spoken"], "o'clock");
  EXPECT_EQ(page.ask("guess", {{"text", "o"}})["message"], "");
}

TEST(Bridge, ADictationHidesTheClueOnlyWhileThereIsAVoice) {
  Computer computer("sun - it shines", {{"dictation", "yes"}});
  OpenPage page(computer);
  Json view = page.ask("look");
  EXPECT_EQ(view["board"]["clue"], "it shines");
  EXPECT_EQ(view["board"]["lacks_voice"], true);

  computer.has_voice = true;
  view = page.ask("clue");
  EXPECT_EQ(view["board"]["spoken"], "sun");
  EXPECT_EQ(view["has_clues"], false);
  EXPECT_THAT(json_text(view), Not(HasSubstr("it shines")));
}

TEST(Bridge, APictureShowsFromTheStartAndTheWordsBesideItWhenAskedFor) {
  Computer computer("perro - 🐶 dog");
  OpenPage page(computer);
  EXPECT_EQ(page.ask("look")["board"]["picture"], "🐶");
  EXPECT_EQ(page.ask("look")["board"]["clue"], "");
  const Json view = page.ask("clue");
  EXPECT_EQ(view["board"]["clue_line"], "Clue: dog");
  EXPECT_EQ(view["message"], "Clue: dog");
}

TEST(Bridge, APupilsPageNeitherShowsNorSavesAnyonesHomework) {
  Computer computer("cat", {{"mode", "homework"}});
  OpenPage homework(computer);
  homework.ask("play_as", {{"name", "Ada"}});
  homework.guess("cat");

  computer.data.choices.clear();
  OpenPage practice(computer);
  EXPECT_EQ(practice.ask("look")["is_for_pupils"], true);
  EXPECT_EQ(practice.ask("player_report")["history"]["rows"].size(), 0);
  EXPECT_THAT(json_text(practice.ask("export", {{"player", "Ada"}})), Not(HasSubstr("CAT")));
}

TEST(Bridge, AfterTheDaysWordItGoesOnToOthers) {
  Computer computer("cat", {{"mode", "daily"}});
  OpenPage page(computer);
  EXPECT_EQ(page.guess("cat")["board"]["ending"]["next_label"], "Play other words");
  EXPECT_EQ(page.ask("next_game")["stage"], "playing");
  EXPECT_EQ(page.guess("cat")["board"]["ending"]["next_label"], "Play again");
}

TEST(Bridge, SaysWhenAnotherTabHasPlayedOnAndKeepsTheStreakTrue) {
  Computer computer("cat");
  OpenPage first(computer);
  first.ask("guess", {{"text", "c"}});
  OpenPage second(computer);
  second.ask("guess", {{"text", "a"}});
  EXPECT_EQ(first.ask("catch_up")["message"], "That game was played on in another tab.");
  first.guess("cat");

  second.ask("catch_up");
  second.guess("cat");
  EXPECT_EQ(first.ask("catch_up")["badges"], Json({"2 wins in a row"}));
}

TEST(Bridge, DamagedDataIsToldAndTwoCanStillPlay) {
  Computer computer("cat");
  const Json view = OpenPage(computer, "{").ask("look");
  EXPECT_THAT(view["trouble"].get<std::string>(), HasSubstr("word list is damaged"));
  EXPECT_EQ(view["stage"], "awaiting_word");
  EXPECT_THAT(OpenPage(computer, "", {{"link", "yes"}}).ask("look")["trouble"].get<std::string>(),
              HasSubstr("This link has been cut short"));
}

TEST(Bridge, APackageWithNoLmsAroundItIsHomeworkThatSaysSo) {
  Computer computer("cat", {{"mode", "homework"}});
  computer.data = for_lms(computer.data);
  OpenPage page(computer);
  EXPECT_EQ(page.ask("has_lms"), false);
  EXPECT_THAT(page.ask("tell_lms")["notice"].get<std::string>(), HasSubstr("does not answer"));
  EXPECT_EQ(page.guess("cat")["board"]["ending"]["next_label"], "Finish");
}

TEST(Bridge, ARefusalIsAnErrorWithItsReason) {
  Computer computer("cat");
  OpenPage page(computer);
  EXPECT_EQ(page.ask("review", {{"id", "x"}})["error"], "that game is no longer in the history");
  EXPECT_EQ(page.ask("choose", {{"mode", "homework"}})["error"], "that cannot be chosen here");
}

// The results of a pupil who wins CAT, and gives up OWL.
Json results_of(const char* name, std::string_view homework) {
  Computer computer("cat");
  OpenPage page(computer, homework);
  Json view = page.ask("play_as", {{"name", name}});
  for (; view["stage"] == "playing"; view = page.ask("next_game"))
    view["board"]["clue"] == "purrs" ? page.guess("cat") : page.ask("give_up");
  return page.ask("own_results");
}

class Marking : public testing::Test {
 protected:
  static std::string homework_called(const char* title) {
    Computer computer("cat - purrs\nOwl - hoots", {{"mode", "homework"}});
    computer.data.lists.front().name = title;
    return page_text(computer.data);
  }

  // Gives the field that chooses the homework that it was for.
  Json hand_in(const char* name, const std::string& homework, const char* as = "file") {
    teacher.ask("hand_in_file", {{"first", "yes"}, {"file", "a"}},
                results_of(name, homework)[as].get<std::string>());
    return {{"homework", teacher.ask("handed_in")["homework"]}};
  }

  static std::string words_in_maker(OpenPage& page) {
    const Json draft = page.ask("draft", {{"most", "9"}});
    std::string words;
    for (const Json& row : draft["rows"])
      words += row["word"].get<std::string>() + ": " + row["clue"].get<std::string>();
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
  const Json first = hand_in("Evie", homework_called("A"));
  teacher.ask("set_class_list", Json::object(), "Ada\nEve");
  const Json sheet = teacher.ask("marks", first)["sheet"];
  EXPECT_EQ(sheet["table"]["title"], "A, 2 words");
  EXPECT_EQ(json_text(sheet["strangers"]), R"([{"player":"Evie","nearest":["Eve"]}])");

  teacher.ask("rename", {{"player", "Evie"}, {"name", "Eve"}});
  const Json term = {{"homework", "term"}, {"decimal_mark", ","}};
  EXPECT_EQ(teacher.ask("marks_csv", term)["csv"],
            "\uFEFFplayer;A;B;average\r\nAda;;50;50\r\nEve;50;;50\r\n");
  teacher.ask("remove_homework", first);
  EXPECT_EQ(teacher.ask("marks", first)["sheet"]["table"]["title"], "B, 2 words");
}

TEST_F(Marking, WarnsBeforeTheStorageIsFull) {
  hand_in("Ada", homework_called("A"));
  EXPECT_EQ(teacher.ask("marks")["warning"], "");
  computer.browser_storage.capacity = computer.browser_storage.size * 9 / 8;
  EXPECT_THAT(teacher.ask("marks")["warning"].get<std::string>(), HasSubstr("running out"));
}

TEST_F(Marking, MissedWordsHaveTheCluesOfAPupilsFileEvenInARestoredRecord) {
  const Json homework = hand_in("Ada", homework_called("A"));
  Computer other("dog");
  OpenPage elsewhere(other, page_with_packs());
  elsewhere.ask("hand_in_file", {{"first", "yes"}}, teacher.ask("export").get<std::string>());
  EXPECT_EQ(elsewhere.ask("make_missed_game", homework), Json::array());
  EXPECT_EQ(words_in_maker(elsewhere), "Owl: hoots");
}

TEST_F(Marking, MissedWordsHaveTheCluesOfAHomeworkThatWasMadeHere) {
  teacher.ask("take_text", Json::object(), "cat - purrs\nOwl - hoots");
  teacher.ask("set_up", {{"field", "mode"}, {"value", "homework"}});
  teacher.ask("make_missed_game", hand_in("Ada", teacher.ask("made_game"), "text"));
  teacher.ask("answer", {{"answer", "replace"}});
  EXPECT_EQ(words_in_maker(teacher), "Owl: hoots");
}

TEST_F(Marking, CluesThatAreNotKnownAreAskedFor) {
  Json fields = hand_in("Ada", homework_called("A"), "text");
  EXPECT_EQ(teacher.ask("make_missed_game", fields), Json({"OWL"}));
  EXPECT_EQ(words_in_maker(teacher), "");
  fields["file"] = "a.txt";
  EXPECT_EQ(teacher.ask("make_missed_game", fields, "hen")["error"],
            "that list has none of these words");
  teacher.ask("make_missed_game", fields, "cat - purrs\nOwl - hoots");
  EXPECT_EQ(words_in_maker(teacher), "Owl: hoots");
}

}  // namespace
}  // namespace hangman
