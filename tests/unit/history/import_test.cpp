#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "history/export.h"
#include "history/history.h"
#include "support/records.h"
#include "support/teacher.h"
#include "text/message.h"

namespace hangman {
namespace {

using testing::HasSubstr;

// A file of one game, with those fields changed.
std::string file_with(const Json& changes = Json::object()) {
  Json game = parse_json(R"({"id": "x", "player": " Ada ", "started": "2026-12-25T09:30:00Z",
      "rules": "classic", "lives": 7, "list": "english", "language": "en", "word": "book",
      "guesses": ["O", "/word LOOK", "b", "K"], "misses": 1, "hints": 0, "outcome": "win"})");
  game.update(changes);
  return R"({"format": 1, "games": [)" + json_text(game) + "]}";
}

std::string file_with(const char* field, std::string_view value) {
  return file_with(Json::object({{field, parse_json(value)}}));
}

std::vector<Record> read_games(const std::string& file, std::string_view player = {}) {
  History history;
  import_games(history, file, {std::string(player)});
  return history.games();
}

std::string refusal(const std::string& file) {
  try {
    return std::to_string(read_games(file).size());
  } catch (const Error& error) {
    return error.what();
  }
}

Merged merge_game(History& history, const Record& game) {
  return import_games(history, history_json(std::span(&game, 1)));
}

TEST(Import, NeedsOnlyTheDocumentedFields) {
  const Record game = read_games(file_with()).at(0);
  EXPECT_EQ(game.player, "Ada");
  EXPECT_EQ(game.word, "BOOK");
  EXPECT_EQ(game.mode, Mode::normal);
  EXPECT_THAT(game.guesses, testing::ElementsAre("O", "/word LOOK", "B", "K"));
  EXPECT_EQ(read_games(file_with("player", "null"), "Bob").at(0).player, "Bob");
}

TEST(Import, PutsTimesInUtc) {
  for (const char* time : {R"("2027-01-01T00:30:00.250+01:00")", R"("2026-12-31 18:00:00-0530")"})
    EXPECT_EQ(read_games(file_with("started", time)).at(0).started, "2026-12-31T23:30:00Z");
}

TEST(Import, RefusesAGameThatDoesNotFollow) {
  EXPECT_THAT(refusal(file_with("outcome", R"("loss")")),
              HasSubstr("game 1: its guesses make a win, not a loss"));
  EXPECT_THAT(refusal(file_with("misses", "0")), HasSubstr("game 1: its misses come to 1, not 0"));
  EXPECT_THAT(refusal(file_with("lives", "1")), HasSubstr("guess 3 comes after the game was over"));
  EXPECT_THAT(refusal(file_with("guesses", R"(["ab"])")), HasSubstr("guess 1 is neither"));
  EXPECT_THAT(refusal(file_with("word", R"("123")")), HasSubstr("no letters"));
}

TEST(Import, NamesAFaultyField) {
  EXPECT_THAT(refusal(file_with("id", "7")), HasSubstr("\"id\""));
  EXPECT_THAT(refusal(file_with("started", R"("2026-02-30T00:00:00Z")")), HasSubstr("\"started\""));
  EXPECT_THAT(refusal(file_with("hints", "-1")), HasSubstr("\"hints\""));
  EXPECT_THAT(refusal(file_with("rules", R"("mine")")), HasSubstr("classic, stanford"));
  EXPECT_THAT(refusal(R"({"format": 2, "games": []})"), HasSubstr("newer version"));
  EXPECT_THAT(refusal("[]"), HasSubstr("not a history"));
}

TEST(Import, TellsATeacherWhatIsWrongWithoutAParsersWords) {
  const auto reason = [](const std::string& file) {
    History history;
    try {
      return std::to_string(import_games(history, file).added);
    } catch (const Error& error) {
      return error.message().text();
    }
  };
  EXPECT_EQ(reason(file_with().substr(0, 90)), "it is cut short or damaged");
  EXPECT_EQ(reason(file_with("misses", "0")), "a game in it has been changed or damaged");
  EXPECT_EQ(reason(R"({"format": 1, "games": [7]})"), "a game in it has been changed or damaged");
  EXPECT_EQ(reason(R"({"games": [{}], "format": 2})"),
            "it was saved by a newer version of Hangman");
  for (const char* file : {"", "cat\ndog\n", R"({"words": ["cat"]})"})
    EXPECT_THAT(reason(file), HasSubstr("not a history"));
}

TEST(Import, TakesNoTimeThatItCouldNotTakeAgain) {
  const std::vector<Record> games =
      read_games(file_with({{"started", "1970-01-01T00:00:00+01:00"}}));
  EXPECT_EQ(read_games(history_json(games)).at(0).started, "1969-12-31T23:00:00Z");
  for (const char* time :
       {"1000-01-01T00:00:00+01:00", "9999-12-31T23:59:59-01:00", "9999-12-31T23:59:60Z"})
    EXPECT_THAT(refusal(file_with({{"started", time}})), HasSubstr("\"started\""));
}

TEST(Import, TakesAnOldAlphabetsOutcomeOnlyWhereItIsPlausible) {
  const Json old_game = {
      {"language", "hu"}, {"word", "BÉKA"}, {"guesses", {"B", "K", "A"}}, {"misses", 0}};
  const auto with = [&](const Json& changes) {
    Json game = old_game;
    game.update(changes);
    return refusal(file_with(game));
  };
  EXPECT_EQ(read_games(file_with(old_game)).at(0).outcome, Outcome::win);
  EXPECT_THAT(with({{"alphabet_version", 2}}), HasSubstr("make a draw"));
  EXPECT_THAT(with({{"language", "fr"}}), HasSubstr("make a draw"));
  EXPECT_THAT(with({{"word", "BEKA"}}), HasSubstr("make a draw"));
  EXPECT_THAT(with({{"misses", 3}}), HasSubstr("make a draw"));
  EXPECT_THAT(with({{"outcome", "loss"}}), HasSubstr("make a draw"));
  EXPECT_THAT(with({{"guesses", {"B", "KA"}}}), HasSubstr("guess 2"));
}

TEST(Import, AKnownIdChangesNothingUnlessItsGuessesContinue) {
  History history;
  const auto merge = [&](const std::string& letters) {
    Record game = game_of("Ada", letters);
    game.id = "same";
    const Merged merged = merge_game(history, game);
    return std::tuple(merged.added, merged.continued, merged.known);
  };
  EXPECT_EQ(merge("CZ"), std::tuple(1, 0, 0));
  for (const char* letters : {"CZ", "C", "CYAT"}) EXPECT_EQ(merge(letters), std::tuple(0, 0, 1));
  EXPECT_EQ(merge("CZAT"), std::tuple(0, 1, 0));
  EXPECT_EQ(history.game("same")->outcome, Outcome::win);
}

TEST(Import, NeverReopensADecidedGame) {
  History history;
  const Record lost = game_of("Ada", losing);
  history.save(lost);
  Record longer = game_of("Ada", losing);
  longer.id = lost.id;
  longer.rules = Rules(RuleSet::stanford);
  longer.guesses.insert(longer.guesses.end(), {"C", "A", "T"});
  longer.outcome = Outcome::win;
  EXPECT_EQ(merge_game(history, longer).known, 1);
}

TEST(Import, AnEarlierGameTakesItsPlaceInTime) {
  History history;
  history.save(game_of("Ada", winning));
  Record earlier = game_of("Ada", losing);
  earlier.started = "2026-01-01T00:00:00Z";
  merge_game(history, earlier);
  EXPECT_EQ(history.games().back().id, earlier.id);
}

TEST(Export, SurvivesARoundTripInOrder) {
  History history;
  history.save(game_of("Zoë \"Z\"", losing, Mode::daily));
  history.save(game_of("Ada", undecided, Mode::evil));
  const std::string text = history_json(history.games());
  History copy;
  import_games(copy, text);
  EXPECT_EQ(history_json(copy.games()), text);
}

TEST(Export, CsvKeepsFormulasText) {
  for (const std::string start : {"=", "+", "-", "@"}) {
    const Record game = game_of(start + "SUM(1,\"2\")", winning);
    EXPECT_THAT(history_csv(std::span(&game, 1)),
                HasSubstr(",\"'" + start + "SUM(1,\"\"2\"\")\","));
  }
}

}  // namespace
}  // namespace hangman
