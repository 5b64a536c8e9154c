// Tries the readings of a list's first rows, and takes the cheapest that the options allow.
#pragma once

#include "lists/collector.h"
#include "lists/layout/candidate.h"

namespace hangman {

// What the rows that a separator makes could be.
struct Likely {
  bool entries = true;  // Each row is an entry.
  bool cards = false;   // An entry takes several rows.
  bool words = false;   // Each cell is a word.
};

// The readings that the options ask for, or else those that are likely.
std::vector<Reading> shapes_to_try(const std::string& separator, Likely likely,
                                   const ReadOptions& options);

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
