#include "lists/collector.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "algorithms/sort.h"
#include "lists/clue.h"
#include "lists/labels.h"
#include "lists/punctuation.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t words_to_preview = 5;
constexpr std::size_t entries_to_tell_language = 500;
constexpr std::size_t entries_between_reports = 1 << 16;

}  // namespace

std::string start_of(std::string_view text) {
  return utf8(characters_of(tidy(text.substr(0, 200))).substr(0, 40));
}

Collector::Collector(const ReadOptions& options, std::string_view declared_language)
    : options_(options) {
  declare_language(declared_language);
}

void Collector::declare_language(std::string_view tag_or_name) {
  if (!language_.empty() || tag_or_name.empty()) return;
  const auto tag = language_tag(trimmed(tag_or_name));
  language_ = tag ? *tag : language_named(tag_or_name);
}

void Collector::hold(const Place& place, const Entry& entry) {
  const auto copy = [&](std::string_view text) -> std::string_view {
    return held_text_.emplace_back(text);
  };
  held_.push_back({place,
                   {copy(entry.word), copy(entry.clue), copy(entry.category), entry.commonness,
                    entry.frequency}});
  if (held_.size() == entries_to_tell_language) start();
}

void Collector::start() {
  // A list stays English unless its letters would play differently in another language.
  if (language_.empty()) {
    std::vector<std::string_view> words;
    for (const HeldEntry& held : held_) {
      std::string_view word = held_text_.emplace_back(tidy(held.entry.word.substr(0, 200)));
      if (const auto cut = held.place.is_whole ? std::nullopt : cut_at_script(word))
        word = cut->word;
      take_notes(word);
      words.push_back(word);
    }
    if (foreign_letters(words, "en")) language_ = likeliest_language(words);
    findings_.is_language_guessed = !language_.empty();
    if (language_.empty()) language_ = "en";
  }
  builder_.emplace(language_, expected_);
  plain_capitals_ = builder_->alphabet().upper("i") == "I";
  if (options_.block_list) {
    const std::string_view own = options_.block_list(split(language_, '-').front());
    block_list_.emplace(own, options_.block_list("en"));
    if (own.empty())
      findings_.warnings.push_back(Message::verbatim(
          fmt::format("--family-safe knows no words of the language \"{}\"", language_)));
  }
  for (const HeldEntry& held : held_) add(held.place, held.entry);
}

void Collector::add(const Place& place, Entry entry) {
  if (!builder_ && language_.empty()) return hold(place, entry);
  if (!builder_) start();
  count_entry();
  if (!entry.clue.empty()) {
    if (is_picture(entry.word)) std::swap(entry.word, entry.clue);
    entry.clue = tidy(entry.clue, tidy_clue_);
  }
  if (!spell_plain(entry.word)) {
    entry.word = tidy(entry.word, tidy_word_);
    move_notes_to_clue(entry, place.is_whole);
    builder_->alphabet().spell(entry.word, spelled_);
  }

  if (const auto reason = fault(entry); !reason.empty()) {
    ++findings_.unplayable;
    list_as_skipped(place.line, entry.word, reason);
    return leave_out(place.line, entry, reason);
  }
  if (!in_category(entry.category) || !is_wanted()) {
    ++findings_.filtered;
    return leave_out(place.line, entry, translatable("filtered out"));
  }
  ++added_;
  builder_->add(spelled_, entry);
  auto& first = findings_.first_words;
  if (first.size() < words_to_preview && !contains(first, spelled_.upper))
    first.push_back(spelled_.upper);
  if (options_.is_for_maker && listed_words_.insert(spelled_.upper).second)
    findings_.entries.push_back(
        {place.row, std::string(entry.word), std::string(entry.clue), tidy(entry.category)});
}

// What a vocabulary writes beside a word belongs in its clue.
void Collector::move_notes_to_clue(Entry& entry, bool is_whole) {
  entry.word = without_star(entry.word);
  if (const auto rest = is_whole ? "" : take_other_script(entry.word); !rest.empty())
    entry.clue = tidy_clue_ =
        entry.clue.empty() ? std::string(rest) : fmt::format("{} ({})", entry.clue, rest);
  if (const std::string_view picture = take_picture(entry.word); !picture.empty())
    entry.clue = tidy_clue_ = tidy(fmt::format("{} {}", picture, entry.clue));
  if (const std::string_view notes = take_notes(entry.word); !notes.empty())
    entry.clue = tidy_clue_ = with_notes(entry.clue, notes);
  entry.word = without_star(entry.word);  // It may have stood before the notes.
  if (const auto forms = entry.clue.empty() ? "" : take_forms(entry.word); !forms.empty())
    entry.clue = tidy_clue_ = fmt::format("{} ({})", entry.clue, forms);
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

void Collector::list_as_skipped(std::size_t line, std::string_view text, std::string_view reason) {
  findings_.skipped.push_back({line, start_of(text), reason});
}

void Collector::leave_out(std::size_t line, const Entry& entry, std::string_view reason) {
  findings_.left_out.add(line, entry.word, reason);
  findings_.left_out.add(line, entry.clue, reason);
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

WordList Collector::finish(std::string name) && {
  if (!builder_) start();
  // What was left out has been reported ahead of the entries that were held.
  const auto by_line = [](const LeftOut& a, const LeftOut& b) { return a.line < b.line; };
  merge_sort(findings_.skipped, by_line);
  merge_sort(findings_.left_out.first, by_line);
  for (const auto& category : categories_) findings_.categories.push_back(category.key);

  Lexicon lexicon = std::move(*builder_).finish([&](std::string_view clue) {
    findings_.left_out.add(0, clue, translatable("one clue too many for its word"));
  });
  findings_.duplicates = added_ - lexicon.size();
  return {std::move(name), std::move(lexicon), std::move(findings_)};
}

}  // namespace hangman
