#include "session/challenge.h"

#include "messages/catalogue.h"
#include "text/foreign.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/tidy.h"
#include "words/game.h"
#include "words/lexicon_builder.h"

namespace hangman {

std::string language_of_secret(std::string_view secret, const std::string& usual) {
  const std::string likeliest = likeliest_language({&secret, 1});
  for (const std::string& language : {usual, std::string("en")}) {
    const auto is_own = [&](char32_t key) {
      return contains(alphabet_of(std::string(language_of(language)) + '-' + unicode::script(key)),
                      key);
    };
    if (all(Alphabet(language).keys(secret), is_own)) return language;
  }
  return likeliest.empty() ? usual : likeliest;
}

Challenge confirmed(std::string_view typed, std::string_view again, const Alphabet& alphabet) {
  Spelled word;
  alphabet.spell(tidy(typed), word);
  if (word.upper != alphabet.upper(tidy(again))) throw BadChallenge(msg("The two do not match."));
  if (const auto reason = why_unplayable(word); !reason.empty())
    throw BadChallenge(msg("That word cannot be played: {reason}.", {{"reason", msg(reason)}}));
  if (!word_guess(typed, alphabet)) throw BadChallenge(msg("That word is not plain text."));
  return {tidy(typed)};
}

}  // namespace hangman
