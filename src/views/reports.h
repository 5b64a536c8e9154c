// The history's reports, as tables. The columns that matter most come first, for a screen that
// cuts the others off.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "history/import.h"
#include "history/statistics.h"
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

// "All lists", and then each list by its key. Those that share a name are numbered.
std::vector<Labelled> list_choices(const std::vector<PlayedList>& lists);
std::string key_of(const PlayedList& list);

// A name as it is shown: the guest's is translated.
std::string shown_name(std::string_view player);

// What came of importing one file.
std::string merged_line(const Merged& merged);

}  // namespace hangman
