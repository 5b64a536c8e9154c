// What the rules of this folder look at: rows from all over a table, and figures about them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "lists/labels.h"
#include "lists/layout/propose.h"
#include "lists/rows.h"

namespace hangman {

// All of a short text. Of a long one, its start and then pieces from all the way through it.
std::string thinned(std::string_view text);

// The rows of each part that are neither comments nor asides: the first 200, then ever fewer.
class Survey {
 public:
  Survey(const ListTable& table, const Cut& cut, std::string_view text);
  const std::vector<TableRow>& rows_of(std::size_t part) const { return parts_[part]; }

 private:
  TableRows rows_;  // The cells last as long as this does.
  std::vector<std::vector<TableRow>> parts_;
};

struct ColumnLooks {
  std::string_view name;  // Its label's text.
  Label label;
  std::string_view example;
  std::size_t cells = 0;  // That are not empty.
  double filled = 0;      // Their share of the rows.

  // The rest are shares of those cells.
  double numbers = 0;  // Or dates, levels or sums.
  double links = 0;    // Or a database's "true".
  double phonetics = 0;
  double symbols = 0;
  double codes = 0;  // One word with digits in it, such as "ch01_007".
  double too_long = 0;
  double sentences = 0;
  double spaced = 0;
  double capitalised = 0;
  double accented = 0;
  double open_ended = 0;    // They end in a, i, o or u, as few English words do.
  double stopped = 0;       // They end as a sentence does.
  double other_script = 0;  // Not Latin.
  double repeats = 0;       // Of a cell above.

  double text() const { return filled * (1 - numbers - links - phonetics - symbols); }
};

using AllLooks = std::span<const ColumnLooks>;

// `labels` has a name for each column, as far as it goes.
std::vector<ColumnLooks> looks_of_columns(std::span<const TableRow> rows,
                                          const TableRow& labels = {});

// How surely the other columns hold another kind of text than the first: from 0 to 2. Below 0.1
// they are alike, and above 0.7 they are plainly not.
double contrast_in(AllLooks columns);

// The columns that an option names, or none if one of them is not there.
std::vector<std::size_t> given_columns(const std::string& option, AllLooks columns);

// Whether the line has punctuation that could be a separator.
bool has_marks(std::string_view line);

// The likeliest separator among the lines' punctuation, or else "dash".
std::string_view commonest_mark(std::span<const std::string_view> lines,
                                std::string_view extension);
bool is_comma_like(std::string_view separator);

// The rules, in the order in which propose.cpp uses them. Each adds its doubts.

// `text` is the table's, thinned.
Cut propose_cut(const ListTable& table, std::string_view text, const ReadOptions& options,
                std::vector<Doubt>& doubts);

// Tells one part's entries from its titles, labels, headings and remarks.
class RowJudge {
 public:
  RowJudge(std::span<const TableRow> rows, const TablePart& part, bool is_table, const Cut& cut,
           const ReadOptions& options, std::vector<Doubt>& doubts);

  struct Verdict {
    RowRole role = RowRole::entry;
    bool is_sure = true;  // Else only its looks tell, and it may as well be an entry or a heading.
  };
  Verdict judge(const TableRow& row) const;

  const TableRow& labels() const { return labels_; }  // It has no cells if there is none.

 private:
  void measure(std::span<const TableRow> rows);
  void find_top(std::span<const TableRow> rows, std::optional<bool> header,
                std::vector<Doubt>& doubts);
  bool has_labels_first(std::span<const TableRow> rows, std::vector<Doubt>& doubts,
                        bool is_above_entries = true) const;
  void take_labels(const TableRow& row);
  Verdict judge_anywhere(const TableRow& row, bool is_first) const;
  Verdict judge_lone_cell(const TableRow& row, bool is_first) const;
  Verdict judge_as_title(std::span<const TableRow> rows) const;
  bool is_form(const TableRow& row) const;
  bool has_clues() const { return with_clues_ >= 0.6; }
  bool is_lower_case() const { return capitalised_ <= 0.4; }
  bool has_few_gaps() const { return after_gap_ < 0.5; }

  bool trusts_every_row_;  // No row is to be dropped for its looks.
  bool keeps_labels_;      // The options say that there is no header.
  // A lone "Word" is a label in a table, but a word in a bare list.
  bool labels_one_column_ = false;
  TableRow labels_;
  std::vector<std::pair<std::size_t, Verdict>> top_;  // By row: the titles and the first entry.

  // How most rows look, so that a heading can stand out from them. These are shares of the rows.
  double with_clues_ = 0;
  double capitalised_ = 0;
  double marked_ = 0;
  double numbered_ = 0;  // As "12 otter" is.
  double after_gap_ = 0;
  bool has_one_capital_ = false;   // Just one row, of several, starts with a capital.
  bool has_sections_ = false;      // Several lone, capitalised rows each start a block of entries.
  bool marks_headings_ = false;    // The rows with numbers are the headings, as "1. Fruit" is.
  bool words_have_clues_ = false;  // Many rows are a word or two with a clue.
  std::string_view remark_label_;  // "Example", if many entries have "Example: ..." under them.
};

// Takes the rows that are entries, and their columns.
ColumnRoles propose_columns(std::span<const TableRow> rows, AllLooks columns, const TablePart& part,
                            const Cut& cut, const ReadOptions& options, std::vector<Doubt>& doubts);

}  // namespace hangman
