#include "lists/layout/doubts.h"

#include "lists/formats/platform.h"
#include "lists/layout/file_column.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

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

// One of the words that have any of the marks, if at least that share of them do.
std::optional<std::string_view> word_with(std::string_view marks, double share,
                                          const Sample& sample) {
  const auto has_one = [&](auto word) {
    return any(word, [&](char c) { return contains(marks, c); });
  };
  if (share_with(sample.words, has_one) < share) return std::nullopt;
  return sample.words[*linear_search(sample.words, has_one)];
}

bool is_sentence(std::string_view text) { return std::count(text.begin(), text.end(), ' ') >= 4; }
bool is_short(std::string_view text) { return !text.empty() && split(text, ' ').size() <= 2; }

Message about_entries(const Sample& sample, const Findings& findings, const Guesses& guesses) {
  if (!guesses.close_reading.empty()) return guesses.close_reading;
  // Beside a clue a slash is the word's own, as in "he/she goes". Without one it may come before
  // it.
  const bool lacks_clues = share_with(sample.clues, [](auto clue) { return clue.empty(); }) > 0.5;
  auto odd = word_with(lacks_clues ? R"(<>{}[]\*=#@~^/|_;)" : R"(<>{}[]\*=#@~^)", 0.03, sample);
  // One entry may well have these. If most do, something beside the words has been left in.
  if (!odd) odd = word_with("0123456789,:(\"", 0.51, sample);
  if (odd)
    return msg("\"{entry}\" may be more than a word", {{"entry", *odd}})
        .detail(findings.has_lines ? "--separator says where a word ends"
                                   : "--column chooses another");

  const bool turned =
      share_with(sample.words, is_sentence) >= 0.6 && share_with(sample.clues, is_short) >= 0.6;
  const bool repeats = findings.columns.size() > 1 &&
                       findings.duplicates >= 2 * sample.words.size() &&
                       sample.words.size() < sample_entries / 2;
  if (!guesses.word_column || (!turned && !repeats)) return {};
  return msg("the column with \"{entry}\" may not be the one with the words",
             {{"entry", sample.words.front()}})
      .detail("--column chooses another");
}

Message about_lines(const Findings& findings, const Guesses& guesses) {
  if (guesses.out_of_step)
    return msg(
        "an entry has a line too many or too few, so later words may be mixed up with clues");
  // Several headings of the same looks are the sections of a list, but one alone may be a word.
  if (guesses.dropped_headings.size() == 1) {
    const std::size_t line = guesses.dropped_headings.front();
    return msg("line {line} was taken for a heading, so it is not played",
               {{"line", std::to_string(line)}})
        .detail(contains(findings.title_rows, line) ? "--no-header plays it"
                                                    : "--strip none plays it");
  }
  if (guesses.played_heading > 0)
    return msg("line {line} is played as a word; if it is a heading, put # before it",
               {{"line", std::to_string(guesses.played_heading)}});
  if (guesses.wide_row > 0)
    return msg("line {line} has more cells than the others, and only two were read",
               {{"line", std::to_string(guesses.wide_row)}});
  return {};
}

// Two lists may stand side by side, under the same labels.
Message about_columns(const Findings& findings) {
  if (!findings.word_column || findings.columns[*findings.word_column].empty()) return {};
  const auto twin = index_of(findings.columns, findings.columns[*findings.word_column],
                             *findings.word_column + 1);
  if (!twin) return {};
  return msg("column {column} was not read, but may hold more words", {{"column", *twin + 1}})
      .detail("--column chooses another");
}

Message about_language(const Sample& sample, const std::string& language, const Guesses& guesses) {
  if (!guesses.language) return language_doubt(sample.words, language);
  return msg("its language was taken to be {language}, from its letters",
             {{"language", platform::language_name(language, std::string(interface_language()))}})
      .detail(language == "zh" ? "if it is Japanese, try --language ja"
                               : "--language sets another");
}

}  // namespace

void add_doubts(const Lexicon& lexicon, const Guesses& guesses, const ReadOptions& options,
                Findings& findings) {
  const Sample sample = sample_of(lexicon);
  std::vector<Message> doubts = {about_entries(sample, findings, guesses),
                                 about_lines(findings, guesses), about_columns(findings)};
  if (!options.is_for_maker)
    doubts.push_back(about_language(sample, lexicon.alphabet().language(), guesses));
  for (const Message& doubt : doubts)
    if (!doubt.empty()) findings.warnings.push_back(doubt);
}

Message language_doubt(std::span<const std::string_view> words, const std::string& language) {
  const auto foreign = foreign_letters(words, language);
  if (!foreign) return {};
  const std::string& likely = foreign->likely_language;
  return msg("its language may be set wrongly, since it has the letters {letters}",
             {{"letters", foreign->letters}})
      .detail(likely.empty() ? "--language sets it" : "try --language " + likely);
}

}  // namespace hangman
