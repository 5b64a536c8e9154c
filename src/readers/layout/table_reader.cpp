#include "readers/layout/table_reader.h"

#include "algorithms/search.h"
#include "readers/layout/choose_reading.h"

namespace hangman {

void TableReader::add(const FileRow& row) {
  if (row.first_cell().empty()) return;
  if (entries_) return entries_->add(row_ = row);
  first_rows_.push_back(row);
  if (first_rows_.size() == sample_rows) start();
}

void TableReader::finish() {
  if (!entries_ && !first_rows_.empty()) start();
  if (entries_) entries_->finish();
}

void TableReader::start() {
  const ReadOptions& options = collector_.options();
  const bool one_column = all(first_rows_, [](auto& row) { return row.filled_cells() == 1; });
  const bool is_flash_cards = facts_.header == false;
  std::vector<Candidate> shapes;
  for (const std::size_t lines : lines_to_try(options, one_column && !is_flash_cards))
    if (options.column != "all")
      shapes.push_back({{.lines_per_entry = lines}, facts_, first_rows_});
  if (may_read_every_cell(options, !one_column && !is_flash_cards))
    shapes.push_back({{.every_cell = true}, facts_, first_rows_});

  entries_.emplace(choose_reading(std::move(shapes), collector_), collector_);
  for (const FileRow& row : first_rows_) entries_->add(row_ = row);
}

}  // namespace hangman
