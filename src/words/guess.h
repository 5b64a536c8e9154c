// Between text and the game, which knows only tiles and keys.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.h"
#include "text/alphabet.h"

namespace hangman {

// From what a player typed; nothing if that is illegal.
std::optional<Guess> letter_guess(std::string_view typed, const Alphabet& alphabet);
std::optional<Guess> word_guess(std::string_view typed, const Alphabet& alphabet);

// From and to the form in a record: "E" or "/word LOOK".
constexpr std::string_view word_prefix = "/word ";
std::optional<Guess> parse_guess(std::string_view text, const Alphabet& alphabet);
std::string text_of(const Guess& guess);

// The alphabet must outlive the game. If spelling counts, ALOT is a wrong guess at A LOT.
Game new_game(const Rules& rules, std::string_view secret, const Alphabet& alphabet,
              bool spelling_counts = false);

// The same guesses against another secret, as when the evil host changes its mind.
Game with_secret(const Game& game, std::string_view secret, const Alphabet& alphabet);

}  // namespace hangman
