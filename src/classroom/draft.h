// The game that a teacher is making. This is what is kept between visits, and it is never read as a
// list again, so a word stays exactly as the teacher left it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/page_data.h"
#include "classroom/purposes.h"

namespace hangman {

struct DraftRow {
  std::string word;
  std::string clue;
  std::string picture;
  std::string our_clue;              // The one that we offered, which the teacher should read.
  std::optional<std::size_t> entry;  // Its place in the file or the box, while that is in use.
};

struct Draft {
  std::string title;
  SomeChoices choices;
  std::string language = "en";
  bool is_language_chosen = false;  // Until it is, the language is the likeliest one.
  std::vector<DraftRow> rows;       // In the teacher's own order.
  std::string purpose;              // Until one is chosen, it follows from the choices.
};

const Purpose& purpose_of(const Draft& draft);

// A picture at the start of the clue goes into the row's picture.
DraftRow draft_row(std::string_view word, std::string_view clue);

// The rows that a reader reported as played, and those of a list in a page.
std::vector<DraftRow> rows_of(const WordList& list);
std::vector<DraftRow> rows_of(const CarriedList& list);

struct CheckedDraft {
  Lexicon lexicon;                       // Of the rows with no fault. It may be empty.
  std::vector<std::string_view> faults;  // By row: a translatable sentence, or nothing.
};

CheckedDraft checked(const Draft& draft);

// The rows with no fault, as a page carries them.
CarriedList carried(const Draft& draft);

// The first rows' words, which are enough to tell their language by.
std::vector<std::string_view> first_words(const Draft& draft);

// The row's clue with its answer masked, as in play.
std::string clue_as_shown(const DraftRow& row, const Alphabet& alphabet);

}  // namespace hangman
