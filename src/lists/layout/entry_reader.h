// Makes entries of a list's rows by the reading that was chosen, and reports the rest of the rows.
#pragma once

#include "lists/collector.h"
#include "lists/layout/candidate.h"

namespace hangman {

class EntryReader {
 public:
  EntryReader(Candidate chosen, Collector& collector);

  // Takes each row that is not empty, from the very first, and may change it.
  void add(FileRow& row);
  void finish();

 private:
  void read_titles();
  void read_row(const FileRow& row, Looks looks);
  void read_heading(const FileRow& row, Looks looks);
  void read_every_cell(const FileRow& row);
  void mend(const FileRow& row, Entry& entry);
  void part_scripts(Entry& entry);

  Candidate chosen_;
  Collector& collector_;
  EntryRows rows_;
  std::string_view section_;
};

}  // namespace hangman
