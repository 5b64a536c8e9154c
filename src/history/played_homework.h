// Which homework a game belongs to.
#pragma once

#include <fmt/format.h>

#include <string>

#include "history/summary.h"
#include "text/hashing.h"
#include "text/strings.h"

namespace hangman {

// A homework is known by its list's name, its words, and how many of them were set.
struct PlayedHomework {
  std::string list;
  std::string list_id;
  int set_size = 0;

  std::string list_file;
  std::string placed;  // Of its first game.

  std::string key() const {
    return hex_text(hash_text(fmt::format("{}\n{}\n{}", list, list_id, set_size)));
  }

  bool has(const Summary& game) const {
    return traits_of(game.mode).is_marked && game.list == list && game.list_id == list_id &&
           game.set_size == set_size;
  }
};

inline PlayedHomework homework_in(const Record& game) {
  return {game.list, game.list_id, game.set_size, game.list_file, game.placed};
}

}  // namespace hangman
