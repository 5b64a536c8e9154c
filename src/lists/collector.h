// Takes entries as a reading gives them, and tidies, filters and accounts for each one.
#pragma once

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "lists/answers.h"
#include "lists/clue.h"
#include "lists/punctuation.h"
#include "lists/word_list.h"

namespace hangman {

class Collector {
 public:
  // Room made at once for the entries to come costs less than room made step by step.
  Collector(const ReadOptions& options, const std::string& language, std::size_t expected_entries)
      : options_(options),
        builder_(language, std::min(expected_entries, max_entries)),
        plain_capitals_(builder_.alphabet().upper("i") == "I") {
    if (!options.block_list) return;
    // Clues are often English meanings, so the English list applies to them in any language.
    const std::string_view own = options.block_list(split(language, '-').front());
    for (const std::string_view line : split(options.block_list("en"), '\n'))
      blocked_[folded(line)] = false;
    for (const std::string_view line : split(own, '\n')) blocked_[folded(line)] = true;
    if (own.empty())
      findings_.warnings.push_back(Message::verbatim(
          fmt::format("--family-safe knows no words of the language \"{}\"", language)));
  }

  Findings& findings() { return findings_; }
  std::size_t entries() const { return entries_; }

  // If the word `is_whole`, text in another script at the end of it is not its clue.
  void add(const TableRow& row, Entry entry, bool is_whole) {
    if (++entries_ > max_entries)
      throw Error(msg("it has more than the limit of 10 million entries"));
    if (entries_ % entries_between_reports == 0 && options_.progress) options_.progress(entries_);
    if (!entry.clue.empty()) {
      if (is_picture(entry.word)) std::swap(entry.word, entry.clue);
      entry.clue = tidy(entry.clue, tidy_clue_);
    }
    if (!spell_plain(entry.word)) {
      entry.word = tidy(entry.word, tidy_word_);
      move_notes(entry, row.line, is_whole);
      builder_.alphabet().spell(entry.word, spelled_);
    }

    const auto leave_out = [&](std::string_view reason) {
      findings_.left_out.add(row.line, entry.word, reason);
      findings_.left_out.add(row.line, entry.clue, reason);
    };
    if (const auto reason = fault(entry); !reason.empty()) {
      ++findings_.unplayable;
      list_as_skipped(row.line, entry.word, reason);
      return leave_out(reason);
    }
    const bool is_lower_case = spelled_.capitals == 0 && spelled_.letters == spelled_.tiles;
    if (!in_category(entry.category) || spelled_.letters < options_.min_length ||
        spelled_.letters > options_.max_length || (options_.lowercase_only && !is_lower_case)) {
      ++findings_.filtered;
      return leave_out(translatable("filtered out"));
    }
    ++added_;
    builder_.add(spelled_, entry);
    auto& first = findings_.first_words;
    if (first.size() < words_to_preview && !contains(first, spelled_.upper))
      first.push_back(spelled_.upper);
    if (options_.is_for_maker && listed_words_.insert(spelled_.upper).second)
      findings_.entries.push_back({row.index, std::string(entry.word)});
  }

  // The caller has put it among what was left out. The reason is a translatable sentence.
  void list_as_skipped(std::size_t line, std::string_view text, std::string_view reason) {
    findings_.skipped.push_back({line, start_of(text), reason});
  }

  WordList finish(std::string name) && {
    // Some formats give their comments before or after all their other rows.
    const auto by_line = [](const LeftOut& a, const LeftOut& b) { return a.line < b.line; };
    merge_sort(findings_.skipped, by_line);
    merge_sort(findings_.left_out.first, by_line);
    for (const auto& category : categories_) findings_.categories.push_back(category.key);

    Lexicon lexicon = std::move(builder_).finish([&](std::string_view clue) {
      findings_.left_out.add(0, clue, translatable("one clue too many for its word"));
    });
    findings_.duplicates = added_ - lexicon.size();
    return {std::move(name), std::move(lexicon), std::move(findings_)};
  }

 private:
  static constexpr std::size_t words_to_preview = 5;
  static constexpr std::size_t entries_between_reports = 1 << 16;

  // What a vocabulary writes beside a word belongs in its clue, unless it is another answer.
  void move_notes(Entry& entry, std::size_t line, bool is_whole) {
    entry.word = without_star(entry.word);
    if (const auto rest = is_whole ? "" : take_other_script(entry.word); !rest.empty())
      entry.clue = tidy_clue_ =
          entry.clue.empty() ? std::string(rest) : fmt::format("{} ({})", entry.clue, rest);
    if (const std::string_view picture = take_picture(entry.word); !picture.empty())
      entry.clue = tidy_clue_ = tidy(fmt::format("{} {}", picture, entry.clue));
    const std::string_view written = entry.word;
    if (const std::string_view notes = take_notes(entry.word); !notes.empty())
      entry.clue = tidy_clue_ = with_notes(entry.clue, notes);
    entry.word = without_star(entry.word);  // It may have stood before the notes.
    const std::string_view forms = entry.clue.empty() ? "" : take_forms(entry.word);
    if (entry.word != written)
      entry.answers = answers_ = proposed_answers(written, entry.word, entry.clue);
    if (forms.empty()) return;
    if (entry.answers.empty())
      entry.clue = tidy_clue_ = fmt::format("{} ({})", entry.clue, forms);
    else
      findings_.left_out.add(line, forms, translatable("another right answer"));
  }

  // Most words of most lists are just a to z, which need no tidying and no alphabet.
  bool spell_plain(std::string_view word) {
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

  // Only whole words count, so that a harmless word is not blocked for what it happens to contain.
  bool is_blocked(const Entry& entry) const {
    const auto blocks_word = [&](std::string_view part) {
      const bool* in_words = blocked_.lookup(folded(part));
      return in_words != nullptr && *in_words;
    };
    const auto blocks_clue = [&](auto part) { return blocked_.lookup(folded(part)) != nullptr; };
    return any(words_in(entry.word), blocks_word) || any(words_in(entry.clue), blocks_clue);
  }

  std::string_view fault(const Entry& entry) const {
    if (entry.word.size() > spelled_.tiles && search_text(entry.word, "\uFFFD"))
      return translatable("not valid text");
    if (const auto reason = why_unplayable(spelled_); !reason.empty()) return reason;
    if (entry.clue.size() > max_text_bytes) return translatable("a clue of more than 10,000 bytes");
    if (options_.block_list && is_blocked(entry)) return "blocked by --family-safe";
    return {};
  }

  bool in_category(std::string_view category) {
    if (category.empty()) return options_.category.empty();
    category = category.substr(0, 200);  // A huge heading would be tidied again for each word.
    auto [wanted, added] = categories_.insert(tidy(category));
    if (added) wanted = options_.category.empty() || folded(category) == folded(options_.category);
    return wanted;
  }

  const ReadOptions& options_;
  Findings findings_;
  LexiconBuilder builder_;
  HashTable<std::string, bool> blocked_;  // True if it is blocked in a word as well as in a clue.
  HashTable<std::string, bool> categories_;  // Whether each is the one asked for.
  HashTable<std::string, bool> listed_words_;
  std::size_t entries_ = 0;
  std::size_t added_ = 0;
  bool plain_capitals_;  // Unlike Turkish, the language makes A to Z of a to z.

  // Reused, so that an entry costs no allocation.
  Spelled spelled_;
  std::string tidy_word_;
  std::string tidy_clue_;
  std::string answers_;
};

}  // namespace hangman
