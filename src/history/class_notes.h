// What a teacher's history knows besides its games and whose they are: the clues of each homework,
// which games do not carry, what the teacher has ruled on it, and the teacher's own lists.
#pragma once

#include <string>
#include <vector>

#include "history/history.h"
#include "text/json.h"

namespace hangman {

struct SetWord {
  std::string word;  // As it is played.
  std::string spelling;
  std::string clue;
  std::string answers;  // As in an Entry.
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

// In a spelling test, an answer that counts as right though the list did not have it. In capitals.
struct AcceptedAnswer {
  std::string word;
  std::string typed;

  bool operator==(const AcceptedAnswer&) const = default;
};

// What the teacher has decided about a homework. It holds for results that come later too.
struct Rulings {
  static constexpr std::string_view every_class = "*";

  PlayedHomework homework;
  std::vector<AcceptedAnswer> accepted;
  std::vector<std::string> removed_for;  // The ids of classes.

  bool is_removed_for(std::string_view class_id) const;
};

Json json_of(const Rulings& rulings);
Rulings rulings_in(const Json& fields);  // Throws an Error that names a faulty field.

Rulings rulings_on(History& history, const PlayedHomework& homework);
std::vector<Rulings> all_rulings(History& history);
void change_rulings(History& history, const PlayedHomework& homework,
                    const std::function<void(Rulings&)>& change);

// A record's rulings on a homework count if it is a later copy, or if none has been made here.
void restore_rulings(History& history, const Rulings& rulings, bool is_later_copy);

// Each thing that the teacher settles leaves a hash, which tells nothing of it. A record that has
// all of this history's hashes, and more, is a later copy of it.
using Decisions = std::vector<std::string>;

Decisions decisions_in(History& history);
void add_decisions(History& history, const Decisions& decisions);
void note_decision(History& history, std::string_view what);
bool has_all(const Decisions& whole, const Decisions& part);

// How the keys of the teacher's lists start, and those of the games that version 1.2 kept. The
// maker turns the second into the first: see classroom/maker/list_notes.cpp.
inline const std::string list_prefix = "list.";
inline const std::string made_game_prefix = "made.";

// The JSON of each note of either kind. The history carries it without looking into its rows.
std::vector<std::string> list_notes_in(History& history, const std::string& prefix);

// Neither replaces anything. A list that is here with another title or other rows is added beside
// that one.
void restore_list(History& history, Json list);
void restore_made_game(History& history, const Json& game);

// Deletes that class's games at it, or with no class everybody's. Its results are turned away from
// then on, until the teacher takes that back. Who is who stays as it was settled.
void remove_homework(History& history, const PlayedHomework& homework,
                     const std::optional<std::string>& class_name = {});
void take_back_removal(History& history, const PlayedHomework& homework);

}  // namespace hangman
