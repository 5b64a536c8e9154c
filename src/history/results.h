// A pupil's games as a short text, to paste into a mail or a chat. docs/storage.md gives its form.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "history/record.h"
#include "text/message.h"

namespace hangman {

// Of one player's games of homework, newest first. It is all code: a line for people
// to read can go before it.
std::string results_text(std::span<const Record> games);

struct Results {
  std::vector<std::vector<Record>> read;  // Each result's games, oldest first and replayed.
  std::vector<Message> refused;           // With the pupil's name, if that much is left.
};

// Finds every result among other words, however it has been wrapped or quoted.
Results read_results(std::string_view text);
bool has_results(std::string_view text);

}  // namespace hangman
