#include "classroom/maker/draft.h"

#include <array>
#include <utility>

#include "algorithms/hash_table.h"
#include "lists/clue.h"
#include "lists/lexicon.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// A list has no field for a picture, so there it leads the clue.
std::string whole_clue(const DraftRow& row) { return tidy(row.picture + ' ' + row.clue); }

using Rows = std::vector<DraftRow>;

constexpr std::array row_texts = {&DraftRow::word, &DraftRow::clue, &DraftRow::picture,
                                  &DraftRow::our_clue};

bool says_the_same(const DraftRow& a, const DraftRow& b) {
  return all(row_texts, [&](auto text) { return a.*text == b.*text; });
}

// With no clue to go by, a word that is being corrected changes by one key at a time.
bool is_corrected(const DraftRow& was, const DraftRow& now) {
  return was.clue == now.clue && (!was.clue.empty() || edit_distance(characters_of(was.word),
                                                                     characters_of(now.word)) <= 1);
}

// For each entry now, the one that it was before: the one with its word, or else the one in its
// place, if this is a correction of that.
std::vector<std::optional<std::size_t>> earlier_entries(const Rows& before, const Rows& now) {
  HashTable<std::string_view, std::size_t> by_word;
  for (std::size_t i = 0; i < before.size(); ++i) by_word.insert(before[i].word, i);
  std::vector<std::optional<std::size_t>> earlier(now.size());
  for (std::size_t i = 0; i < now.size(); ++i)
    if (const std::size_t* found = by_word.lookup(now[i].word)) earlier[i] = *found;

  std::vector<bool> is_taken(before.size());
  for (const auto place : earlier)
    if (place) is_taken[*place] = true;
  for (std::size_t i = 0; i < now.size() && now.size() == before.size(); ++i)
    if (!earlier[i] && !is_taken[i] && is_corrected(before[i], now[i])) earlier[i] = i;
  return earlier;
}

// The source's rows as they are now, with what the teacher has changed or removed. `rows` is left
// with null for each that has been carried over.
Rows carried_over(std::vector<const DraftRow*>& rows, const Rows& before, const Rows& now) {
  const auto earlier = earlier_entries(before, now);
  Rows result;
  for (std::size_t i = 0; i < now.size(); ++i) {
    DraftRow row = now[i];
    row.entry = i;
    if (earlier[i]) {
      const DraftRow& was = before[*earlier[i]];
      const DraftRow* teachers = std::exchange(rows[*earlier[i]], nullptr);
      if (teachers == nullptr && row.word == was.word) continue;  // They removed it.
      // If both the teacher and the source have changed a text, the source's is the newer.
      for (const auto text : row_texts)
        if (teachers != nullptr && row.*text == was.*text) row.*text = teachers->*text;
    }
    result.push_back(std::move(row));
  }
  return result;
}

// Rows that are not from the source stay before it or after it, as they were. One that the teacher
// has changed becomes such a row if its entry is gone.
Rows followed(const Rows& rows, const Rows& before, const Rows& now) {
  std::vector<const DraftRow*> by_entry(before.size());
  for (const DraftRow& row : rows)
    if (row.entry) by_entry[*row.entry] = &row;
  const Rows fresh = carried_over(by_entry, before, now);

  Rows result;
  std::optional<std::ptrdiff_t> place;
  for (const DraftRow& row : rows) {
    if (row.entry && !place) place = std::ssize(result);
    if (!row.entry || (by_entry[*row.entry] != nullptr && !says_the_same(row, before[*row.entry])))
      result.push_back({row.word, row.clue, row.picture, row.our_clue});
  }
  result.insert(result.begin() + place.value_or(std::ssize(result)), fresh.begin(), fresh.end());
  return result;
}

}  // namespace

const Purpose& purpose_of(const Draft& draft) {
  const auto is_it = [&](const Purpose& purpose) {
    if (!draft.purpose.empty()) return purpose.name == draft.purpose;
    return purpose.mode == name_of(choices_with(draft.choices).mode);
  };
  return purposes[linear_search(purposes, is_it).value_or(purposes.size() - 1)];
}

DraftRow draft_row(std::string_view word, std::string_view clue) {
  const std::string text = tidy(clue);
  return {tidy(word), std::string(without_picture(text)), std::string(picture_in(text))};
}

std::vector<DraftRow> rows_of(const WordList& list) {
  const Lexicon& lexicon = list.lexicon;
  std::vector<DraftRow> rows;
  Spelled word;
  for (const ListedEntry& row : list.findings.entries) {
    // The lexicon's clue has those of the word's duplicates in it too.
    lexicon.alphabet().spell(row.word, word);
    const std::size_t index = lexicon.lookup(word.upper).value();
    DraftRow& added =
        rows.emplace_back(draft_row(without_picture(lexicon.spelling(index)), lexicon.clue(index)));
    // Once words and clues have been swapped, the picture is read with the word.
    if (added.picture.empty()) added.picture = picture_in(lexicon.spelling(index));
  }
  return rows;
}

std::vector<DraftRow> rows_of(const CarriedList& list) {
  std::vector<DraftRow> rows;
  each_entry(list, [&](const Entry& entry) { rows.push_back(draft_row(entry.word, entry.clue)); });
  return rows;
}

CheckedDraft checked(const Draft& draft) {
  LexiconBuilder builder(draft.language, draft.rows.size());
  HashTable<std::string, bool> seen;
  std::vector<std::string_view> faults;
  Spelled word;
  for (const DraftRow& row : draft.rows) {
    builder.alphabet().spell(row.word, word);
    std::string_view& fault = faults.emplace_back(why_unplayable(word));
    if (whole_clue(row).size() > max_text_bytes)
      fault = translatable("a clue of more than 10,000 bytes");
    if (fault.empty() && !seen.insert(word.upper).second) fault = translatable("a duplicate");
    if (fault.empty()) builder.add(word, {.word = row.word});
  }
  return {std::move(builder).finish(), std::move(faults)};
}

CarriedList carried(const Draft& draft) {
  const std::vector<std::string_view> faults = checked(draft).faults;
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < faults.size(); ++i)
    if (faults[i].empty())
      lines.push_back(entry_line({draft.rows[i].word, whole_clue(draft.rows[i])}));
  return {draft.title.empty() ? std::string(untitled_list) : draft.title, draft.title,
          draft.language, front_coded(lines)};
}

std::vector<std::string_view> first_words(const Draft& draft) {
  constexpr std::size_t enough = 200;
  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < draft.rows.size() && i < enough; ++i)
    words.emplace_back(draft.rows[i].word);
  return words;
}

std::string clue_as_shown(const DraftRow& row, const Alphabet& alphabet) {
  Spelled word;
  alphabet.spell(row.word, word);
  return std::string(without_picture(masked(whole_clue(row), word.upper, alphabet)));
}

void read_into(Draft& draft, Source& source) try {
  Source read{source.file, source.bytes, source.options};
  if (!source.file.empty() || !trimmed(*source.bytes).empty()) {
    ReadOptions options{.language = draft.is_language_chosen ? draft.language : "",
                        .is_for_maker = true};
    for (const auto& [name, value] : source.options) set_read_option(options, name, value);
    WordList list = read_list(*source.bytes, source.file, options);
    read.entries = rows_of(list);
    read.language = list.lexicon.alphabet().language();
    read.findings = std::move(list.findings);
  }
  draft.rows = followed(draft.rows, source.entries, read.entries);
  source = std::move(read);
} catch (const Error& error) {
  source.why_unread = why_unusable(source.file, error.message());
}

bool is_as_read(const Draft& draft, const Source& source) {
  return draft.rows.size() == source.entries.size() && all(draft.rows, [&](const DraftRow& row) {
           return row.entry && says_the_same(row, source.entries[*row.entry]);
         });
}

}  // namespace hangman
