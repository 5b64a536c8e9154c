// How far a player has got with each topic. All of it is worked out from their games.
#pragma once

#include <cstddef>
#include <vector>

#include "app/history.h"
#include "app/library.h"

namespace hangman {

struct Topic {
  const Pack* pack = nullptr;
  std::size_t words = 0;
  std::size_t words_won = 0;
  int best_round = 0;  // In points.
};

// Those of the library's packs that are topics, with picture words in that language.
std::vector<Topic> topics_of(Library& library, const History& history, const std::string& language);

}  // namespace hangman
