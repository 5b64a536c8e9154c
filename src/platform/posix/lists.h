// The lists of the native program: those that are built in, and files. A pack is a text that is
// read like any other list.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/word_list.h"
#include "play/library.h"

namespace hangman {

// The default pack comes first. The built-in lists are the packs, and then the picture words.
std::vector<std::string> pack_names();
std::vector<std::string> built_in_lists();

// The picture words of every language: see lists/pictures.h.
std::string_view picture_table();

// What the licences of the packs' sources ask to be shown with them.
std::string_view pack_notices();

// Which list to read, and how.
struct ListOptions {
  std::string words;  // A pack's name, else a path. Empty for the default pack.
  ReadOptions read;
  bool family_safe = false;
  bool missed = false;  // Only the words that somebody in the history has not won.
  std::optional<Difficulty> difficulty;
  bool strict_accents = false;

  // Without the difficulty and the strict accents, for an App or a page, which applies them.
  ListOptions unnarrowed() const { return {words, read, family_safe, missed}; }
};

// Throws an Error that names the file.
WordList load_list(const ListOptions& options);

// Also says on standard error what was doubtful or skipped, a line each.
WordList load_list_and_warn(const ListOptions& options);

// The list that a game was played from, read as it was then, unless `given` names another.
WordList load_list_of(const Record& game, const ListOptions& given);

// The built-in lists, and the one that the command line names.
class LocalLibrary : public Library {
 public:
  // Reads the named list at once, so that its warnings come before a screen covers them.
  explicit LocalLibrary(const ListOptions& given);

  std::vector<ListOnOffer> lists() override;
  ListInPlay load(const Choices& choices) override;
  std::optional<Lexicon> words_of(const std::string& language) override;

 private:
  ListOptions given_;
  std::optional<WordList> named_;
};

}  // namespace hangman
