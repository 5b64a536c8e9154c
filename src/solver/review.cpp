#include "solver/review.h"

#include <utility>

#include "solver/strategy.h"
#include "text/search.h"
#include "text/unicode.h"

namespace hangman {
namespace {

double chance_of_winning(Solver& solver, const Game& game) {
  if (game.over()) return game.outcome() == Outcome::win ? 1 : 0;
  const Position now = solver.position(game.board());
  const double lost = weight_lost(now, solver.strategy(), now.words.size());
  return 1 - lost / static_cast<double>(weight_of(now));
}

// The chance of winning once the guess is made, over all the answers that it may get.
double odds_after_choosing(Solver& solver, Board board, const Guess& guess) {
  const Position now = solver.position(board);
  double lost = 0;
  if (guess.key == 0) {
    board.wrong_words.push_back(guess.word);
    --board.lives;
    lost = weight_lost(solver.position(board), solver.strategy(), now.words.size());
  } else {
    for (WordFamily& family : now.list->families(now.words, guess.key))
      lost += weight_lost(after(now, guess.key, std::move(family)), solver.strategy(),
                          now.words.size());
  }
  return 1 - lost / static_cast<double>(weight_of(now));
}

// The solver cannot tell the chance of a word that is not among its candidates, so such a guess
// counts as certain if it hit, and as hopeless if it missed.
double chance_of_word(const Lexicon& lexicon, const Advice& advice, const Turn& turn) {
  double guessed = 0;
  double total = 0;
  for (const std::size_t index : advice.candidates) {
    total += lexicon.commonness(index);
    if (lexicon.alphabet().same_word(lexicon.word(index), turn.guess.word))
      guessed += lexicon.commonness(index);
  }
  if (guessed == 0) return turn.hit ? 1 : 0;
  return advice.listed * guessed / total;
}

// Plays the guess, and sets it beside the solver's advice.
Turn play_turn(Solver& solver, Game& game, const Guess& guess) {
  Advice advice = solver.advise(game.board());
  const auto is_in_its_script = [&](const Tile& tile) {
    return tile.key != 0 && unicode::script(tile.key) == unicode::script(advice.letter);
  };
  if (!any(game.tiles(), is_in_its_script)) advice = {};
  Turn turn{.guess = guess,
            .hit = game.play(guess) == Verdict::hit,
            .candidates = advice.candidates.size(),
            .best = advice.letter,
            .best_chance = advice.chance};
  turn.chance =
      guess.key != 0 ? advice.chance_of(guess.key) : chance_of_word(solver.lexicon(), advice, turn);
  return turn;
}

// A record has only the number of hints, so that many of the guesses that were the solver's letter
// are put down to them. Each of those would score 1, so it does not matter which.
void score(Review& review, std::size_t hints) {
  int own = 0;
  for (const Turn& turn : review.turns) {
    if (turn.best == 0) continue;
    if (!review.evil) review.luck += (turn.hit ? 1 : 0) - turn.chance;
    if (turn.guess.key == turn.best && review.hinted < hints) {
      ++review.hinted;
    } else {
      ++own;
      review.skill += turn.chance >= turn.best_chance ? 1 : turn.chance / turn.best_chance;
    }
  }
  if (own > 0) review.skill /= own;
}

void explain_loss(Review& review) {
  // A guess that was as likely to hit as the solver's is never blamed, since the table of turns
  // would show the player nothing wrong with it.
  const auto fault = [](const Turn& turn) {
    return turn.chance >= turn.best_chance ? 0 : turn.odds->before - turn.odds->chosen;
  };
  double faults = 0;
  double mishaps = 0;
  for (const Turn& turn : review.turns) {
    faults += fault(turn);
    mishaps += turn.odds->chosen - turn.odds->after;
  }

  // The turn to name is the costliest of its kind among those at which the odds fell.
  const auto costliest = [&](const auto& cost) {
    std::optional<std::size_t> worst;
    for (std::size_t i = 0; i < review.turns.size(); ++i) {
      const Turn& turn = review.turns[i];
      const double most = worst ? cost(review.turns[*worst]) : 0;
      if (turn.odds->after < turn.odds->before && cost(turn) > most) worst = i;
    }
    return worst;
  };
  review.thrown_away = faults > mishaps && costliest(fault);
  const auto fall = [](const Turn& turn) { return turn.odds->before - turn.odds->after; };
  review.turning_point = review.thrown_away ? costliest(fault) : costliest(fall);
}

}  // namespace

Review review(Solver& solver, const Game& whole, bool evil, std::size_t hints) {
  // The odds are those of a word drawn by chance, which the evil host's is not.
  const bool has_odds = !evil && solver.lexicon().lookup(whole.secret()).has_value();

  Review review{
      .word = whole.secret(), .outcome = whole.outcome().value_or(Outcome::draw), .evil = evil};
  Game game(whole.rules(), whole.secret(), solver.lexicon().alphabet());
  double odds = has_odds ? chance_of_winning(solver, game) : 0;
  for (const Guess& guess : whole.guesses()) {
    const Board board = game.board();
    Turn turn = play_turn(solver, game, guess);
    if (has_odds) {
      turn.odds = {odds, odds_after_choosing(solver, board, guess),
                   chance_of_winning(solver, game)};
      if (review.outcome == Outcome::win && odds < 1) review.turning_point = review.turns.size();
      odds = turn.odds->after;
    }
    review.turns.push_back(std::move(turn));
  }

  score(review, hints);
  if (has_odds && review.outcome == Outcome::loss) explain_loss(review);
  return review;
}

}  // namespace hangman
