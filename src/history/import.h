// Games from elsewhere: a file that `history --json` or the page wrote, or pasted results.
// Nothing in them is taken on trust.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "history/export.h"
#include "history/placing.h"

namespace hangman {

constexpr std::size_t max_imported_games = 500'000;

// Whether it is meant as games, however damaged, and not as a list of words.
bool holds_games(std::string_view bytes);

// What one file or paste holds.
struct Delivery {
  std::vector<std::vector<Record>> results;  // Each one's games. A saved history is one result.
  std::vector<Message> refused;              // Why other pasted results were not read.
  ClassNotes notes;
};

// Replays each game. The games remember the `file`, by which a teacher can tell two pupils of one
// name apart. Throws an Error if the bytes hold no results, or a history that is faulty.
Delivery read_delivery(std::string_view bytes, std::string_view file = {},
                       const Destination& destination = {});

struct Merged {
  std::size_t added = 0;
  std::size_t continued = 0;
  std::size_t known = 0;
  std::vector<Message> notices;
  std::optional<Record> last_homework;  // Its last game of homework, if it has one.
};

// A known id changes nothing, unless its guesses continue the stored ones, or the destination is
// another class. Throws an Error, and changes nothing, if the history cannot keep it all.
std::vector<Merged> import_all(History& history, std::span<const Delivery> deliveries,
                               const Destination& destination = {});

}  // namespace hangman
