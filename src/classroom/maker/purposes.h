// What a teacher can do with a list. Each purpose has a few settings of its own, and its own ways
// of being handed out.
#pragma once

#include <array>
#include <string_view>

#include "play/choices.h"
#include "text/message.h"

namespace hangman {

struct Purpose {
  std::string_view name;
  std::string_view picture;
  std::string_view label;
  std::string_view note;
  std::string_view mode;  // Its way to play. If it has none, that may be among its settings.
  bool spell_first = false;
  bool sets_words = false;  // With "How many words", everybody gets the same ones.

  // Names with spaces between them: of the fields in play/choices.h, and of the maker's buttons.
  std::string_view settings;
  std::string_view more_settings;
  std::string_view outputs;
};

inline constexpr std::array purposes = {
    Purpose{.name = "class",
            .picture = "🙌",
            .label = translatable("The class together"),
            .note = translatable("Teams take turns on the projector."),
            .mode = "teams",
            .settings = "teams games theme",
            .more_settings = "rules lives clues strict_accents interface",
            .outputs = "play download link"},
    Purpose{.name = "paper",
            .picture = "🖨️",
            .label = translatable("On paper"),
            .note = translatable("A sheet to print, with its answers."),
            .sets_words = true,
            .settings = "games clues interface",
            .more_settings = "strict_accents",
            .outputs = "print"},
    Purpose{.name = "homework",
            .picture = "🎒",
            .label = translatable("Homework"),
            .note = translatable("Each word once, and a mark at the end."),
            .mode = "homework",
            .sets_words = true,
            .settings = "games theme",
            .more_settings = "rules lives clues strict_accents dictation interface",
            .outputs = "download link package"},
    Purpose{.name = "spelling",
            .picture = "📝",
            .label = translatable("A spelling test"),
            .note = translatable("Pupils type each word first, and the mark is for that."),
            .mode = "homework",
            .spell_first = true,
            .sets_words = true,
            .settings = "games dictation strict_accents theme",
            .more_settings = "rules lives clues interface",
            .outputs = "download link package"},
    Purpose{.name = "practice",
            .picture = "🔁",
            .label = translatable("Practice"),
            .note = translatable("The clue shows, and missed words come back."),
            .mode = "practice",
            .settings = "spell_first theme",
            .more_settings = "rules lives hints strict_accents dictation strategy interface",
            .outputs = "download link play"},
    Purpose{.name = "fun",
            .picture = "🎈",
            .label = translatable("Just for fun"),
            .note = translatable("One word after another."),
            .settings = "theme",
            .more_settings =
                "mode rules lives clues hints strict_accents dictation seed strategy interface",
            .outputs = "download link play"}};

// These give an index of `purposes`. Anything that fits no other is just for fun.
std::size_t purpose_named(std::string_view name);
std::size_t purpose_of(const Choices& choices);

// Whether the purpose has that setting, given the others that the teacher has chosen.
bool applies(const Purpose& purpose, const SomeChoices& chosen, std::string_view field);

// The choices of its game: those of the teacher's that apply, and those that it always has.
SomeChoices choices_for(const Purpose& purpose, const SomeChoices& chosen);

}  // namespace hangman
