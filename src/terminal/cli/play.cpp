// `hangman play`, which starts the full-screen game or the line-by-line one.
#include "lists/answers.h"
#include "platform/posix/files.h"
#include "platform/posix/local_history.h"
#include "platform/posix/streams.h"
#include "play/app.h"
#include "terminal/cli/commands.h"
#include "terminal/console/console.h"
#include "terminal/screen/display.h"
#include "terminal/screen/screen.h"

namespace hangman {

void run_play(const Options& options) {
  LocalLibrary library(options.list);
  if (is_standard_input(options.list.words)) take_input_from_terminal();
  LocalHistory history(Access::play);

  const bool full_screen = !options.plain && !options.brief && Display::is_possible();
  Environment environment = system_environment();
  if (full_screen) environment.locale = user_locale();
  const auto memory = full_screen ? Setup::Memory::per_player : Setup::Memory::none;
  App app({options.player(), options.given, memory}, library, history, environment);
  if (const ListInPlay& list = app.session().list();
      app.choices().spell_first && pack_named(list.name) == nullptr)
    if (const Message doubt = clue_doubt(list.lexicon); !doubt.empty()) warn(doubt.with_detail());

  if (full_screen)
    play_full_screen(app);
  else
    play_line_by_line(app, options.brief);
}

}  // namespace hangman
