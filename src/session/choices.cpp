#include "session/choices.h"

#include <fmt/format.h>

namespace hangman {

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
  return {};
}

}  // namespace hangman
