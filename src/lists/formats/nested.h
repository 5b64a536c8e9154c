// Lays out as a table the lists and objects of JSON, YAML and programs, which their authors nest as
// they please. Values of one shape make a part: bare words, pairs, rows, or records.
#pragma once

#include "lists/formats/tree.h"
#include "lists/table.h"

namespace hangman {

// In these two, the value must last as long as the file.

// If it has a name, its rows get parts under that name, to be taken or left as a whole.
void read_nested(const Node& value, bool is_aside, ListFile& file);

// Lists all the text in it as left out. The reason is a translatable sentence.
void pass_over(const Node& value, std::string_view reason, ListTable& table);

// Beside its words, a game may keep a list of "Well done!" and the like.
bool is_messages(const Node& value);

}  // namespace hangman
