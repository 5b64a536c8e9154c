// Tells the rows that are entries from the headings and remarks among them, and mends the entries.
#pragma once

#include <span>
#include <utility>

#include "lists/formats/file_row.h"
#include "lists/layout/reading.h"

namespace hangman {

// How most rows look, so that a heading can stand out from them. The doubles are shares of the
// rows.
struct RowStyle {
  double with_clues = 0;
  double capitalised = 0;
  double marked = 0;
  double numbered = 0;   // As "12 otter" is.
  double after_gap = 0;  // Of a blank line or more.
  double other_script = 0;
  double loose = 0;   // Of those with clues, a space follows the separator, as when a person types.
  double ragged = 0;  // They have another number of cells than is usual.
  std::size_t width = 1;          // Without the commas that a person typed in a clue.
  bool one_capital = false;       // Just one row, of several, starts with a capital.
  bool has_sections = false;      // Several lone, capitalised rows each start a block of entries.
  bool words_have_clues = false;  // Many rows are a word or two with a clue, and few a sentence.
  bool plays_every_row = false;   // An option says that no row is to be dropped for its looks.
  std::string_view remark_label;  // "Example", if many entries have "Example: ..." under them.

  bool has_clues() const { return with_clues >= 0.6; }
  bool is_double_spaced() const { return after_gap >= 0.7; }
  bool has_few_gaps() const { return after_gap < 0.5; }
  bool is_lower_case() const { return capitalised <= 0.4; }
};

RowStyle style_of(std::span<const FileRow> rows, const Reading& reading);

// From the most like an entry to the least. A `doubtful` row is played, but might be a heading.
enum class Looks { entry, doubtful, remark, likely_heading, heading };

// `line_above` is the line of the row before, or 0.
Looks looks_of(const FileRow& row, std::size_t line_above, const RowStyle& style);

// The same for the first of the rows, which is at the top of the list and so may be its title.
Looks looks_as_title(std::span<const FileRow> rows, const RowStyle& style);

// Takes the rows from the very first. Under the titles and the header, it calls `take(row, looks)`
// for each heading or remark, and for each entry once it is whole.
class EntryRows {
 public:
  EntryRows(Reading reading, const RowStyle& style) : reading_(std::move(reading)), style_(style) {}

  template <typename Take>
  void add(FileRow& row, Take take) {
    if (++rows_ <= reading_.rows_above_entries()) return;
    const std::size_t line_above = std::exchange(last_line_, row.line);
    if (row.cells.size() > style_.width) rejoin_cells(row);
    if (reading_.lines_per_entry == 1) return take(row, looks_of(row, line_above, style_));

    if (row.kind == FileRow::Kind::heading || starts_entry(row, line_above)) finish(take);
    const bool heading = lines_ == 0 && looks_of(row, line_above, style_) == Looks::heading;
    return heading ? take(row, Looks::heading) : join_entry(row);
  }

  template <typename Take>
  void finish(Take take) {
    if (std::exchange(lines_, 0) > 0) take(entry_, Looks::entry);
  }

  // Whether the lines were only counted off into entries, and the last entry has too few. Then a
  // line is missing or spare somewhere. Ask it before `finish`.
  bool is_out_of_step() const { return is_counting_ && lines_ < reading_.lines_per_entry; }

 private:
  void rejoin_cells(FileRow& row) const;
  bool starts_entry(const FileRow& row, std::size_t line_above);
  void join_entry(const FileRow& row);

  Reading reading_;
  RowStyle style_;
  std::size_t rows_ = 0;
  std::size_t last_line_ = 0;
  FileRow entry_;          // It counts as indented if its second line is set out unlike its first.
  std::size_t lines_ = 0;  // How many of them `entry_` has so far.
  bool is_counting_ = false;
};

}  // namespace hangman
