// Takes entries as a reader finds them, and tidies, filters and accounts for each one.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "lists/block_list.h"
#include "lists/layout/doubts.h"
#include "lists/lexicon.h"
#include "lists/word_list.h"

namespace hangman {

class Collector {
 public:
  explicit Collector(const ReadOptions& options) : options_(options) {}

  const ReadOptions& options() const { return options_; }
  Findings& findings() { return findings_; }
  Guesses& guesses() { return guesses_; }

  // For each of these the first say wins. The language counts only among the first entries.
  void name_format(std::string_view name);
  void declare_title(std::string_view title);
  void declare_language(std::string_view tag_or_name);

  // Room made at once for the entries to come costs less than room made step by step.
  void expect(std::size_t entries) { expected_ = std::min(entries, max_entries); }

  // Readers deal in views of the file. Text that one has had to rewrite is kept alive here.
  std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }

  void add(std::size_t line, Entry entry);
  void filter_out(std::size_t line, std::string_view word);

  // The user is told of what is skipped, but not of what is passed over, which is surely no entry.
  // A reason is a translatable sentence.
  void skip(std::size_t line, std::string_view text, std::string_view reason);
  void skip_heading(std::size_t line, std::string_view text, std::string_view reason);
  void pass_over(std::size_t line, std::string_view text, std::string_view reason);

  // The first entries that `read` would give, which it hands to a collector of its own.
  std::vector<PreviewEntry> preview(const std::function<void(Collector&)>& read) const;

  // Throws an Error that says why, if no word is left.
  WordList finish(std::string name) &&;

 private:
  struct HeldEntry {
    std::size_t line = 0;
    Entry entry;
  };

  void hold(std::size_t line, const Entry& entry);
  void guess_language();
  void start();
  bool spell_plain(std::string_view word);
  void count_entry();
  void report_row(std::size_t line, const Entry& entry);
  std::string_view fault(const Entry& entry) const;
  bool in_category(std::string_view category);
  bool is_wanted() const;
  Message why_empty() const;

  const ReadOptions& options_;
  Findings findings_;
  Guesses guesses_;
  std::string language_ = options_.language;
  std::vector<HeldEntry> held_;  // They wait until their letters can tell the language.
  std::optional<LexiconBuilder> builder_;
  std::optional<BlockList> block_list_;
  HashTable<std::string, bool> categories_;  // Whether each is the one asked for.
  HashTable<std::string, bool> reported_words_;
  std::deque<std::string> kept_;
  std::size_t expected_ = 0;
  std::size_t entries_ = 0;
  bool plain_capitals_ = false;  // Unlike Turkish, the language makes A to Z of a to z.

  // Reused, so that an entry costs no allocation.
  Spelled spelled_;
  std::string tidy_word_;
  std::string tidy_clue_;
};

}  // namespace hangman
