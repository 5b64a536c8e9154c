// The words by which people say what a column, a member of an object, or a line is for.
#pragma once

#include <string>
#include <string_view>

namespace hangman {

// `romanised` is a word in Latin letters or kana. `other` is known to be none of the rest: a
// number, a date, a part of speech.
enum class Role { unknown, word, clue, category, language, example, romanised, other };

struct Label {
  Role role = Role::unknown;
  std::string language;   // Its tag, if the label names one: "French", "Word (French)", "FR".
  bool everyday = false;  // It is as likely on a card as above one: "back", "answer".
};

Label read_label(std::string_view text);
inline bool is_known_label(std::string_view text) { return read_label(text).role != Role::unknown; }

// The tag of the language with that name; empty if there is none.
std::string language_named(std::string_view name);

// "Animals", from "[Animals]" or "== Animals ==".
std::string_view without_frame(std::string_view text);

// "Spelling words:", "Week 3", "[Animals]", "Name: ______".
bool is_heading(std::string_view text);

// "Week 3", but not "Words:".
bool names_section(std::string_view text);

// "Name" or "Date", as at the top of a worksheet.
bool is_form_field(std::string_view text);

// Whether it speaks of a list, as a title might: "Animal vocabulary".
bool names_a_list(std::string_view text);

bool is_capitalised(std::string_view text);

}  // namespace hangman
