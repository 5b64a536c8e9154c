// Work that is not known to be any pupil's, and whose it might be.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "history/classes.h"
#include "views/table.h"

namespace hangman {

// The players of the pupils whose names are most like the stranger's, if any is. One of another
// class is labelled with it. Of two who are as near, one who is not `present` is the likelier.
std::vector<Labelled> nearest_pupils(const std::string& stranger, const Classes& classes,
                                     std::span<const std::string> present);

struct Stranger {
  std::string player;
  Lines work;  // What they handed in, when, and in which file.
  std::vector<Labelled> nearest;
  bool has_classes = false;
};

// The first few. With no classes, they are those who had to be told from a namesake by a number.
std::vector<Stranger> strangers_in(History& history, const Classes& classes,
                                   std::span<const PlayedHomework> homeworks);

// What a teacher should know before one player's work is joined to another's.
std::string join_warning(History& history, const std::string& player, const std::string& other);

}  // namespace hangman
