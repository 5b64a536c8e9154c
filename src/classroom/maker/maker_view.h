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

}  // namespace hangman
