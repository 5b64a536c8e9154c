#include "lists/word_list.h"

#include "lists/formats/formats.h"
#include "lists/formats/platform.h"
#include "lists/lines.h"
#include "text/languages.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

Message why_empty(const Findings& found, const ReadOptions& options) {
  if (found.filtered == 0) {
    for (const LeftOut& it : found.skipped)
      if (it.reason != "a heading")
        return msg("it holds no words to play (line {line}: {reason})",
                   {{"line", std::to_string(it.line)}, {"reason", msg(it.reason)}});
    return msg("it holds no words");
  }

  const auto is_asked_for = [&](auto& name) { return folded(name) == folded(options.category); };
  if (!options.category.empty() && found.categories.empty()) return msg("it has no categories");
  if (!options.category.empty() && !any(found.categories, is_asked_for))
    return msg("it has no category \"{name}\", only {others}",
               {{"name", options.category}, {"others", joined_with(", ", found.categories)}});

  std::string filters;
  if (options.min_length > 0) filters += fmt::format(" --min-length {}", options.min_length);
  if (options.max_length < SIZE_MAX) filters += fmt::format(" --max-length {}", options.max_length);
  if (options.lowercase_only) filters += " --lowercase-only";
  if (!options.category.empty()) filters += " --category " + options.category;
  return Message::verbatim("no word is left after" + filters);
}

// What each doubt's options would give, when added to those that were given.
std::vector<OtherReading> other_readings(const ListFile& file, const ReadOptions& given,
                                         const std::vector<Doubt>& doubts) {
  constexpr std::size_t enough_entries = 40;
  std::vector<OtherReading> offers;
  for (const Doubt& doubt : doubts) {
    if (doubt.other.empty() || any(offers, [&](auto& it) { return it.options == doubt.other; }))
      continue;
    ReadOptions options = doubt.is_about("sheet") ? ReadOptions() : given;
    for (const auto& [name, value] : doubt.other) set_read_option(options, name, value);
    const WordList list = read_words(file, propose_reading(file, options).reading,
                                     {.language = given.language}, enough_entries);
    if (list.lexicon.size() == 0) continue;
    const std::string& word = list.findings.first_words.front();
    offers.push_back(
        {doubt.other, word, std::string(list.lexicon.clue(*list.lexicon.lookup(word)))});
  }
  return offers;
}

// One line for all the text that was left out.
Message about_losses(const std::vector<Loss>& losses) {
  if (losses.empty()) return {};
  // In the order of Loss::Kind.
  const std::array<ReadOption, 3> remedies = {
      {{"clue_column", "all"}, {"rows", "unused=entry"}, {"part", "all"}}};
  std::size_t count = 0;
  std::vector<ReadOption> remedy;
  for (const Loss& loss : losses) {
    count += loss.count;
    remedy.push_back(remedies[static_cast<std::size_t>(loss.kind)]);
  }
  return msg_plural(count, "{count} piece of text was left out: \"{text}\"",
                    "{count} pieces of text were left out, such as \"{text}\"",
                    {{"text", losses.front().example}})
      .detail(as_typed(remedy) + (count == 1 ? " brings it back" : " brings them back"));
}

// Some 200 entries from all over the list.
std::vector<Entry> sample_of(const Lexicon& lexicon) {
  std::vector<Entry> sample;
  for (std::size_t i = 0; i < lexicon.size(); i += 1 + lexicon.size() / 200)
    sample.push_back(lexicon.entry(i));
  return sample;
}

// Markup or a separator in the words shows that the lines were not cut where they should be.
Message about_words(const WordList& list) {
  const Lexicon& lexicon = list.lexicon;
  const std::vector<Entry> sample = sample_of(lexicon);
  const auto word_with = [&](std::string_view marks, double share) -> std::string_view {
    const auto has_one = [&](const Entry& entry) { return has_any_of(entry.word, marks); };
    return share_with(sample, has_one) < share ? "" : first_with(sample, has_one)->word;
  };
  // Beside a clue a slash is the word's own, as in "he/she goes".
  const bool lacks_clues = share_with(sample, [](auto& it) { return it.clue.empty(); }) > 0.5;
  std::string_view odd = word_with(lacks_clues ? R"(<>{}[]\*=#@~^/|_;)" : R"(<>{}[]\*=#@~^)", 0.03);
  // One word may well have these. If most do, something beside the words has been left in.
  if (odd.empty()) odd = word_with("0123456789,:(\"", 0.51);
  if (!odd.empty())
    return msg("\"{entry}\" may be more than a word", {{"entry", odd}})
        .detail(!list.findings.has_lines ? "--column chooses another"
                : is_digit(odd.front())  ? "try --strip numbers"
                                         : "--separator says where a word ends");
  if (list.findings.columns.size() < 2 || list.findings.duplicates < 2 * lexicon.size()) return {};
  return msg("the column with \"{entry}\" may not be the one with the words",
             {{"entry", lexicon.spelling(0)}})
      .detail("--column chooses another");
}

Message about_language(const WordList& list) {
  const std::string& language = list.lexicon.alphabet().language();
  if (list.findings.is_language_guessed)
    return msg("its language was taken to be {language}, from its letters",
               {{"language", platform::language_name(language)}})
        .detail(language == "zh" ? "if it is Japanese, try --language ja"
                                 : "--language sets another");
  return language_doubt(mapped(sample_of(list.lexicon), &Entry::word), language);
}

}  // namespace

WordList read_list(std::string_view bytes, std::string_view name, const ReadOptions& options) {
  const ListFile file = open_file(bytes, name, options);
  const Proposal proposal =
      options.reading ? Proposal{*options.reading} : propose_reading(file, options);
  WordList list = read_words(file, proposal.reading, options);
  Findings& found = list.findings;
  if (list.lexicon.size() == 0) throw Error(why_empty(found, options));

  found.other_readings = other_readings(file, options, proposal.doubts);
  if (!options.column.empty() || !options.clue_column.empty()) found.accept(Loss::Kind::column);
  if (!options.rows.empty()) found.accept(Loss::Kind::row);
  if (!options.part.empty()) found.accept(Loss::Kind::part);
  if (file.is_encoding_guessed) found.warnings.push_back(encoding_doubt(file));
  for (const Message& it : warnings_about(list, proposal.doubts)) found.warnings.push_back(it);
  if (const Message it = about_language(list); !it.empty()) found.warnings.push_back(it);
  return list;
}

// One doubt about the sheet and one about its reading are enough, since others may follow from it.
std::vector<Message> warnings_about(const WordList& list, const std::vector<Doubt>& doubts) {
  const auto first_doubt = [&](bool of_sheet) {
    for (const Doubt& it : doubts)
      if (!it.cause.empty() && it.is_about("sheet") == of_sheet)
        return Message(it.cause).detail(it.other.empty() ? "" : "try " + as_typed(it.other));
    return Message();
  };
  std::vector warnings = {first_doubt(true), first_doubt(false),
                          about_losses(list.findings.losses)};
  if (warnings[1].empty() && list.lexicon.size() > 0) warnings.push_back(about_words(list));
  std::erase_if(warnings, [](const Message& it) { return it.empty(); });
  return warnings;
}

std::string start_of(std::string_view text) {
  return utf8(characters_of(tidy(text.substr(0, 200))).substr(0, 40));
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
