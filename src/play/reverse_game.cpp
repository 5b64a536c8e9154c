#include "play/reverse_game.h"

#include <utility>

#include "solver/typed_board.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {

ReverseGame::ReverseGame(const Lexicon& words, const Choices& choices)
    : solver_(words, choices.strategy, secret_for(words), Accents::ignored),
      rules_(choices.rules()) {}

Question ReverseGame::ask(std::function<bool()> keep_going) {
  if (boards_.empty()) return question_ = {Question::Kind::shape};
  solver_.set_keep_going(std::move(keep_going));
  const Advice advice = boards_.back().lives > 0 ? solver_.advise(boards_.back()) : Advice{};
  solver_.set_keep_going({});
  if (advice.letter == 0) return question_ = {Question::Kind::word};

  const bool was_by_spelling =
      std::exchange(by_spelling_, advice.candidates.empty() && !advice.word_by_word);
  return question_ = {Question::Kind::places, advice.letter, by_spelling_ && !was_by_spelling};
}

void ReverseGame::answer(std::string_view text) {
  const Alphabet& alphabet = solver_.lexicon().alphabet();
  switch (question_.kind) {
    case Question::Kind::shape:
      return boards_.push_back({.tiles = read_shape(text, alphabet), .lives = rules_.lives()});
    case Question::Kind::places:
      return boards_.push_back(answered(boards_.back(), question_.letter, text));
    case Question::Kind::word:
      contradiction_ = trimmed(text).empty()
                           ? Message()
                           : hangman::contradiction(boards_.back(), text, alphabet);
  }
}

bool ReverseGame::undo() {
  if (boards_.empty()) return false;
  boards_.pop_back();
  contradiction_.reset();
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
