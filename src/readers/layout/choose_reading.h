// Tries the readings of a list's first rows, and takes the cheapest that the options allow.
#pragma once

#include "readers/collector.h"
#include "readers/layout/candidate.h"

namespace hangman {

// Which shapes are to be tried: what the options say, else the unusual ones too if they are
// `likely`.
std::vector<std::size_t> lines_to_try(const ReadOptions& options, bool likely);
bool may_read_every_cell(const ReadOptions& options, bool likely);

// Each shape is a candidate with its facts, its rows, and a reading as far as it says how rows are
// cut and grouped. The collector is told the choice, and of the readings that come close to it.
// Throws an Error if an option names a column that is not there.
Candidate choose_reading(std::vector<Candidate> shapes, Collector& collector);

struct ChosenColumns {
  std::size_t word = 0;
  std::optional<std::size_t> clue;
  std::optional<std::size_t> category;
};

// The same for a format that has labelled columns, and nothing else to choose.
ChosenColumns choose_columns(std::vector<FileColumn> columns, Collector& collector);

}  // namespace hangman
