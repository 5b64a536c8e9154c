// Every word, clue and name that comes from outside passes through here.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// Trimmed, with inner spaces collapsed, control and invisible characters dropped, and in NFC.
// The result is valid UTF-8, one line long, and safe to send to a terminal.
std::string tidy(std::string_view text);

// The same without a copy for text that is plainly tidy already. The view may be of `spare`.
std::string_view tidy(std::string_view text, std::string& spare);

// A form in which names that differ only in letter case or spacing are equal.
std::string folded(std::string_view name);

// The runs of letters, with their marks, as views of the text.
std::vector<std::string_view> words_in(std::string_view text);

}  // namespace hangman
