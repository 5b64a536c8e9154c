// The history's reports, as tables. The columns that matter most come first, for a screen that
// cuts the others off.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "history/import.h"
#include "history/statistics.h"
#include "play/session.h"
#include "views/table.h"

namespace hangman {

Table statistics_table(const Statistics& totals, std::string_view today);
Table wins_by_misses_table(const Statistics& totals);

enum class ListsBy { title, name };  // The command line's options know a list by its name.
Table history_table(History& history, const GameFilter& filter, std::size_t most,
                    ListsBy lists_by = ListsBy::title);

Table leaderboard_table(History& history, const GameFilter& filter);
Table missed_words_table(History& history, const GameFilter& filter, std::size_t most);

// The statistics, over a chart of the wins whose bars are made of `block`. It fits 40 columns.
Lines statistics_lines(const Statistics& totals, std::string_view today, std::string_view block);

// What follows a daily word: how the player's days have gone, and when the next word comes.
struct DailyView {
  struct Bar {
    std::string mark;  // "2", where the label is "2 misses".
    std::string label;
    int days = 0;
    bool is_this_game = false;
  };

  std::string line;         // The streak, and the time to the next word.
  std::vector<Bar> spread;  // The days won with each number of misses, and last those not won.
};

std::string streak_line(int days);

// These are empty unless a daily word has just ended. The second is for a terminal.
std::optional<DailyView> daily_view(const Session& session);
Lines daily_lines(const Session& session);

// "All lists", and then each list by its key. Those that share a name are numbered.
std::vector<Labelled> list_choices(const std::vector<PlayedList>& lists);
std::string key_of(const PlayedList& list);

// A name as it is shown: the guest's is translated.
std::string shown_name(std::string_view player);

// What came of importing one file.
std::string merged_line(const Merged& merged);

}  // namespace hangman
