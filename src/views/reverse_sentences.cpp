#include "views/reverse_sentences.h"

#include "text/utf8.h"
#include "views/sentences.h"

namespace hangman {

Lines question_lines(const Question& question) {
  if (question.kind == Question::Kind::shape) return {tr("How many letters?")};
  if (question.kind == Question::Kind::word) return {tr("I give up. What was your word?")};
  const std::string guess =
      tr("I guess {letter}. Where is it?", {{"letter", utf8(question.letter)}});
  if (!question.has_left_list) return {guess};
  return {tr("No word that I know fits, so I will go by spelling."),
          tr("If an answer was mistyped, /undo takes it back."), guess};
}

std::string solver_lives_line(const Board& board) {
  return tr_plural(board.lives, "I have {count} guess left.", "I have {count} guesses left.");
}

std::string bad_answer_line(const Message& reason) {
  return tr("That cannot be: {reason}.", {{"reason", reason}});
}

Lines ending_lines(const ReverseGame& game) {
  if (game.is_found())
    return {tr("Your word is {word}.", {{"word", pattern_of(*game.board())}}), tr("I win.")};
  if (game.contradiction().empty()) return {tr("You win.")};
  return {tr("That contradicts your answers: {reason}.", {{"reason", game.contradiction()}})};
}

}  // namespace hangman
