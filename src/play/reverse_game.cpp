#include "play/reverse_game.h"

#include <utility>

#include "solver/typed_board.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {

Question ReverseGame::ask(const KeepGoing& keep_going) {
  if (boards_.empty()) return {Question::Kind::shape};
  const Board& board = boards_.back();
  const Advice advice = board.lives > 0 ? solver_.advise(board, keep_going) : Advice{};
  if (advice.letter == 0) return {Question::Kind::word};

  const bool was_by_spelling =
      std::exchange(by_spelling_, advice.candidates.empty() && !advice.word_by_word);
  return {Question::Kind::places, advice.letter, by_spelling_ && !was_by_spelling};
}

void ReverseGame::answer(char32_t letter, std::string_view text) {
  const Alphabet& alphabet = solver_.lexicon().alphabet();
  if (boards_.empty())
    boards_.push_back({.tiles = read_shape(text, alphabet), .lives = rules_.lives()});
  else if (letter != 0)
    boards_.push_back(answered(boards_.back(), letter, text));
  else if (trimmed(text).empty())
    contradiction_.emplace();
  else
    contradiction_ = hangman::contradiction(boards_.back(), text, alphabet);
}

bool ReverseGame::undo() {
  if (boards_.empty()) return false;
  boards_.pop_back();
  return true;
}

bool ReverseGame::is_found() const {
  return !boards_.empty() && !any(boards_.back().tiles, is_hidden);
}

bool ReverseGame::is_listed() const {
  const auto has = [&](std::string_view word) {
    return solver_.lexicon().lookup(word).has_value();
  };
  std::string found;
  for (const Tile& tile : boards_.back().tiles) found += tile.text;
  return has(found) || all(words_in(found), has);
}

}  // namespace hangman
