#include "play/session.h"

#include <utility>

#include "algorithms/search.h"
#include "board/game.h"
#include "lists/answers.h"
#include "lists/clue.h"
#include "lists/lexicon.h"
#include "solver/evil.h"
#include "text/dates.h"
#include "text/hashing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {

Keyboard::Keyboard(const Alphabet& alphabet, std::u32string_view needed) {
  NumberTable<char32_t, bool> distinct;
  for (const char32_t key : needed) {
    distinct.insert(key);
    if (has_script_of(key)) continue;
    scripts_.push_back(unicode::script(key));
    for (const char32_t letter : alphabet.keys_of_script(scripts_.back())) distinct.insert(letter);
  }
  for (const auto& item : distinct) keys_ += item.key;
  alphabet.sort(keys_);
}

bool Keyboard::has_script_of(char32_t key) const {
  return contains(scripts_, unicode::script(key));
}

Challenge confirmed(std::string_view typed, std::string_view again, const Alphabet& alphabet) {
  Spelled word;
  alphabet.spell(tidy(typed), word);
  if (word.upper != alphabet.upper(tidy(again))) throw UsageError(msg("The two do not match."));
  if (const auto reason = why_unplayable(word); !reason.empty())
    throw UsageError(msg("That word cannot be played: {reason}.", {{"reason", msg(reason)}}));
  if (!word_guess(typed, alphabet)) throw UsageError(msg("That word is not plain text."));
  return {tidy(typed)};
}

Session::Session(ListInPlay list, Choices choices, History& history, Environment environment,
                 std::string round_id, Tab* tab)
    : list_(std::move(list)),
      choices_(std::move(choices)),
      history_(history),
      tab_(tab),
      environment_(std::move(environment)),
      schedule_(list_, choices_, environment_, std::move(round_id)),
      solver_(list_.lexicon, choices_.strategy) {
  read_history();
}

void Session::read_history() {
  counting_ = {};
  totals_ = {choices_.player};
  schedule_.read(history_, is_open() ? record_.id : "", [&](const Record& game) {
    if (counting_.counts(game)) tally(totals_, game);
  });
}

std::size_t Session::words_in_round() const {
  const bool has_extra =
      choices_.traits().has_teams && is_open() && schedule_.is_extra(record_.word);
  return round().value().size() + (has_extra ? 1 : 0);
}

std::optional<Scoreboard> Session::scoreboard() const {
  if (!choices_.traits().has_teams) return std::nullopt;
  Scoreboard board(team_names(choices_.teams));
  for (const Record& game : round()->games()) board.add(game, alphabet());
  if (is_open()) board.add(record_, alphabet());
  return board;
}

void Session::read_history_as(const std::string& player) {
  choices_.player = player;
  read_history();
}

void Session::deal() {
  leave();
  if (can_deal()) deal({std::string(schedule_.next_word())});
}

bool Session::can_resume(const Record& game) const {
  if (folded(game.player) != folded(choices_.player) || !schedule_.is_own(game)) return false;
  // Other rules do not give a fresh try at a day's word, or at a word of the round.
  if (deals(game.mode, Dealing::by_date)) return true;
  if (deals(game.mode, Dealing::each_once))
    return choices_.traits().has_teams || !schedule_.is_extra(game.word);
  // Only whoever makes the page sets the lives, so a game that is under way keeps its own.
  const bool lives_suit = game.rules.lives() == choices_.rules().lives() || !game.guesses.empty();
  return game.rules.set() == choices_.rule_set && lives_suit &&
         game.strict_accents == choices_.strict_accents;
}

void Session::deal(const Challenge& challenge) {
  start(challenge);
  hold();
}

void Session::resume(const Record& record) {
  start(Challenge{record.word, record.friends_clue,
                  deals(record.mode, Dealing::by_friend) ? record.language : ""});
  game_ = replay(record, alphabet());
  record_ = record;
  recorded_ = !record.guesses.empty() || record.hints > 0 || record.clues > 0;
  schedule_.note_resumed(record.word);
  hold();
}

void Session::recall(const Record& record) {
  resume(record);
  game_->leave();
  recorded_ = true;
  hold();
}

// In a page a game stays open until it ends, and the tab keeps it for a reload.
void Session::hold() {
  record_.is_open = tab_ != nullptr && is_open();
  if (tab_ != nullptr) tab_->hold(record_);
}

void Session::start(const Challenge& challenge) {
  leave();
  const std::string& secret = challenge.word;
  challenge_ = {secret, tidy(challenge.clue)};
  guesses_at_last_hint_.reset();
  if (!challenge.language.empty())
    friends_alphabet_.emplace(challenge.language, choices_.strict_accents);
  const bool is_from_list = !deals(choices_.mode, Dealing::by_friend);
  keyboard_.emplace(alphabet(),
                    (is_from_list ? list_.lexicon.keys() : U"") + alphabet().keys(secret));

  game_.emplace(choices_.rules(), secret, alphabet(), choices_.spell_first);
  record_ = {.id = schedule_.round_id() + hex_text(environment_.entropy()),
             .player = totals_.player,
             .started = format_time(environment_.now()),
             .rules = choices_.rules(),
             .mode = choices_.mode,
             .day = deals(choices_.mode, Dealing::by_date) ? environment_.today() : "",
             .list = list_.name,
             .list_id = list_id(),
             .source = list_.source,
             .language = alphabet().language(),
             .strict_accents = alphabet().strict_accents(),
             .word = game_->secret(),
             .player_id = environment_.player_id,
             .list_file = list_.file,
             .friends_clue = challenge_.clue};
  if (deals(choices_.mode, Dealing::each_once))
    record_.set_size = static_cast<int>(round()->size());
  recorded_ = false;
}

Response Session::guess(std::string_view typed) {
  return awaits_spelling() ? spell(typed) : play(letter_guess(typed, alphabet()));
}

Response Session::guess_word(std::string_view typed) {
  return awaits_spelling() ? spell(typed) : play(whole_word(typed));
}

// Another right answer is recorded as the word itself, so that a game replays without its list.
std::optional<Guess> Session::whole_word(std::string_view typed) const {
  std::optional<Guess> guess = word_guess(typed, alphabet());
  if (guess && choices_.spell_first && !alphabet().same_spelling(game_->secret(), guess->word) &&
      accepts(entry(), tidy(typed), alphabet()))
    guess->word = game_->secret();
  return guess;
}

// Typing no word is a pass, which costs no life: see spell_first_suffix in history/record.h.
Response Session::spell(std::string_view typed) {
  const std::optional<Guess> guess = whole_word(typed);
  if (!guess) {
    ++record_.clues;
    save();
    return {Response::Kind::passed};
  }
  if (is_other_word(*guess)) return {Response::Kind::other_word};
  Response response = play(guess);
  if (response.kind == Response::Kind::hit) return {Response::Kind::spelt_right};
  if (response.kind == Response::Kind::miss) return {Response::Kind::misspelt};
  return response;
}

// Whether it is another word of the list that has this clue. The pupil cannot know which is meant.
bool Session::is_other_word(const Guess& guess) const {
  if (visible_clue().empty() || alphabet().same_spelling(game_->secret(), guess.word)) return false;
  const std::string clue = ascii_lower(meaning());
  const auto is_it = [&](const Entry& entry) {
    return ascii_lower(entry.clue) == clue && accepts(entry, guess.word, alphabet());
  };
  for (std::size_t i = 0; i < list_.lexicon.size(); ++i)
    if (is_it(list_.lexicon.entry(i))) return true;
  for (std::string_view lines = list_.synonyms; !lines.empty();)
    if (is_it(take_entry(lines))) return true;
  return false;
}

Response Session::play(const std::optional<Guess>& guess) {
  if (!guess) return {Response::Kind::illegal};
  const std::u32string keys = alphabet().keys(guess->key != 0 ? text_of(*guess) : guess->word);
  if (!any(keys, [&](char32_t key) { return keyboard_->has_script_of(key); }))
    return {Response::Kind::wrong_script, *guess};

  if (choices_.traits().host_dodges)
    game_ = with_secret(*game_, evil_secret(solver_, *game_, *guess), alphabet());
  const Verdict verdict = game_->play(*guess);
  save();
  if (game_->over()) read_history();

  if (verdict == Verdict::repeat) return {Response::Kind::repeat, *guess};
  return {verdict == Verdict::hit ? Response::Kind::hit : Response::Kind::miss, *guess};
}

Response Session::ask_clue() {
  if (!has_clues())
    return {choices_.allows_hints() ? Response::Kind::no_clue : Response::Kind::no_help};
  std::string clue = masked_clue();
  if (clue.empty()) return {Response::Kind::no_clue};
  if (!shows_clue_unasked()) {
    ++record_.clues;
    save();
  }
  return {.kind = Response::Kind::clue, .clue = std::move(clue)};
}

// The tab keeps it, since a record takes a clue in a spelling test for a pass.
Response Session::cannot_hear() {
  if (choices_.dictation && tab_ != nullptr) tab_->set_note("unheard", record_.id);
  return {visible_clue().empty() ? Response::Kind::no_clue : Response::Kind::unheard};
}

Response Session::ask_hint(Solver& solver, const KeepGoing& keep_going) {
  if (!choices_.allows_hints() || awaits_spelling())
    return {choices_.clues ? Response::Kind::no_hint : Response::Kind::no_help};
  const Board& board = game_->board();
  Advice advice = solver.advise(board, keep_going);
  const std::size_t guesses = game_->guesses().size();
  if (std::exchange(guesses_at_last_hint_, guesses) != guesses)
    ++record_.hints;  // A repeat is free.
  save();
  // The solver may know no words in the script of a friend's secret.
  if (!contains(keyboard_->keys(), advice.letter))
    return {.kind = Response::Kind::given_hint,
            .advice = {game_->tiles()[*linear_search(board.tiles, is_hidden)].key, 1}};
  return {.kind = choices_.traits().host_dodges ? Response::Kind::evil_hint : Response::Kind::hint,
          .advice = std::move(advice)};
}

void Session::give_up() {
  game_->leave();
  save();
  read_history();
}

void Session::save() {
  update(record_, *game_);
  recorded_ = true;
  record_.is_open = tab_ != nullptr && is_open();
  history_.save(record_);
  hold();
}

void Session::leave() {
  if (!is_open()) return;
  game_->leave();
  if (recorded_) read_history();
}

void Session::put_back() {
  if (!is_open()) return;
  history_.erase(record_);
  game_.reset();
}

bool Session::has_clues() const {
  if (choices_.dictation && tab_ != nullptr && tab_->note("unheard") == record_.id) return true;
  return choices_.clues && (!is_dictated() || choices_.spell_first);
}

bool Session::shows_clue_unasked() const {
  return choices_.traits().shows_clue || choices_.dictation || is_picture(meaning());
}

std::string Session::visible_clue() const {
  return has_clues() && (record_.clues > 0 || shows_clue_unasked()) ? masked_clue() : "";
}

std::string_view Session::picture() const {
  return has_clues() && !choices_.traits().host_dodges ? picture_in(meaning()) : "";
}

bool Session::is_dictated() const {
  return choices_.dictation && is_open() && environment_.has_voice(alphabet().language());
}

std::string_view Session::spoken_word() const {
  const bool may_be_said = choices_.dictation || reveals_word();
  return may_be_said && environment_.has_voice(alphabet().language()) ? spelling() : "";
}

// The evil host has no word yet, and so no clue.
std::string Session::masked_clue() const {
  return choices_.traits().host_dodges ? "" : shown_clue(entry(), alphabet());
}

// A friend's word has its own spelling and clue, even if the list happens to hold it.
Entry Session::entry() const {
  const auto index = deals(choices_.mode, Dealing::by_friend)
                         ? std::nullopt
                         : list_.lexicon.lookup(game_->secret());
  return index ? list_.lexicon.entry(*index) : Entry{challenge_.word, challenge_.clue};
}

}  // namespace hangman
