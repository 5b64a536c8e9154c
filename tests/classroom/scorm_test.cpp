#include "classroom/scorm.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "classroom/hand_in.h"
#include "classroom/suspend_data.h"
#include "messages/error.h"
#include "support/apps.h"
#include "views/sentences.h"

namespace hangman {
namespace {

using testing::HasSubstr;

// What a learning platform knows of one pupil.
struct Lms {
  std::string call(std::string_view function, const Lines& arguments) {
    if (function == "LMSGetLastError") return error;
    calls.emplace_back(function);
    error = function == refused ? "101" : "0";
    if (function == "LMSGetValue") return function == refused ? "" : values[arguments[0]];
    if (function == refused) return "false";
    if (function == "LMSSetValue") values[arguments[0]] = arguments[1];
    return "true";
  }

  std::map<std::string, std::string> values = {{"cmi.core.student_id", "7"},
                                               {"cmi.core.student_name", "Lovelace, Ada"}};
  Lines calls;
  std::string refused;
  std::string error;
};

// The homework, opened from the LMS on any computer.
struct Sitting {
  Sitting(Lms& lms, std::string_view words)
      : computer(words, {{"mode", "homework"}, {"lives", "26"}}),
        visit([&](auto name, const Lines& values) { return lms.call(name, values); },
              [this] { return seconds; }),
        app({visit.pupil(), computer.data.choices}, computer.library, visit.store(),
            computer.environment(), &visit.store()) {
    visit.begin(app);
  }

  void finish_word(bool wins) {
    if (wins) type(app, app.session().game().secret());
    if (!wins) app.give_up();
    app.next_game();
    visit.report(app);
  }

  std::int64_t seconds = 0;
  Computer computer;
  LmsVisit visit;
  App app;
};

std::string many_words(std::size_t count) {
  std::string words = "#language: ru\n";
  for (std::size_t i = 0; i < count; ++i)
    words += "слово" + utf8(static_cast<char32_t>(U'а' + i / 32)) +
             utf8(static_cast<char32_t>(U'а' + i % 32)) + '\n';
  return words;
}

TEST(Scorm, ReportsEachWordAndGoesOnElsewhereInTheMiddleOfOne) {
  Lms lms;
  Sitting first(lms, "cat\ncow\ncub");
  EXPECT_EQ(first.app.choices().player, "Ada Lovelace");
  EXPECT_EQ(lms.values["cmi.core.lesson_status"], "incomplete");
  first.finish_word(true);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "33");
  type(first.app, "cxz");
  first.visit.report(first.app);
  EXPECT_EQ(lms.values["cmi.core.exit"], "suspend");

  Sitting second(lms, "cat\ncow\ncub");
  EXPECT_EQ(mode_line(second.app.session()), "Word 2 of 3.");
  EXPECT_EQ(second.app.session().record().word, first.app.session().record().word);
  EXPECT_EQ(second.app.session().game().lives_left(), 24);
  second.finish_word(false);
  second.seconds = 3725;
  second.finish_word(true);
  EXPECT_EQ(lms.values["cmi.core.score.raw"], "67");
  EXPECT_EQ(lms.values["cmi.core.lesson_status"], "completed");
  EXPECT_EQ(lms.values["cmi.core.exit"], "");
  EXPECT_EQ(lms.values["cmi.core.session_time"], "01:02:05");
  EXPECT_EQ(homework_games(second.app).back().player_id,
            homework_games(first.app).back().player_id);

  second.visit.report(second.app);
  second.visit.finish();
  EXPECT_EQ(lms.calls.back(), "LMSFinish");
  EXPECT_EQ(std::count(lms.calls.begin(), lms.calls.end(), "LMSFinish"), 1);
  EXPECT_EQ(Sitting(lms, "cat\ncow\ncub").app.stage(), App::Stage::homework_done);
  EXPECT_EQ(mode_line(Sitting(lms, "cat\ncow\ncup").app.session()), "Word 1 of 3.");
}

TEST(Scorm, ARefusedReportIsToldAndTriedAgain) {
  for (const char* function : {"LMSSetValue", "LMSCommit"}) {
    Lms lms;
    Sitting sitting(lms, "cat");
    lms.refused = function;
    sitting.finish_word(true);
    EXPECT_THAT(sitting.visit.trouble().text(), HasSubstr("has not saved your work"));
    EXPECT_NE(lms.calls.back(), "LMSFinish");
    lms.refused.clear();
    sitting.visit.report(sitting.app);
    EXPECT_TRUE(sitting.visit.trouble().empty());
    EXPECT_EQ(lms.values["cmi.core.score.raw"], "100");
  }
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
  first.visit.report(first.app);
  EXPECT_LE(lms.values["cmi.suspend_data"].size(), 4096);
  const Sitting second(lms, words);
  EXPECT_EQ(second.app.session().homework()->won(), 200);
  EXPECT_EQ(second.app.session().record().guesses, Lines{"Ж"});

  std::string wrong;
  for (int i = 0; i < 35; ++i) wrong += "ю";
  for (int i = 0; i < 24; ++i) first.app.guess_word(wrong += "я");
  first.visit.report(first.app);
  EXPECT_LE(lms.values["cmi.suspend_data"].size(), 4096);
  EXPECT_EQ(Sitting(lms, words).app.session().homework()->done(), 301);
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
