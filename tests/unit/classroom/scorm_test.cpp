#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <utility>

#include "classroom/lms/package.h"
#include "classroom/lms/visit.h"
#include "classroom/marks/hand_in.h"
#include "platform/posix/files.h"
#include "support/apps.h"
#include "text/message.h"
#include "views/sentences.h"

namespace hangman {
namespace {

using testing::HasSubstr;

using Values = std::map<std::string, std::string>;

// What an LMS's server knows of one pupil.
struct Lms {
  Values values = {{"cmi.core.student_id", "7"}, {"cmi.core.student_name", "Lovelace, Ada"}};
  Lines calls;
  std::string refused;  // The name of a function that fails.
  int requests_left = 1'000'000;
};

// The LMS's script in one tab, as Moodle 4.4 has it. It reads the server only when it opens, sends
// only the values that have changed, and counts those as sent even if the request then fails.
struct LmsTab {
  explicit LmsTab(Lms& server) : lms(server), values(server.values) {
    const bool is_over = values["cmi.core.lesson_status"] == "completed";
    values.emplace("cmi.core.lesson_mode", is_over ? "review" : "normal");
    sent = values;
  }

  std::string call(std::string_view function, const Lines& arguments) {
    if (function == "LMSGetLastError") return error;
    lms.calls.emplace_back(function);
    const bool is_refused = function == lms.refused;
    error = is_refused ? "101" : "0";
    if (function == "LMSGetValue") return is_refused ? "" : values[arguments[0]];
    if (function == "LMSSetValue" && !is_refused) values[arguments[0]] = arguments[1];
    if (function == "LMSFinish" && values["cmi.core.lesson_status"].empty())
      values["cmi.core.lesson_status"] = "completed";
    if (function != "LMSCommit" && function != "LMSFinish") return is_refused ? "false" : "true";

    const bool arrives = !is_refused && lms.requests_left-- > 0;
    for (const auto& [element, value] : values)
      if (std::exchange(sent[element], value) != value && arrives) lms.values[element] = value;
    return arrives ? "true" : "false";
  }

  Lms& lms;
  Values values;
  Values sent;
  std::string error;
};

// The homework, opened from the LMS on any computer.
struct Sitting {
  Sitting(Lms& lms, std::string_view words, const char* lives = "26")
      : Sitting(LmsTab(lms), words, lives) {}

  Sitting(LmsTab opened, std::string_view words, const char* lives = "26",
          const char* spell_first = "no")
      : tab(std::move(opened)),
        computer(words, {{"mode", "homework"}, {"lives", lives}, {"spell_first", spell_first}}),
        visit([this](auto name, const Lines& values) { return tab.call(name, values); },
              computer.data.choices, computer.library, environment()) {
    visit.report();
  }

  Environment environment() {
    Environment result = computer.environment();
    result.now = [this] { return seconds; };
    return result;
  }

  void finish_word(bool wins) {
    if (wins) type(app, app.session().game().secret());
    if (!wins) app.give_up();
    app.next_game();
    visit.report();
  }

  void win_words(int count) {
    for (int i = 0; i < count; ++i) finish_word(true);
  }

  const Round& homework() const { return app.session().round().value(); }
  std::string notice() const { return visit.notice().text(); }

  std::int64_t seconds = 0;
  LmsTab tab;
  Computer computer;
  LmsVisit visit;
  App& app = visit.app();
};

constexpr std::string_view animals = "cat\ncow\ncub\nhen";
constexpr std::string_view corrected_animals = "cat\ncow\ncub\nant";

TEST(Scorm, ASpellingTestKeepsEachPassAndMisspellingBetweenVisits) {
  Lms lms;
  const auto open = [&] { return Sitting(LmsTab(lms), "cat - a\ncow - b\nhen - c", "7", "yes"); };
  for (const char* typed : {"", "kat"}) {
    Sitting first = open();
    first.app.guess(typed);
    first.visit.report();
    Sitting second = open();
    EXPECT_FALSE(second.app.session().awaits_spelling());
    second.app.guess_word(second.app.session().game().secret());
    second.visit.report();
  }
  Sitting last = open();
  last.app.guess(last.app.session().game().secret());
  EXPECT_EQ(last.homework().done(), 3);
  EXPECT_EQ(last.homework().mark(), 33);
}

TEST(Scorm, ASpellingTestInPlaceOfTheHomeworkAsksEveryWord) {
  Lms lms;
  Sitting(lms, "cat - a\ncow - b").win_words(1);
  EXPECT_EQ(Sitting(LmsTab(lms), "cat - a\ncow - b", "7", "yes").homework().done(), 0);
}

std::string many_words(std::size_t count) {
  std::string words = "#language: ru\n";
  for (std::size_t i = 0; i < count; ++i)
    words += "слово" + utf8(static_cast<char32_t>(U'а' + i / 32)) +
             utf8(static_cast<char32_t>(U'а' + i % 32)) + '\n';
  return words;
}

TEST(Scorm, GoesOnElsewhereInTheMiddleOfAWordAndSendsTheMarkAtTheEnd) {
  Lms lms;
  Sitting first(lms, "cat\ncow\ncub");
  EXPECT_EQ(first.app.choices().player, "Ada Lovelace");
  EXPECT_EQ(lms.values["cmi.core.lesson_status"], "incomplete");
  first.finish_word(true);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "");
  EXPECT_THAT(first.visit.news_of_mark().text(), HasSubstr("only when you have done every word"));
  type(first.app, "cxz");
  first.visit.report();
  EXPECT_EQ(lms.values["cmi.core.exit"], "suspend");

  Sitting second(lms, "cat\ncow\ncub");
  EXPECT_EQ(mode_line(second.app.session()), "Word 2 of 3.");
  EXPECT_EQ(second.app.session().record().word, first.app.session().record().word);
  EXPECT_EQ(second.app.session().game().lives_left(), 24);
  second.finish_word(false);
  for (const char* miss : {"d", "e", "f", "g", "h"}) {
    second.seconds += 745;
    second.app.guess(miss);
    second.visit.report();
  }
  second.finish_word(true);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "67");
  EXPECT_EQ(lms.values["cmi.core.lesson_status"], "completed");
  EXPECT_EQ(lms.values["cmi.core.exit"], "");
  EXPECT_EQ(lms.values["cmi.core.session_time"], "01:02:05");
  EXPECT_EQ(second.visit.news_of_mark().text(), "Your mark has been sent.");
  EXPECT_EQ(homework_games(second.app).back().player_id,
            homework_games(first.app).back().player_id);

  second.visit.report();
  second.visit.leave();
  EXPECT_EQ(lms.calls.back(), "LMSFinish");
  EXPECT_EQ(std::count(lms.calls.begin(), lms.calls.end(), "LMSFinish"), 1);
  EXPECT_EQ(Sitting(lms, "cat\ncow\ncub").app.stage(), App::Stage::round_over);
}

TEST(Scorm, ARefusedReportIsToldAndTriedAgain) {
  for (const char* function : {"LMSSetValue", "LMSCommit"}) {
    Lms lms;
    Sitting sitting(lms, "cat");
    lms.refused = function;
    sitting.finish_word(true);
    EXPECT_THAT(sitting.notice(), HasSubstr("has not saved your work"));
    EXPECT_EQ(sitting.visit.news_of_mark().text(), "");
    EXPECT_NE(lms.calls.back(), "LMSFinish");
    lms.refused.clear();
    sitting.visit.report();
    EXPECT_EQ(sitting.notice(), "");
    EXPECT_EQ(lms.values["cmi.core.score.raw"], "100");
    EXPECT_EQ(lms.values["cmi.core.lesson_status"], "completed");
    EXPECT_EQ(Sitting(lms, "cat").homework().right(), 1);
  }
}

TEST(Scorm, WhicheverRequestsFailTheScoreAndTheStatusArriveTogether) {
  constexpr int tries = 3;
  for (int plan = 0; plan < 1 << 2 * tries; ++plan) {
    Lms lms;
    Sitting sitting(lms, "cat");
    type(sitting.app, "cat");
    for (int i = 0; i < tries; ++i) {
      lms.requests_left = plan >> 2 * i & 3;
      sitting.visit.report();
      const std::string score = lms.values["cmi.core.score.raw"];
      if (lms.values["cmi.core.lesson_status"] == "completed") {
        EXPECT_NEAR(std::stod(score), 100, 0.000005) << plan;
      } else {
        EXPECT_EQ(score, "") << plan;
      }
    }
    lms.requests_left = 10;
    sitting.visit.report();
    EXPECT_EQ(sitting.notice(), "");
    EXPECT_EQ(lms.values["cmi.core.score.raw"], "100");
    EXPECT_EQ(lms.values["cmi.core.lesson_status"], "completed");
  }
}

TEST(Scorm, APageLeftOpenOrOfflineLeavesAFinishedMarkAlone) {
  for (const bool was_offline : {false, true}) {
    Lms lms;
    Sitting older(lms, animals);
    if (was_offline) lms.refused = "LMSCommit";
    older.finish_word(false);
    lms.refused.clear();
    lms.values.erase("cmi.suspend_data");
    Sitting(lms, animals).win_words(4);
    older.finish_word(false);
    older.visit.leave();
    EXPECT_EQ(lms.values["cmi.core.lesson_status"], "completed");
    EXPECT_EQ(Sitting(lms, animals).notice(), "This attempt is over, and your mark is 100%.");
  }
}

TEST(Scorm, AReloadedFrameSendsWhatTheLastOneCouldNot) {
  Lms lms;
  Sitting first(lms, animals);
  lms.refused = "LMSCommit";
  first.win_words(2);
  lms.refused.clear();
  EXPECT_EQ(Sitting(first.tab, animals).notice(), "");
  EXPECT_EQ(Sitting(lms, animals).homework().right(), 2);
}

TEST(Scorm, APreviewShowsNoWordsAndSendsNothing) {
  Lms lms;
  lms.values["cmi.core.lesson_mode"] = "browse";
  const Values before = lms.values;
  Sitting preview(lms, animals);
  preview.finish_word(false);
  preview.visit.leave();
  EXPECT_TRUE(preview.visit.hides_game());
  EXPECT_THAT(preview.notice(), HasSubstr("preview"));
  EXPECT_EQ(lms.values, before);
}

TEST(Scorm, AReloadedPreviewIsStillAPreview) {
  Lms lms{.refused = "LMSInitialize"};
  lms.values["cmi.core.lesson_mode"] = "browse";
  EXPECT_TRUE(Sitting(lms, animals).visit.hides_game());
}

TEST(Scorm, AFinishedAttemptKeepsItsMarkWhateverTheWordsAreNow) {
  Lms lms;
  Sitting(lms, animals).win_words(4);
  EXPECT_FALSE(Sitting(lms, animals).visit.hides_game());
  for (const char* mode : {"review", "normal"}) {
    lms.values["cmi.core.lesson_mode"] = mode;
    const Values before = lms.values;
    Sitting again(lms, corrected_animals);
    again.finish_word(false);
    again.visit.leave();
    EXPECT_TRUE(again.visit.hides_game());
    EXPECT_EQ(again.notice(), "This attempt is over, and your mark is 100%.");
    EXPECT_EQ(lms.values, before);
  }
}

TEST(Scorm, AnUnfinishedAttemptKeepsTheWordsThatAreStillSet) {
  Lms lms;
  Sitting first(lms, animals);
  for (int i = 0; i < 3; ++i) first.finish_word(i > 0);
  first.app.guess("z");
  first.visit.report();

  const Sitting second(lms, "ant\ncat\ncow\ncub\nhen");
  EXPECT_EQ(second.homework().done(), 3);
  EXPECT_EQ(second.homework().right(), 2);
  EXPECT_EQ(second.app.session().record().word, first.app.session().record().word);
  EXPECT_EQ(second.app.session().record().guesses, Lines{"Z"});
}

TEST(Scorm, OtherWordsNeverLowerAMarkThatThePlatformHas) {
  Lms lms;
  Sitting(lms, animals).win_words(2);
  lms.values["cmi.core.score.raw"] = "50";
  Sitting second(lms, "ant\nbat\nelk\nfox");
  second.finish_word(false);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "50");
  EXPECT_EQ(second.notice(), "Your earlier mark of 50% stands, unless you do better.");
  second.win_words(3);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "75");
  EXPECT_EQ(second.notice(), "");
}

TEST(Scorm, AWordStaysWonUnderStricterRules) {
  Lms lms;
  Sitting first(lms, animals);
  type(first.app, "xyz");
  first.finish_word(true);
  EXPECT_EQ(Sitting(lms, animals, "2").homework().right(), 1);
}

TEST(Scorm, AVisitThatMayBeOutOfDateSendsNothing) {
  for (const bool is_told : {true, false}) {
    Lms lms;
    Sitting older(lms, animals);
    Sitting(lms, animals).win_words(4);
    const Values finished = lms.values;
    if (is_told) older.visit.note_out_of_date();
    if (!is_told) older.seconds = LmsVisit::longest_pause + 1;
    older.finish_word(false);
    older.visit.leave();
    EXPECT_TRUE(older.visit.hides_game());
    EXPECT_THAT(older.notice(), HasSubstr("may be out of date"));
    EXPECT_EQ(lms.values, finished);
  }
}

TEST(Scorm, UnsavedWorkGoesOutOfDateTooButStaysInView) {
  Lms lms;
  Sitting offline(lms, animals);
  lms.refused = "LMSCommit";
  offline.win_words(4);
  offline.seconds = LmsVisit::longest_pause;
  offline.visit.report();  // Trying again is no sign that the pupil is still here.
  lms.refused.clear();
  const Values before = lms.values;
  ++offline.seconds;
  offline.visit.report();
  EXPECT_EQ(lms.values, before);
  EXPECT_FALSE(offline.visit.hides_game());
  EXPECT_THAT(offline.notice(), HasSubstr("can no longer try"));
}

TEST(Scorm, ANameIsReadInTheStandardsFormOrMoodles) {
  for (const auto& [written, name] : Values{{"Martin King", "Martin King"},
                                            {"King, Martin L.", "Martin L. King"},
                                            {"Martin King, Jr.", "Martin King, Jr."},
                                            {"King, Jr., Martin", "Martin King, Jr."},
                                            {"King, Martin, III", "Martin King, III"},
                                            {" , ", "7"}}) {
    Lms lms;
    lms.values["cmi.core.student_name"] = written;
    EXPECT_EQ(Sitting(lms, "cat").app.choices().player, name);
  }
}

TEST(Scorm, ProgressFromRelease11GoesOnWhole) {
  Lms lms;
  lms.values["cmi.suspend_data"] = read_file(FIXTURES "/release-1.1/suspend-data.txt");
  Sitting sitting(lms, read_file(FIXTURES "/release-1.1/week3.tsv"), "7");
  Lines games;
  for (const Record& game : homework_games(sitting.app))
    games.push_back(fmt::format("{} {}", game.word, fmt::join(game.guesses, "")));
  EXPECT_THAT(games, testing::UnorderedElementsAre("ATE BCDFGHJ", "EAT TEA"));
  EXPECT_EQ(sitting.app.session().record().word, "TEA");
  EXPECT_EQ(sitting.app.session().record().guesses, (Lines{"T", "Z"}));
  EXPECT_EQ(sitting.homework().mark(), 33);
}

TEST(Scorm, ProgressThatCannotBeReadIsNotOverwritten) {
  Lms lms;
  Sitting(lms, "cat\ncow\ncub").finish_word(true);
  const auto kept = lms.values;
  for (const char* function : {"LMSInitialize", "LMSGetValue"}) {
    lms.refused = function;
    EXPECT_THROW(Sitting(lms, "cat\ncow\ncub"), Error);
  }
  EXPECT_EQ(lms.values, kept);
}

TEST(Scorm, TheLongestHomeworkFitsAndALongGameInHandIsSpent) {
  const std::string words = many_words(max_lms_words);
  Lms lms;
  Sitting first(lms, words);
  for (int word = 0; word < 200; ++word) {
    first.app.guess_word(first.app.session().game().secret());
    if (word % 2 == 0) first.app.next_game();
    if (word % 2 == 0) first.app.give_up();
    first.app.next_game();
  }
  first.app.guess("ж");
  first.visit.report();
  EXPECT_LE(lms.values["cmi.suspend_data"].size(), 4096);
  const Sitting second(lms, words);
  EXPECT_EQ(second.app.session().round()->right(), 200);
  EXPECT_EQ(second.app.session().record().guesses, Lines{"Ж"});

  std::string wrong;
  for (int i = 0; i < 35; ++i) wrong += "ю";
  for (int i = 0; i < 24; ++i) first.app.guess_word(wrong += "я");
  first.visit.report();
  EXPECT_LE(lms.values["cmi.suspend_data"].size(), 4096);
  EXPECT_EQ(Sitting(lms, words).app.session().round()->done(), 301);
}

TEST(Scorm, APackageIsForHomeworkThatAnLmsCanKeep) {
  EXPECT_THROW(for_lms(Computer("cat").data), UsageError);
  const std::string words = many_words(max_lms_words + 1);
  EXPECT_THROW(for_lms(Computer(words, {{"mode", "homework"}}).data), UsageError);
  PageData data = for_lms(Computer(words, {{"mode", "homework"}, {"games", "20"}}).data);
  EXPECT_TRUE(read_page_text(page_text(data)).is_for_lms);
  data.title = "Q&A <3";
  EXPECT_THAT(package_files(data, "").front().content, HasSubstr("<title>Q&#38;A &#60;3</title>"));
}

}  // namespace
}  // namespace hangman
