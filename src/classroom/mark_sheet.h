// The marks of a homework, for a teacher to read or to open in a spreadsheet.
#pragma once

#include <span>
#include <string>

#include "classroom/marks.h"
#include "text/json.h"
#include "views/table.h"

namespace hangman {

// A row for each pupil, and after their figures a column for each word.
Table marks_table(const MarkSheet& sheet);

std::string no_marks_line();

Json json_of(const MarkSheet& sheet);

// A row for each pupil of each homework, under one header. Like JSON, it is never translated.
std::string marks_csv(std::span<const MarkSheet> sheets);

}  // namespace hangman
