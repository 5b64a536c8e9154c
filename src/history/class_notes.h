// What a teacher's history knows of the class besides its games and their senders: the pupils'
// names, the clues of each homework, which games do not carry, and the teacher's own lists.
#pragma once

#include <string>
#include <vector>

#include "history/history.h"
#include "text/json.h"

namespace hangman {

// Empty if the teacher has given none.
std::vector<std::string> class_list_in(History& history);
void keep_class_list(History& history, const std::vector<std::string>& names);

struct SetWord {
  std::string word;  // As it is played.
  std::string spelling;
  std::string clue;
};

// Some or all of a homework's words.
struct HomeworkWords {
  PlayedHomework homework;
  std::vector<SetWord> words;
};

Json json_of(const HomeworkWords& set);
HomeworkWords homework_words_in(const Json& fields);  // Throws an Error that names a faulty field.

HomeworkWords words_kept_for(History& history, const PlayedHomework& homework);

// Adds the words that are not known yet.
void keep_words(History& history, const HomeworkWords& set);

// How the keys of the teacher's lists start, and those of the games that version 1.2 kept. The
// maker turns the second into the first: see classroom/maker/list_notes.h.
inline const std::string list_prefix = "list.";
inline const std::string made_game_prefix = "made.";

// Either of those. The history carries it without looking into its rows.
struct ListNote {
  std::string json;
};

Json json_of(const ListNote& note);
std::vector<ListNote> list_notes_in(History& history, const std::string& prefix);

// Neither replaces anything. A list that is here with another title or other rows is added beside
// that one.
void restore_list(History& history, Json list);
void restore_made_game(History& history, const Json& game);

// Deletes its games and its words. Who is who stays as it was settled.
void remove_homework(History& history, const PlayedHomework& homework);

}  // namespace hangman
