// What people type around a word on a line: numbers, bullets, quotes, notes, and a dash before
// the clue.
#pragma once

#include <optional>
#include <string_view>

#include "lists/lines.h"
#include "lists/reading.h"

namespace hangman {

// Without "1.", "2)", "(3)", "4 -" or a bullet. "3.5 inch" and "7-up" keep their numbers.
std::string_view unmarked(std::string_view line);

// The "b" of "b) otter" or the "iv" of "iv. otter"; empty if there is none.
std::string_view lettering(std::string_view line);

std::string_view without_first_number(std::string_view text);  // "12 otter"
std::string_view without_last_number(std::string_view text);   // "otter 1234"

// Without the start of "12 otter", "12otter", "a) otter" or "-otter", if it is of that kind.
std::string_view without_start(std::string_view line, Strip strip);

// Whether it starts as "2. badger" does.
bool starts_numbered(std::string_view text);

// The length of "Fruit: " in "Fruit: fig", or of "term:" in "term:fig"; else 0.
std::size_t label_size(std::string_view line);

// Without quotes or Markdown's emphasis around it, or a comma after it.
std::string_view unquoted(std::string_view text);

// Without the star that marks a hard word: "rhythm*".
std::string_view without_star(std::string_view word);

// A `number` may be a date, a level or a sum, and `symbols` are such as emoji.
enum class Content { none, number, phonetics, symbols, text };
Content content_of(std::string_view cell);

bool is_link(std::string_view cell);  // An address, or the name of a picture or a sound.
bool is_flag(std::string_view cell);  // A database's "true", "false" or "null".

bool has_other_script(std::string_view text);  // Than Latin.

struct WordAndClue {
  std::string_view word;
  std::string_view clue;
};

// Cuts a line such as "word - clue" or "word: clue" at its mark.
std::optional<WordAndClue> cut_at_mark(std::string_view line);

// The same where other lines have clues, so that "badger- digs" and "eagle -flies" have one too.
std::optional<WordAndClue> cut_at_careless_mark(std::string_view line);

// Cuts off a clue that has no mark, but starts with grammar or is in another script.
std::optional<WordAndClue> cut_at_script(std::string_view line);

// Whether it could stand between the cells of a line. Quotes and brackets could not.
bool may_separate(char32_t character);

// Removes what follows a word in another script, as in "चाय chāy", and returns it.
std::string_view take_other_script(std::string_view& word);

// Removes notes such as "(m.)", "adj." and "/kæt/" from the end of the word, and returns them.
std::string_view take_notes(std::string_view& word);

// Removes the emoji of "🐶 dog" or "dog 🐶", and returns it.
std::string_view take_picture(std::string_view& word);

// Removes the word's other forms, as in "der Hund, -e" or "tyre/tire", and returns them.
std::string_view take_forms(std::string_view& word);

std::string with_notes(std::string_view clue, std::string_view notes);

}  // namespace hangman
