// Proposes a reading for a table: a plain first try, which a person can see and change. Where it
// is unsure it says so. Do not add a rule here for a file that one change of the reading mends.
#pragma once

#include <vector>

#include "lists/read_options.h"
#include "lists/reading.h"
#include "text/message.h"

namespace hangman {

// Something that the proposal may have got wrong.
struct Doubt {
  Message cause;  // Empty if the other reading is worth offering, but not worth a warning.
  std::vector<ReadOption> other;  // Options that choose the other reading, if there is one.
  std::size_t line = 0;           // If it is about the role of one row, that row's.

  bool is_about(std::string_view option) const { return !other.empty() && other[0].name == option; }
};

struct Proposal {
  Reading reading;
  std::vector<Doubt> doubts;
};

// The options are taken as given, and the rest is proposed to suit them. Throws an Error if one
// names a sheet, a part or a column that is not there, or does not apply to the file's format.
Proposal propose_reading(const ListFile& file, const ReadOptions& options = {});

// The index of the sheet that the options name, or else of the first visible one that has text.
std::size_t choose_sheet(const ListFile& file, const ReadOptions& options);

// The columns that an option such as "2,Surname,C" names. Throws an Error if one is not there.
std::vector<std::size_t> columns_named(std::string_view names,
                                       const std::vector<std::string_view>& labels);

}  // namespace hangman
