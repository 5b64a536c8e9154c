#include "play/schedule.h"

#include <algorithm>
#include <climits>
#include <utility>
#include <vector>

#include "history/record.h"
#include "text/tidy.h"

namespace hangman {

Schedule::Schedule(const ListInPlay& list, const Choices& choices, const Environment& environment,
                   std::string round_id)
    : list_(list),
      choices_(choices),
      environment_(environment),
      round_id_(std::move(round_id)),
      list_id_(list_id_of(list.lexicon, choices)),
      dealer_(list.lexicon.size(), choices.uses_seed() ? *choices.seed : environment.entropy()),
      practice_(list.lexicon.size()) {
  // A seed shuffles a whole list evenly. People note their seeds, so that order must not change.
  if (!choices.uses_seed() || choices.difficulty) dealer_.deal_commonest_first(list.lexicon);
  if (plays_topic()) dealer_.keep_apart(words_in_topic_round - 1);
}

// Nothing is carried over from an earlier reading, so the schedule cannot disagree with a report.
void Schedule::read(History& history, std::string_view open_id,
                    const std::function<void(const Record&)>& also) {
  practice_ = Practice(list_.lexicon.size());
  if (skips_played_words()) {
    dealer_ = Dealer(list_.lexicon.size(), environment_.entropy());
    dealer_.deal_commonest_first(list_.lexicon);
  }

  const bool is_set_round = deals(choices_.mode, Dealing::each_once);
  const bool has_round = is_set_round || plays_topic();
  std::vector<Record> own_games;
  history.each_game({.player = choices_.player, .with_open_games = true}, [&](const Record& game) {
    if (game.id == open_id) return;
    also(game);
    if (game.is_open) return;
    learn_from(game);
    if (has_round && is_own(game)) own_games.push_back(game);
  });
  if (is_set_round) read_set_round(own_games);
  if (plays_topic()) read_topic_round(own_games, !open_id.empty());
}

bool Schedule::skips_played_words() const {
  return deals(choices_.mode, Dealing::shuffled) && choices_.traits().uses_up_words &&
         !choices_.seed;
}

bool Schedule::plays_topic() const {
  return list_.is_topic && list_.lexicon.size() >= words_in_topic_round &&
         deals(choices_.mode, Dealing::shuffled) && choices_.traits().uses_up_words;
}

void Schedule::learn_from(const Record& game) {
  const auto word = game.list == list_.name ? list_.lexicon.lookup(game.word) : std::nullopt;
  if (!word) return;
  if (traits_of(game.mode).uses_up_words && skips_played_words()) dealer_.note(*word);
  if (deals(game.mode, Dealing::by_need) && is_spell_first(game.list_id) == choices_.spell_first)
    practice_.note(*word, game);
}

bool Schedule::is_own(const Record& game) const {
  return game.mode == choices_.mode && game.list_id == list_id_ && game.list == list_.name &&
         game.id.starts_with(round_id_);
}

bool Schedule::is_extra(std::string_view word) const {
  return round_->is_over() || round_->has(word) || !list_.lexicon.lookup(word);
}

void Schedule::read_set_round(std::span<const Record> games) {
  round_.emplace(std::min<std::size_t>(list_.lexicon.size(), choices_.games.value_or(INT_MAX)));
  for (const Record& game : games)
    if (choices_.traits().has_teams || !is_extra(game.word)) round_->add(game, is_extra(game.word));
}

// The player's games at a topic are counted off in rounds, from the first that they ever played.
// A full round stays for its last screen, until the next one has a game.
void Schedule::read_topic_round(std::span<const Record> games, bool has_open_game) {
  std::size_t done = games.size() % words_in_topic_round;
  if (done == 0 && !games.empty() && !has_open_game) done = words_in_topic_round;
  round_.emplace(words_in_topic_round);
  for (const Record& game : games.last(done)) round_->add(game);
}

bool Schedule::has_next_word() const {
  return !deals(choices_.mode, Dealing::by_friend) && (!round_ || !round_->is_over());
}

std::string_view Schedule::next_word() {
  const Lexicon& lexicon = list_.lexicon;
  switch (choices_.traits().dealing) {
    case Dealing::shuffled: return lexicon.word(next_of_deck());
    case Dealing::by_date: return lexicon.word(daily_word(lexicon, environment_.today()));
    case Dealing::by_need: return lexicon.word(practice_.deal(dealer_));
    case Dealing::each_once: return lexicon.word(next_of_round());
    case Dealing::by_friend: break;  // The word comes as a Challenge.
  }
  return {};
}

// The deck may be shuffled again in the middle of a topic's round, which must not repeat a word. A
// seed's words cannot depend on where the round began, so its dealer keeps repeats apart instead.
std::size_t Schedule::next_of_deck() {
  if (plays_topic() && skips_played_words() && !round_->is_over())
    while (round_->has(list_.lexicon.word(dealer_.peek()))) dealer_.deal();
  return dealer_.deal();
}

// Each pupil and each lesson has an order of its own, which is the same on every visit.
std::size_t Schedule::next_of_round() const {
  const Lexicon& lexicon = list_.lexicon;
  Dealer order(lexicon.size(),
               choices_.seed.value_or(hash_text(folded(choices_.player) + list_id_ + round_id_)));
  order.deal_commonest_first(lexicon);
  while (round_->has(lexicon.word(order.peek()))) order.deal();
  return order.peek();
}

void Schedule::pick_up(History& history) {
  if (plays_topic() && round_->is_over()) round_.emplace(words_in_topic_round);
  if (!choices_.uses_seed()) return;
  history.each_game({choices_.player}, [&](const Record& game) {
    if (is_own(game)) skip_if_next(game.word);
  });
}

// With a seed, dealing goes on from the word after this one. Without, the word leaves the deck.
void Schedule::note_resumed(std::string_view word) {
  const std::optional<std::size_t> index = list_.lexicon.lookup(word);
  if (index && !choices_.uses_seed()) dealer_.note(*index);
  if (index && choices_.uses_seed())
    while (!skip_if_next(word)) dealer_.deal();
}

// An evil game's stored word is not the one that was dealt, so each such game skips one word.
bool Schedule::skip_if_next(std::string_view word) {
  const bool is_next = choices_.traits().host_dodges || list_.lexicon.word(dealer_.peek()) == word;
  if (is_next) dealer_.deal();
  return is_next;
}

}  // namespace hangman
