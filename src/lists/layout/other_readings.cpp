#include "lists/layout/other_readings.h"

#include "lists/layout/entry_reader.h"
#include "text/search.h"

namespace hangman {
namespace {

constexpr double close_enough_to_warn = 1;
constexpr double close_enough_to_offer = 2.4;
constexpr std::size_t most_offered = 4;

// The options that turn one reading into the other. Those of the shape are enough by themselves,
// since the cheapest titles, header and columns of that shape then follow.
std::vector<ReadOption> options_between(const Reading& from, const Reading& to) {
  ReadOptions options;
  if (to.separator != from.separator) options.separator = to.separator;
  if (to.strip != from.strip) options.strip = to.strip;
  if (to.lines_per_entry != from.lines_per_entry) options.lines_per_entry = to.lines_per_entry;
  if (to.every_cell != from.every_cell || (to.every_cell && !options.separator.empty()))
    options.column = to.every_cell ? "all" : std::to_string(to.word_column + 1);
  if (auto shape = listed_options(options); !shape.empty()) return shape;

  if (to.header != from.header) options.header = to.header;
  if (to.every_cell && to.header) options.column = "all";  // Else --header would mean a table.
  if (to.title_rows != from.title_rows || (options.header == false && to.title_rows > 0))
    options.title_rows = to.title_rows;
  if (auto top = listed_options(options); !top.empty()) return top;

  if (to.word_column != from.word_column) return {{"column", std::to_string(to.word_column + 1)}};
  return {{"clue_column", std::to_string(to.clue_column.value_or(0) + 1)}};
}

std::vector<PreviewEntry> first_entries_of(const Candidate& candidate, const Collector& collector) {
  return collector.preview([&](Collector& trial) {
    EntryReader reader(candidate, trial);
    const std::size_t rows = std::min(candidate.rows.size(), candidate.reading.title_rows + 20);
    for (FileRow row : candidate.rows.first(rows)) {
      row.cells.resize(std::min(row.cells.size(), max_columns));
      reader.add(row);
    }
    reader.finish();
  });
}

// What makes the choice doubtful, given the first word of each reading. It is empty if the two
// differ only in their clues or their titles, since the reader of the rows doubts titles itself.
Message cause_of_doubt(const Candidate& chosen, const Candidate& other, const PreviewEntry& ours,
                       const PreviewEntry& theirs) {
  const Reading& from = chosen.reading;
  const Reading& to = other.reading;
  const auto clue_may_be_word = [&] {
    return msg("\"{entry}\" was taken for a clue, but may be a word",
               {{"entry", ours.clue.empty() ? theirs.word : ours.clue}});
  };
  if (to.lines_per_entry != from.lines_per_entry && from.lines_per_entry > 1)
    return clue_may_be_word();
  if (to.lines_per_entry != from.lines_per_entry)
    return msg("\"{entry}\" is played as a word, but may be a clue",
               {{"entry", theirs.clue.empty() ? ours.word : theirs.clue}});
  if (ours.word.size() > theirs.word.size() && ours.word.starts_with(theirs.word))
    return msg("\"{entry}\" may be more than a word", {{"entry", ours.word}});
  if (ours.word.size() < theirs.word.size() && theirs.word.starts_with(ours.word))
    return msg(R"("{entry}" may be only a part of "{whole}")",
               {{"entry", ours.word}, {"whole", theirs.word}});
  if (from.every_cell && !to.every_cell)
    return msg("each of its cells is played, but some may be clues");
  if (to.every_cell && !from.every_cell && to.title_rows == from.title_rows)
    return chosen.columns.size() > 2
               ? msg("column {column} was not read, but may hold more words",
                     {{"column", from.clue_column.value_or(from.word_column) + 2}})
               : clue_may_be_word();
  if (from.header && !to.header)
    return msg("line {line} was taken for a header, so it is not played",
               {{"line", std::to_string(chosen.header.line)}});
  if (to.header && !from.header)
    return msg("line {line} is played as a word, but may be a header",
               {{"line", std::to_string(other.header.line)}});
  if (ours.word == theirs.word || to.title_rows != from.title_rows) return {};
  return msg("the column with \"{entry}\" may not be the one with the words",
             {{"entry", ours.word}});
}

}  // namespace

void offer_other_readings(const Candidate& chosen, std::span<const Candidate> others,
                          Collector& collector) {
  // Of a document's tables, the first that is in doubt makes the offers, or else the very first.
  Message& warning = collector.guesses().close_reading;
  std::vector<OtherReading>& offers = collector.findings().other_readings;
  const double closest = others.empty() ? close_enough_to_offer : others.front().cost;
  if (!warning.empty() ||
      closest >= (offers.empty() ? close_enough_to_offer : close_enough_to_warn))
    return;

  const std::vector<PreviewEntry> ours = first_entries_of(chosen, collector);
  std::vector<std::vector<ReadOption>> tried;
  std::vector<OtherReading> found;
  for (const Candidate& other : others) {
    if (other.cost >= close_enough_to_offer || found.size() == most_offered) break;
    // If these options also fit a cheaper reading, they would choose that one.
    const std::vector<ReadOption> options = options_between(chosen.reading, other.reading);
    const auto fits = [&](auto& cheaper) {
      return all(options, [&](auto& it) { return contains(cheaper, it); });
    };
    if (any(tried, fits)) continue;
    tried.push_back(options);

    const std::vector<PreviewEntry> theirs = first_entries_of(other, collector);
    const auto is_same = [&](const OtherReading& it) { return it.first_entries == theirs; };
    if (theirs.empty() || theirs == ours || any(found, is_same)) continue;
    found.push_back({options, theirs});
    if (!warning.empty() || other.cost >= close_enough_to_warn || ours.empty()) continue;
    std::size_t at = 0;  // The first entry in which they differ.
    while (at + 1 < std::min(ours.size(), theirs.size()) && ours[at] == theirs[at]) ++at;
    if (Message cause = cause_of_doubt(chosen, other, ours[at], theirs[at]); !cause.empty())
      warning = std::move(cause).detail("try " + as_typed(options));
  }
  if (offers.empty() || !warning.empty()) offers = std::move(found);
}

}  // namespace hangman
