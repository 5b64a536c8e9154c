// Making a game for a class: from a teacher's words and choices to the data of a page.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/draft.h"
#include "classroom/page_data.h"
#include "views/table.h"

namespace hangman {

bool has_built_in_words(const PageData& game);

// Why a game cannot be opened in the maker, or an empty message if it can.
Message why_closed(const PageData& game);

// The sentence about a file, or with no name a pasted list, that could not be read.
Message why_unusable(std::string_view file, const Message& reason);

// The words come from a file or from the text in a box. A change to a row is written into the box,
// which is in use from then on, so that nothing is lost by going on in either.
class Maker {
 public:
  // Takes up the draft that was last made on that page. The tabs must outlive the maker.
  Maker(Tabs& tabs, const std::string& page_id);

  // Words in. A game that is closed throws an Error, and changes nothing.
  void take_text(std::string_view text);
  void take_file(std::string_view name, std::string bytes);
  void reopen(const PageData& game);
  void start_again();

  // Any field on offer, or "title". Throws an Error for a value that it cannot have.
  void choose(std::string_view field, std::string_view value);

  // Makes the words the clues, and the clues the words.
  bool can_turn_round() const { return findings_.word_column && findings_.clue_column; }
  void turn_round();

  // A row past the last is a new one.
  void edit(std::size_t row, std::string_view word, std::string_view clue);
  void remove(std::size_t row);
  void remove_picture(std::size_t row);
  std::size_t add_pictures(Library& library);

  const std::string& text() const { return text_; }
  const std::string& file() const { return file_; }  // Empty if the text is in use.
  std::string title() const;
  const Draft& draft() const { return draft_; }
  Choices choices() const;

  // How the words were read.
  std::string source_line() const;
  Lines facts(const Lexicon& lexicon) const;
  const Lines& doubts() const { return doubts_; }
  Table passed_over() const;
  const Message& why_unread() const { return why_unread_; }

  std::vector<Offer> reading_offers() const;
  std::vector<Offer> game_offers() const;  // Those that apply to the way to play.

  // Throws an Error if the game could not be played.
  PageData game() const;

 private:
  SomeChoices choices_that_apply() const;
  void forget_layout();
  void read();
  void write_rows();
  void keep();

  Tabs& tabs_;
  std::string key_;

  std::string text_;
  std::string file_;
  std::string bytes_;
  std::string title_;  // As typed.
  SomeChoices reading_;
  SomeChoices choices_;

  // What came of reading.
  Draft draft_;
  Findings findings_;
  Lines doubts_;
  Message why_unread_;
};

}  // namespace hangman
