// Lays out as a table the lists and objects of JSON, YAML and programs, which their authors nest as
// they please. Values of one shape make a part: bare words, pairs, rows, or records.
#pragma once

#include <string>

#include "algorithms/hash_table.h"
#include "lists/formats/tree.h"
#include "lists/labels.h"
#include "lists/table.h"

namespace hangman {

// The values must last as long as the file.
class NestedReader {
 public:
  explicit NestedReader(ListFile& file) : file_(file), table_(file.sheets.front()) {}

  void read(const Node& value, std::string_view category = {});

  // Its rows get parts of their own, under its name, so that they can be taken or left as a whole.
  void read_apart(const Node& value, std::string_view category, bool is_aside);

  // Lists all the text in it as left out. The reason is a translatable sentence.
  void pass_over(const Node& value, std::string_view reason);

  static std::string_view category_named(std::string_view name);  // None for "words" or "data".

 private:
  void read_items(const std::vector<Node>& items, std::string_view category);
  std::string_view read_description(const Node& object, std::string_view category);
  void read_groups(const Node& object, std::string_view category);
  void read_record(const Node& record, std::string_view word, std::string_view category);
  void add_pair(std::size_t line, std::string_view word, const Node& value,
                std::string_view category);
  void add_row(const TableRow& row, std::string_view category);
  std::size_t part_for(const std::string& shape, bool is_exact = true);
  void gather_strings(const Node& value, bool is_clue, std::string& clue, std::string& others);

  bool is_record(const Node& object, bool like_its_neighbours);
  bool has(const Node& object, Role role);
  bool holds_records(const Node& value);
  bool holds_list(const Node& object);
  const Label& label_of(const Node& member);

  ListFile& file_;
  ListTable& table_;
  std::string_view group_;  // The name of the value that is being read apart.
  bool is_aside_ = false;
  std::string_view category_;  // Of the last row.
  HashTable<std::string, std::size_t> parts_;
  HashTable<std::string_view, Label> labels_;
};

// Beside its words, a game may keep a list of "Well done!" and the like.
bool is_messages(const Node& value);

}  // namespace hangman
