#include "classroom/missed_game.h"

#include <utility>

#include "algorithms/search.h"
#include "classroom/marks.h"
#include "messages/error.h"
#include "words/lexicon_builder.h"

namespace hangman {
namespace {

// A whole dictionary can be set as homework, and would fill a browser's storage.
constexpr std::size_t most_words_remembered = 1000;

SetWord set_word(const Lexicon& lexicon, std::size_t index) {
  return {std::string(lexicon.word(index)), std::string(lexicon.spelling(index)),
          std::string(lexicon.clue(index))};
}

const SetWord* word_among(const HomeworkWords& set, const std::string& word) {
  const auto index = linear_search(set.words, [&](const SetWord& it) { return it.word == word; });
  return index ? &set.words[*index] : nullptr;
}

}  // namespace

void remember_clues(History history, const PageData& game) {
  const Choices choices = choices_with(game.choices);
  if (!choices.way().is_marked) return;
  const Lexicon lexicon = narrowed(lexicon_of(game.lists.front()), choices);
  if (lexicon.size() > most_words_remembered) return;
  HomeworkWords set{
      {game.lists.front().name, lexicon.fingerprint(), static_cast<int>(lexicon.size())}};
  for (std::size_t i = 0; i < lexicon.size(); ++i) set.words.push_back(set_word(lexicon, i));
  history.keep(set);
}

HomeworkWords missed_by_pupil(const App& app) {
  const Session& session = app.session();
  const Homework& homework = session.homework().value();
  HomeworkWords set{{session.list().name, session.list_id(), static_cast<int>(homework.size())}};
  for (const std::size_t word : homework.not_won())
    set.words.push_back(set_word(session.list().lexicon, word));
  return set;
}

MissedGame::MissedGame(History history, PlayedHomework homework)
    : history_(std::move(history)), homework_(std::move(homework)) {
  const MarkSheet sheet = marks(history_, homework_, {});
  for (std::size_t i = 0; i < sheet.words.size(); ++i)
    if (sheet.was_missed(i)) words_.push_back(sheet.words[i]);
  if (!sheet.pupils.empty()) language_ = sheet.pupils.front().first_games.front().language;
}

std::vector<std::string> MissedGame::without_clues() const {
  const HomeworkWords known = history_.words_of(homework_);
  std::vector<std::string> words = words_;
  std::erase_if(words, [&](const auto& word) { return word_among(known, word) != nullptr; });
  return words;
}

void MissedGame::take_clues(std::string_view bytes, std::string_view file) {
  ReadOptions options;
  options.language = language_;
  const Lexicon lexicon = read_list(bytes, file, options).lexicon;
  HomeworkWords found{homework_};
  for (const std::string& word : without_clues())
    if (const auto index = lexicon.lookup(word)) found.words.push_back(set_word(lexicon, *index));
  if (found.words.empty()) throw Error(msg("that list has none of these words"));
  history_.keep(found);
}

CarriedList MissedGame::list() const {
  const HomeworkWords known = history_.words_of(homework_);
  LexiconBuilder builder(language_);
  Spelled spelled;
  for (const std::string& word : words_) {
    const SetWord* found = word_among(known, word);
    const SetWord entry = found != nullptr ? *found : SetWord{word, word};
    builder.alphabet().spell(entry.spelling, spelled);
    if (why_unplayable(spelled).empty())
      builder.add(spelled, {.word = entry.spelling, .clue = entry.clue});
  }
  return carried(
      {tr("{list}: missed words", {{"list", homework_.list}}), std::move(builder).finish()});
}

}  // namespace hangman
