#include "terminal/screen/screen.h"

#include "platform/posix/streams.h"
#include "terminal/screen/dialogs.h"
#include "terminal/screen/game_view.h"
#include "text/tidy.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman {
namespace {

constexpr int frame_ms = 40;

char colour_of(const Response& response) {
  if (response.kind == Response::Kind::hit) return 'g';
  return response.kind == Response::Kind::miss ? 'r' : '-';
}

Lines last_lines(const Session& session) {
  Lines lines = round_over_lines(session, true);
  if (session.scoreboard()) lines.insert(lines.begin(), scores_line(session));
  return lines;
}

Lines help_lines() {
  Lines lines = lined_up({{"1", tr("the clue; afterwards, the meaning")},
                          {"2", tr("a hint from the solver")},
                          {"3", tr("guess the whole word")},
                          {"4", tr("afterwards, review the game")},
                          {"5", tr("give up this word")},
                          {"6", tr("with teams, type a word of your own")},
                          {"7", tr("with teams, take back a guess")},
                          {"Tab", tr("menu: packs, players, statistics")},
                          {"?", tr("this help")},
                          {"Esc", tr("quit; an undecided game is a draw")}},
                         "ll");
  lines.insert(lines.begin(),
               {tr("Find the word before the drawing is done. Type a letter, or click it."), ""});
  return lines;
}

class Screen {
 public:
  explicit Screen(App& app) : app_(app) {}

  // Standard error cannot be seen under the full screen, so this gives the warnings to repeat.
  std::vector<Message> run() {
    invite();
    while (take_turn()) continue;
    return warnings_;
  }

 private:
  // This, and each function below that gives a bool, gives false once the player is leaving.
  bool take_turn() {
    for (const Message& warning : app_.take_warnings()) {
      warnings_.push_back(warning);
      say(tidy(warning.with_detail()), 'r');
    }
    switch (app_.stage()) {
      case App::Stage::awaiting_word:
        return ask_for_secret() || (open_menu() && !display_.is_closed());
      case App::Stage::round_over:
        show_page(display_, app_.choices().is_test() ? tr("A spelling test") : mode_label(),
                  last_lines(app_.session()));
        return false;
      default:
        return app_.session().awaits_spelling() ? ask_for_spelling()
                                                : obey(display_.show(game_picture()));
    }
  }

  bool ask_for_spelling() {
    const Session& session = app_.session();
    const Lines lines = {mode_line(session), "", clue_line(session.visible_clue()), "", message_};
    const Draw behind = [&](Canvas& canvas) { draw_page(canvas, scene().title, lines); };
    const auto word = ask_text(display_, behind, tr("Spell the word:"));
    if (word) respond(app_.guess_word(*word));
    return word.has_value();
  }

  bool ask_for_secret() {
    Lines lines = {tr("One of you types a word or a phrase while the other looks away."), "", ""};
    const Draw behind = [&](Canvas& canvas) { draw_page(canvas, mode_label(), lines); };
    while (const auto word = ask_text(display_, behind, tr("Secret word:"), Echo::hidden)) {
      const auto again = ask_text(display_, behind, tr("Once more:"), Echo::hidden);
      if (!again) continue;
      try {
        Challenge challenge = confirmed(*word, *again, app_.session().alphabet());
        challenge.clue = ask_text(display_, behind, tr("A clue, or just Enter:")).value_or("");
        app_.set_challenge(challenge);
        invite();
        return true;
      } catch (const UsageError& error) {
        lines.back() = error.what();
      }
    }
    return false;
  }

  bool obey(Key typed) {
    if (typed == key::closed) return false;
    if (typed == key::escape) return stays_when_asked();
    if (typed == key::tab) return open_menu();
    const Record& game = app_.session().record();
    if (typed == key::help) {
      show_page(display_, tr("Help"), help_lines());
    } else if (typed == key::clue) {
      show_clue();
    } else if (typed == key::take_back && app_.can_take_back()) {
      app_.take_back();
      say(tr("Taken back."));
    } else if (typed == key::own_word && app_.can_add_word()) {
      ask_for_secret();
    } else if (app_.stage() == App::Stage::playing) {
      obey_in_game(typed);
    } else if (typed == key::review && app_.can_review(game)) {
      show_page(display_, tr("Review"), review_lines(app_.review(game)));
    } else if (typed == key::enter || typed == ' ') {
      return next_game();
    }
    return true;
  }

  void obey_in_game(Key typed) {
    if (typed == key::hint) {
      show_hint();
    } else if (typed == key::word) {
      const auto word = ask_text(display_, game_picture(), tr("The whole word:"));
      if (word && !word->empty()) respond(app_.guess_word(*word));
    } else if (typed == key::give_up) {
      if (confirm(display_, game_picture(), tr("Give up this word?")) && !display_.is_closed())
        app_.give_up();
      say("");
    } else if (typed == key::paste) {
      respond(app_.guess(display_.pasted()));
    } else if (key::is_text(typed) && typed != ' ') {
      respond(app_.guess(utf8(typed)));
    }
  }

  bool next_game() {
    if (!app_.has_next_game()) return false;
    try {
      app_.next_game();
      invite();
    } catch (const Error& error) {
      say(tidy(error.message().text()), 'r');
    }
    return true;
  }

  bool open_menu() {
    if (!show_menu(display_, app_)) return stays_when_asked();
    if (app_.stage() == App::Stage::ended && !app_.has_next_game()) return true;
    try {
      if (app_.apply_choices())
        invite();
      else
        say(tr("Your changes start with the next game."));
    } catch (const Error& error) {
      say(tidy(error.message().text()), 'r');
    }
    return true;
  }

  bool stays_when_asked() {
    return app_.stage() == App::Stage::playing &&
           !confirm(display_, game_picture(), tr("Quit, and leave this game a draw?"));
  }

  void respond(const Response& response) {
    const bool goes_on = app_.stage() == App::Stage::playing;
    say(goes_on ? response_line(response) : "", colour_of(response));
    if (response.kind == Response::Kind::miss) animate(&Scene::stroke, 6);
    if (!goes_on) animate(&Scene::ending, 18);
  }

  void animate(double Scene::*progress, int frames) {
    Scene moving = scene();
    for (int frame = 1; frame < frames; ++frame) {
      moving.*progress = static_cast<double>(frame) / frames;
      if (!display_.flash([&](Canvas& canvas) { draw_game(canvas, moving); }, frame_ms)) return;
    }
  }

  // Once a clue is on show, its key gives it a page of its own, in case it was cut short.
  void show_clue() {
    if (app_.stage() != App::Stage::playing) {
      show_page(display_, tr("Meaning"), {meaning_line(app_.session())});
    } else if (const std::string clue = app_.session().visible_clue(); !clue.empty()) {
      show_page(display_, tr("Clue"), {clue});
    } else {
      const Response response = app_.ask_clue();
      say(response.kind == Response::Kind::clue ? "" : response_line(response));
    }
  }

  // Any key cuts a long search short.
  void show_hint() {
    say(tr("Thinking..."));
    respond(app_.ask_hint([&] { return display_.flash(game_picture(), 0) && !is_told_to_stop(); }));
  }

  void say(std::string message, char colour = '-') {
    message_ = std::move(message);
    message_colour_ = colour;
  }

  void invite() {
    if (app_.stage() != App::Stage::playing) return say("");
    if (app_.session().awaits_spelling()) return say(test_line(app_.choices()));
    say(app_.session().is_second_try() ? mode_line(app_.session()) : tr("Type a letter."));
  }

  std::string mode_label() const { return tr(app_.choices().traits().label); }

  Scene scene() const {
    std::string title = label_of({app_.session().list().name});
    for (const std::string& tag : tags_of(app_.session().choices())) title += ", " + tag;
    return {app_.session(), app_.choices().theme, title,
            message_,       message_colour_,      key_hints(app_)};
  }

  Draw game_picture() const {
    return [this](Canvas& canvas) { draw_game(canvas, scene()); };
  }

  App& app_;
  Display display_;
  std::vector<Message> warnings_;
  std::string message_;
  char message_colour_ = '-';
};

}  // namespace

void play_full_screen(App& app) {
  const std::vector<Message> warnings = Screen(app).run();
  const bool shows_game = app.stage() == App::Stage::playing || app.stage() == App::Stage::ended;
  app.leave();
  for (const Message& warning : warnings) warn(warning.with_detail());
  for (const Message& warning : app.take_warnings()) warn(warning.with_detail());

  const Session& session = app.session();
  if (shows_game) {
    print_lines(ending_lines(session, app.choices().theme));
    print_lines(daily_lines(session));
    print_if_any(meaning_line(session));
    print_if_any(share_line(session));
  }
  print_lines(last_lines(session));
  if (!session.scoreboard()) print_line(totals_line(session.totals()));
}

}  // namespace hangman
