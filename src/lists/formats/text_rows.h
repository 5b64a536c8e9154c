// Cuts a plain text into rows of cells, in the way that a reading says.
#pragma once

#include <optional>
#include <string_view>

#include "lists/formats/delimited.h"
#include "lists/layout/reading.h"

namespace hangman {

// The character, if the reading is of CSV or a relative, whose cells may be quoted.
std::optional<char> csv_separator(const Reading& reading);

// Blank lines and comments are passed over. The cells last as long as this object and its text.
class TextRows {
 public:
  // In the text of a document, "# " starts a heading and not a comment.
  TextRows(std::string_view text, const Reading& reading, bool from_document);

  bool next(FileRow& row);

 private:
  enum class Cut { nowhere, at_dash, at_script, at_spaces, at_number, at_heading, at_text };
  enum class Strip { nothing, numbers, letters, hyphens, labels };

  bool next_typed(FileRow& row);
  void take_lines_under_heading(FileRow& row);
  std::string_view without_marks(std::string_view line) const;
  void read_line(std::string_view line, FileRow& row);
  void cut_line(std::string_view line, FileRow& row) const;
  void cut_at_each(std::string_view line, FileRow& row) const;
  std::size_t separator_size(std::string_view text) const;

  std::string_view rest_;
  std::optional<DelimitedRows> csv_;
  std::string separator_;
  Cut cut_ = Cut::at_text;
  Strip strip_ = Strip::nothing;
  bool every_cell_;
  bool at_any_comma_;  // A run of Chinese or Japanese words often has some plain commas too.
  bool from_document_;
  std::size_t line_ = 0;
  bool after_blank_ = true;
  std::string_view after_label_;  // The words of "Fruit: fig, pear", which come next.
};

}  // namespace hangman
