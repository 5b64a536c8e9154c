// All that the page's script can ask of the core. scripts/make-bridge reads this file, and writes
// the JSON code and the TypeScript types, so `guess(page, text)` here is `core.guess(text)` there.
//
// A command takes texts, bytes, counts, flags and enums. It answers with any of those but bytes, or
// with structs, vectors and optionals of them. If it throws an Error, the script gets the message.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/lms/package.h"
#include "classroom/maker/maker_view.h"
#include "classroom/marks/hand_in.h"
#include "classroom/marks/marks_view.h"
#include "page/bridge/page.h"
#include "views/cards.h"
#include "views/game_view.h"

namespace hangman {

using Bytes = std::string_view;  // The content of a file, which need not be text.

struct AboutPage {
  std::string welcome;
  std::string notices;
  bool is_for_pupils = false;
  bool is_broken_link = false;
  std::optional<std::string> lms_work_id;  // Only if an LMS has opened the page.
};

// What is wrong, for as long as it is.
struct Trouble {
  std::string notice;
  bool has_unsaved = false;  // Whether leaving the page would lose anything.
};

struct Invitation {
  std::string line;
  std::string game;  // The data of a page.
};

struct SolutionView {
  Lines tiles;  // As the pattern was read, with "_" for a hidden one. Empty if it cannot be read.
  std::string letter;
  std::string line;
  Lines words;
};

struct ReverseView {
  Lines tiles;
  std::string letter;  // Empty once the solver has given up.
  Lines lines;
  std::string missed;
  std::string lives_line;
  bool is_over = false;
};

struct ReviewView {
  std::string word;
  Lines summary;
  Table turns;
};

struct PlayerReport {
  Table figures;
  Table chart;
  Table history;
  Lines reviewable;  // The ids of those of its games that can be reviewed.
};

struct ClassReport {
  std::vector<Labelled> lists;
  std::string list;  // The name of the one among them that the tables are about.
  std::vector<Labelled> players;
  Table ranking;
  Table missed;
};

struct Join {
  std::string other;
  std::string warning;
};

struct Keeping {
  Login login = Login::unknown;
  bool is_saved = false;
  bool is_at_risk = false;  // Closing the tab would lose some of it.
  std::string warning;      // Empty while there is room for weeks to come.
};

struct LmsNews {
  std::string notice;
  bool hides_game = false;
  std::string of_mark;
};

namespace commands {

AboutPage about_page(Page& page);
Trouble trouble(Page& page);  // It first tries again to save whatever is waiting.

// The sentence in the interface's language, with its arguments still to be filled in.
std::string translate(Page& page, std::string_view one, std::string_view many, std::size_t count);

// Playing. Each of these answers with the game as it then stands.
GameView look(Page& page);
GameView guess(Page& page, std::string_view text);
GameView guess_word(Page& page, std::string_view text);
GameView ask_clue(Page& page);
GameView cannot_hear(Page& page);
GameView ask_hint(Page& page);
GameView give_up(Page& page);
GameView next_game(Page& page);
GameView set_challenge(Page& page, std::string_view word, std::string_view again,
                       std::string_view clue);
GameView take_back(Page& page);
GameView new_round(Page& page);
GameView catch_up(Page& page);

// Choosing.
AllCards games(Page& page);
std::vector<Offer> options(Page& page);
GameView choose(Page& page, std::string_view field, std::string_view value);
GameView choose_card(Page& page, std::string_view mode, std::string_view list);

// A game for a friend, with that word or with the one that has just been played.
Invitation challenge_friend(Page& page, std::string_view word, std::string_view clue);
Invitation pass_word_on(Page& page);

// Puzzles. The core keeps nothing of them. Each line of `answers` is the solver's letter, if it had
// one, a colon, and the player's answer. The first answer is the word's shape.
SolutionView solve(Page& page, std::string_view pattern, std::string_view wrong);
ReverseView reverse(Page& page, std::string_view answers);

// Players and their games. The last two answer with a file to save.
std::vector<Labelled> other_players(Page& page);
GameView play_as(Page& page, std::string_view name);
ReviewView review(Page& page, const std::string& id);
PlayerReport player_report(Page& page);
ClassReport class_report(Page& page, std::string_view list);
std::string own_games(Page& page);
std::string sign_own_games(Page& page, std::string_view name);

// A pupil's homework. Signing out leaves the page to the next pupil.
GameView sign_out(Page& page);
std::string homework_file_name(Page& page);
std::string homework_file(Page& page);
std::string homework_text(Page& page);
LmsNews tell_lms(Page& page);
void lms_out_of_date(Page& page);
void leave_lms(Page& page);

// Where the teacher's lists and marks are kept, and their saved copy.
Keeping keeping(Page& page);
void set_login(Page& page, Login login);
std::string teachers_record(Page& page);

// Taking results in. They are added one by one, and then handed in together.
bool holds_games(Page& page, Bytes bytes);
void add_to_pile(Page& page, std::string_view file, Bytes bytes);
HandedIn hand_in(Page& page, const std::string& class_name);

// Marks. A `homework` is the name of one of the choices in MarksView.
MarksView marks(Page& page, std::string_view class_name, std::string_view homework);
MarksFile marks_file(Page& page, std::string_view class_name, std::string_view homework,
                     std::string_view decimal_mark);
void accept(Page& page, std::string_view homework, const std::string& word,
            const std::string& typed, bool is_accepted);
void remove_homework(Page& page, const std::string& class_name, std::string_view homework);
void take_back_removal(Page& page, std::string_view homework);

// Starts a list of the words that the class missed. If some have no clue, it answers with those
// instead, and their clues can then be taken from the homework's own list.
Lines make_missed_game(Page& page, std::string_view class_name, std::string_view homework,
                       bool even_without_clues);
void take_clues(Page& page, std::string_view class_name, std::string_view homework,
                std::string_view file, Bytes bytes);

// Who is who: see WhoIsWho. A pupil is in the teacher's history, and any other player in
// everybody's. Renaming changes nothing if it would join two, and answers with that join instead.
std::optional<Join> rename(Page& page, const std::string& player, std::string_view name,
                           bool is_pupil);
std::string join_warning(Page& page, const std::string& player, const std::string& other);
void join(Page& page, const std::string& player, const std::string& other, bool is_pupil);
void forget(Page& page, const std::string& player, bool is_pupil);
void move_pupil(Page& page, const std::string& player, const std::string& class_name);
void separate(Page& page, const std::string& sender);

// Classes. The first two answer with the name that the class has then.
std::string add_class(Page& page, std::string_view name);
std::string rename_class(Page& page, const std::string& class_name, std::string_view new_name);
Lines class_names(Page& page);
ClassView class_pupils(Page& page, std::string_view class_name);
std::string class_record(Page& page, const std::string& class_name);
void forget_class(Page& page, const std::string& class_name);

// The step from a file or a paste to words or pupils: see TableStep. The last three end it.
void start_table(Page& page, std::string_view file, Bytes bytes, TableStep::Kind kind);
std::optional<StepView> table(Page& page, std::size_t most_rows);
void choose_for_table(Page& page, std::string_view option, std::string_view value);
void set_column(Page& page, std::size_t part, std::size_t column, std::string_view role);
void tick_row(Page& page, std::size_t row, bool is_ticked);
void use_words(Page& page, bool is_new_list);
std::string use_names(Page& page, const std::string& class_name);  // Answers with their class.
void cancel_table(Page& page);

// The teacher's lists. Each command that starts a list also opens it.
ListsView lists(Page& page);
void start_list(Page& page);
void start_from_topic(Page& page, const std::string& topic, const std::string& language);
void reopen(Page& page, std::string_view file, Bytes data, bool is_of_first_release);
void open_list(Page& page, const std::string& id);
void copy_list(Page& page, const std::string& id);
void remove_list(Page& page, const std::string& id);

// The open list: see Maker. Asking for its view saves what has been typed.
std::optional<ListView> list(Page& page, std::size_t most_rows);
void type_title(Page& page, std::string_view title);
void type_cell(Page& page, std::size_t row, ListColumn column, std::string_view text);
void save_list(Page& page);
void remove_row(Page& page, std::size_t row);
void remove_picture(Page& page, std::size_t row);
std::string add_pictures(Page& page);
std::string add_clues(Page& page);
void swap_words_and_clues(Page& page);
void choose_language(Page& page, std::string_view tag);
void undo(Page& page);

// With no answer nothing was pasted, and the text needs the table step.
std::optional<std::string> paste_cells(Page& page, std::size_t row, ListColumn column,
                                       std::string_view text);

// Doing something with the open list. A `purpose` is a name in classroom/maker/purposes.h.
std::optional<PurposeView> purpose(Page& page, std::string_view purpose);
void set_setting(Page& page, std::string_view purpose, std::string_view field,
                 std::string_view value);
void set_flag(Page& page, std::string_view purpose, std::string_view field, bool is_on);
std::string made_game(Page& page, std::string_view purpose, bool is_for_lms);
std::string made_worksheet(Page& page, std::string_view purpose);
std::vector<PackageFile> made_package(Page& page, std::string_view purpose, std::string_view html);

}  // namespace commands
}  // namespace hangman
