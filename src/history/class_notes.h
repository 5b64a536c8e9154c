// What a teacher's history knows of the class besides its games and their senders: the pupils'
// names, the clues of each homework, which games do not carry, and the games that the teacher made.
#pragma once

#include <string>
#include <vector>

#include "history/store.h"
#include "text/json.h"

namespace hangman {

// Empty if the teacher has given none.
std::vector<std::string> class_list_in(Store& store);
void keep_class_list(Store& store, const std::vector<std::string>& names);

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

HomeworkWords words_kept_for(Store& store, const PlayedHomework& homework);

// Adds the words that are not known yet.
void keep_words(Store& store, const HomeworkWords& set);

// Each is a draft of the maker, as JSON: see classroom/maker/saved_games.h.
struct MadeGame {
  std::string key;
  std::string json;
};

Json json_of(const MadeGame& game);

std::vector<MadeGame> made_games_in(Store& store);
void remove_made_game(Store& store, const std::string& key);

// Does nothing if a game with that title, that purpose and those rows is there already.
void keep_made_game(Store& store, const Json& draft);

// Deletes its games and its words. Who is who stays as it was settled.
void remove_homework(Store& store, const PlayedHomework& homework);

}  // namespace hangman
