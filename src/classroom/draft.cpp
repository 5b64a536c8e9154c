#include "classroom/draft.h"

#include "algorithms/hash_table.h"
#include "text/front_coding.h"
#include "text/names.h"
#include "text/search.h"
#include "text/tidy.h"
#include "words/clue.h"
#include "words/lexicon_builder.h"

namespace hangman {
namespace {

// A list has no field for a picture, so there it leads the clue.
std::string whole_clue(const DraftRow& row) { return tidy(row.picture + ' ' + row.clue); }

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
  for (const RowReport& row : list.findings.rows) {
    if (!row.reason.empty()) continue;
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

}  // namespace hangman
