// The names of a class, as a teacher pastes or saves them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hangman {

// A name a line, with or without numbers, bullets or a heading. Of a spreadsheet's row it takes the
// cells that are names. A name that comes twice is numbered, as a second pupil's is.
// Throws an Error if the bytes are not text, or if a name is too long.
std::vector<std::string> read_class_list(std::string_view bytes);

// Those who have handed in, checked against the class list.

// Somebody who has handed in, and is not on the list.
struct Stranger {
  std::string player;
  std::vector<std::string> nearest;  // The names on it that are most like theirs, if any is.
};

// With no class list, all of it is empty.
struct RollCall {
  std::size_t class_size = 0;
  std::vector<std::string> missing;  // In the order of the list.
  std::vector<Stranger> strangers;
};

RollCall roll_call(const std::vector<std::string>& class_list,
                   const std::vector<std::string>& players);

}  // namespace hangman
