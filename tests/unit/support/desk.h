#pragma once

#include <string>

#include "history/history.h"
#include "lists/word_list.h"
#include "play/session.h"
#include "text/hashing.h"
#include "text/utf8.h"

namespace hangman {

inline Environment test_environment(const std::string& day = "2026-12-25") {
  static Random random(1);
  return {[] { return 1'798'191'000; }, [day] { return day; }, [] { return random.next(); }};
}

// A list and a history, on which sessions come and go as runs of the program would.
struct Desk {
  explicit Desk(std::string_view words) : list{"list", read_list(words, "list", {}).lexicon} {}

  Session session(Choices choices = {}, const std::string& day = "2026-12-25") {
    if (choices.player.empty()) choices.player = "Ada";
    return {list, choices, history, test_environment(day)};
  }

  ListInPlay list;
  History history;
};

// For a session or an app.
inline void type(auto& game, std::string_view letters) {
  for (const char32_t letter : characters_of(letters)) game.guess(utf8(letter));
}

}  // namespace hangman
