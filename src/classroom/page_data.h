// What one page carries that another does not: its title, its choices and its lists.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/lexicon.h"
#include "lists/word_list.h"
#include "play/chooser.h"
#include "play/library.h"
#include "play/session.h"

namespace hangman {

// A list as its reader left it, so that nothing about it is guessed a second time.
struct CarriedList {
  std::string name;  // A list that comes in several languages is carried once for each.
  std::string title;
  std::string language;
  std::string entries;   // Front-coded lines, as `entry_line` writes them.
  std::string file;      // Its file's name, if a title has taken the place of that.
  std::string synonyms;  // See `synonyms_left_out` in play/library.h.
};

constexpr std::string_view untitled_list = "words";

void each_entry(const CarriedList& list, const std::function<void(const Entry&)>& visit);

// For a homework, only the words that are set are carried.
CarriedList carried(const WordList& list, const Choices& choices = {});
Lexicon lexicon_of(const CarriedList& list);

struct PageData {
  std::string title;
  std::string notices;
  std::string player;  // Empty, unless the page was made for one.
  SomeChoices choices;
  std::vector<CarriedList> lists;
  bool is_for_lms = false;         // In a SCORM package.
  std::string picture_categories;  // If it has the picture words: see lists/pictures.h.
};

// Whether a page with those choices is for no list in particular, and so carries all of the packs.
bool offers_every_pack(const SomeChoices& choices);

// Fills in what follows from the data's lists and choices: a title, a homework's name, the list to
// start with, and as much as it needs of the packs' notices and of the table of pictures.
PageData completed(PageData data, std::string_view notices, std::string_view picture_table);

// Throws an Error if a word that is played is to be spelt first, with nothing to spell it from.
void check_spellable(const PageData& data);

// To and from the text in a page. Reading throws an Error if that is damaged.
std::string page_text(const PageData& data);
PageData read_page_text(std::string_view text);

// The sentence about a file, or with no name a pasted list, that could not be read.
Message why_unusable(std::string_view file, const Message& reason);

// For the maker to open a page again. The Error that it may throw names the file.
PageData data_of_file(std::string_view file, std::string_view text, bool is_of_first_release);

// What a page says if its own data is damaged, and what it then plays instead.
Message damage_notice(const Message& reason, bool is_from_link);
PageData page_for_two();

// A page of one word, for a friend to play once. A new seed makes it a new challenge, even if the
// friend has been sent that word before.
PageData challenge_page(const Challenge& challenge, Theme theme, std::uint64_t seed);

std::string title_of(const PageData& data);

// A page that was made for a list or for homework is the pupils'. It has no teacher's tools.
bool is_for_pupils(const PageData& data);

// Whether a file is a page of any release, whole or cut short.
bool is_game_page(std::string_view bytes);

// How a page with that data starts.
Setup setup_of(const PageData& data);

// The lists that a page carries.
class PageLibrary : public Library {
 public:
  // The data must outlive the library.
  explicit PageLibrary(const PageData& data) : data_(data) {}

  std::vector<ListOnOffer> lists() override;
  ListInPlay load(const Choices& choices) override;
  std::optional<Lexicon> words_of(const std::string& language) override;

 private:
  const CarriedList* carried_as(std::string_view name, std::string_view language) const;

  const PageData& data_;
};

}  // namespace hangman
