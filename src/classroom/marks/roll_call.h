// Those who have handed in, checked against the class list.
#pragma once

#include <string>
#include <vector>

namespace hangman {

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
