#include "play/reviewing.h"

#include <utility>

#include "play/library.h"
#include "text/languages.h"
#include "text/message.h"

namespace hangman {

bool needs_dictionary(const Record& game) {
  return deals(game.mode, Dealing::by_friend) && language_of(game.language) == "en" &&
         !game.strict_accents;
}

WordsOfGame words_of_game(const Record& game, Lexicon list) {
  if (traits_of(game.mode).is_marked) {
    // A homework may have been a part of the list. A game does not keep the seed that picked that
    // part, so we try the part that is set without a seed, and otherwise go by the whole list.
    Lexicon set = narrowed(list, {.mode = game.mode, .games = game.set_size});
    return {game.list_id.starts_with(set.fingerprint()) ? std::move(set) : std::move(list)};
  }
  const bool has_changed = !game.list_id.empty() && !needs_dictionary(game) &&
                           !game.list_id.starts_with(list.fingerprint());
  return {std::move(list), has_changed};
}

Solver solver_of(const Record& game, const Lexicon& words, Strategy strategy) {
  return {words, strategy,
          deals(game.mode, Dealing::by_friend) ? Secret::thought_of : Secret::dealt};
}

bool allows_review(std::optional<Mode> playing) {
  return !playing || traits_of(*playing).allows_review;
}

Review review_of(const Record& game, Solver& solver, std::optional<Mode> playing) {
  if (!allows_review(playing)) throw Error(msg("that cannot be chosen here"));
  const Game played = replay(game, solver.lexicon().alphabet());
  if (played.outcome().value_or(Outcome::draw) != game.outcome || played.misses() != game.misses)
    throw Error(msg("this game was played with another alphabet, so it cannot be reviewed"));
  return review(solver, played, traits_of(game.mode).host_dodges, game.hints);
}

}  // namespace hangman
