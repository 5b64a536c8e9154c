// What statistics and dealing need of a record. A page keeps these at hand for all its games,
// since reading each whole record from the browser would be slow.
#pragma once

#include <string_view>

#include "history/record.h"

namespace hangman {

// Its texts belong to the record or the row that it came from.
struct Summary {
  std::string_view id;
  std::string_view player;
  std::string_view sender;
  Mode mode = Mode::normal;
  std::string_view day;
  int set_size = 0;
  std::string_view list;
  std::string_view list_id;
  std::string_view word;
  int lives = Rules().lives();
  int guesses = 0;
  int misses = 0;
  int hints = 0;
  int clues = 0;
  Outcome outcome = Outcome::draw;
  std::string_view list_file;
};

inline Summary summary_of(const Record& record) {
  return {.id = record.id,
          .player = record.player,
          .sender = record.sender,
          .mode = record.mode,
          .day = record.day,
          .set_size = record.set_size,
          .list = record.list,
          .list_id = record.list_id,
          .word = record.word,
          .lives = record.rules.lives(),
          .guesses = static_cast<int>(record.guesses.size()),
          .misses = record.misses,
          .hints = record.hints,
          .clues = record.clues,
          .outcome = record.outcome,
          .list_file = record.list_file};
}

// Whether it could be a real game, as far as can be told without replaying it.
constexpr bool is_possible(const Summary& game) {
  return !game.player.empty() && !game.word.empty() && game.misses <= game.lives &&
         (game.misses == game.lives) == (game.outcome == Outcome::loss);
}

}  // namespace hangman
