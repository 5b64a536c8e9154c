// What the cells of a column look like, in figures that a cost can be worked out from.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "lists/formats/file_row.h"
#include "lists/layout/labels.h"

namespace hangman {

constexpr double share_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

template <typename Items, typename Matches>
double share_with(const Items& items, Matches matches) {
  return share_of(std::count_if(items.begin(), items.end(), matches), items.size());
}

// How far a pattern in that many rows can be trusted: not at all in one, and nearly 1 in many.
constexpr double confidence_in(std::size_t rows) {
  return rows == 0 ? 0 : share_of(rows - 1, rows + 2);
}

// `code` is a number, a date or a level, and `symbols` are such as emoji.
enum class Content { none, code, phonetics, symbols, text };

Content content_of(std::string_view cell);

// A format that has labels but no rows to look at leaves the figures as they are here.
struct FileColumn {
  std::string_view name;
  Label label;
  double filled = 1;  // The share of the rows that have something in it.
  std::size_t cells = 0;
  bool few_values = false;  // The same few over and over, like parts of speech.

  // The rest are shares of the cells that are filled.
  double code = 0;  // Or a link, or a database's "true".
  double phonetics = 0;
  double symbols = 0;
  double too_long = 0;  // To be played.
  double sentences = 0;
  double spaced = 0;
  double capitalised = 0;
  double accented = 0;
  double open_ended = 0;    // They end in a, i, o or u, as few English words do.
  double stopped = 0;       // They end as a sentence does.
  double other_script = 0;  // Not Latin.
  double two_parts = 0;     // As in "otter 수달" or "otter n. swims".
  double repeats = 0;       // Of a cell above.
  double copies = 0;        // Of a cell to the left.
  double leftovers = 0;     // The mean of `separators_in`, so it may be more than 1.

  std::array<int, 64> letters{};  // How often each letter comes, by its code point.

  double text() const { return filled * (1 - code - phonetics - symbols); }
};

std::vector<FileColumn> columns_of(std::span<const FileRow> rows, const FileRow& header);

// How surely the other columns hold another kind of text than the first: from 0 to about 2.
double contrast_in(std::span<const FileColumn> columns);

// How surely their letters show two columns to be in different languages: from 0 to 1.
double contrast_of_letters(const FileColumn& first, const FileColumn& second);

bool is_link(std::string_view cell);  // To a page, a picture or a sound.
bool has_other_script(std::string_view text);

}  // namespace hangman
