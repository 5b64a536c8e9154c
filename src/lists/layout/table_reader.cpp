#include "lists/layout/table_reader.h"

#include "lists/layout/choose_reading.h"
#include "text/search.h"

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
  const bool one_column = all(first_rows_, [](auto& row) { return row.filled_cells() == 1; });
  Likely likely{.cards = one_column, .words = !one_column};
  if (facts_.header == false) likely = {};  // They are flash cards, one to a row.
  std::vector<Candidate> shapes;
  for (const Reading& reading : shapes_to_try("", likely, collector_.options()))
    shapes.push_back({reading, facts_, first_rows_});
  entries_.emplace(choose_reading(std::move(shapes), collector_), collector_);
  for (const FileRow& row : first_rows_) entries_->add(row_ = row);
}

}  // namespace hangman
