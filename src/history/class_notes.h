// What a teacher's history knows of the class besides its games and their senders: the pupils'
// names, the clues of each homework, which games do not carry, and the games that the teacher made.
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

// Each is a draft of the maker, as JSON: see classroom/maker/saved_games.h.
struct MadeGame {
  std::string key;
  std::string json;
};

Json json_of(const MadeGame& game);

std::vector<std::string> keys_of_made_games(History& history);
std::vector<MadeGame> made_games_in(History& history);
void remove_made_game(History& history, const std::string& key);

// The key of its note, which follows from its title, its purpose and its rows.
std::string key_of_made_game(const Json& draft);

// Does nothing if a game with that key is there already.
void restore_made_game(History& history, const Json& draft);

// Deletes its games and its words. Who is who stays as it was settled.
void remove_homework(History& history, const PlayedHomework& homework);

}  // namespace hangman
