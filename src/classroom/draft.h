// The words of a game that a teacher is making, a row each, in the teacher's own order.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/library.h"
#include "readers/word_list.h"

namespace hangman {

struct DraftRow {
  std::string word;
  std::string clue;  // It may start with a picture.
};

struct Draft {
  std::string language = "en";
  std::vector<DraftRow> rows;
};

// The rows that a reader reported as played, or with no report all of the words.
Draft draft_of(const Lexicon& lexicon, std::span<const RowReport> report = {});

// Two columns between tabs, with no header.
std::string text_of(const Draft& draft);

struct CheckedDraft {
  Lexicon lexicon;                       // Of the rows with no fault. It may be empty.
  std::vector<std::string_view> faults;  // By row: a translatable sentence, or nothing.
};

CheckedDraft checked(const Draft& draft);

// The row's clue with its answer masked, as in play.
std::string clue_as_shown(const DraftRow& row, const Alphabet& alphabet);

bool has_pictures(Library& library);

// Puts a picture before the clue of each row that has none, if the library has one for its word.
// Gives how many it found.
std::size_t add_pictures(Draft& draft, Library& library);

// The picture that a clue starts with, if any.
std::string_view picture_in(std::string_view clue);

}  // namespace hangman
