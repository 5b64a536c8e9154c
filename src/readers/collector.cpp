#include "readers/collector.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "algorithms/search.h"
#include "messages/error.h"
#include "readers/layout/labels.h"
#include "readers/layout/lines.h"
#include "text/languages.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t words_to_preview = 5;
constexpr std::size_t entries_between_reports = 1 << 16;

// The length of "(note)" or "[note]" at the end of the text, or 0.
std::size_t bracketed_note(std::string_view text) {
  if (!text.ends_with(')') && !text.ends_with(']')) return 0;
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 1;) {
    if (text[i] == ')' || text[i] == ']') ++depth;
    if ((text[i] == '(' || text[i] == '[') && --depth == 0) return text.size() - i;
  }
  return 0;
}

// The length of a dictionary's " f." or " adj." at the end of the text, or 0.
std::size_t grammar_note(std::string_view text) {
  if (!text.ends_with('.')) return 0;
  for (std::size_t size = 3; size < 7 && size < text.size(); ++size)
    if (text[text.size() - size] == ' ' && is_grammar_note(text.substr(text.size() - size + 1)))
      return size;
  return 0;
}

// The length of a pronunciation such as " /kæt/" at the end of the text, or 0.
std::size_t spoken_note(std::string_view text) {
  const auto start = text.ends_with('/') ? search_text(text, " /") : std::nullopt;
  return start ? text.size() - *start : 0;
}

// Removes the notes from the end of the word, and returns them.
std::string_view take_notes(std::string_view& word) {
  const std::string_view whole = word;
  while (const std::size_t size = bracketed_note(word) + grammar_note(word) + spoken_note(word)) {
    word = trimmed(word.substr(0, word.size() - size));
    if (word.ends_with(',')) word.remove_suffix(1);
  }
  return trimmed(whole.substr(word.size()));
}

// In "go / went" and "on/off" the first form is whole. In "he/she goes", "AC/DC" and
// "img/cat.png" it is not.
bool is_whole_form(std::string_view first, std::string_view others) {
  if (first.size() < 3 || contains(first, '(') || contains(others, '.')) return false;
  if (is_digit(first.back()) || is_capitalised(first.substr(first.size() - 1))) return false;
  const bool spaced = first.ends_with(' ') || others.starts_with(' ');
  const std::size_t most_words = spaced ? words_in(first).size() : 1;
  return words_in(split(others, '/').front()).size() <= most_words;
}

// Removes the other forms that a vocabulary gives, as in "der Hund, -e" or "tyre/tire", and
// returns them.
std::string_view take_forms(std::string_view& word) {
  const auto at = linear_search(word, [](char c) { return c == ',' || c == '/'; });
  if (!at || *at == 0) return {};
  const std::string_view first = word.substr(0, *at);
  const std::string_view others = trimmed(word.substr(*at + 1));
  const bool ending = others.starts_with('-') || others.starts_with("–") || others.starts_with("¨");
  const bool whole = word[*at] == ',' ? ending : is_whole_form(first, word.substr(*at + 1));
  if (others.empty() || !whole) return {};
  word = trimmed(first);
  return others;
}

std::string with_notes(std::string_view clue, std::string_view notes) {
  if (notes.starts_with(',')) notes = trimmed(notes.substr(1));
  if (!clue.empty()) return fmt::format("{} {}", clue, notes);
  const std::string_view inside = notes.substr(1, notes.size() - 2);
  const bool one_pair = (notes.starts_with('(') || notes.starts_with('[')) &&
                        !contains(inside, ')') && !contains(inside, ']');
  return std::string(one_pair ? trimmed(inside) : notes);
}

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

void Collector::start() {
  if (language_.empty()) language_ = "en";
  builder_.emplace(language_, expected_);
  plain_capitals_ = builder_->alphabet().upper("i") == "I";
  if (!options_.block_list) return;
  const std::string_view own = options_.block_list(split(language_, '-').front());
  block_list_.emplace(own, options_.block_list("en"));
  if (own.empty())
    findings_.warnings.push_back(Message::verbatim(
        fmt::format("--family-safe knows no words of the language \"{}\"", language_)));
}

void Collector::add(std::size_t line, Entry entry) {
  if (!builder_) start();
  if (!entry.clue.empty() && !options_.is_pack) entry.clue = tidy(entry.clue, tidy_clue_);
  if (!spell_plain(entry.word)) {
    entry.word = tidy(entry.word, tidy_word_);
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
  if (options_.report_rows) report_row(line, entry);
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

void Collector::pass_over(std::size_t line, std::string_view text, std::string_view reason) {
  if (options_.report_rows) findings_.rows.push_back({line, start_of(text), "", reason});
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

WordList Collector::finish(std::string name) && {
  for (const auto& category : categories_) findings_.categories.push_back(category.key);
  if (findings_.first_words.empty()) throw Error(why_empty());
  Lexicon lexicon = std::move(*builder_).finish();
  findings_.duplicates = entries_ - findings_.skipped.size() - findings_.filtered - lexicon.size();
  if (!options_.is_pack) add_doubts(lexicon, guesses_, findings_);
  return {std::move(name), std::move(lexicon), std::move(findings_)};
}

}  // namespace hangman
