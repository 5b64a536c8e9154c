#include "history/results.h"

#include <gmock/gmock.h>

#include "history/export.h"
#include "history/history.h"
#include "support/records.h"
#include "support/teacher.h"

namespace hangman {
namespace {

using testing::HasSubstr;

std::vector<Record> homework_by(const std::string& player) {
  History history;
  history.save(homework_of(player, "SEA LION", true));
  Record other = homework_of(player, "CRÈME", false);
  other.rules = Rules(RuleSet::stanford, 2);
  other.outcome = Outcome::loss;
  other.clues = 1;
  other.started = "2026-12-24T09:30:00Z";
  history.save(other);
  history.save(homework_of(player, "CAT", false));
  return history.games();
}

// As a mail program might: broken at another width, quoted twice, with a space that does not break.
std::string mailed(std::string_view text, std::size_t width) {
  std::string mail = "On Monday, Ada wrote:\r\n> > “Here it is” — thanks!\r\n> > ";
  for (std::size_t i = 0; i < text.size(); ++i) {
    mail += text[i] == '\n' ? "\u00A0" : std::string(1, text[i]);
    if (i % width == 0) mail += "\r\n> > ";
  }
  return mail + "\r\n-- \r\nSent from my phone\r\n";
}

TEST(Results, AreTheSameGamesAsAFileHas) {
  const std::vector<Record> games = homework_by("Zoë");
  History history;
  EXPECT_EQ(import_games(history, results_text(games)).added, 3);
  EXPECT_EQ(history_json(history.games()), history_json(games));
  EXPECT_EQ(import_games(history, history_json(games)).known, 3);
}

TEST(Results, SurviveMailAndAnyNumberAreRead) {
  for (std::size_t width = 1; width < 80; width += 7) {
    const std::string text = mailed(results_text(homework_by("Ada")), width) +
                             mailed(results_text(homework_by("Bob")), width);
    EXPECT_TRUE(holds_games(text));
    const Results results = read_results(text);
    EXPECT_EQ(results.read.size(), 2);
    EXPECT_TRUE(results.refused.empty());
  }
  EXPECT_FALSE(holds_games("hangman\nresults\n1\n"));
}

TEST(Results, OneThatIsCutOrChangedIsNamedAndCostsNoOther) {
  const std::string ada = results_text(homework_by("Ada"));
  const std::string bob = results_text(homework_by("Bob"));
  for (std::size_t at = 30; at < ada.size() - 25; at += 5) {
    std::string changed = ada;
    changed[at] = changed[at] == 'A' ? 'B' : 'A';
    for (const std::string& damaged : {ada.substr(0, at) + "... Read more\n", changed}) {
      const Results results = read_results(damaged + bob);
      EXPECT_EQ(results.read.size(), 1);
      EXPECT_THAT(results.refused.at(0).text(), HasSubstr("results of Ada are cut short"));
    }
  }
}

TEST(Results, OneThatHasLostItsStartIsReported) {
  const std::string whole = results_text(homework_by("Ada"));
  const Results results = read_results(whole.substr(40) + whole + whole.substr(40));
  EXPECT_EQ(results.read.size(), 1);
  EXPECT_EQ(results.refused.size(), 2);
}

TEST(Results, AreReplayed) {
  std::vector<Record> games = homework_by("Ada");
  games[0].outcome = Outcome::win;
  EXPECT_EQ(read_results(results_text(games)).read.at(0).back().outcome, Outcome::draw);
  games[1].guesses.emplace_back("C");
  EXPECT_EQ(read_results(results_text(games)).refused.size(), 1);
}

TEST(Results, AMailWithATextAndAnHtmlPartHoldsOne) {
  const std::string text = results_text(homework_by("Ada"));
  std::string html;
  for (const char c : text)
    html += c == '\n' ? "<br class=3D\"x\">&nbsp;=C2=A0" : std::string(1, c);
  std::string wrapped;
  for (std::size_t at = 0; at < html.size(); ++at) {
    const bool is_in_escape = at > 1 && (html[at - 1] == '=' || html[at - 2] == '=');
    if (at % 75 == 74 && !is_in_escape) wrapped += "=\r\n";
    wrapped += html[at];
  }
  const std::string both_forms = "From: Ada <ada@example.org>\n\n" + text + wrapped;
  for (const std::string& mail : {both_forms, wrapped}) {
    const Results results = read_results(mail);
    EXPECT_EQ(results.read.size(), 1);
    EXPECT_TRUE(results.refused.empty());
  }
}

TEST(Results, OneWhoseLastLineIsLostIsWhole) {
  for (const char* name : {"Al", "Ada", "Adam"})
    for (const char* rest : {"", "END OF HANG", "-- \nSent from my phone, with best wishes\n"}) {
      const std::string text = results_text(homework_by(name));
      const Results results = read_results(text.substr(0, text.size() - 20) + rest);
      EXPECT_EQ(results.read.at(0).size(), 3);
      EXPECT_TRUE(results.refused.empty());
    }
}

}  // namespace
}  // namespace hangman
