// What a vocabulary writes after a word, and which belongs in its clue.
#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Removes notes such as "(m.)", "adj." and "/kæt/" from the end of the word, and returns them.
std::string_view take_notes(std::string_view& word);

// Removes the emoji of "🐶 dog" or "dog 🐶", and returns it.
std::string_view take_picture(std::string_view& word);

// Removes the word's other forms, as in "der Hund, -e" or "tyre/tire", and returns them.
std::string_view take_forms(std::string_view& word);

std::string with_notes(std::string_view clue, std::string_view notes);

}  // namespace hangman
