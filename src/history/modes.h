// The ways to play, a row each. The rest of the program asks a row what it allows, and not which
// row it is. The table stands here because every record names its way to play, and the statistics
// have to know which games count.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "text/message.h"
#include "text/search.h"

namespace hangman {

enum class Mode { normal, evil, daily, practice, two_player, homework, teams, challenge };

// Where the next word comes from. Schedule::next_word has a line for each.
enum class Dealing {
  shuffled,   // From the list, like cards from a deck.
  by_date,    // One a day. Its records have a `day`, and only the first try at a day counts.
  by_need,    // Those that the player has missed come back.
  by_friend,  // Somebody types it, so it need not be in the list.
  each_once,  // Until the round is over. Its records have a `set_size`.
};

struct ModeTraits {
  Mode mode;
  std::string_view name;   // As it is stored, and as the command line's option.
  std::string_view label;  // This and the next two are sentences of the catalogue.
  std::string_view tag;    // The label among others, as in "animals, evil, easy".
  std::string_view note;
  std::string_view picture;  // For its card, if a player can choose it.

  Dealing dealing = Dealing::shuffled;
  bool host_dodges = false;    // The word changes under the guesses, so it has no clue.
  bool uses_up_words = false;  // A later shuffle of the list leaves out the words played this way.

  bool counts = true;      // In the statistics.
  bool is_set = false;     // By somebody else. The player can neither choose it nor change it.
  bool is_marked = false;  // Every pupil gets the same words, and one try at each.
  bool has_teams = false;  // They share one screen, and can play the words again for a new score.

  bool shows_clue = false;  // From the start, and for free.
  bool allows_hints = true;
  bool allows_review = true;  // Of any game, for as long as the player is playing this way.
  bool allows_spell_first = false;
  bool has_option = true;  // On the command line.

  // What it cannot go with, and why. An empty reason means that it can.
  std::string_view why_no_seed;
  std::string_view why_no_second_game;
  std::string_view why_clues_are_needed;
};

inline constexpr std::array all_modes = {
    ModeTraits{.mode = Mode::normal,
               .name = "normal",
               .label = translatable("Normal"),
               .note = translatable("One word after another."),
               .picture = "📖",
               .uses_up_words = true,
               .has_option = false},
    ModeTraits{.mode = Mode::evil,
               .name = "evil",
               .label = translatable("Evil"),
               .tag = translatable("evil"),
               .note = translatable("The word dodges your guesses, but never lies."),
               .picture = "😈",
               .host_dodges = true},
    ModeTraits{.mode = Mode::daily,
               .name = "daily",
               .label = translatable("Daily"),
               .tag = translatable("daily"),
               .note = translatable("One word a day, the same for everybody."),
               .picture = "🌞",
               .dealing = Dealing::by_date,
               .why_no_seed = "the date chooses the word",
               .why_no_second_game = translatable("there is one word a day")},
    ModeTraits{.mode = Mode::practice,
               .name = "practice",
               .label = translatable("Practice"),
               .tag = translatable("practice"),
               .note = translatable("The clue shows, and missed words come back."),
               .picture = "🎓",
               .dealing = Dealing::by_need,
               .uses_up_words = true,
               .shows_clue = true,
               .allows_spell_first = true,
               .why_no_seed = "the player's history chooses the words",
               .why_clues_are_needed = translatable("practice shows each word's clue")},
    ModeTraits{.mode = Mode::two_player,
               .name = "two-player",
               .label = translatable("Two-player"),
               .tag = translatable("two-player"),
               .note = translatable("One of you types a word, and the other guesses it."),
               .picture = "👥",
               .dealing = Dealing::by_friend,
               .counts = false,
               .why_no_seed = "a person chooses the word"},
    ModeTraits{.mode = Mode::homework,
               .name = "homework",
               .label = translatable("Homework"),
               .tag = translatable("homework"),
               .note = translatable("Each word once, and a mark at the end."),
               .dealing = Dealing::each_once,
               .is_set = true,
               .is_marked = true,
               .shows_clue = true,
               .allows_hints = false,
               .allows_review = false,
               .allows_spell_first = true},
    ModeTraits{.mode = Mode::teams,
               .name = "teams",
               .label = translatable("Teams"),
               .tag = translatable("teams"),
               .note = translatable("Two to six teams take turns."),
               .dealing = Dealing::each_once,
               .counts = false,
               .is_set = true,
               .has_teams = true,
               .allows_hints = false,
               .allows_review = false},
    ModeTraits{.mode = Mode::challenge,
               .name = "challenge",
               .label = translatable("A friend's word"),
               .tag = translatable("a friend's word"),
               .dealing = Dealing::each_once,
               .counts = false,
               .is_set = true,
               .allows_hints = false,
               .allows_review = false,
               .has_option = false}};

constexpr const ModeTraits& traits_of(Mode mode) {
  const auto is_its_row = [&](const ModeTraits& way) { return way.mode == mode; };
  return all_modes[linear_search(all_modes, is_its_row).value()];
}

constexpr bool deals(Mode mode, Dealing dealing) { return traits_of(mode).dealing == dealing; }

// For text/strings.h.
constexpr auto names_of(Mode /*unused*/) {
  std::array<std::string_view, all_modes.size()> names;
  for (const ModeTraits& way : all_modes) names[static_cast<std::size_t>(way.mode)] = way.name;
  return names;
}

}  // namespace hangman
