#include "history/verify.h"

#include <fmt/format.h>

#include <array>

#include "board/game.h"
#include "history/summary.h"
#include "lists/lexicon.h"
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
  if (language == "lt" || language == "lv" || language == "fy") return true;

  constexpr std::array<std::string_view, 4> unchanged = {"de", "en", "es", "fr"};
  const auto is_latin = [](char32_t c) { return c < 0x250 || (c >= 0x2000 && c < 0x2070); };
  if (contains(unchanged, language)) return !all(characters_of(record.word), is_latin);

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
  return is_possible(summary_of(record)) && hits >= (record.outcome == Outcome::win ? 1 : 0) &&
         all(record.guesses, is_guess);
}

}  // namespace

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

}  // namespace hangman
