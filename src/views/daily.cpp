#include "views/daily.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hangman {
namespace {

std::vector<DailyView::Bar> spread_of(const Session& session) {
  const std::vector<DailyResult>& dailies = session.totals().dailies;
  int not_won = session.record().rules.lives();  // The place of the last bar.
  for (const DailyResult& it : dailies) not_won = std::max(not_won, it.misses.value_or(0) + 1);

  std::vector<DailyView::Bar> bars(not_won + 1, {"✗", tr("Not won")});
  for (int i = 0; i < not_won; ++i)
    bars[i] = {std::to_string(i), tr_plural(i, "{count} miss", "{count} misses")};
  for (const DailyResult& it : dailies) ++bars[it.misses.value_or(not_won)].days;
  const Record& game = session.record();
  bars[game.outcome == Outcome::win ? game.misses : not_won].is_this_game =
      !session.is_second_try();
  return bars;
}

}  // namespace

std::string streak_line(int days) {
  return tr_plural(days, "{count} day in a row", "{count} days in a row");
}

std::optional<DailyView> daily_view(const Session& session) {
  if (session.record().day.empty() || !session.reveals_word()) return std::nullopt;
  const Environment& clock = session.environment();
  const std::int64_t minutes = (clock.midnight() - clock.now() + 59) / 60;
  const std::string next = session.is_of_past_day()
                               ? tr("Today's word is ready.")
                               : tr("Next word in {hours} h {minutes} min.",
                                    {{"hours", minutes / 60}, {"minutes", minutes % 60}});
  const int streak = session.totals().daily_streak(clock.today());
  return DailyView{fmt::format("{}. {}", streak_line(streak), next), spread_of(session)};
}

Lines daily_lines(const Session& session) {
  const std::optional<DailyView> view = daily_view(session);
  if (!view) return {};
  Lines bars;
  for (const DailyView::Bar& bar : view->spread)
    if (bar.days > 0) bars.push_back(fmt::format("{} ({})", bar.label, bar.days));
  return {view->line, fmt::format("{}: {}", tr("Your days, by misses"), fmt::join(bars, ", "))};
}

}  // namespace hangman
