#include "lists/pictures.h"

#include <fmt/format.h>

#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

constexpr std::size_t first_language_column = 2;

// A script, which has four letters, stays: Cyrillic words are no use to sr-Latn.
std::string_view without_region(std::string_view tag) {
  const std::vector<std::string_view> subtags = split(tag, '-');
  return subtags.size() == 2 && subtags.back().size() != 4 ? subtags.front() : tag;
}

}  // namespace

std::vector<std::string> picture_languages(std::string_view table) {
  const std::vector<std::string_view> header = split(split(table, '\n').front(), '\t');
  if (header.size() < first_language_column) return {};
  return {header.begin() + first_language_column, header.end()};
}

std::string picture_pack_text(std::string_view table, std::string_view language) {
  const std::vector<std::string> languages = picture_languages(table);
  const std::string_view broader = without_region(language);
  auto index = index_of(languages, language);
  if (!index) index = index_of(languages, broader == "nb" ? "no" : broader);  // Both are Bokmål.
  if (!index) return "";

  std::string pack =
      fmt::format("#title: Picture words\n#language: {}\nword\tclue\tcategory\n", language);
  const std::size_t column = first_language_column + *index;
  const std::vector<std::string_view> rows = split(table, '\n');
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::vector<std::string_view> cells = split(rows[row], '\t');
    if (column < cells.size() && !cells[column].empty())
      pack += fmt::format("{}\t{}\t{}\n", cells[column], cells[0], cells[1]);
  }
  return pack;
}

std::string picture_categories(std::string_view table) {
  std::string lines;
  for (const std::string_view row : split(table, '\n'))
    if (const auto cells = split(row, '\t'); cells.size() > first_language_column)
      lines += fmt::format("{}\t{}\n", cells[0], cells[1]);
  return lines;
}

Lexicon pictures_of_category(const Lexicon& pictures, std::string_view categories,
                             std::string_view category) {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < pictures.size(); ++i)
    if (search_text(categories, fmt::format("\n{}\t{}\n", pictures.clue(i), category)))
      indices.push_back(i);
  return pictures.part(indices);
}

}  // namespace hangman
