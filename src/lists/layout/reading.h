// One way to read a text or a table. Each member has an option that sets it.
#pragma once

#include <optional>
#include <string>

namespace hangman {

struct Reading {
  // What stands between the cells of a line: the text itself, or one of these names.
  //   dash    the first " - ", ": ", "=", arrow or the like
  //   script  the same, or else the space where the script changes or a note such as "n." starts
  //   spaces  a tab, or two spaces or more
  //   number  the space before the next number, as in "1. otter 2. badger"
  //   heading the end of a document's heading, which is the word
  //   tab, space, none
  // It is empty for a table, which comes in cells.
  std::string separator;

  // What is dropped from each line, besides bullets and "1.": bare "numbers" beside the word,
  // "letters" such as "a)", "hyphens" as in "-otter", "labels" such as "Word:", or "none".
  std::string strip = "none";

  std::size_t lines_per_entry = 1;
  std::size_t title_rows = 0;
  bool header = false;      // It is the row after the titles.
  bool every_cell = false;  // Each cell is a word, so the two columns below mean nothing.
  std::size_t word_column = 0;
  std::optional<std::size_t> clue_column;

  std::size_t rows_above_entries() const { return title_rows + (header ? lines_per_entry : 0); }
};

}  // namespace hangman
