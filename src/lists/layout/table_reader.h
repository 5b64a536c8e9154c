// Reads a table of any format. Its first rows choose the reading, and the rest stream through.
#pragma once

#include <optional>
#include <vector>

#include "lists/layout/entry_reader.h"

namespace hangman {

class TableReader {
 public:
  explicit TableReader(Collector& collector, TableFacts facts = {})
      : collector_(collector), facts_(std::move(facts)) {}

  // The text of the cells must last until `finish`.
  void add(const FileRow& row);
  void finish();

 private:
  void start();

  Collector& collector_;
  TableFacts facts_;
  std::vector<FileRow> first_rows_;
  std::optional<EntryReader> entries_;
  FileRow row_;  // Reused, so that a row costs no allocation.
};

}  // namespace hangman
