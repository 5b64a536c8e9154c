// What a teacher's game can be for. The maker asks that first, and then shows only what it needs.
#pragma once

#include <array>
#include <string_view>

#include "messages/message.h"

namespace hangman {

struct Purpose {
  std::string_view name;
  std::string_view label;
  std::string_view note;
  std::string_view mode;  // Its way to play. If it has none, that is among its settings.
  bool spell_first = false;

  // Names with spaces between them: of the fields in app/fields.h, and of the maker's buttons.
  std::string_view settings;
  std::string_view more_settings;
  std::string_view outputs;
};

inline constexpr std::array purposes = {
    Purpose{.name = "class",
            .label = translatable("The class together"),
            .note = translatable("Teams take turns on the projector."),
            .mode = "teams",
            .settings = "teams games theme",
            .more_settings = "difficulty rules lives clues strict_accents interface",
            .outputs = "play download link"},
    Purpose{.name = "homework",
            .label = translatable("Homework"),
            .note = translatable("Each word once, and a mark at the end."),
            .mode = "homework",
            .settings = "games theme",
            .more_settings = "difficulty rules lives clues strict_accents dictation seed interface",
            .outputs = "download link package"},
    Purpose{.name = "spelling",
            .label = translatable("A spelling test"),
            .note = translatable("Pupils type each word first, and the mark is for that."),
            .mode = "homework",
            .spell_first = true,
            .settings = "games dictation strict_accents theme",
            .more_settings = "difficulty rules lives clues seed interface",
            .outputs = "download link package"},
    Purpose{
        .name = "practice",
        .label = translatable("Practice"),
        .note = translatable("The clue shows, and missed words come back."),
        .mode = "practice",
        .settings = "spell_first theme",
        .more_settings = "difficulty rules lives hints strict_accents dictation strategy interface",
        .outputs = "download link play"},
    Purpose{.name = "paper",
            .label = translatable("On paper"),
            .note = translatable("A sheet to print, with its answers."),
            .settings = "games",
            .more_settings = "difficulty clues strict_accents",
            .outputs = "print"},
    Purpose{.name = "fun",
            .label = translatable("Just for fun"),
            .note = translatable("One word after another."),
            .settings = "theme",
            .more_settings =
                "mode difficulty rules lives clues hints strict_accents dictation seed "
                "strategy interface",
            .outputs = "download link play"}};

}  // namespace hangman
