// The game that a teacher is making. This is what is kept between visits, and it is never read as a
// list again, so a word stays exactly as the teacher left it.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/page_data.h"
#include "text/message.h"

namespace hangman {

// What a teacher's game can be for. The maker asks that first, and then shows only what it needs.

struct Purpose {
  std::string_view name;
  std::string_view label;
  std::string_view note;
  std::string_view mode;  // Its way to play. If it has none, that is among its settings.
  bool spell_first = false;

  // Names with spaces between them: of the fields in play/choices.h, and of the maker's buttons.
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

struct DraftRow {
  std::string word;
  std::string clue;
  std::string picture;
  std::string our_clue;              // The one that we offered, which the teacher should read.
  std::optional<std::size_t> entry;  // Its place in the file or the box, while that is in use.
};

struct Draft {
  std::string title;
  SomeChoices choices;
  std::string language = "en";
  bool is_language_chosen = false;  // Until it is, the language is the likeliest one.
  std::vector<DraftRow> rows;       // In the teacher's own order.
  std::string purpose;              // Until one is chosen, it follows from the choices.
};

const Purpose& purpose_of(const Draft& draft);

// A picture at the start of the clue goes into the row's picture.
DraftRow draft_row(std::string_view word, std::string_view clue);

// The rows that a reader reported as played, and those of a list in a page.
std::vector<DraftRow> rows_of(const WordList& list);
std::vector<DraftRow> rows_of(const CarriedList& list);

struct CheckedDraft {
  Lexicon lexicon;                       // Of the rows with no fault. It may be empty.
  std::vector<std::string_view> faults;  // By row: a translatable sentence, or nothing.
};

CheckedDraft checked(const Draft& draft);

// The rows with no fault, as a page carries them.
CarriedList carried(const Draft& draft);

// The first rows' words, which are enough to tell their language by.
std::vector<std::string_view> first_words(const Draft& draft);

// The row's clue with its answer masked, as in play.
std::string clue_as_shown(const DraftRow& row, const Alphabet& alphabet);

// The file or the pasted text that a draft's rows came from. While it is at hand the teacher can
// add a line to it or choose another column, and what they have done to the rows still stands.

struct Source {
  std::string file;  // Empty for the text in the box.
  std::shared_ptr<const std::string> bytes = std::make_shared<const std::string>();
  std::vector<ReadOption> options;  // A later one overrules an earlier.

  // What came of reading it.
  std::vector<DraftRow> entries;
  std::string language;
  Findings findings;
  Message why_unread;
};

// Reads the source, and brings the draft's rows in line with it. If it cannot be read, that sets
// `why_unread` and changes nothing else.
void read_into(Draft& draft, Source& source);

// Whether the rows are all that the source gave and no more, so that nothing would go with them.
bool is_as_read(const Draft& draft, const Source& source);

}  // namespace hangman
