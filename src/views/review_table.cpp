#include "views/review_table.h"

#include <fmt/format.h>

#include "messages/message.h"
#include "text/utf8.h"
#include "views/coaching.h"

namespace hangman {
namespace {

// The cells are padded so that their parts line up in a terminal.
std::vector<Cell> turn_row(std::size_t number, const Turn& turn, bool has_room_for_words) {
  const std::string word = has_room_for_words ? turn.guess.word : "/word";
  const std::string guess = turn.guess.key != 0 ? utf8(turn.guess.key) : word;
  const std::string best = turn.best != 0 ? utf8(turn.best) : "-";
  return {fmt::format("{:2}", number),
          turn.candidates < 100'000 ? Cell(turn.candidates)
                                    : fmt::format("{}k", turn.candidates / 1000),
          {fmt::format("{:5} {:4}", guess, turn.hit ? tr("hit") : tr("miss")),
           turn.hit ? "hit" : "miss"},
          fmt::format("{:>4}", chance_text(turn.chance)),
          fmt::format("{:2}{:>4}", best, chance_text(turn.best_chance)),
          turn.odds ? chance_text(turn.odds->after) : "-"};
}

}  // namespace

std::string review_heading(const Record& game) {
  const Arguments names = {{"word", game.word}, {"player", game.player}};
  if (game.outcome == Outcome::win)
    return tr_plural(game.misses, "{word}: a win for {player}, with {count} miss.",
                     "{word}: a win for {player}, with {count} misses.", names);
  if (game.outcome == Outcome::loss)
    return tr_plural(game.misses, "{word}: a loss for {player}, with {count} miss.",
                     "{word}: a loss for {player}, with {count} misses.", names);
  return tr_plural(game.misses, "{word}: a draw for {player}, with {count} miss.",
                   "{word}: a draw for {player}, with {count} misses.", names);
}

Table review_table(const Review& review, bool has_room_for_words) {
  Table table{.title = tr("Guesses"),
              .columns = {{"number", "#", TableColumn::Kind::number},
                          {"words", tr("Words"), TableColumn::Kind::number},
                          {"guess", tr("Your guess")},
                          {"chance", tr("Chance"), TableColumn::Kind::remark},
                          {"solver", tr("Solver")},
                          {"odds", tr("Odds"), TableColumn::Kind::number}},
              .notes = review_summary(review)};
  for (const Turn& turn : review.turns)
    table.rows.push_back(turn_row(table.rows.size() + 1, turn, has_room_for_words));
  return table;
}

}  // namespace hangman
