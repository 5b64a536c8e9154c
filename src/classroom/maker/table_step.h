// The step between a file or a paste and a list of words or pupils. The teacher sees their own
// table, and can change how it is read. Nothing of it is kept once they have used it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/maker/saved_list.h"
#include "classroom/marks/class_list.h"
#include "views/cards.h"
#include "views/table.h"

namespace hangman {

struct GridRow {
  std::size_t index = 0;
  std::size_t number = 0;  // Its line in the file, where that is known.
  Lines cells;
  bool is_ticked = false;  // It is to be read as an entry.
  bool is_used = false;    // It gives one.
  std::string note;        // Why it gives none, or what it gives if no cell says just that.
};

// One table of a document. Most files have only one.
struct Grid {
  std::size_t part = 0;
  std::string name;
  Lines roles;  // Of its columns.
  std::vector<GridRow> rows;
};

struct StepView {
  bool is_for_class = false;
  std::string file;
  std::string advice;
  Lines doubts;
  std::string why_unread;
  std::vector<Offer> offers;
  std::vector<Offer> more_offers;
  std::vector<Labelled> roles;  // That a column can have.
  std::vector<Grid> grids;
  bool has_more = false;
  std::size_t count = 0;  // Of the words or the pupils.
  std::size_t rows_left_out = 0;
};

class TableStep {
 public:
  enum class Kind { words, pupils };

  // The name is empty for pasted text. If it cannot be read, the view says why.
  TableStep(std::string_view name, std::string bytes, Kind kind);
  TableStep(const TableStep&) = delete;  // The table's cells are views of the bytes.
  TableStep& operator=(const TableStep&) = delete;

  // Takes an option of lists/read_options.h. Any but the category gets a new proposal.
  void choose(std::string_view option, std::string_view value);
  void set_column(std::size_t part, std::size_t column, std::string_view role);
  void tick_row(std::size_t row, bool is_ticked);

  // It has the first rows, and as many again of the later ones that are left out.
  StepView view(std::size_t most_rows) const;

  bool has_warnings() const { return !warnings_.empty(); }
  const SavedList& list() const { return list_; }
  const std::vector<ListedPupil>& pupils() const { return pupils_; }

 private:
  void propose();
  void apply();
  void take_words();
  std::vector<Offer::Value>& add_menu(std::vector<Offer>& offers, std::string_view option,
                                      std::string label) const;
  void add_separators(std::vector<Offer>& offers, std::string_view text) const;
  void add_decoding_offers(StepView& view) const;
  void add_offers(StepView& view) const;
  void add_grids(StepView& view, std::size_t most_rows) const;
  GridRow grid_row(const TableRow& row, std::span<const ListedEntry> entries) const;
  std::string why_unused(const TableRow& row) const;

  std::string name_;
  std::string bytes_;
  Kind kind_;
  ReadOptions options_{.is_for_maker = true};
  std::optional<ListFile> file_;
  std::optional<Reading> reading_;
  std::vector<Doubt> doubts_;         // About the proposal. Each goes when the teacher answers it.
  std::vector<Loss::Kind> accepted_;  // What the teacher has chosen to leave out.
  std::vector<Message> warnings_;
  Message why_unread_;

  Findings findings_;  // For pupils it has only the entries.
  SavedList list_;
  std::vector<ListedPupil> pupils_;
};

// Cells from a spreadsheet, just as they are: the first of a line is its word, and the rest its
// clue.
std::vector<ListRow> pasted_rows(std::string_view text);

// The same, or lines such as "perro - dog" cut in two. Nothing if the teacher should see the table.
std::optional<std::vector<ListRow>> pasted_words(std::string_view text);

}  // namespace hangman
