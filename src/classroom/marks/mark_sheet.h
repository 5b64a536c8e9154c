// The marks of a homework or of a term, for a teacher to read, or for a spreadsheet or a program.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marks/marks.h"
#include "text/json.h"
#include "views/table.h"

namespace hangman {

// A row for each pupil, and after their figures a column for each word.
Table marks_table(const MarkSheet& sheet);

// A row for each pupil, and after their average a column for each homework.
Table term_table(const Term& term);

std::string no_marks_line();
std::string class_label(const SheetsClass& of_class);

// Names that are alike are numbered from the second on.
std::vector<std::string> labels_of(std::span<const PlayedHomework> homeworks);

Json json_of(const MarkSheet& sheet);
Json json_of(std::span<const Term> terms);  // Here and below, they all have the same homeworks.

// Their figures are whole. Where the decimal mark is a comma, Excel splits cells at semicolons. The
// first has a row for each pupil of each homework.
std::string marks_csv(std::span<const MarkSheet> sheets, std::string_view decimal_mark = ".");
std::string term_csv(std::span<const Term> terms, std::string_view decimal_mark);

}  // namespace hangman
