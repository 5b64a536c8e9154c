// What the maker shows: the teacher's lists, the one that is open, and one thing to do with it.
#pragma once

#include <string>
#include <vector>

#include "classroom/maker/maker.h"
#include "views/cards.h"
#include "views/table.h"

namespace hangman {

struct ListsView {
  struct Item {
    std::string id;
    std::string title;
    std::string first_words;
    std::string changed;
    Lines facts;
  };

  std::vector<Item> lists;
  std::vector<Offer> topics;  // The topic to start from, and the language of picture words.
};

ListsView lists_view(History& history, Library& library);

struct ListView {
  struct Row {
    std::string word;
    std::string clue;
    std::string picture;
    bool is_our_clue = false;
    std::string shown;  // The clue with its answer masked, if that changes it, or a doubt of it.
    std::string fault;
    std::string answers;
    std::string question;  // About those.
    bool can_confirm = false;
  };
  struct Use {
    std::string_view name;
    std::string_view picture;
    std::string label;
    std::string note;
  };

  std::string title;
  std::vector<Offer> language;
  std::size_t words = 0;
  std::string doubt;
  std::vector<Row> rows;
  bool has_more = false;
  bool can_undo = false;
  bool can_swap = false;
  bool can_add_clues = false;
  std::vector<Use> uses;
};

ListView list_view(const Maker& maker, std::size_t most_rows);

struct PurposeView {
  std::string title;
  std::string label;
  std::string note;
  std::vector<Offer> settings;
  std::vector<Offer> more_settings;
  std::string words;  // How many are played, and which ones if the settings leave some out.
  std::string warning;
  Lines outputs;  // The buttons that hand the game out, the likeliest first.
};

PurposeView purpose_view(const SavedList& list, std::size_t purpose);

}  // namespace hangman
