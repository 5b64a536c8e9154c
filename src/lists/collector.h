// Takes entries as a reading gives them, and tidies, filters and accounts for each one.
#pragma once

#include "algorithms/hash_table.h"
#include "lists/word_list.h"

namespace hangman {

// The first 40 characters, tidied.
std::string start_of(std::string_view text);

class Collector {
 public:
  // Room made at once for the entries to come costs less than room made step by step.
  Collector(const ReadOptions& options, const std::string& language, std::size_t expected_entries);

  Findings& findings() { return findings_; }
  std::size_t entries() const { return entries_; }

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
  bool spell_plain(std::string_view word);
  void move_notes(Entry& entry, const Place& place);
  bool is_blocked(const Entry& entry) const;
  std::string_view fault(const Entry& entry) const;
  bool in_category(std::string_view category);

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
