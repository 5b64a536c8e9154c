// What the readers of spreadsheets share.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "lists/collector.h"
#include "lists/formats/file_row.h"

namespace hangman {

using TakeRow = std::function<void(const FileRow&)>;

struct WorkbookSheet {
  std::string_view name;
  bool hidden = false;
  std::function<void(const TakeRow&)> each_row;
};

// Reads the sheet that the options name, or else the first visible one that has words. Any others
// that have words are offered.
void read_workbook(const std::vector<WorkbookSheet>& sheets, Collector& collector);

// A cell that is merged with those beneath it holds its text in each of their rows.
class MergedCells {
 public:
  void merge(std::size_t column, std::string_view text, std::size_t last_line);
  void fill(FileRow& row) const;

 private:
  struct Merged {
    std::string_view text;
    std::size_t last_line = 0;
  };
  std::vector<Merged> columns_;
};

}  // namespace hangman
