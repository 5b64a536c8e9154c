#include "classroom/marks/hand_in.h"

#include <fmt/format.h>

#include <utility>

#include "classroom/maker/saved_list.h"
#include "classroom/page_data.h"
#include "history/export.h"
#include "history/player.h"
#include "history/record.h"
#include "history/results.h"
#include "lists/lexicon.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {
namespace {

SetWord set_word(const Lexicon& lexicon, std::size_t index) {
  return {std::string(lexicon.word(index)), std::string(lexicon.spelling(index)),
          std::string(lexicon.clue(index)), std::string(lexicon.entry(index).answers)};
}

const SetWord* word_among(const HomeworkWords& set, const std::string& word) {
  return first_with(set.words, [&](const SetWord& it) { return it.word == word; });
}

// The words that this pupil did not get right. Their clues have been seen, so may be handed in.
HomeworkWords missed_by_pupil(const App& app) {
  const Session& session = app.session();
  const Round& homework = session.round().value();
  const Lexicon& lexicon = session.list().lexicon;
  HomeworkWords set{{session.list().name, session.list_id(), static_cast<int>(homework.size())}};
  for (const Record& game : homework.games())
    if (!is_right(game)) set.words.push_back(set_word(lexicon, lexicon.lookup(game.word).value()));
  return set;
}

// Unlike the reports, a file has the game that is being played too.
std::vector<Record> own_games(const App& app) {
  GameFilter filter = app.own_games();
  filter.except_id.clear();
  return app.history().games(filter);
}

}  // namespace

std::vector<Record> homework_games(const App& app) {
  const Session& session = app.session();
  return app.history().games(
      {app.choices().player, app.choices().mode, session.list().name, session.list_id()});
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

std::string games_to_save(const App& app) { return history_json(own_games(app)); }

std::string signed_games(App& app, std::string_view name) {
  const std::string new_name = player_name(name);
  try {
    const std::string before = app.choices().player;
    correct(app.history(), [&](WhoIsWho& who) { who.rename(before, new_name); });
    app.note_rename(before, new_name);
    return games_to_save(app);
  } catch (const Error&) {
    std::vector<Record> games = own_games(app);
    for (Record& game : games) game.player = new_name;
    return history_json(games);
  }
}

void Pile::add(std::string_view file, std::string_view bytes) {
  is_pasted_ = file.empty();
  std::vector<Message> refused;
  std::size_t results = 0;
  try {
    if (is_game_page(bytes)) throw Error(msg("it is the game itself, not a pupil's results"));
    deliveries_.push_back(read_delivery(bytes, file));
    files_.push_back(tidy(file));
    refused = deliveries_.back().refused;
    results = deliveries_.back().results.size();
  } catch (const Error& error) {
    refused = {error.message()};
  }
  for (const Message& reason : refused)
    refusals_.push_back(is_pasted_ ? reason.text()
                                   : fmt::format("{} ({})", tidy(file), reason.text()));
  given_ += is_pasted_ ? results + refused.size() : 1;
  read_ += is_pasted_ ? results : static_cast<std::size_t>(refused.empty());
}

HandedIn Pile::hand_in(History& history, const std::string& class_name) const {
  HandedIn outcome{summary(), refusals_.empty()};
  const std::vector<Merged> merged = import_all(history, deliveries_, {.class_name = class_name});
  const Classes classes = classes_in(history);
  HashTable<std::string, int> counts;  // Of the files for each sheet.
  int most = 0;
  for (std::size_t i = 0; i < merged.size(); ++i) {
    for (const Message& notice : merged[i].notices) outcome.notices.push_back(notice.text());
    if (!is_pasted_) outcome.details.push_back(files_[i] + ": " + merged_line(merged[i]));
    outcome.has_games |= merged[i].added + merged[i].continued + merged[i].known > 0;
    const std::optional<Record>& game = merged[i].last_homework;
    if (!game) continue;
    const std::string key = homework_in(*game).key();
    const std::string of_class = classes.class_of(game->player).name;
    if (++counts[key + of_class] < most) continue;
    most = counts[key + of_class];
    outcome.class_name = of_class;
    outcome.homework = key;
  }
  return outcome;
}

std::string Pile::summary() const {
  std::string count =
      is_pasted_
          ? tr_plural(given_, "Read {read} of {count} pasted result.",
                      "Read {read} of {count} pasted results.", {{"read", number_text(read_)}})
          : tr_plural(given_, "Read {read} of {count} file.", "Read {read} of {count} files.",
                      {{"read", number_text(read_)}});
  if (refusals_.empty()) return count;
  return count + ' ' + tr("Not read: {which}.", {{"which", joined_with("; ", refusals_)}});
}

MissedGame::MissedGame(History& history, const MarkSheet& sheet)
    : history_(history),
      known_{sheet.homework},
      language_(sheet.language),
      words_(sheet.missed_words()) {
  // The teacher may have corrected a clue since a pupil saw it, so the saved lists come first.
  for (const SavedList& list : saved_lists(history_))
    if ((list.title.empty() ? untitled_list : std::string_view(list.title)) == sheet.homework.list)
      learn_clues(lexicon_of(carried(list)));
  const HomeworkWords handed_in = words_kept_for(history_, sheet.homework);
  known_.words.insert(known_.words.end(), handed_in.words.begin(), handed_in.words.end());
}

std::vector<std::string> MissedGame::without_clues() const {
  return those_with(words_, [&](const auto& word) { return word_among(known_, word) == nullptr; });
}

void MissedGame::take_clues(std::string_view bytes, std::string_view file) {
  const std::size_t before = known_.words.size();
  learn_clues(read_list(bytes, file, {.language = language_}).lexicon);
  if (known_.words.size() == before) throw Error(msg("that list has none of these words"));
  keep_words(history_, known_);
}

void MissedGame::learn_clues(const Lexicon& lexicon) {
  for (const std::string& word : without_clues())
    if (const auto index = lexicon.lookup(word)) known_.words.push_back(set_word(lexicon, *index));
}

CarriedList MissedGame::list() const {
  LexiconBuilder builder(language_);
  Spelled spelled;
  for (const std::string& word : words_) {
    const SetWord* found = word_among(known_, word);
    const SetWord entry = found != nullptr ? *found : SetWord{word, word};
    builder.alphabet().spell(entry.spelling, spelled);
    if (why_unplayable(spelled).empty())
      builder.add(spelled, {.word = entry.spelling, .clue = entry.clue, .answers = entry.answers});
  }
  return carried(
      {tr("{list}: missed words", {{"list", known_.homework.list}}), std::move(builder).finish()});
}

}  // namespace hangman
