#include "classroom/marks.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "history/export.h"
#include "history/import.h"
#include "history/memory_store.h"
#include "history/player.h"
#include "history/results.h"
#include "support/records.h"

namespace hangman {
namespace {

using testing::ElementsAre;

std::vector<std::string> rows_of(Store& store, std::string_view list = "week1") {
  std::vector<std::string> rows;
  for (const MarkSheet& sheet : marks(History(store, {.list = std::string(list)})))
    for (const PupilMarks& it : sheet.pupils)
      rows.push_back(fmt::format("{} {}/{} {}%{}", it.player, it.won, it.done, it.mark,
                                 it.shares_name ? " !" : ""));
  return rows;
}

// Someone at a computer of their own.
struct Pupil {
  void plays(const std::string& word, bool won, const std::string& list = "week1.csv") {
    store.save(homework_of(name, word, won, list));
  }
  std::string file() { return history_json(games_of(store, {})); }
  std::string text(const char* list) { return results_text(games_of(store, {.list = list})); }

  std::string name;
  MemoryStore store;
};

TEST(Marks, AreFirstGamesWonOverWordsSet) {
  MemoryStore store;
  store.save(homework_of("bob", "DOG", false));
  store.save(homework_of("bob", "DOG", true));
  store.save(homework_of("bob", "CAT", true));
  for (const char* word : {"EEL", "CAT", "DOG"}) store.save(homework_of("Ada", word, *word != 'C'));
  store.save(game_of("Cy", winning));
  EXPECT_THAT(rows_of(store, ""), ElementsAre("Ada 2/3 67%", "bob 1/2 33%"));

  const MarkSheet sheet = marks(History(store)).at(0);
  EXPECT_THAT(sheet.words, ElementsAre("CAT", "DOG", "EEL"));
  EXPECT_THAT(sheet.pupils[1].outcomes, ElementsAre(Outcome::win, Outcome::draw, std::nullopt));
  EXPECT_EQ(mark_for(1, 8), 13);
}

TEST(Marks, TwoListsOfOneNameAreTwoHomeworks) {
  MemoryStore store;
  store.save(homework_of("Ada", "CAT", true));
  Record other = homework_of("Ada", "CAT", false);
  other.list_id = "def";
  store.save(other);
  EXPECT_THAT(rows_of(store), ElementsAre("Ada 1/1 33%", "Ada 0/1 0%"));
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
  MemoryStore teacher;
};

TEST_F(TwoSams, StayTwoRows) {
  hand_in_both();
  hand_in_next_week();
  for (const char* list : {"week1", "week2"})
    EXPECT_THAT(rows_of(teacher, list), ElementsAre("Sam 1/1 33% !", "Sam (2) 0/1 0% !"));
}

TEST_F(TwoSams, KeepTheNamesThatTheTeacherGives) {
  hand_in_both();
  teacher.rename("Sam", "Sam A");
  teacher.rename("Sam (2)", "Sam B");
  hand_in_next_week();
  EXPECT_THAT(rows_of(teacher, "week2"), ElementsAre("Sam A 1/1 33%", "Sam B 0/1 0%"));
}

TEST_F(TwoSams, StayJoinedEvenOnTheTeachersOtherComputer) {
  hand_in_both();
  teacher.rename("Sam (2)", "Sam");
  hand_in_next_week();
  MemoryStore other;
  import_games(other, history_json(games_of(teacher, {})));
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
  EXPECT_THAT(other.players(), ElementsAre("Sam"));
}

TEST_F(TwoSams, PartWithTheirFirstHomeworkThoughTheirOtherGamesWereMerged) {
  for (Pupil* sam : {&one, &two}) {
    sam->store.save(game_of("Sam", winning));
    import_games(teacher, history_json(games_of(sam->store, {.mode = Mode::normal})));
  }
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
  hand_in_both();
}

TEST_F(TwoSams, AreOneIfTheTeacherNamesThePlayer) {
  import_games(teacher, one.file());
  import_games(teacher, two.file(), "sam");
  EXPECT_THAT(teacher.players(), ElementsAre("Sam"));
}

TEST_F(TwoSams, APupilWhoChangesTheirNameKeepsTheirRow) {
  import_games(teacher, one.file());
  one.store.rename("Sam", one.name = "Samuel");
  one.plays("DOG", true);
  import_games(teacher, one.file());
  EXPECT_THAT(rows_of(teacher), ElementsAre("Sam 2/2 67%"));
}

TEST(Senders, FilesWithoutAnIdGoByNameAndFollowARename) {
  MemoryStore teacher;
  const auto hand_in = [&](const char* word) {
    const Record game = homework_of("sam", word, true);
    import_games(teacher, history_json(std::span(&game, 1)));
  };
  hand_in("CAT");
  hand_in("DOG");
  teacher.rename("sam", "Sam Smith");
  hand_in("EEL");
  EXPECT_THAT(rows_of(teacher), ElementsAre("Sam Smith 3/3 100%"));
}

TEST(Senders, TheLongestNameCanBeNumbered) {
  const std::string name = with_number(std::string(max_name_length, 'a'), 12);
  EXPECT_EQ(player_name(name), name);
  EXPECT_EQ(without_number(name), std::string(max_name_length - 5, 'a'));
  EXPECT_EQ(without_number("Sam (B)"), "Sam (B)");
}

}  // namespace
}  // namespace hangman
