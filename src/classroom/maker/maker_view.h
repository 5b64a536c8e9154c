// What the maker tells the teacher, and the choices that it offers.
#pragma once

#include <string>
#include <vector>

#include "classroom/maker/maker.h"
#include "views/table.h"

namespace hangman {

// Where the words are from, how many are played, and their language.
Lines facts_of(const Maker& maker, const Lexicon& played);

// All that the teacher should check before handing the game out.
Lines doubts_of(const Maker& maker, const Lexicon& played);
Table passed_over(const Source& source);

// These are empty where they do not apply.
std::string waiting_line(const Maker& maker);  // Asks what is to become of new words.
std::string settings_warning(const Maker& maker, const Lexicon& played);

// The language, and a workbook's sheet and a list's category where there are any.
std::vector<Offer> list_offers(const Maker& maker);
std::vector<Offer> column_offers(const Source& source);
Offer purpose_offer(const Maker& maker);
std::vector<Offer> game_offers(const Maker& maker, std::string_view fields);  // See Purpose.

struct DraftRowView {
  std::string word;
  std::string clue;
  std::string picture;
  bool is_our_clue = false;
  std::string shown;  // The clue with its answer masked.
  std::string fault;
};

struct DraftView {
  struct Example {
    std::string word;
    std::string clue;
  };

  std::string_view text;
  std::string title;
  Lines facts;
  std::string question;  // Empty unless new words are waiting to replace the rows or join them.
  Lines doubts;
  std::string settings_warning;
  std::string why_unread;
  std::vector<std::vector<Example>> other_readings;  // The first entries of each.
  Lines earlier_drafts;
  std::vector<DraftRowView> rows;
  bool has_more = false;
  Table passed_over;
  bool can_undo = false;
  bool can_swap = false;
  bool can_add_clues = false;
  bool is_ready = false;
  Lines outputs;  // The buttons that hand the game out, the likeliest first.
};

// A list may have a million rows, so only the first are shown.
DraftView draft_view(const Maker& maker, std::size_t most_rows);

struct SavedGameView {
  std::string key;
  std::string title;
  std::string made;
  Lines facts;
};

std::vector<SavedGameView> saved_game_views(History& history);

}  // namespace hangman
