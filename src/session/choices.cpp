#include "session/choices.h"

#include <fmt/format.h>

#include "history/spell_first.h"

namespace hangman {

std::string list_id_of(const Lexicon& words, const Choices& choices) {
  if (!choices.spell_first) return words.fingerprint();
  // A test in which accents count gives other marks, so it is another homework.
  return fmt::format("{}{}{}", words.fingerprint(), choices.strict_accents ? "-accents" : "",
                     spell_first_suffix);
}

Message clash(const Choices& choices) {
  const WayToPlay& way = choices.way();
  const auto both = [&](std::string_view option) {
    return fmt::format("{} and --{} cannot go together", option, way.name);
  };
  // Only the command line can ask for a seed that is of no use.
  if (choices.seed && !way.why_no_seed.empty())
    return Message::verbatim(fmt::format("{}: {}", both("--seed"), way.why_no_seed));
  if (choices.games > 1 && !way.why_no_second_game.empty())
    return msg(way.why_no_second_game).detail(both("--games"));
  if (!choices.clues && !way.why_clues_are_needed.empty())
    return msg(way.why_clues_are_needed).detail(both("--no-hints"));
  if (choices.dictation && way.host_dodges)
    return msg("the evil host has no word to say aloud").detail(both("--dictation"));
  if (choices.spell_first && !way.allows_spell_first)
    return Message::verbatim("--spell-first goes with --homework or --practice");
  if (choices.spell_first && !choices.clues && !choices.dictation)
    return msg("a word can be spelt only from its clue or its sound")
        .detail("--spell-first and --no-hints cannot go together");
  return {};
}

}  // namespace hangman
