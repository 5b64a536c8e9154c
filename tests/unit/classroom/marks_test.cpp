#include <fmt/format.h>
#include <gmock/gmock.h>

#include "classroom/marks/marks.h"
#include "history/export.h"
#include "history/history.h"
#include "history/player.h"
#include "history/results.h"
#include "support/records.h"
#include "support/teacher.h"

namespace hangman {
namespace {

using testing::ElementsAre;

std::vector<std::string> rows_of(History& history, std::string_view list = "week1") {
  std::vector<std::string> rows;
  for (const MarkSheet& sheet : sheets_in(history, {.list = std::string(list)}))
    for (const PupilMarks& it : sheet.pupils)
      if (it.mark) rows.push_back(fmt::format("{} {}/{} {}%", it.name, it.won, it.done, *it.mark));
  return rows;
}

// Someone at a computer of their own.
struct Pupil {
  void plays(const std::string& word, bool won, const std::string& list = "week1.csv") {
    history.save(homework_of(name, word, won, list));
  }
  std::string file() { return history_json(history.games()); }
  std::string text(const char* list) { return results_text(history.games({.list = list})); }

  std::string name;
  History history;
};

TEST(Marks, AreFirstGamesWonOverWordsSet) {
  History history;
  history.save(homework_of("bob", "DOG", false));
  history.save(homework_of("bob", "DOG", true));
  history.save(homework_of("bob", "CAT", true));
  for (const char* word : {"EEL", "CAT", "DOG"})
    history.save(homework_of("Ada", word, *word != 'C'));
  history.save(game_of("Cy", winning));
  EXPECT_THAT(rows_of(history, ""), ElementsAre("Ada 2/3 67%", "bob 1/2 33%"));

  const MarkSheet sheet = sheets_in(history).at(0);
  EXPECT_THAT(sheet.words, ElementsAre("CAT", "DOG", "EEL"));
  const auto ended = [](Outcome it) {
    return testing::Optional(testing::Field(&FirstTry::outcome, it));
  };
  EXPECT_THAT(sheet.pupils[1].tries,
              ElementsAre(ended(Outcome::win), ended(Outcome::draw), testing::Eq(std::nullopt)));
  EXPECT_EQ(mark_for(1, 8), 13);
}

TEST(Marks, TwoListsOfOneNameAreTwoHomeworks) {
  History history;
  history.save(homework_of("Ada", "CAT", true));
  Record other = homework_of("Ada", "CAT", false);
  other.list_id = "def";
  history.save(other);
  EXPECT_THAT(rows_of(history), ElementsAre("Ada 1/1 33%", "Ada 0/1 0%"));
}

class TwoSams : public testing::Test {
 protected:
  void SetUp() override {
    one.plays("CAT", true);
    two.plays("CAT", false);
  }

  void hand_in_both() {
    EXPECT_TRUE(import_games(teacher, one.file()).notices.empty());
    EXPECT_EQ(import_games(teacher, two.file()).notices.at(0).text(),
              "Another pupil is called Sam, so this one is Sam (2).");
  }

  // With nothing of the first week in them, and in the other order.
  void hand_in_next_week() {
    one.plays("DOG", true, "week2");
    two.plays("DOG", false, "week2");
    EXPECT_TRUE(import_games(teacher, two.text("week2") + one.text("week2")).notices.empty());
  }

  Pupil one{"Sam"};
  Pupil two{"Sam"};
  History teacher;
};

TEST_F(TwoSams, StayTwoRows) {
  hand_in_both();
  hand_in_next_week();
  for (const char* list : {"week1", "week2"})
    EXPECT_THAT(rows_of(teacher, list), ElementsAre("Sam 1/1 33%", "Sam (2) 0/1 0%"));
}

TEST_F(TwoSams, KeepTheNamesThatTheTeacherGives) {
  hand_in_both();
  rename_player(teacher, "Sam", "Sam A");
  rename_player(teacher, "Sam (2)", "Sam B");
  hand_in_next_week();
  EXPECT_THAT(rows_of(teacher, "week2"), ElementsAre("Sam A 1/1 33%", "Sam B 0/1 0%"));
}

TEST_F(TwoSams, AreNotTakenForOneInDifferentWeeksIfTheClassListHasBoth) {
  import_games(teacher, one.file());
  keep_class_list(teacher, {"Sam Jones", "Sam Patel"});
  rename_player(teacher, "Sam", "Sam Jones");
  two.plays("DOG", false, "week2");
  EXPECT_EQ(import_games(teacher, two.text("week2")).notices.size(), 1);
  EXPECT_THAT(rows_of(teacher, "week2"), ElementsAre("Sam 0/1 0%"));
}

TEST_F(TwoSams, StayJoinedEvenOnTheTeachersOtherComputer) {
  hand_in_both();
  rename_player(teacher, "Sam (2)", "Sam");
  for (Pupil* sam : {&one, &two}) import_games(teacher, sam->file());
  History other;
  import_games(other, history_json(teacher.games()));
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
  EXPECT_THAT(other.players(), ElementsAre("Sam"));
}

TEST_F(TwoSams, PartWithTheirFirstHomeworkThoughTheirOtherGamesWereMerged) {
  for (Pupil* sam : {&one, &two}) {
    sam->history.save(game_of("Sam", winning));
    import_games(teacher, history_json(sam->history.games({.mode = Mode::normal})));
  }
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
  hand_in_both();
}

TEST_F(TwoSams, AreOneIfTheTeacherNamesThePlayer) {
  import_games(teacher, one.file());
  import_games(teacher, two.file(), {"sam"});
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
}

TEST_F(TwoSams, APupilWhoChangesTheirNameKeepsTheirRow) {
  import_games(teacher, one.file());
  one.history.rename("Sam", one.name = "Samuel");
  one.plays("DOG", true);
  import_games(teacher, one.file());
  EXPECT_THAT(rows_of(teacher), ElementsAre("Sam 2/2 67%"));
}

TEST(Senders, FilesWithoutAnIdGoByNameAndFollowARename) {
  History teacher;
  const auto hand_in = [&](const char* word) {
    const Record game = homework_of("sam", word, true);
    import_games(teacher, history_json(std::span(&game, 1)));
  };
  hand_in("CAT");
  hand_in("DOG");
  rename_player(teacher, "sam", "Sam Smith");
  hand_in("EEL");
  EXPECT_THAT(rows_of(teacher), ElementsAre("Sam Smith 3/3 100%"));
}

TEST(Senders, TheLongestNameCanBeNumbered) {
  const std::string name = with_number(std::string(max_name_length, 'a'), 12);
  EXPECT_EQ(player_name(name), name);
  EXPECT_EQ(without_number(name), std::string(max_name_length - 5, 'a'));
  EXPECT_EQ(without_number("Sam (B)"), "Sam (B)");
}

// The teacher's history, to which pupils hand in from one device or another.
class HandedInFromDevices : public testing::Test {
 protected:
  static std::string work(Pupil& pupil, const char* list, bool won = true) {
    pupil.plays("CAT", won, list);
    return pupil.text(list);
  }

  static std::string work_on_new_device(const char* name, const char* list, bool won = true) {
    Pupil pupil{name};
    return work(pupil, list, won);
  }

  std::vector<std::string> hand_in(const std::string& text, std::string_view file = {}) {
    std::vector<std::string> notices;
    for (const Message& it : import_games(history, text, {}, file).notices)
      notices.push_back(it.text());
    return notices;
  }

  std::string separate(const char* list) {
    const std::string sender = history.games({.list = list}).front().sender;
    std::string name;
    correct(history, [&](WhoIsWho& who) { name = who.separate(sender); });
    return name;
  }

  History history;
  Pupil one{"Sam"};
  Pupil two{"Sam"};
};

TEST_F(HandedInFromDevices, OneNameIsOnePupilOnAnyDevice) {
  for (const char* list : {"week1", "week2", "week3"})
    EXPECT_THAT(hand_in(work_on_new_device(list[4] == '1' ? "Eve" : "eve", list)), ElementsAre());
  EXPECT_THAT(rows_of(history, ""), testing::Each("Eve 1/1 33%"));
}

TEST_F(HandedInFromDevices, TwoWhoDidOneHomeworkArePartedAndTheirFilesAreNamed) {
  hand_in(work(one, "week1"));
  hand_in(work(two, "week2", false));
  hand_in(work(one, "week3"), "a.txt");
  EXPECT_THAT(hand_in(work(two, "week3", false), "b.txt"),
              ElementsAre("Another pupil is called Sam, so this one is Sam (2).",
                          "Sam began at 2026-12-25 09:30 UTC, and sent a.txt.",
                          "Sam (2) began at 2026-12-25 09:30 UTC, and sent b.txt."));
  EXPECT_THAT(rows_of(history, "week2"), ElementsAre("Sam 0/1 0%"));
}

TEST_F(HandedInFromDevices, ANewDeviceOfASharedNameIsNotGuessedAt) {
  hand_in(work(one, "week1") + work(two, "week1"));
  EXPECT_THAT(hand_in(work_on_new_device("Sam", "week2")),
              ElementsAre(testing::HasSubstr("is under Sam (3)")));
}

TEST_F(HandedInFromDevices, ARenameHoldsForANewDeviceButDoesNotJoinASecondPupil) {
  hand_in(work(one, "week1"));
  rename_player(history, "Sam", "Sam Low");
  hand_in(work(two, "week2", false));
  EXPECT_THAT(history.players(), ElementsAre("Sam Low"));
  hand_in(work(one, "week2"));
  EXPECT_THAT(rows_of(history, "week2"), ElementsAre("Sam 1/1 33%", "Sam Low 0/1 0%"));
}

TEST_F(HandedInFromDevices, AJoinLastsAndIsUndoneWithAllThatItBrought) {
  hand_in(work_on_new_device("Eve", "week1") + work_on_new_device("Evie", "week2"));
  rename_player(history, "Evie", "Eve");
  hand_in(work_on_new_device("Evie", "week3", false) + work_on_new_device("Eve", "week4"));
  EXPECT_THAT(history.players(), ElementsAre("Eve"));
  EXPECT_EQ(separate("week2"), "Evie");
  EXPECT_THAT(rows_of(history, ""),
              ElementsAre("Eve 1/1 33%", "Evie 1/1 33%", "Evie 0/1 0%", "Eve 1/1 33%"));
}

TEST_F(HandedInFromDevices, JoiningASlipToOneSamDoesNotJoinTheOther) {
  hand_in(work(one, "week1") + work(two, "week2") + work_on_new_device("Sma", "week4"));
  rename_player(history, "Sma", "Sam");
  hand_in(work(one, "week3", false) + work(two, "week3"));
  EXPECT_THAT(rows_of(history, "week3"), ElementsAre("Sam 0/1 0%", "Sam (2) 1/1 33%"));
}

TEST_F(HandedInFromDevices, ThePlayerGivenForAFileHoldsForTheNext) {
  one.plays("CAT", true);
  import_games(history, one.file(), {"Sam Low"});
  hand_in(work(one, "week2"));
  EXPECT_THAT(history.players(), ElementsAre("Sam Low"));
}

TEST_F(HandedInFromDevices, AJoinOfGamesPlayedHereIsUndoneToo) {
  history.save(homework_of("Ada", "CAT", true, "week1"));
  history.save(homework_of("Adda", "CAT", false, "week2"));
  rename_player(history, "Adda", "Ada");
  EXPECT_EQ(separate("week2"), "Adda");
  EXPECT_THAT(rows_of(history, ""), ElementsAre("Ada 1/1 33%", "Adda 0/1 0%"));
}

TEST_F(HandedInFromDevices, TwoWhomOnlyTheirNameJoinedCanBeSeparated) {
  hand_in(work(one, "week1") + work(two, "week2"));
  EXPECT_EQ(separate("week2"), "Sam (2)");
  hand_in(work(two, "week3"));
  EXPECT_THAT(rows_of(history, "week3"), ElementsAre("Sam (2) 1/1 33%"));
}

TEST_F(HandedInFromDevices, ARecordKeepsRenamesJoinsAndTheClassListEvenWithoutTheirGames) {
  Pupil eve{"Evie"};
  Pupil eves_tablet{"Eve"};
  hand_in(work(one, "week1") + work(two, "week1") + work(eve, "week1") +
          work(eves_tablet, "week1"));
  rename_player(history, "Sam (2)", "Sam B");
  rename_player(history, "Evie", "Eve");
  keep_class_list(history, {"Eve", "Sam", "Sam B"});
  const std::string with_games = record_json(history);
  remove_homework(history, history.homeworks().at(0));
  EXPECT_THAT(history.players(), ElementsAre());

  const std::string next_week = work(two, "week2", false) + work(one, "week2") + work(eve, "week2");
  for (const std::string& record : {with_games, record_json(history)})
    for (const bool is_restored_first : {true, false}) {
      History elsewhere;
      if (!is_restored_first) import_games(elsewhere, one.text("week1") + eve.text("week1"));
      import_games(elsewhere, record);
      EXPECT_TRUE(import_games(elsewhere, next_week).notices.empty());
      EXPECT_THAT(rows_of(elsewhere, "week2"),
                  ElementsAre("Eve 1/1 33%", "Sam 1/1 33%", "Sam B 0/1 0%"));
      EXPECT_EQ(class_list_in(elsewhere), class_list_in(history));
    }
}

TEST_F(HandedInFromDevices, AnOldRecordUndoesNothingThatWasSettledSince) {
  hand_in(work(one, "week1"));
  keep_class_list(history, {"Sam"});
  const std::string record = record_json(history);
  rename_player(history, "Sam", "Sam Low");
  keep_class_list(history, {"Sam Low"});
  EXPECT_THAT(hand_in(record), ElementsAre(testing::HasSubstr("another class list")));
  EXPECT_THAT(history.players(), ElementsAre("Sam Low"));
  EXPECT_THAT(class_list_in(history), ElementsAre("Sam Low"));
}

TEST_F(HandedInFromDevices, ARecordOfVersion11KeepsTwoSamsApart) {
  hand_in(work(one, "week1") + work(two, "week1"));
  History elsewhere;
  import_games(elsewhere, history_json(history.games()));
  import_games(elsewhere, work(two, "week2"));
  EXPECT_THAT(rows_of(elsewhere, "week2"), ElementsAre("Sam (2) 1/1 33%"));
}

TEST_F(HandedInFromDevices, WhatVersion11SettledInItsGamesHolds) {
  one.plays("CAT", true, "week1");
  Record stored = one.history.games().at(0);
  stored.sender = sender_of(stored).key;
  stored.player = "Sam Low";
  history.save(stored);
  hand_in(work(one, "week2"));
  EXPECT_THAT(history.players(), ElementsAre("Sam Low"));
}

TEST_F(HandedInFromDevices, AForgottenPupilLeavesNoNameBehind) {
  hand_in(work(one, "week1"));
  forget_player(history, "Sam");
  EXPECT_THAT(record_json(history), testing::Not(testing::HasSubstr("Sam")));
}

}  // namespace
}  // namespace hangman
