// Reading a list of words from the bytes of a file, whatever its format and encoding.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/lexicon.h"
#include "lists/read_options.h"
#include "text/message.h"

namespace hangman {

constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
constexpr std::size_t max_entries = 10'000'000;

struct Skipped {
  std::size_t line = 0;
  std::string_view reason;  // A translatable sentence.
  std::string text;         // How it starts.
  bool is_heading = false;  // Then no entry was lost with it.
};

// What became of one row of the file.
struct RowReport {
  std::size_t line = 0;
  std::string word;  // As the list spells it, or the text that was passed over.
  std::string clue;
  std::string_view reason;  // Why it is not played, as a translatable sentence. Empty if it is.
};

struct PreviewEntry {
  std::string word;  // As played.
  std::string clue;

  bool operator==(const PreviewEntry&) const = default;
};

// Another way to read the file, which gives other entries.
struct OtherReading {
  std::vector<ReadOption> options;          // They choose it, when added to those that were given.
  std::vector<PreviewEntry> first_entries;  // One to three.
};

// All that the reader decided or left out.
struct Findings {
  std::string format;
  std::string encoding;
  std::string title;
  std::vector<std::string> sheets;   // The names of a workbook's sheets.
  std::optional<std::size_t> sheet;  // The one that was read, from 0.
  bool has_lines = false;            // It is a text, whose lines had to be cut into cells.
  std::vector<std::size_t> title_rows;
  std::size_t header_line = 0;       // 0 if there is no header.
  std::vector<std::string> columns;  // Their labels, empty where there is none.
  std::optional<std::size_t> word_column;
  std::optional<std::size_t> clue_column;
  std::optional<std::size_t> category_column;
  std::vector<std::string> categories;
  std::vector<std::string> first_words;  // As played, in the order of the file.
  std::size_t duplicates = 0;
  std::size_t filtered = 0;
  std::vector<Skipped> skipped;
  std::vector<RowReport> rows;    // All of them, in the order of the file, if asked for.
  std::vector<Message> warnings;  // Doubts that the user should hear of even while playing.
  std::vector<OtherReading> other_readings;  // The likeliest first.

  std::size_t entries_skipped() const;  // Headings do not count.
};

struct WordList {
  std::string name;
  Lexicon lexicon;  // Never empty.
  Findings findings;
};

// The extension of `name` is a hint only. Throws an Error that gives the cause, without the name.
WordList read_list(std::string_view bytes, std::string_view name, const ReadOptions& options);

}  // namespace hangman
