// What a person has said about how to read a list, and which of its entries to take.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/reading.h"

namespace hangman {

struct ReadOptions {
  // These overrule the proposal: docs/word-lists.md describes them. A column, a part or a sheet is
  // a number from 1 or a name, and several columns or parts have commas between them.
  std::string language;
  std::string encoding;
  std::string column;       // Or "all".
  std::string clue_column;  // Or "all" or "none".
  std::string category_column;
  std::optional<bool> header;
  std::string sheet;
  std::string part;  // Or "all".
  std::string rows;  // "3=entry,5-9=unused,heading=entry": by their lines, or their proposed role.
  std::string separator;  // See `Cut` in reading.h for this and the next.
  std::string strip;
  std::optional<std::size_t> lines_per_entry;
  std::optional<std::size_t> title_rows;
  std::optional<Reading> reading;  // If it is known, nothing is proposed.

  // These choose among the entries.
  std::size_t min_length = 0;
  std::size_t max_length = SIZE_MAX;
  std::string category;
  bool lowercase_only = false;
  // If set, gives the words to block in a language, one a line.
  std::function<std::string_view(std::string_view language)> block_list;

  // The bytes of the file beside this one that has another extension, or nothing if there is none.
  std::function<std::string(std::string_view extension)> sibling;
  std::function<void(std::size_t entries_read)> progress;
  bool is_for_maker = false;  // It needs `Findings::entries`.
};

// An option that overrules the proposal, or the category, as text: {"lines_per_entry", "2"}. Its
// name is that of its member of ReadOptions, and the header's value is "yes" or "no".
struct ReadOption {
  std::string name;
  std::string value;
  bool operator==(const ReadOption&) const = default;
};

// An empty value leaves the choice to the reader. Returns false if no option has that name, and
// throws an Error if the value will not do.
bool set_read_option(ReadOptions& options, std::string_view name, std::string_view value);

// Those that are set.
std::vector<ReadOption> listed_options(const ReadOptions& options);

// As the command line takes them: {"--lines-per-entry", "2", "--no-header"}.
std::vector<std::string> as_arguments(const std::vector<ReadOption>& options);

// The same as one line, quoted for a shell.
std::string as_typed(const std::vector<ReadOption>& options);

// One item of `ReadOptions::rows`.
struct RowsOption {
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;
  std::optional<RowRole> proposed;
  bool is_for_lone = false;  // "lone=unused" is for the entries that have only one cell.
  RowRole role = RowRole::entry;
};
std::vector<RowsOption> rows_options(std::string_view text);  // Throws an Error if it will not do.

}  // namespace hangman
