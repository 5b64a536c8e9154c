// Takes entries as a reading gives them, and tidies, filters and accounts for each one.
#pragma once

#include <deque>
#include <optional>

#include "algorithms/hash_table.h"
#include "lists/block_list.h"
#include "lists/word_list.h"

namespace hangman {

// The first 40 characters, tidied.
std::string start_of(std::string_view text);

class Collector {
 public:
  // The options' language comes before the one that the file declares.
  Collector(const ReadOptions& options, std::string_view declared_language);

  Findings& findings() { return findings_; }

  // The first say wins, and it counts only among the first entries.
  void declare_language(std::string_view tag_or_name);

  // Room made at once for the entries to come costs less than room made step by step.
  void expect(std::size_t entries) { expected_ = std::min(entries, max_entries); }

  struct Place {
    std::size_t line = 0;
    std::size_t row = 0;
    bool is_whole = false;  // Text in another script at the end of the word is not its clue.
  };
  void add(const Place& place, Entry entry);

  // The caller has put it among what was left out. The reason is a translatable sentence.
  void list_as_skipped(std::size_t line, std::string_view text, std::string_view reason);

  WordList finish(std::string name) &&;

 private:
  struct HeldEntry {
    Place place;
    Entry entry;
  };

  void hold(const Place& place, const Entry& entry);
  void start();
  bool spell_plain(std::string_view word);
  void move_notes_to_clue(Entry& entry, bool is_whole);
  void count_entry();
  void leave_out(std::size_t line, const Entry& entry, std::string_view reason);
  std::string_view fault(const Entry& entry) const;
  bool in_category(std::string_view category);
  bool is_wanted() const;

  const ReadOptions& options_;
  Findings findings_;
  std::string language_ = options_.language;
  std::vector<HeldEntry> held_;  // They wait until their letters can tell the language.
  std::deque<std::string> held_text_;
  std::optional<LexiconBuilder> builder_;
  std::optional<BlockList> block_list_;
  HashTable<std::string, bool> categories_;  // Whether each is the one asked for.
  HashTable<std::string, bool> listed_words_;
  std::size_t expected_ = 0;
  std::size_t entries_ = 0;
  std::size_t added_ = 0;
  bool plain_capitals_ = false;  // Unlike Turkish, the language makes A to Z of a to z.

  // Reused, so that an entry costs no allocation.
  Spelled spelled_;
  std::string tidy_word_;
  std::string tidy_clue_;
};

}  // namespace hangman
