// The commands for a teacher's marks and classes.
#include "history/player.h"
#include "page/bridge/commands.h"
#include "text/strings.h"

namespace hangman::commands {
namespace {

History& teachers(Page& page) { return page.teachers.history(); }

History& history_with(Page& page, bool is_pupil) {
  return is_pupil ? teachers(page) : page.history;
}

// The app must hear of a change to everybody's history, which may be to whoever is playing.
void change_player(Page& page, bool is_pupil, const std::string& player,
                   const std::string& new_name, const std::function<void(WhoIsWho&)>& work) {
  History& history = history_with(page, is_pupil);
  correct(history, work);
  if (&history == &page.history) page.app().note_rename(player, new_name);
}

MissedGame missed_game(Page& page, std::string_view class_name, std::string_view homework) {
  return {teachers(page), sheet_with_key(teachers(page), class_name, homework)};
}

std::string new_class_name(std::string_view typed) {
  std::string name = class_name_in(typed);
  if (name.empty()) throw Error(msg("a class needs a name"));
  return name;
}

}  // namespace

Keeping keeping(Page& page) {
  Keeping state{page.teachers.login(), page.teachers.is_saved()};
  state.is_at_risk = state.login == Login::shared && !state.is_saved;
  if (page.teachers.storage().is_nearly_full())
    state.warning =
        tr("This browser's storage is running out. Save everyone's results, and then remove old "
           "homework.");
  return state;
}

void set_login(Page& page, Login login) {
  if (page.open_maker) page.open_maker->save();
  page.teachers.set_login(login);
  page.open_maker.reset();
}

std::string teachers_record(Page& page) {
  page.maker().save();
  return page.teachers.record();
}

bool holds_games(Page& /*page*/, Bytes bytes) { return hangman::holds_games(bytes); }

void add_to_pile(Page& page, std::string_view file, Bytes bytes) { page.pile.add(file, bytes); }

HandedIn hand_in(Page& page, const std::string& class_name) {
  return std::exchange(page.pile, {}).hand_in(teachers(page), class_name);
}

MarksView marks(Page& page, std::string_view class_name, std::string_view homework) {
  return marks_view(teachers(page), class_name, homework);
}

MarksFile marks_file(Page& page, std::string_view class_name, std::string_view homework,
                     std::string_view decimal_mark) {
  return marks_to_save(teachers(page), class_name, homework, decimal_mark);
}

void accept(Page& page, std::string_view homework, const std::string& word,
            const std::string& typed, bool is_accepted) {
  accept_answer(teachers(page), {homework_with_key(teachers(page), homework)}, {word, typed},
                is_accepted);
}

void remove_homework(Page& page, const std::string& class_name, std::string_view homework) {
  hangman::remove_homework(teachers(page), homework_with_key(teachers(page), homework), class_name);
}

void take_back_removal(Page& page, std::string_view homework) {
  hangman::take_back_removal(teachers(page), homework_with_key(teachers(page), homework));
}

Lines make_missed_game(Page& page, std::string_view class_name, std::string_view homework,
                       bool even_without_clues) {
  const MissedGame game = missed_game(page, class_name, homework);
  if (!even_without_clues && !game.without_clues().empty()) return game.without_clues();
  page.maker().start(list_from(game.list()));
  return {};
}

void take_clues(Page& page, std::string_view class_name, std::string_view homework,
                std::string_view file, Bytes bytes) {
  missed_game(page, class_name, homework).take_clues(bytes, file);
}

std::optional<Join> rename(Page& page, const std::string& player, std::string_view name,
                           bool is_pupil) {
  History& history = history_with(page, is_pupil);
  const std::string new_name = player_name(name);
  std::string other;
  correct(history, [&](WhoIsWho& who) {
    other = who.joined_by(player, new_name);
    if (other.empty()) who.rename(player, new_name);
  });
  if (!other.empty()) return Join{other, hangman::join_warning(history, player, other)};
  if (&history == &page.history) page.app().note_rename(player, new_name);
  return std::nullopt;
}

std::string join_warning(Page& page, const std::string& player, const std::string& other) {
  return hangman::join_warning(teachers(page), player, other);
}

void join(Page& page, const std::string& player, const std::string& other, bool is_pupil) {
  change_player(page, is_pupil, player, other, [&](WhoIsWho& who) { who.join(player, other); });
}

void forget(Page& page, const std::string& player, bool is_pupil) {
  change_player(page, is_pupil, player, "", [&](WhoIsWho& who) { who.forget(player); });
}

void move_pupil(Page& page, const std::string& player, const std::string& class_name) {
  correct(teachers(page), [&](WhoIsWho& who) { who.move(player, class_name); });
}

void separate(Page& page, const std::string& sender) {
  correct(teachers(page), [&](WhoIsWho& who) { who.separate(sender); });
}

std::string add_class(Page& page, std::string_view name) {
  std::string class_name = new_class_name(name);
  correct(teachers(page), [&](WhoIsWho& who) {
    who.add_class(class_name, hex_text(page.browser.environment.entropy()));
  });
  return class_name;
}

std::string rename_class(Page& page, const std::string& class_name, std::string_view new_name) {
  std::string tidied = new_class_name(new_name);
  correct(teachers(page), [&](WhoIsWho& who) { who.rename_class(class_name, tidied); });
  return tidied;
}

Lines class_names(Page& page) {
  const Classes classes = classes_in(teachers(page));
  Lines names;
  for (const SchoolClass& it : classes.all())
    if (!it.name.empty()) names.push_back(it.name);
  return names;
}

ClassView class_pupils(Page& page, std::string_view class_name) {
  return class_view(teachers(page), class_name);
}

std::string class_record(Page& page, const std::string& class_name) {
  return class_record_json(teachers(page), class_name);
}

void forget_class(Page& page, const std::string& class_name) {
  correct(teachers(page), [&](WhoIsWho& who) { who.forget_class(class_name); });
}

}  // namespace hangman::commands
