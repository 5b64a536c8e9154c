#include "readers/layout/doubts.h"

#include <algorithm>

#include "algorithms/search.h"
#include "readers/layout/labels.h"
#include "readers/layout/lines.h"
#include "text/foreign.h"

namespace hangman {
namespace {

constexpr std::size_t sample_entries = 200;

struct Sample {
  std::vector<std::string_view> words;
  std::vector<std::string_view> clues;
};

Sample sample_of(const Lexicon& lexicon) {
  Sample sample;
  for (std::size_t i = 0; i < lexicon.size(); i += 1 + lexicon.size() / sample_entries) {
    sample.words.push_back(lexicon.spelling(i));
    sample.clues.push_back(lexicon.clue(i));
  }
  return sample;
}

// One of the texts that match, if at least that share of them do.
std::optional<std::string_view> example(const std::vector<std::string_view>& texts,
                                        std::size_t percent, bool (*matches)(std::string_view)) {
  const std::size_t count = std::count_if(texts.begin(), texts.end(), matches);
  if (count == 0 || 100 * count < percent * texts.size()) return std::nullopt;
  return texts[*linear_search(texts, matches)];
}

bool has_markup(std::string_view word) {
  return any(word, [](char c) { return contains(std::string_view("<>{}[]|\\/*_=#@~^;"), c); });
}

// One entry may well have these. If most do, something beside the words has been left in.
bool has_leftovers(std::string_view word) {
  return any(word, [](char c) { return is_digit(c) || contains(std::string_view(",:(\""), c); });
}

bool is_sentence(std::string_view text) { return std::count(text.begin(), text.end(), ' ') >= 4; }
bool is_short(std::string_view text) { return !text.empty() && split(text, ' ').size() <= 2; }

// Phrases differ in length, or share such words as "the" and "up". Columns between spaces do not.
bool is_spaced_table(const Sample& sample) {
  HashTable<std::string_view, bool> distinct;
  const std::size_t width = split(sample.words.front(), ' ').size();
  if (sample.words.size() * (width - 1) < 6 || sample.words.size() < 3) return false;
  for (const std::string_view entry : sample.words) {
    const std::vector<std::string_view> parts = split(entry, ' ');
    if (parts.size() != width || is_capitalised(entry)) return false;
    for (const std::string_view part : parts) distinct.insert(part);
  }
  return sample.clues.front().empty() && 10 * distinct.size() >= 9 * width * sample.words.size();
}

Message about_entries(const Sample& sample, const Findings& findings, const Guesses& guesses) {
  auto odd = example(sample.words, 3, has_markup);
  if (!odd) odd = example(sample.words, 51, has_leftovers);
  if (!odd && is_spaced_table(sample)) odd = sample.words.front();
  if (odd)
    return msg(R"("{entry}" may be more than a word; write one a line, as "word - clue")",
               {{"entry", *odd}});

  const bool turned = example(sample.words, 60, is_sentence) && example(sample.clues, 60, is_short);
  const bool repeats = findings.columns.size() > 1 && findings.duplicates > sample.words.size() &&
                       sample.words.size() < sample_entries / 2;
  if (guesses.word_column && (turned || repeats))
    return msg("the column with \"{entry}\" may not be the one with the words",
               {{"entry", sample.words.front()}})
        .detail("--column chooses another");
  return {};
}

Message about_layout(const Guesses& guesses) {
  if (guesses.unread_column > 0)
    return msg("column {column} was not read; if it has words too, put them all in one column",
               {{"column", std::to_string(guesses.unread_column)}})
        .detail("--column chooses another");
  if (guesses.header_line > 0)
    return msg("line {line} was taken for a header, so it is not played",
               {{"line", std::to_string(guesses.header_line)}})
        .detail("--no-header plays it");
  if (guesses.heading_line > 0)
    return msg("line {line} is played as a word; if it is a heading, put # before it",
               {{"line", std::to_string(guesses.heading_line)}});
  return {};
}

Message about_language(const Sample& sample, const Lexicon& lexicon) {
  const auto foreign = foreign_letters(sample.words, lexicon.alphabet().language());
  if (!foreign) return {};
  const std::string& likely = foreign->likely_language;
  return msg("its language may be set wrongly, since it has the letters {letters}",
             {{"letters", foreign->letters}})
      .detail(likely.empty() ? "--language sets it" : "try --language " + likely);
}

}  // namespace

void add_doubts(const Lexicon& lexicon, const Guesses& guesses, Findings& findings) {
  const Sample sample = sample_of(lexicon);
  for (const Message& doubt : {about_entries(sample, findings, guesses), about_layout(guesses),
                               about_language(sample, lexicon)})
    if (!doubt.empty()) findings.warnings.push_back(doubt);
}

}  // namespace hangman
