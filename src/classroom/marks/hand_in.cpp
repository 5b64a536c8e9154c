#include "classroom/marks/hand_in.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "classroom/maker/list_notes.h"
#include "classroom/marks/marks.h"
#include "classroom/page_data.h"
#include "history/export.h"
#include "history/player.h"
#include "history/record.h"
#include "history/results.h"
#include "lists/lexicon.h"
#include "text/message.h"
#include "text/search.h"
#include "text/tidy.h"
#include "views/reports.h"

namespace hangman {
namespace {

SetWord set_word(const Lexicon& lexicon, std::size_t index) {
  return {std::string(lexicon.word(index)), std::string(lexicon.spelling(index)),
          std::string(lexicon.clue(index))};
}

const SetWord* word_among(const HomeworkWords& set, const std::string& word) {
  const auto index = linear_search(set.words, [&](const SetWord& it) { return it.word == word; });
  return index ? &set.words[*index] : nullptr;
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
  const std::string player = player_name(name);
  try {
    app.rename(std::string(app.choices().player), player);
    return games_to_save(app);
  } catch (const Error&) {
    std::vector<Record> games = own_games(app);
    for (Record& game : games) game.player = player;
    return history_json(games);
  }
}

Merged Pile::merge(std::string_view bytes, std::string_view file) {
  if (is_game_page(bytes)) throw Error(msg("it is the game itself, not a pupil's results"));
  Merged merged = import_games(history_, bytes, {}, file);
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

HandedIn Pile::outcome() const {
  return {summary(), refusals_.empty(), notices_, details_, homework()};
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
  if (refusals_.empty()) return count;
  return count + ' ' +
         tr("Not read: {which}.", {{"which", fmt::format("{}", fmt::join(refusals_, "; "))}});
}

HomeworkWords missed_by_pupil(const App& app) {
  const Session& session = app.session();
  const Round& homework = session.round().value();
  const Lexicon& lexicon = session.list().lexicon;
  HomeworkWords set{{session.list().name, session.list_id(), static_cast<int>(homework.size())}};
  for (const Record& game : homework.games())
    if (!is_right(game)) set.words.push_back(set_word(lexicon, lexicon.lookup(game.word).value()));
  return set;
}

MissedGame::MissedGame(History& history, PlayedHomework homework)
    : history_(history), homework_(std::move(homework)), known_{homework_} {
  const MarkSheet sheet = mark_sheet(history_, homework_, {});
  for (std::size_t i = 0; i < sheet.words.size(); ++i)
    if (sheet.was_missed(i)) words_.push_back(sheet.words[i]);
  if (!sheet.pupils.empty()) language_ = sheet.pupils.front().first_games.front().language;
  // The teacher may have corrected a clue since a pupil saw it, so the saved lists come first.
  for (const SavedList& list : saved_lists(history_))
    if ((list.title.empty() ? untitled_list : std::string_view(list.title)) == homework_.list)
      learn_clues(lexicon_of(carried(list)));
  const HomeworkWords handed_in = words_kept_for(history_, homework_);
  known_.words.insert(known_.words.end(), handed_in.words.begin(), handed_in.words.end());
}

std::vector<std::string> MissedGame::without_clues() const {
  std::vector<std::string> words = words_;
  std::erase_if(words, [&](const auto& word) { return word_among(known_, word) != nullptr; });
  return words;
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
      builder.add(spelled, {.word = entry.spelling, .clue = entry.clue});
  }
  return carried(
      {tr("{list}: missed words", {{"list", homework_.list}}), std::move(builder).finish()});
}

}  // namespace hangman
