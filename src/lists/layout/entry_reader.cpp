#include "lists/layout/entry_reader.h"

#include <fmt/format.h>

#include <algorithm>

#include "lists/layout/punctuation.h"
#include "lists/notes.h"

namespace hangman {
namespace {

// Only the first line of each kind is told of.
void note_first(std::size_t& noted, std::size_t line) {
  if (noted == 0) noted = line;
}

// Where the other lines have clues, "badger- digs" and "eagle -flies" have one too.
std::optional<WordAndClue> cut_at_careless_mark(std::string_view line) {
  if (const auto cut = cut_at_mark(line)) return cut;
  for (const std::string_view mark : {"- ", " -", ":"})
    if (const auto at = search_text(line, mark, 1)) return cut_at(line, *at, mark.size());
  return std::nullopt;
}

}  // namespace

EntryReader::EntryReader(Candidate chosen, Collector& collector)
    : chosen_(std::move(chosen)),
      collector_(collector),
      rows_(chosen_.reading, chosen_.style),
      section_(chosen_.facts.category) {
  read_titles();
}

void EntryReader::add(FileRow& row) {
  rows_.add(row, [this](const FileRow& whole, Looks looks) { read_row(whole, looks); });
}

void EntryReader::finish() {
  if (rows_.is_out_of_step()) collector_.guesses().out_of_step = true;
  rows_.finish([this](const FileRow& whole, Looks looks) { read_row(whole, looks); });
}

void EntryReader::read_titles() {
  Findings& findings = collector_.findings();
  const bool has_header = chosen_.reading.header;
  for (std::size_t i = 0; i < std::min(chosen_.reading.title_rows, chosen_.rows.size()); ++i) {
    FileRow title = chosen_.rows[i];
    findings.title_rows.push_back(title.line);
    collector_.declare_title(title.first_cell());
    if (has_header) title.kind = FileRow::Kind::heading;
    read_heading(
        title, has_header || collector_.options().title_rows ? Looks::heading : chosen_.titles[i]);
  }
  if (!has_header) return;
  std::string labels;
  for (const FileColumn& column : chosen_.columns) labels.append(column.name.substr(0, 100)) += ' ';
  findings.header_line = chosen_.header.line;
  collector_.pass_over(chosen_.header.line, labels, translatable("the header"));
  if (findings.title == section_) section_ = {};  // The whole list's title is no category.
}

void EntryReader::read_row(const FileRow& row, Looks looks) {
  if (looks == Looks::remark)
    return collector_.skip(row.line, row.first_cell(), translatable("a remark"));
  if (looks > Looks::remark) return read_heading(row, looks);
  if (row.cells.size() > 1 && row.cells == chosen_.header.cells)
    return collector_.skip_heading(row.line, row.first_cell(), translatable("the header again"));
  if (chosen_.reading.every_cell) return read_every_cell(row);

  const TableFacts& facts = chosen_.facts;
  Entry entry{row[chosen_.reading.word_column], row[chosen_.reading.clue_column],
              facts.category_column ? row[facts.category_column] : section_};
  if (chosen_.reading.clue_column) mend(row, entry);
  // In a long list of bare words, the first clue may come after the rows that chose the reading.
  if (chosen_.columns.size() == 1 && collector_.options().clue_column.empty()) entry.clue = row[1];
  if (chosen_.columns[chosen_.reading.word_column].two_parts > 0) part_scripts(entry);
  if (entry.word.empty() && entry.clue.empty() && content_of(row.lone_cell()) == Content::text)
    return read_heading(row, Looks::likely_heading);
  if (entry.word.empty())
    return collector_.skip(row.line, row.first_cell(), translatable("no word"));
  if (looks == Looks::doubtful && entry.clue.empty())
    note_first(collector_.guesses().played_heading, row.line);
  if (facts.commonness_column) entry.commonness = commonness_in(row[facts.commonness_column]);
  if (facts.frequency_column) entry.frequency = frequency_in(row[facts.frequency_column]);
  collector_.add(row.line, entry);
}

// The entries under a heading have it as their category.
void EntryReader::read_heading(const FileRow& row, Looks looks) {
  const std::string_view text = row.first_cell();
  section_ = text.ends_with(':') ? text.substr(0, text.size() - 1) : without_frame(text);
  const std::string_view reason = translatable("a heading");
  if (row.kind == FileRow::Kind::heading) return collector_.pass_over(row.line, text, reason);
  collector_.skip_heading(row.line, text, reason);
  if (looks != Looks::heading) collector_.guesses().dropped_headings.push_back(row.line);
}

// A header's labels are the categories of the words under them.
void EntryReader::read_every_cell(const FileRow& row) {
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row[i].empty()) continue;
    const std::string_view cell = unquoted(unmarked(row[i]));
    const auto [word, clue] = cut_at_mark(cell).value_or(WordAndClue{cell});
    collector_.add(row.line,
                   {word, clue, chosen_.header[i].empty() ? section_ : chosen_.header[i]});
  }
}

// Puts right a row that breaks the shape of the others, or else notes it as a doubt.
void EntryReader::mend(const FileRow& row, Entry& entry) {
  const Reading& reading = chosen_.reading;
  const bool lacks_clue = entry.clue.empty() && chosen_.style.with_clues >= 0.49 && !row[0].empty();
  if (const auto cut = lacks_clue ? cut_at_careless_mark(row.lone_cell()) : std::nullopt) {
    entry = {cut->word, cut->clue, section_};
    if (reading.clue_column < reading.word_column && !collector_.options().column.empty())
      std::swap(entry.word, entry.clue);
  }

  // A list that is lined up with tabs may still have a mark before each clue.
  if (entry.clue.starts_with(": ") || entry.clue.starts_with("= ")) entry.clue.remove_prefix(2);

  const std::size_t usual =
      std::max(chosen_.style.width * reading.lines_per_entry, chosen_.header.cells.size());
  const bool is_text = !reading.separator.empty() && reading.lines_per_entry == 1;
  if (is_text && usual == 2 && chosen_.style.ragged < 0.2 && row.filled_cells() > usual)
    note_first(collector_.guesses().wide_row, row.line);
}

// What follows a word in another script belongs to its clue: "चाय chāy", "dictate 听写".
void EntryReader::part_scripts(Entry& entry) {
  if (chosen_.reading.separator == "none") return;
  std::string_view word = entry.word;
  take_notes(word);
  const auto cut = cut_at_script(word);
  if (!cut || cut->clue.size() < 2 || is_capitalised(cut->clue)) return;  // As in "витамин C".
  const std::string_view rest = entry.word.substr(word.size() - cut->clue.size());
  entry.word = cut->word;
  entry.clue =
      entry.clue.empty() ? rest : collector_.keep(fmt::format("{} ({})", entry.clue, rest));
}

}  // namespace hangman
