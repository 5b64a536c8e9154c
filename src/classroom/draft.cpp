#include "classroom/draft.h"

#include <fmt/format.h>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "algorithms/take.h"
#include "messages/catalogue.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "words/clue.h"
#include "words/lexicon_builder.h"
#include "words/pictures.h"

namespace hangman {
namespace {

std::string as_played(std::string_view word, const Alphabet& alphabet) {
  Spelled spelled;
  alphabet.spell(word, spelled);
  return spelled.upper;
}

// Quoted where a reader would take it for a quoted cell or a comment.
std::string tab_cell(const std::string& text) {
  if (!text.starts_with('"') && !text.starts_with('#')) return text;
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::vector<std::string> languages_with_pictures(Library& library) {
  for (const ListOnOffer& list : library.lists())
    if (list.name == pictures_pack) return list.languages;
  return {};
}

// Lists for learners often give a noun with its article: "el perro".
std::string_view without_article(std::string_view word) {
  static const auto articles =
      split("a an the el la los las le les un una une der die das il lo o de het en ett", ' ');
  std::string_view rest = word;
  return contains(articles, ascii_lower(take_until(rest, ' '))) && !rest.empty() ? rest : word;
}

}  // namespace

Draft draft_of(const Lexicon& lexicon, std::span<const RowReport> report) {
  Draft draft{lexicon.alphabet().language()};
  const auto add = [&](std::size_t i) {
    draft.rows.push_back({std::string(lexicon.spelling(i)), std::string(lexicon.clue(i))});
  };
  for (const RowReport& row : report)
    if (row.reason.empty()) add(lexicon.lookup(as_played(row.word, lexicon.alphabet())).value());
  if (report.empty())
    for (std::size_t i = 0; i < lexicon.size(); ++i) add(i);
  return draft;
}

std::string text_of(const Draft& draft) {
  std::string text = draft.language == "en" ? "" : fmt::format("#language: {}\n", draft.language);
  // A tab at the end of a line is not enough for a reader to see two columns.
  if (any(draft.rows, [](const DraftRow& row) { return row.clue.empty(); }))
    text += "#separator: tab\n";
  for (const DraftRow& row : draft.rows)
    text += fmt::format("{}\t{}\n", tab_cell(row.word), tab_cell(row.clue));
  return text;
}

CheckedDraft checked(const Draft& draft) {
  LexiconBuilder builder(draft.language, draft.rows.size());
  HashTable<std::string, bool> seen;
  std::vector<std::string_view> faults;
  Spelled word;
  for (const DraftRow& row : draft.rows) {
    builder.alphabet().spell(row.word, word);
    std::string_view& fault = faults.emplace_back(why_unplayable(word));
    if (row.clue.size() > max_text_bytes) fault = translatable("a clue of more than 10,000 bytes");
    if (fault.empty() && !seen.insert(word.upper).second) fault = translatable("a duplicate");
    if (fault.empty()) builder.add(word, {.word = row.word, .clue = row.clue});
  }
  return {std::move(builder).finish(), std::move(faults)};
}

std::string clue_as_shown(const DraftRow& row, const Alphabet& alphabet) {
  return masked(row.clue, as_played(row.word, alphabet), alphabet);
}

bool has_pictures(Library& library) { return !languages_with_pictures(library).empty(); }

std::size_t add_pictures(Draft& draft, Library& library) {
  const std::vector<std::string> languages = languages_with_pictures(library);
  std::string language = draft.language;
  if (!contains(languages, language)) language = language_of(draft.language);
  if (!contains(languages, language)) return 0;

  const Lexicon pictures =
      library.load({.list = std::string(pictures_pack), .language = language}).lexicon;
  std::size_t found = 0;
  for (DraftRow& row : draft.rows) {
    const auto index = pictures.lookup(as_played(without_article(row.word), pictures.alphabet()));
    if (!index || !picture_in(row.clue).empty()) continue;
    row.clue = tidy(fmt::format("{} {}", pictures.clue(*index), row.clue));
    ++found;
  }
  return found;
}

std::string_view picture_in(std::string_view clue) {
  const std::string_view first = take_until(clue, ' ');
  return is_picture(first) ? first : std::string_view();
}

}  // namespace hangman
