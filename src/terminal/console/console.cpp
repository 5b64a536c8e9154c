#include "terminal/console/console.h"

#include <utility>

#include "platform/posix/streams.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "views/coaching.h"
#include "views/picture.h"
#include "views/reports.h"
#include "views/sentences.h"

namespace hangman {
namespace {

void print_help(bool asks_for_letter = true) {
  if (asks_for_letter) print_line(tr("Type one letter and press Enter, or one of these:"));
  print_lines(
      lined_up({{"", "/word " + tr("TEXT"), tr("guess the whole word; a wrong one is a miss")},
                {"", "/clue", tr("the list's clue for this word")},
                {"", "/hint", tr("a hint from the solver")},
                {"", "/giveup", tr("give up this word")},
                {"", "/stats", tr("your record")},
                {"", "/help", tr("this help")},
                {"", "/quit", tr("quit; an undecided game is a draw")}},
               "lll"));
}

void print_reverse_help() {
  print_lines({tr("Think of a word, and I will guess it."),
               tr("Give its number of letters, or for a phrase a pattern such as ___ _____."),
               tr("Answer each guess with the letter's places, such as 1 4, or with no."),
               tr("/undo takes back an answer, and /quit leaves.")});
}

// The tiles above their places.
Lines ruler(const Board& board) {
  const Lines tiles = tile_texts(board);
  Lines places;
  while (places.size() < tiles.size()) places.push_back(std::to_string(places.size() + 1));
  return lined_up({tiles, places}, std::string(tiles.size(), 'r'));
}

void show_board(const ReverseGame& game, Theme theme, bool brief) {
  const Board& board = *game.board();
  if (brief) {
    print_line(word_line(board));
  } else {
    print_line();
    print_lines(picture_lines(theme, game.drawing()));
    print_lines(ruler(board));
    if (!board.missed.empty())
      print_line(tr("Not in it: {letters}", {{"letters", utf8(board.missed)}}));
  }
  print_line(solver_lives_line(board));
}

// Runs a long search. It shows that the solver is at work, and stops it after Ctrl-C.
template <typename Owner, typename Result>
Result think(Owner& owner, Result (Owner::*search)(const KeepGoing&)) {
  Progress progress;
  return (owner.*search)([&progress] {
    progress.show(tr("Thinking..."));
    return !is_told_to_stop();
  });
}

// False if the player is leaving.
bool obey_in_reverse(ReverseGame& game, const Question& question, std::string_view line) {
  const std::string command = ascii_lower(trimmed(line));
  if (command == "/quit") return false;
  try {
    if (command == "/undo")
      print_line(game.undo() ? tr("Taken back.") : tr("There is nothing to take back."));
    else if (command.starts_with('/'))
      print_reverse_help();
    else
      game.answer(question.letter, line);
  } catch (const UsageError& error) {
    print_line(bad_answer_line(error.message()));
  }
  return true;
}

class Console {
 public:
  Console(App& app, bool brief) : app_(app), brief_(brief) {}

  void run() {
    const OrderlyExit on_signal([] {});
    show_warnings();
    print_line(welcome_line());
    print_if_any(test_line(app_.choices()));
    for (; app_.stage() != App::Stage::round_over; app_.next_game()) {
      if (app_.stage() == App::Stage::awaiting_word && !ask_for_secret()) break;
      const bool stays = play_game();
      show_ending();
      if (!stays || !app_.has_next_game()) break;
      if (app_.asks_before_next_game() && !ask_yes_or_no(tr("Play again? (y/n)") + ' ', true))
        break;
    }
    app_.leave();
    show_warnings();

    const Session& session = app_.session();
    print_if_any(practice_line(session));
    print_lines(round_over_lines(session, !brief_, !output_is_terminal()));
    if (!brief_ && !session.scoreboard()) print_line(totals_line(session.totals()));
  }

 private:
  bool ask_for_secret() {
    while (true) {
      const auto word = ask_unseen(tr("Secret word (it will not show):") + ' ');
      if (!word || trimmed(*word) == "/quit") return false;
      const auto again = ask_unseen(tr("Once more:") + ' ');
      if (!again) return false;
      try {
        Challenge challenge = confirmed(*word, *again, app_.session().alphabet());
        const auto clue = ask_unseen(tr("A clue, or just Enter:") + ' ');
        if (!clue) return false;
        challenge.clue = *clue;
        app_.set_challenge(challenge);
        return true;
      } catch (const UsageError& error) {
        print_line(error.what());
      }
    }
  }

  // Plays until the game ends. Gives false if the player quits, or the input ends.
  bool play_game() {
    for (std::string introduced; app_.stage() == App::Stage::playing;) {
      const Session& session = app_.session();
      // The teacher of teams can put another word in place of this one.
      if (std::exchange(introduced, session.record().id) != session.record().id) {
        print_if_any(mode_line(session));
        print_if_any(clue_line(session.visible_clue()));
      }
      if (!session.awaits_spelling()) show_turn();
      const auto line =
          ask((session.awaits_spelling() ? tr("Spell the word:") : tr("Your guess:")) + ' ');
      if (!line || !obey(*line)) {
        app_.leave();
        return false;
      }
      show_warnings();
    }
    return true;
  }

  // Carries out a command, or takes the line as a guess. Gives false for /quit.
  bool obey(std::string_view line) {
    const std::string_view text = trimmed(line);
    const std::size_t end = linear_search(text, is_blank).value_or(text.size());
    const std::string command = ascii_lower(text);
    if (command == "/quit" || command == "/giveup") print_line();
    if (command == "/quit") return false;
    if (app_.choices().traits().has_teams && obey_teacher(command)) return true;

    // In a spelling test, a mistyped command gets the help, so that it does not cost the word.
    const bool is_spelling = app_.session().awaits_spelling();
    if (command == "/giveup")
      app_.give_up();
    else if (command == "/stats")
      print_lines(statistics_lines(app_.session().totals(), app_.today(), bar_block()));
    else if (command == "/clue")
      print_line(response_line(app_.ask_clue()));
    else if (command == "/hint")
      print_line(response_line(think(app_, &App::ask_hint)));
    else if (command.substr(0, end) == "/word")
      print_line(response_line(app_.guess_word(text.substr(end))));
    else if (command == "/help" || (command.starts_with('/') && is_spelling))
      print_help(!is_spelling);
    else
      print_line(response_line(app_.guess(line)));
    return true;
  }

  // Gives false if it is not one of the commands for teams.
  bool obey_teacher(std::string_view command) {
    if (command == "/help") {
      print_help();
      print_lines(lined_up({{"", "/undo", tr("take back the last guess")},
                            {"", "/skip", tr("skip this word")},
                            {"", "/type", tr("type a word of your own, unseen")}},
                           "lll"));
    } else if (command == "/skip") {
      obey("/giveup");
    } else if (command == "/undo") {
      print_line(app_.can_take_back() ? tr("Taken back.") : tr("There is nothing to take back."));
      app_.take_back();
    } else if (command == "/type" && app_.can_add_word()) {
      ask_for_secret();
    } else if (command == "/type") {
      print_line(tr("Finish or skip this word first."));
    } else {
      return false;
    }
    return true;
  }

  void show_turn() const {
    const Game& game = app_.session().game();
    if (!brief_) {
      print_line();
      print_lines(picture_lines(app_.choices().theme, game.drawing()));
      print_line(guessed_line(game));
    }
    print_if_any(turn_line(app_.session()));
    print_lines({word_line(game.board()), lives_line(game.board())});
  }

  void show_ending() const {
    const Session& session = app_.session();
    if (!brief_ && session.game().outcome() == Outcome::loss) {
      print_line();
      print_lines(picture_lines(app_.choices().theme, session.game().drawing()));
    }
    print_if_any(no_mark_line(session));
    print_lines(ending_lines(session, app_.choices().theme));
    if (!brief_) print_if_any(meaning_line(session));
    // Points are shown only on a terminal, so that a script which reads the game meets no new line.
    if (!brief_ && output_is_terminal()) print_if_any(points_line(session));
    if (!brief_) print_lines(daily_lines(session));
    print_if_any(share_line(session));
    print_if_any(scores_line(session));
  }

  void show_warnings() {
    for (const Message& warning : app_.take_warnings()) warn(warning.with_detail());
  }

  App& app_;
  bool brief_;
};

}  // namespace

void play_line_by_line(App& app, bool brief) { Console(app, brief).run(); }

void play_reverse(ReverseGame& game, Theme theme, bool brief) {
  print_reverse_help();
  while (!game.is_over()) {
    if (game.board() != nullptr) show_board(game, theme, brief);
    const Question question = think(game, &ReverseGame::ask);
    const Lines lines = question_lines(question);
    print_lines({lines.begin(), lines.end() - 1});
    const auto answer = ask(lines.back() + ' ');
    if (!answer || !obey_in_reverse(game, question, *answer)) return;
  }
  print_lines(ending_lines(game));
}

}  // namespace hangman
