// What the readers of Word's, OpenDocument's and Markdown's texts share.
#pragma once

#include <string_view>
#include <vector>

#include "lists/collector.h"
#include "lists/formats/file_row.h"

namespace hangman {

// Takes a document's paragraphs and rows in order. Each is a line, for `words check`.
class DocumentReader {
 public:
  enum class Paragraph { plain, heading, list_item };

  explicit DocumentReader(Collector& collector) : collector_(collector) {}

  // A line break in it starts another line.
  void add_paragraph(std::string text, Paragraph kind);
  void start_table() { ++tables_; }
  void add_row(std::vector<std::string_view> cells, bool is_header = false);

  // The words are in the tables or in the paragraphs, whichever have more. The rest is skipped.
  void finish();

 private:
  struct Line {
    FileRow row;
    std::size_t table = 0;  // From 1, if it is a row.
    bool marked = false;    // As a list's item, or as a table's header.
  };

  void read_tables();
  void read_paragraphs();

  Collector& collector_;
  std::vector<Line> lines_;
  std::size_t tables_ = 0;
  std::size_t cell_bytes_ = 0;  // One merged cell can stand in a million rows.
};

}  // namespace hangman
