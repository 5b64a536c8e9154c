#pragma once

#include <string>

#include "history/record.h"

namespace hangman {

// A classic game on CAT, with an id of its own.
inline Record game_of(const std::string& player, const std::string& letters,
                      Mode mode = Mode::normal) {
  static const Alphabet english("en");
  static int count = 0;
  Record record{.id = std::to_string(++count),
                .player = player,
                .started = "2026-12-25T09:30:00Z",
                .mode = mode,
                .day = mode == Mode::daily ? "2026-12-25" : "",
                .list = "pets.txt",
                .language = "en",
                .word = "CAT"};
  for (const char letter : letters) record.guesses.emplace_back(1, letter);
  update(record, replay(record, english));
  return record;
}

// A game of a homework of three words.
inline Record homework_of(const std::string& player, const std::string& word, bool won,
                          const std::string& list = "week1.csv") {
  Record record = game_of(player, "", Mode::homework);
  record.set_size = 3;
  record.list = list;
  record.list_id = "abc";
  record.word = word;
  record.guesses = {"Z", won ? "/word " + word : "Q"};
  update(record, replay(record, Alphabet("en")));
  return record;
}

inline const std::string winning = "CAT";
inline const std::string losing = "BDEFGHI";
inline const std::string undecided = "CZ";

}  // namespace hangman
