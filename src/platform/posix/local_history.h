// The history in SQLite, as the terminal keeps it.
#pragma once

#include "history/history.h"

namespace hangman {

// To read or to write, every failure is an Error that names the file and the cause. To play, there
// is a warning and the game goes on. Reading creates nothing, but each of the three salvages a file
// that it finds damaged.
enum class Access { read, write, play };

// The history in history.db. When it closes, it prints any warnings that nobody has taken.
class LocalHistory : public History {
 public:
  explicit LocalHistory(Access access);
  LocalHistory(const LocalHistory&) = delete;
  LocalHistory& operator=(const LocalHistory&) = delete;
  ~LocalHistory();
};

}  // namespace hangman
