// The names of a class, as a teacher pastes or saves them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// A name a line, with or without numbers, bullets or a heading. Of a spreadsheet's row it takes the
// cells that are names. A name that comes twice is numbered, as a second pupil's is.
// Throws an Error if the bytes are not text, or if a name is too long.
std::vector<std::string> read_class_list(std::string_view bytes);

}  // namespace hangman
