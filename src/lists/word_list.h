// Reading a list of words goes one way, in three steps:
//
//   open_file        (formats/formats.h)  bytes to a table of cells  (table.h, rows.h)
//   propose_reading  (layout/propose.h)   a role for each of its columns and rows  (reading.h)
//   read_words       (here)               entries, and all that was left out
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lists/layout/propose.h"
#include "lists/lexicon.h"
#include "lists/read_options.h"
#include "lists/reading.h"
#include "text/message.h"

namespace hangman {

// An entry that is played, as the list spells it. A word that comes again is listed only once.
struct ListedEntry {
  std::size_t row = 0;  // Its row's index.
  std::string word;
};

// Another way to read the file, which gives other entries.
struct OtherReading {
  std::vector<ReadOption> options;  // They choose it, when added to those that were given.
  std::string word;                 // Its first entry, as played.
  std::string clue;
};

// Text that was left out although it is more than labels, comments, dividers or numbering.
struct Loss {
  enum class Kind { column, row, part };
  Kind kind = Kind::column;
  std::string example;
  std::size_t count = 0;
};

// All that came of a reading, besides the words.
struct Findings {
  std::string format;
  std::string encoding;
  std::string title;
  std::vector<std::string> sheets;   // The names of a workbook's sheets.
  std::optional<std::size_t> sheet;  // The one that was read, from 0.
  bool has_lines = false;            // It is a text, whose lines had to be cut into cells.
  bool is_language_guessed = false;  // Only its letters told.
  std::vector<std::size_t> title_rows;
  std::size_t header_line = 0;  // 0 if there is no header.

  // Of the first part that gave an entry.
  std::vector<std::string> columns;  // Their labels, empty where there is none.
  ColumnRoles roles;
  std::string column_language;  // Its tag, if the column of words is labelled with one.

  std::vector<std::string> categories;
  std::vector<std::string> first_words;  // As played, in the order of the file.
  std::vector<ListedEntry> entries;      // All of them in that order, for the maker only.
  std::size_t duplicates = 0;
  std::size_t filtered = 0;
  std::size_t unplayable = 0;

  LeftOutList left_out;
  std::vector<LeftOut> skipped;  // How each row or entry that is not played starts.
  std::vector<Loss> losses;      // At most one of each kind.

  // Only `read_list` gives these two.
  std::vector<Message> warnings;  // What the user should hear of even while playing.
  std::vector<OtherReading> other_readings;

  // A person has chosen to leave such text out, so it needs no warning.
  void accept(Loss::Kind kind) {
    std::erase_if(losses, [&](const Loss& it) { return it.kind == kind; });
  }
};

struct WordList {
  std::string name;
  Lexicon lexicon;
  Findings findings;
};

// Applies a reading. Of the options, only the language and those that choose among entries count.
// The lexicon may be empty. Throws an Error for a list that is past a limit.
WordList read_words(const ListFile& file, const Reading& reading, const ReadOptions& options = {},
                    std::size_t most_entries = SIZE_MAX);

// All three steps at once, with warnings. The lexicon is never empty. The extension of `name` is a
// hint only. Throws an Error that gives the cause, without the name.
WordList read_list(std::string_view bytes, std::string_view name, const ReadOptions& options);

// What may be wrong with a list's reading, given the doubts that a person has not yet answered.
std::vector<Message> warnings_about(const WordList& list, const std::vector<Doubt>& doubts);

// The first 40 characters, tidied, to show in a report.
std::string start_of(std::string_view text);

// Empty if the words' letters suit the language.
Message language_doubt(std::span<const std::string_view> words, const std::string& language);

}  // namespace hangman
