// A table that any front end can lay out, and the laying out of text in a terminal's columns.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

using Lines = std::vector<std::string>;

constexpr int line_width = 78;  // For text that is printed, and not laid out on a screen.

// The columns that the text takes in a terminal, where a character may be wide or take no room.
int width_of(std::string_view text);

// Breaks between words, and within one only if it is longer than a line.
Lines wrapped(std::string_view text, int width);

// Rows of cells, padded to line up. `alignment` has an 'l' or an 'r' for each column.
Lines lined_up(const std::vector<Lines>& rows, std::string_view alignment);

struct TableColumn {
  // A `remark` is a figure that belongs to the cell before it, and has no heading in a terminal.
  enum class Kind { text, number, remark };

  std::string_view name;  // By which a front end can tell it, in any language.
  std::string label;      // With none in any column, the table has no row of headings.
  Kind kind = Kind::text;
};

struct Cell {
  Cell(std::string shown, std::string_view meant = {}) : text(std::move(shown)), value(meant) {}
  Cell(std::integral auto number) : text(std::to_string(number)) {}

  std::string text;
  std::string value;  // What the text stands for, if a front end can do more with that: "win".
};

struct Table {
  std::string title;
  std::vector<TableColumn> columns;
  std::vector<std::vector<Cell>> rows;
  Lines notes;               // Below the rows, or in place of them if there are none.
  std::vector<Cell> totals;  // A last row that sums up the others, if there is one.

  void remove_column(std::string_view name);
};

// One of several things to choose from: what the program knows it by, and what a person sees.
struct Labelled {
  std::string name;
  std::string label;
};

// For a terminal, without the title.
Lines lines_of(const Table& table);

}  // namespace hangman
