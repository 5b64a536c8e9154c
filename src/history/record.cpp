#include "history/record.h"

#include <fmt/format.h>

#include "lists/lexicon.h"
#include "text/hashing.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

[[noreturn]] void fail_game(const std::string& fault) { throw Error(Message::verbatim(fault)); }

// Whether the game was played under an earlier idea of which letters are the same guess, and that
// could matter. Of A to Z, only the Y of Lithuanian, Latvian and Frisian has changed.
bool has_old_alphabet(const Record& record) {
  if (record.alphabet_version >= current_alphabet_version) return false;
  const std::string_view language = split(record.language, '-').front();
  if (is_among(language, "lt lv fy")) return true;

  const auto is_latin = [](char32_t c) { return c < 0x250 || (c >= 0x2000 && c < 0x2070); };
  if (is_among(language, "de en es fr")) return !all(characters_of(record.word), is_latin);

  const auto is_ascii = [](const std::string& text) {
    return characters_of(text).size() == text.size();
  };
  return !is_ascii(record.word) || !all(record.guesses, is_ascii);
}

// What holds under any alphabet.
bool is_plausible(const Record& record) {
  const auto is_guess = [](const std::string& guess) {
    return guess.starts_with(word_prefix) || characters_of(guess).size() == 1;
  };
  const int hits = static_cast<int>(record.guesses.size()) - record.misses;
  return is_possible(record) && hits >= (record.outcome == Outcome::win ? 1 : 0) &&
         all(record.guesses, is_guess);
}

}  // namespace

void fail_row() { fail_game("no game could have left that row"); }

Rules checked_rules(RuleSet set, int lives) {
  if (lives < 1 || lives > max_lives)
    throw Error(msg("lives must be 1 to {most}", {{"most", max_lives}}));
  return {set, lives};
}

void update(Record& record, const Game& game) {
  record.word = game.secret();
  record.guesses = mapped(game.guesses(), [](const Guess& guess) { return text_of(guess); });
  record.misses = game.misses();
  record.outcome = game.outcome().value_or(Outcome::draw);
}

Game replay(const Record& record, const Alphabet& alphabet) {
  Game game(record.rules, record.word, alphabet, is_spell_first(record.list_id));
  for (std::size_t i = 0; i < record.guesses.size(); ++i) {
    const auto guess = parse_guess(record.guesses[i], alphabet);
    if (!guess) fail_game(fmt::format("guess {} is neither a letter nor a /word", i + 1));
    if (game.over()) fail_game(fmt::format("guess {} comes after the game was over", i + 1));
    game.play(*guess);
  }
  return game;
}

bool is_possible(const Record& game) {
  const int lives = game.rules.lives();
  return !game.player.empty() && !game.word.empty() && game.misses <= lives &&
         (game.misses == lives) == (game.outcome == Outcome::loss);
}

int points(const Record& game) {
  if (game.outcome != Outcome::win) return 0;
  const int unaided = 20 + 80 * (game.rules.lives() - game.misses) / game.rules.lives();
  const int after_clue = game.clues > 0 ? unaided * 3 / 4 : unaided;
  return std::max(1, after_clue / (1 + game.hints));
}

bool is_right(const Record& game) {
  const bool was_spelt_right = game.guesses.size() == 1 && game.clues == 0;
  return game.outcome == Outcome::win && (!is_spell_first(game.list_id) || was_spelt_right);
}

std::string typed_spelling(const Record& game) {
  if (game.clues > 0 || game.guesses.empty() || !game.guesses.front().starts_with(word_prefix))
    return "";
  return game.guesses.front().substr(word_prefix.size());
}

void Verifier::play_out(Record& record) {
  auto& alphabet = alphabets_[record.language + (record.strict_accents ? " strict" : "")];
  if (!alphabet) {
    const auto language = language_tag(record.language);
    if (!language) fail_game("\"language\" is not the tag of a language");
    alphabet = std::make_unique<Alphabet>(*language, record.strict_accents);
  }
  record.language = alphabet->language();

  Spelled word;
  alphabet->spell(record.word, word);
  if (const auto reason = why_unplayable(word); !reason.empty())
    fail_game(fmt::format("its word has {}", reason));
  update(record, replay(record, *alphabet));
}

void Verifier::verify(Record& record) {
  Record played = record;
  try {
    play_out(played);
    if (played.outcome != record.outcome)
      fail_game(fmt::format("its guesses make a {}, not a {}", name_of(played.outcome),
                            name_of(record.outcome)));
    if (played.misses != record.misses)
      fail_game(fmt::format("its misses come to {}, not {}", played.misses, record.misses));
    record = std::move(played);
  } catch (const Error&) {
    for (std::string& guess : record.guesses) guess = tidy(guess);
    if (!has_old_alphabet(record) || !is_plausible(record) || !language_tag(record.language)) throw;
  }
}

bool can_go_on(const Record& record) try {
  Record played = record;
  Verifier().play_out(played);
  return played.outcome == Outcome::draw && played.misses == record.misses;
} catch (const Error&) {
  return false;
}

std::string PlayedHomework::key() const {
  return hex_text(hash_text(fmt::format("{}\n{}\n{}", list, list_id, set_size)));
}

bool PlayedHomework::is(const PlayedHomework& other) const {
  return list_id == other.list_id && list == other.list && set_size == other.set_size;
}

bool PlayedHomework::has(const Record& game) const {
  return is_ended_homework(game) && game.list_id == list_id && game.list == list &&
         game.set_size == set_size;
}

bool is_ended_homework(const Record& game) {
  return traits_of(game.mode).is_marked && !game.is_open;
}

PlayedHomework homework_in(const Record& game) {
  return {game.list, game.list_id, game.set_size, game.list_file, game.placed, {game.player}};
}

}  // namespace hangman
