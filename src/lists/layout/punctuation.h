// What people type around a word on a line: numbers, bullets, quotes, and a dash before the clue.
#pragma once

#include <optional>
#include <string_view>

#include "lists/formats/text_lines.h"

namespace hangman {

// Without "1.", "2)", "(3)", "4 -" or a bullet. "3.5 inch" and "7-up" keep their numbers.
std::string_view unmarked(std::string_view line);

// The "b" of "b) otter" or the "iv" of "iv. otter"; empty if there is none.
std::string_view lettering(std::string_view line);

std::string_view without_lettering(std::string_view line);

std::string_view without_first_number(std::string_view text);  // "12 otter"
std::string_view without_last_number(std::string_view text);   // "otter 1234"

// Whether it starts as "2. badger" does.
bool starts_numbered(std::string_view text);

// The length of "Fruit: " in "Fruit: fig", or of "term:" in "term:fig"; else 0.
std::size_t label_size(std::string_view line);

// Without quotes or Markdown's emphasis around it, or a comma after it.
std::string_view unquoted(std::string_view text);

// A dictionary's "f." or "adj.".
bool is_grammar_note(std::string_view word);

// Takes a word that is not empty.
bool starts_in_latin(std::string_view word);

struct WordAndClue {
  std::string_view word;
  std::string_view clue;
};

// What stands before and after the `size` bytes at `at`.
constexpr WordAndClue cut_at(std::string_view line, std::size_t at, std::size_t size) {
  return {line.substr(0, at), line.substr(at + size)};
}

// Cuts a line such as "word - clue" or "word: clue" at its mark.
std::optional<WordAndClue> cut_at_mark(std::string_view line);

// Cuts off a clue that has no mark, but starts with grammar or is in another script.
std::optional<WordAndClue> cut_at_script(std::string_view line);

// What parts "otter...swims", "otter. It swims" or "What swims? otter". It is empty if there is no
// such stop, or only one that ends the text or a short form such as "St.".
std::string_view stop_inside(std::string_view text);

// Whether it could stand between the cells of a line. Quotes and brackets could not.
bool may_separate(char32_t character);

// How much the cell looks as if it should have been cut: 1 for each mark that no word has, and less
// for those that some have, such as a hyphen.
double separators_in(std::string_view cell);

}  // namespace hangman
