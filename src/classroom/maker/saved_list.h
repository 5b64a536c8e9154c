// A teacher's list, and the games that it makes. Its rows are never read as a file again, so a word
// stays exactly as the teacher left it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/maker/purposes.h"
#include "classroom/page_data.h"
#include "history/history.h"

namespace hangman {

constexpr std::size_t max_list_rows = 50'000;  // More would crowd the marks out of the storage.

struct ListRow {
  std::string word;
  std::string clue;  // It may start with an emoji of the teacher's own.

  // What we found for this word. It goes when the word changes.
  std::string picture;
  std::string our_clue;

  // "How many words" sets the rows with the lowest turns, so a correction changes no other word of
  // the set. It is 0 until the row has been drawn.
  int turn = 0;

  std::string answers;              // As in Entry: while it is empty, the word proposes them.
  bool must_check_answers = false;  // The word has changed since, so they may have its old mistake.

  Entry entry() const { return {.word = word, .clue = clue, .answers = answers}; }
  bool is_blank() const { return word.empty() && clue.empty() && picture.empty(); }
  bool operator==(const ListRow&) const = default;
};

struct SavedList {
  std::string id;
  std::string title;
  std::string language = "en";
  bool is_language_chosen = false;  // Until it is, the language is the likeliest one.
  std::vector<ListRow> rows;        // In the teacher's own order.
  std::array<SomeChoices, purposes.size()> settings;
  std::string changed;  // As "2026-12-25T09:30:00Z".
};

Message list_is_too_long();
void check_list_size(std::size_t rows);  // Throws that, if it is past the limit.

// A list with no id yet, from a page's list, or from a game with its settings. The second throws an
// Error for a game that does not show its words.
SavedList list_from(const CarriedList& list);
SavedList list_from(const PageData& game);

struct CheckedList {
  Lexicon lexicon;                       // Of the rows with no fault. It may be empty.
  std::vector<std::string_view> faults;  // By row: a translatable sentence, or nothing.
};

CheckedList checked(const SavedList& list);

// The rows with no fault, as a page carries them.
CarriedList carried(const SavedList& list);

// Gives each row that has no turn a later one than all the others have, in a shuffled order.
void draw_turns(SavedList& list);

// The list with only the rows that are played for that purpose.
SavedList part_for(SavedList list, std::size_t purpose);

// Throws an Error if the game could not be played.
PageData game_of(const SavedList& list, std::size_t purpose);

// The first rows' words, which are enough to tell their language by.
std::vector<std::string_view> first_words(const SavedList& list);

// The lists in the history, where each is a note (list_notes.cpp).

std::string list_json(const SavedList& list);

// Nothing if it is not there, or is damaged.
std::optional<SavedList> saved_list(History& history, const std::string& id);

// The one that was changed last comes first. Any drafts and made games of versions 1.1 and 1.2
// become lists before that.
std::vector<SavedList> saved_lists(History& history);

// What the packs in a page can tell of the words (known_words.cpp).

// By the packs that hold the words, else by their letters. Empty if neither tells.
std::string likeliest_language(const SavedList& list, const PageData& packs);

// Gives a picture to each row that has none, if there is one for its word. Says what came of it.
Message add_pictures(SavedList& list, const PageData& packs);

// The same for clues, which the packs have for English words.
bool can_add_clues(const SavedList& list);
Message add_clues(SavedList& list, const PageData& packs);

}  // namespace hangman
