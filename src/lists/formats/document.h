// What the readers of Word's, OpenDocument's and Markdown's texts share. A document's paragraphs
// become lines of text, to be cut like any others, and each of its tables becomes a part.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "algorithms/hash_table.h"
#include "lists/formats/tree.h"
#include "lists/table.h"

namespace hangman {

enum class Paragraph { plain, heading, list_item };

// An item of a list, which may have items under it: clues under a word, or words under a topic.
struct OutlineItem {
  std::string text;
  int level = 0;
  Paragraph kind = Paragraph::list_item;
};

// The same as a plain list has it: "otter - swims" on one line, or "Fruit:" above its words.
std::vector<OutlineItem> flattened(const std::vector<OutlineItem>& outline);

// Takes a document's paragraphs and rows in order. Each counts as a line.
class Document {
 public:
  using Cells = std::vector<std::string_view>;  // A cell has a line for each of its paragraphs.

  explicit Document(ListFile& file);

  void add_paragraph(std::string_view text, Paragraph kind);  // A line break starts another line.
  void add_item(OutlineItem item) { outline_.push_back(std::move(item)); }

  void start_table(TablePart part = {});
  void add_row(Cells cells, bool is_header = false);

  // A word processor's table. Most have an entry in each row, but people also type a whole list
  // into one cell. If the table only lays the page out, this takes nothing and returns false, and
  // the caller reads what is in the cells as it reads the rest of the document.
  bool add_table(const std::vector<Cells>& rows);

  // Counts cells against the limit, since a few bytes can stand for a thousand of them.
  void count_cells(std::size_t more) { check_value_count(cells_ += more, max_document_values); }

  void finish();

 private:
  void end_outline();
  void add_lines_as_rows(const Cells& lists);

  ListFile& file_;
  ListTable& table_;
  std::string text_;
  std::size_t lines_ = 0;
  std::size_t paragraphs_ = 0;  // That may be entries.
  std::size_t rows_ = 0;
  std::size_t cells_ = 0;
  std::vector<OutlineItem> outline_;   // The items of a list, until it ends.
  std::optional<TablePart> new_part_;  // Until the table's first row shows whether it is new.
  std::size_t part_ = 0;
  HashTable<std::string, std::size_t> parts_by_first_row_;
};

// Text that a document's pages or cells do not show.
enum class Unshown { hidden, note, margin, cell_comment };
void add_unshown(std::string text, Unshown kind, ListTable& table, ListFile& file);

// Whether the table is only a frame around another one, which has at least as many rows.
bool frames_other_table(const Node& table, std::string_view row_name);

}  // namespace hangman
