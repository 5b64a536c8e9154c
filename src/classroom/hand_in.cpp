#include "classroom/hand_in.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/missed_game.h"
#include "classroom/page_data.h"
#include "history/export.h"
#include "history/results.h"
#include "messages/error.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {

std::vector<Record> homework_games(const App& app) {
  const Session& session = app.session();
  return app.history()
      .of({app.choices().player, app.choices().mode, session.list().name, session.list_id()})
      .games();
}

std::string results_to_save(const App& app) {
  ClassNotes notes;
  if (HomeworkWords missed = missed_by_pupil(app); !missed.words.empty())
    notes.clues.push_back(std::move(missed));
  return history_json(homework_games(app), notes);
}

std::string results_to_paste(const App& app) {
  const Round& homework = app.session().round().value();
  return tr("{player}, {list}: {done} of {words} done, {won} won.",
            {{"player", app.choices().player},
             {"list", app.session().list().name},
             {"done", homework.done()},
             {"words", homework.size()},
             {"won", homework.right()}}) +
         '\n' + results_text(homework_games(app));
}

Merged Pile::merge(std::string_view bytes, std::string_view file) {
  if (is_game_page(bytes)) throw Error(msg("it is the game itself, not a pupil's results"));
  Merged merged = history_.import(bytes, {}, file);
  if (merged.homework) ++homeworks_[merged.homework->key()];
  for (const Message& notice : merged.notices) notices_.push_back(notice.text());
  return merged;
}

void Pile::take_file(std::string_view name, std::string_view bytes) try {
  ++given_;
  const Merged merged = merge(bytes, name);
  if (merged.refused.empty()) ++read_;
  for (const Message& reason : merged.refused) note_refusal(name, reason);
  details_.push_back(fmt::format("{}: {}", tidy(name), merged_line(merged)));
} catch (const Error& error) {
  note_refusal(name, error.message());
}

void Pile::note_refusal(std::string_view file, const Message& reason) {
  refusals_.push_back(fmt::format("{} ({})", tidy(file), reason.text()));
}

void Pile::take_pasted(std::string_view text) {
  is_pasted_ = true;
  try {
    const Merged merged = merge(text, {});
    read_ += merged.results;
    for (const Message& reason : merged.refused) refusals_.push_back(reason.text());
  } catch (const Error& error) {
    refusals_.push_back(error.message().text());
  }
  given_ = read_ + refusals_.size();
}

std::string Pile::homework() const {
  std::string key;
  int most = 0;
  for (const auto& it : homeworks_)
    if (it.value >= most) {
      key = it.key;
      most = it.value;
    }
  return key;
}

std::string Pile::summary() const {
  std::string count = is_pasted_
                          ? tr_plural(given_, "Read {read} of {count} pasted result.",
                                      "Read {read} of {count} pasted results.", {{"read", read_}})
                          : tr_plural(given_, "Read {read} of {count} file.",
                                      "Read {read} of {count} files.", {{"read", read_}});
  if (is_all_read()) return count;
  return count + ' ' +
         tr("Not read: {which}.", {{"which", fmt::format("{}", fmt::join(refusals_, "; "))}});
}

}  // namespace hangman
