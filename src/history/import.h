// Games from elsewhere: a file that `history --json` or the page wrote, or pasted results.
// Nothing in them is taken on trust.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "history/history.h"

namespace hangman {

constexpr std::size_t max_imported_games = 500'000;

// Whether it is meant as games, however damaged, and not as a list of words.
bool holds_games(std::string_view bytes);

struct Merged {
  std::size_t added = 0;
  std::size_t continued = 0;
  std::size_t known = 0;

  std::size_t results = 0;       // How many pasted results were read. A saved history is one.
  std::vector<Message> refused;  // Why the others were not, as clauses like an Error's.
  std::vector<Message> notices;  // Sentences about pupils who share a name.
  std::optional<PlayedHomework> homework;  // That of the last game of homework, if there is one.
};

// Adds a saved history, or any number of pasted results, after replaying each game. A `player`
// overrules their names. A known id changes nothing, unless its guesses continue the stored ones.
// The games remember the `file`, by which a teacher can tell two pupils of one name apart.
// Throws an Error, and changes nothing, if the bytes are neither of those, if a history is faulty,
// or if the history cannot keep it all.
Merged import_games(History& history, std::string_view bytes, std::string_view player = {},
                    std::string_view file = {});

}  // namespace hangman
