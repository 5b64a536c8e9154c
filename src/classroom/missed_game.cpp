#include "classroom/missed_game.h"

#include <utility>

#include "classroom/marks.h"
#include "classroom/saved_games.h"
#include "history/spell_first.h"
#include "messages/error.h"
#include "text/search.h"
#include "words/lexicon_builder.h"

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

}  // namespace

HomeworkWords missed_by_pupil(const App& app) {
  const Session& session = app.session();
  const Round& homework = session.round().value();
  const Lexicon& lexicon = session.list().lexicon;
  HomeworkWords set{{session.list().name, session.list_id(), static_cast<int>(homework.size())}};
  for (const Record& game : homework.games())
    if (!is_right(summary_of(game)))
      set.words.push_back(set_word(lexicon, lexicon.lookup(game.word).value()));
  return set;
}

MissedGame::MissedGame(History history, PlayedHomework homework)
    : history_(std::move(history)), homework_(std::move(homework)), known_{homework_} {
  const MarkSheet sheet = marks(history_, homework_, {});
  for (std::size_t i = 0; i < sheet.words.size(); ++i)
    if (sheet.was_missed(i)) words_.push_back(sheet.words[i]);
  if (!sheet.pupils.empty()) language_ = sheet.pupils.front().first_games.front().language;
  // The teacher may have corrected a clue since a pupil saw it, so the saved games come first.
  for (const SavedGame& game : saved_games(history_))
    if (const CarriedList list = carried(game.draft); list.name == homework_.list)
      learn_clues(lexicon_of(list));
  const HomeworkWords handed_in = history_.words_of(homework_);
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
  history_.keep(known_);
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
