#include "lists/word_list.h"

#include "lists/formats/formats.h"
#include "lists/formats/platform.h"
#include "lists/layout/propose.h"
#include "lists/lines.h"
#include "text/languages.h"
#include "text/tidy.h"

namespace hangman {
namespace {

Message why_empty(const Findings& found, const ReadOptions& options) {
  const auto fault =
      linear_search(found.skipped, [](auto& it) { return it.reason != "a heading"; });
  if (found.filtered == 0 && !fault) return msg("it holds no words");
  if (found.filtered == 0)
    return msg("it holds no words to play (line {line}: {reason})",
               {{"line", std::to_string(found.skipped[*fault].line)},
                {"reason", msg(found.skipped[*fault].reason)}});

  const auto is_asked_for = [&](auto& name) { return folded(name) == folded(options.category); };
  if (!options.category.empty() && found.categories.empty()) return msg("it has no categories");
  if (!options.category.empty() && !any(found.categories, is_asked_for))
    return msg("it has no category \"{name}\", only {others}",
               {{"name", options.category},
                {"others", fmt::format("{}", fmt::join(found.categories, ", "))}});

  std::string filters;
  if (options.min_length > 0) filters += fmt::format(" --min-length {}", options.min_length);
  if (options.max_length < SIZE_MAX) filters += fmt::format(" --max-length {}", options.max_length);
  if (options.lowercase_only) filters += " --lowercase-only";
  if (!options.category.empty()) filters += " --category " + options.category;
  return Message::verbatim("no word is left after" + filters);
}

// The first entries that more options would give.
std::vector<PreviewEntry> preview(const ListFile& file, ReadOptions options,
                                  const std::vector<ReadOption>& more) {
  constexpr std::size_t enough_rows = 40;
  constexpr std::size_t most_entries = 3;
  for (const auto& [name, value] : more) set_read_option(options, name, value);
  const WordList list = read_words(file, propose_reading(file, options).reading,
                                   {.language = options.language}, enough_rows);
  std::vector<PreviewEntry> entries;
  for (const std::string& word : list.findings.first_words)
    if (entries.size() < most_entries)
      entries.push_back({word, std::string(list.lexicon.clue(*list.lexicon.lookup(word)))});
  return entries;
}

// Each doubt's other reading is offered, and only the first doubt with a cause is told.
void voice_doubts(const ListFile& file, const ReadOptions& options,
                  const std::vector<Doubt>& doubts, Findings& found) {
  constexpr std::size_t most_offered = 4;
  std::vector<OtherReading>& offers = found.other_readings;
  for (const Doubt& doubt : doubts) {
    const auto is_same = [&](const OtherReading& it) { return it.options == doubt.other; };
    if (doubt.other.empty() || offers.size() >= most_offered || any(offers, is_same)) continue;
    if (auto entries = preview(file, options, doubt.other); !entries.empty())
      offers.push_back({doubt.other, std::move(entries)});
  }
  if (const auto told = linear_search(doubts, [](auto& it) { return !it.cause.empty(); })) {
    const auto& [cause, other] = doubts[*told];
    found.warnings.push_back(Message(cause).detail(other.empty() ? "" : "try " + as_typed(other)));
  }
}

void offer_other_sheets(const ListFile& file, const ReadOptions& options, Findings& found) {
  constexpr std::size_t most_offered = 2;
  std::size_t offered = 0;
  for (std::size_t i = 0; i < file.sheets.size() && offered < most_offered; ++i) {
    const ListTable& sheet = file.sheets[i];
    if (i == found.sheet || sheet.is_hidden || sheet.size() == 0) continue;
    const bool name_will_do = !sheet.name.empty() && choose_sheet(file, {.sheet = sheet.name}) == i;
    const std::vector<ReadOption> other = {
        {"sheet", name_will_do ? sheet.name : std::to_string(i + 1)}};
    std::vector<PreviewEntry> entries = preview(file, {.language = options.language}, other);
    if (entries.empty()) continue;
    found.other_readings.push_back({other, std::move(entries)});
    ++offered;
  }
  if (offered == 0) return;
  found.warnings.push_back(msg_plural(file.sheets.size(),
                                      "of its {count} sheet, only \"{name}\" was read",
                                      "of its {count} sheets, only \"{name}\" was read",
                                      {{"name", found.sheets[*found.sheet]}})
                               .detail("--sheet chooses another"));
}

// One line for all the text that was left out, unless the options asked for that.
Message about_losses(const std::vector<Loss>& losses, const ReadOptions& options) {
  const bool chose_columns = !options.column.empty() || !options.clue_column.empty();
  // In the order of Loss::Kind.
  const std::array<ReadOption, 3> remedies = {
      {{"clue_column", "all"}, {"rows", "unused=entry"}, {"part", "all"}}};
  const std::array was_asked = {chose_columns, !options.rows.empty(), !options.part.empty()};

  std::size_t count = 0;
  const LeftOut* first = nullptr;
  std::vector<ReadOption> remedy;
  for (const Loss& loss : losses) {
    const auto kind = static_cast<std::size_t>(loss.kind);
    if (was_asked[kind]) continue;
    count += loss.count;
    remedy.push_back(remedies[kind]);
    if (first == nullptr) first = &loss.first;
  }
  if (first == nullptr) return {};
  return msg_plural(count, "{count} piece of text was left out: \"{text}\"",
                    "{count} pieces of text were left out, such as \"{text}\"",
                    {{"text", first->text}})
      .detail(as_typed(remedy) + (count == 1 ? " brings it back" : " brings them back"));
}

// Markup or a separator in the words shows that the lines were not cut where they should be.
Message about_words(const WordList& list, const std::vector<std::size_t>& sample) {
  const Lexicon& lexicon = list.lexicon;
  const auto word_with = [&](std::string_view marks, double share) -> std::string_view {
    const auto has_one = [&](std::size_t i) {
      return any(lexicon.spelling(i), [&](char c) { return contains(marks, c); });
    };
    if (share_with(sample, has_one) < share) return {};
    return lexicon.spelling(sample[*linear_search(sample, has_one)]);
  };
  // Beside a clue a slash is the word's own, as in "he/she goes".
  const bool lacks_clues =
      share_with(sample, [&](auto i) { return lexicon.clue(i).empty(); }) > 0.5;
  std::string_view odd = word_with(lacks_clues ? R"(<>{}[]\*=#@~^/|_;)" : R"(<>{}[]\*=#@~^)", 0.03);
  // One word may well have these. If most do, something beside the words has been left in.
  if (odd.empty()) odd = word_with("0123456789,:(\"", 0.51);
  if (!odd.empty())
    return msg("\"{entry}\" may be more than a word", {{"entry", odd}})
        .detail(list.findings.has_lines ? "--separator says where a word ends"
                                        : "--column chooses another");
  if (list.findings.columns.size() < 2 || list.findings.duplicates < 2 * lexicon.size()) return {};
  return msg("the column with \"{entry}\" may not be the one with the words",
             {{"entry", lexicon.spelling(0)}})
      .detail("--column chooses another");
}

Message about_language(const WordList& list, const std::vector<std::size_t>& sample) {
  const std::string& language = list.lexicon.alphabet().language();
  if (list.findings.is_language_guessed)
    return msg("its language was taken to be {language}, from its letters",
               {{"language", platform::language_name(language, std::string(interface_language()))}})
        .detail(language == "zh" ? "if it is Japanese, try --language ja"
                                 : "--language sets another");
  std::vector<std::string_view> words;
  words.reserve(sample.size());
  for (const std::size_t i : sample) words.push_back(list.lexicon.spelling(i));
  return language_doubt(words, language);
}

}  // namespace

WordList read_list(std::string_view bytes, std::string_view name, const ReadOptions& options) {
  const ListFile file = open_file(bytes, name, options);
  const Proposal proposal = propose_reading(file, options);
  WordList list = read_words(file, proposal.reading, options);
  Findings& found = list.findings;
  if (list.lexicon.size() == 0) throw Error(why_empty(found, options));

  if (file.is_encoding_guessed) found.warnings.push_back(encoding_doubt(file));
  if (file.is_workbook && options.sheet.empty()) offer_other_sheets(file, options, found);
  voice_doubts(file, options, proposal.doubts, found);

  constexpr std::size_t enough_words = 200;
  std::vector<std::size_t> sample;
  for (std::size_t i = 0; i < list.lexicon.size(); i += 1 + list.lexicon.size() / enough_words)
    sample.push_back(i);
  const bool is_doubted = any(proposal.doubts, [](auto& it) { return !it.cause.empty(); });
  for (const Message& warning :
       {about_losses(found.losses, options), is_doubted ? Message() : about_words(list, sample),
        options.is_for_maker ? Message() : about_language(list, sample)})
    if (!warning.empty()) found.warnings.push_back(warning);
  return list;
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
