#include "lists/collector.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "algorithms/sort.h"
#include "lists/clue.h"
#include "lists/layout/labels.h"
#include "lists/layout/punctuation.h"
#include "lists/notes.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t words_to_preview = 5;
constexpr std::size_t entries_of_other_reading = 3;
constexpr std::size_t entries_to_tell_language = 500;
constexpr std::size_t entries_between_reports = 1 << 16;

std::string start_of(std::string_view text) {
  return utf8(characters_of(tidy(text.substr(0, 200))).substr(0, 40));
}

std::string filters_of(const ReadOptions& options) {
  std::string filters;
  if (options.min_length > 0) filters += fmt::format(" --min-length {}", options.min_length);
  if (options.max_length < SIZE_MAX) filters += fmt::format(" --max-length {}", options.max_length);
  if (options.lowercase_only) filters += " --lowercase-only";
  if (!options.category.empty()) filters += " --category " + options.category;
  return filters;
}

}  // namespace

void Collector::name_format(std::string_view name) {
  if (findings_.format.empty()) findings_.format = name;
}

void Collector::declare_title(std::string_view title) {
  if (findings_.title.empty()) findings_.title = tidy(title);
}

void Collector::declare_language(std::string_view tag_or_name) {
  if (!language_.empty() || tag_or_name.empty()) return;
  const auto tag = language_tag(trimmed(tag_or_name));
  language_ = tag ? *tag : language_named(tag_or_name);
}

void Collector::hold(std::size_t line, const Entry& entry) {
  const auto copy = [&](std::string_view text) { return keep(std::string(text)); };
  held_.push_back({line,
                   {copy(entry.word), copy(entry.clue), copy(entry.category), entry.commonness,
                    entry.frequency}});
  if (held_.size() == entries_to_tell_language) start();
}

// A list stays English unless its letters would play differently in another language.
void Collector::guess_language() {
  std::vector<std::string_view> words;
  for (const HeldEntry& held : held_) {
    std::string_view word = keep(tidy(held.entry.word.substr(0, 200)));
    take_notes(word);
    words.push_back(word);
  }
  if (foreign_letters(words, "en")) language_ = likeliest_language(words);
  guesses_.language = !language_.empty();
  if (language_.empty()) language_ = "en";
}

void Collector::start() {
  if (language_.empty()) guess_language();
  builder_.emplace(language_, expected_);
  plain_capitals_ = builder_->alphabet().upper("i") == "I";
  if (options_.block_list) {
    const std::string_view own = options_.block_list(split(language_, '-').front());
    block_list_.emplace(own, options_.block_list("en"));
    if (own.empty())
      findings_.warnings.push_back(Message::verbatim(
          fmt::format("--family-safe knows no words of the language \"{}\"", language_)));
  }
  for (const HeldEntry& held : held_) add(held.line, held.entry);
}

void Collector::add(std::size_t line, Entry entry) {
  if (!builder_ && language_.empty()) return hold(line, entry);
  if (!builder_) start();
  if (!entry.clue.empty()) {
    if (is_picture(entry.word)) std::swap(entry.word, entry.clue);
    entry.clue = tidy(entry.clue, tidy_clue_);
  }
  if (!spell_plain(entry.word)) {
    entry.word = tidy(entry.word, tidy_word_);
    if (const std::string_view picture = take_picture(entry.word); !picture.empty())
      entry.clue = tidy_clue_ = tidy(fmt::format("{} {}", picture, entry.clue));
    if (const std::string_view notes = take_notes(entry.word); !notes.empty())
      entry.clue = tidy_clue_ = with_notes(entry.clue, notes);
    if (const auto forms = entry.clue.empty() ? "" : take_forms(entry.word); !forms.empty())
      entry.clue = tidy_clue_ = fmt::format("{} ({})", entry.clue, forms);
    builder_->alphabet().spell(entry.word, spelled_);
  }

  if (const auto reason = fault(entry); !reason.empty()) return skip(line, entry.word, reason);
  if (!in_category(entry.category) || !is_wanted()) return filter_out(line, entry.word);

  count_entry();
  builder_->add(spelled_, entry);
  if (options_.is_for_maker) report_row(line, entry);
  auto& first = findings_.first_words;
  if (first.size() < words_to_preview && !contains(first, spelled_.upper))
    first.push_back(spelled_.upper);
}

// Most words of most lists are just a to z, which need no tidying and no alphabet.
bool Collector::spell_plain(std::string_view word) {
  if (!plain_capitals_) return false;
  spelled_.upper.resize(word.size());
  char* upper = spelled_.upper.data();
  std::size_t capitals = 0;
  for (const char letter : word) {
    if (!is_ascii_letter(letter)) return false;
    capitals += letter < 'a' ? 1 : 0;
    *upper++ = static_cast<char>(letter & ~' ');
  }
  spelled_.tiles = spelled_.letters = word.size();
  spelled_.capitals = capitals;
  return true;
}

void Collector::filter_out(std::size_t line, std::string_view word) {
  count_entry();
  ++findings_.filtered;
  pass_over(line, word, translatable("filtered out"));
}

void Collector::skip(std::size_t line, std::string_view text, std::string_view reason) {
  count_entry();
  findings_.skipped.push_back({line, reason, start_of(text)});
  pass_over(line, text, reason);
}

void Collector::skip_heading(std::size_t line, std::string_view text, std::string_view reason) {
  skip(line, text, reason);
  findings_.skipped.back().is_heading = true;
}

void Collector::pass_over(std::size_t line, std::string_view text, std::string_view reason) {
  if (options_.is_for_maker) findings_.rows.push_back({line, start_of(text), "", reason});
}

void Collector::report_row(std::size_t line, const Entry& entry) {
  const bool is_new = reported_words_.insert(spelled_.upper).second;
  findings_.rows.push_back({line, std::string(entry.word), std::string(entry.clue),
                            is_new ? "" : translatable("a duplicate")});
}

void Collector::count_entry() {
  if (++entries_ > max_entries)
    throw Error(msg("it has more than the limit of 10 million entries"));
  if (entries_ % entries_between_reports == 0 && options_.progress) options_.progress(entries_);
}

std::string_view Collector::fault(const Entry& entry) const {
  if (entry.word.size() > spelled_.tiles && search_text(entry.word, "\uFFFD"))
    return translatable("not valid text");
  if (const auto reason = why_unplayable(spelled_); !reason.empty()) return reason;
  if (entry.clue.size() > max_text_bytes) return translatable("a clue of more than 10,000 bytes");
  if (block_list_ && block_list_->blocks(entry.word, entry.clue)) return "blocked by --family-safe";
  return {};
}

bool Collector::in_category(std::string_view category) {
  if (category.empty()) return options_.category.empty();
  category = category.substr(0, 200);  // One heading can stand over a million words.
  auto [wanted, added] = categories_.insert(tidy(category));
  if (added) wanted = options_.category.empty() || folded(category) == folded(options_.category);
  return wanted;
}

bool Collector::is_wanted() const {
  const bool lower_case = spelled_.capitals == 0 && spelled_.letters == spelled_.tiles;
  return spelled_.letters >= options_.min_length && spelled_.letters <= options_.max_length &&
         (lower_case || !options_.lowercase_only);
}

Message Collector::why_empty() const {
  if (findings_.filtered == 0 && findings_.skipped.empty()) return msg("it holds no words");
  if (findings_.filtered == 0)
    return msg("it holds no words to play (line {line}: {reason})",
               {{"line", std::to_string(findings_.skipped.front().line)},
                {"reason", msg(findings_.skipped.front().reason)}});

  const auto is_asked_for = [&](const auto& name) { return *categories_.lookup(name); };
  if (options_.category.empty() || any(findings_.categories, is_asked_for))
    return Message::verbatim("no word is left after" + filters_of(options_));
  if (findings_.categories.empty()) return msg("it has no categories");
  return msg("it has no category \"{name}\", only {others}",
             {{"name", options_.category},
              {"others", fmt::format("{}", fmt::join(findings_.categories, ", "))}});
}

std::vector<PreviewEntry> Collector::preview(const std::function<void(Collector&)>& read) const {
  const ReadOptions options{.language = language_.empty() ? "en" : language_, .is_for_maker = true};
  Collector trial(options);
  read(trial);
  std::vector<PreviewEntry> entries;
  for (const RowReport& row : trial.findings_.rows)
    if (row.reason.empty() && entries.size() < entries_of_other_reading)
      entries.push_back({trial.findings_.first_words[entries.size()], row.clue});
  return entries;
}

WordList Collector::finish(std::string name) && {
  if (!builder_) start();
  // What was skipped has been reported ahead of the entries that were held.
  const auto by_line = [](const auto& a, const auto& b) { return a.line < b.line; };
  merge_sort(findings_.skipped, by_line);
  merge_sort(findings_.rows, by_line);

  for (const auto& category : categories_) findings_.categories.push_back(category.key);
  if (findings_.first_words.empty()) throw Error(why_empty());
  Lexicon lexicon = std::move(*builder_).finish();
  findings_.duplicates = entries_ - findings_.skipped.size() - findings_.filtered - lexicon.size();
  add_doubts(lexicon, guesses_, options_, findings_);
  return {std::move(name), std::move(lexicon), std::move(findings_)};
}

}  // namespace hangman
