#include "ui/screen/help.h"

namespace hangman {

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

KeyHints key_hints(const App& app) {
  const Choices& choices = app.session().choices();
  KeyHints keys;
  if (app.stage() == App::Stage::playing) {
    if (app.session().has_clues()) keys.push_back({key::clue, "1", tr("clue")});
    if (choices.allows_hints()) keys.push_back({key::hint, "2", tr("hint")});
    keys.push_back({key::word, "3", tr("word")});
    if (choices.way().is_set) keys.push_back({key::give_up, "5", tr("give up"), true});
  } else {
    keys.push_back({key::enter, tr("Enter"), app.has_next_game() ? tr("next") : tr("finish")});
    if (app.can_review(app.session().record())) keys.push_back({key::review, "4", tr("review")});
  }
  if (app.can_add_word()) keys.push_back({key::own_word, "6", tr("own word"), true});
  if (app.can_take_back()) keys.push_back({key::take_back, "7", tr("take back"), true});
  keys.insert(keys.end(), {{key::tab, "Tab", tr("menu"), true},
                           {key::help, "?", tr("help")},
                           {key::escape, "Esc", tr("quit")}});
  return keys;
}

}  // namespace hangman
