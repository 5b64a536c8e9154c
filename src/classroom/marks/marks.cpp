#include "classroom/marks/marks.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "classroom/marks/strangers.h"
#include "history/player.h"
#include "play/round.h"
#include "text/search.h"
#include "text/unicode.h"

namespace hangman {
namespace {

std::vector<std::string> words_played(const std::vector<Record>& games) {
  HashTable<std::string_view, bool> seen;
  std::vector<std::string> words;
  for (const Record& game : games)
    if (seen.insert(game.word).second) words.push_back(game.word);
  merge_sort(words, std::less<>());
  return words;
}

FirstTry first_try(const Record& game, const MarkSheet& sheet) {
  FirstTry first{game.outcome, is_right(game), typed_spelling(game)};
  for (const auto& [word, typed] : sheet.accepted)
    if (!first.is_right && word == game.word && !first.typed.empty())
      first.is_right =
          Alphabet(game.language, game.strict_accents).same_spelling(typed, first.typed);
  return first;
}

// Takes one pupil's games, oldest first.
PupilMarks marked(const std::vector<const Record*>& games, const MarkSheet& sheet) {
  PupilMarks pupil;
  pupil.player = games.front()->player;
  pupil.tries.resize(sheet.words.size());
  for (const Record* game : games) {
    if (!any(pupil.first_games, [&](const Record& it) { return it.player_id == game->player_id; }))
      pupil.first_games.push_back(*game);
    std::optional<FirstTry>& first =
        pupil.tries[binary_search(sheet.words, game->word, std::less<>())];
    if (first) continue;
    first = first_try(*game, sheet);
    ++pupil.done;
    if (first->is_right) ++pupil.won;
  }
  pupil.mark = mark_for(pupil.won, sheet.homework.set_size);
  return pupil;
}

}  // namespace

std::optional<int> MarkSheet::average() const {
  std::vector<std::optional<int>> marks;
  for (const PupilMarks& pupil : pupils)
    if (!pupil.is_stranger) marks.push_back(pupil.mark);
  return average_of(marks);
}

std::size_t MarkSheet::wins_at(std::size_t word) const {
  return count_with(pupils, [&](const PupilMarks& pupil) {
    return !pupil.is_stranger && pupil.tries[word] && pupil.tries[word]->is_right;
  });
}

std::vector<std::string> MarkSheet::missed_words() const {
  std::vector<std::string> missed;
  for (std::size_t i = 0; i < words.size(); ++i)
    if (any(pupils, [&](auto& pupil) { return pupil.tries[i] && !pupil.tries[i]->is_right; }))
      missed.push_back(words[i]);
  return missed;
}

std::optional<int> average_of(std::span<const std::optional<int>> marks) {
  int sum = 0;
  int count = 0;
  for (const std::optional<int> mark : marks) {
    sum += mark.value_or(0);
    if (mark) ++count;
  }
  if (count == 0) return std::nullopt;
  return (2 * sum + count) / (2 * count);
}

MarkBook::MarkBook(History& history, Classes classes, const GameFilter& filter)
    : history_(history), classes_(std::move(classes)), homeworks_(history.homeworks(filter)) {}

std::vector<SheetsClass> MarkBook::sheets_classes() {
  std::vector<SheetsClass> found;
  for (const SchoolClass& it : classes_.all()) found.push_back({it, classes_.have_names()});
  if (classes_.named("") == nullptr && (found.empty() || !homeworks({}).empty()))
    found.push_back({{}, classes_.have_names()});
  return found;
}

std::vector<std::string> MarkBook::players_in(const SchoolClass& of_class,
                                              const PlayedHomework& homework) {
  return those_with(homework.players, [&](const std::string& player) {
    auto [class_name, is_new] = class_names_.insert(player);
    if (is_new) class_name = classes_.class_of(player).name;
    return class_name == of_class.name;
  });
}

// A homework whose results are damaged may name nobody. Every class shows it, so it can be removed.
std::vector<PlayedHomework> MarkBook::homeworks(const SchoolClass& of_class) {
  return those_with(homeworks_, [&](const PlayedHomework& it) {
    return it.players.empty() || !players_in(of_class, it).empty();
  });
}

// Its rows are those that have games, with no names yet.
MarkSheet MarkBook::unsorted_sheet(const SheetsClass& of_class, const PlayedHomework& homework) {
  const std::vector<std::string> players = players_in(of_class, homework);
  const std::vector<Record> games =
      players.empty() ? std::vector<Record>() : history_.games_at(homework, players);
  MarkSheet sheet{homework, of_class, games.empty() ? "en" : games.front().language,
                  words_played(games), rulings_on(history_, homework).accepted};
  // A file may leave the size out, and no file can make a mark pass 100%.
  sheet.homework.set_size = std::max(homework.set_size, static_cast<int>(sheet.words.size()));

  HashTable<std::string, std::string> keys;
  for (const std::string& player : players) keys[player] = name_key(player);
  HashTable<std::string, std::vector<const Record*>> by_pupil;
  for (const Record& game : games) by_pupil[keys[game.player]].push_back(&game);
  for (const auto& pupil : by_pupil) sheet.pupils.push_back(marked(pupil.value, sheet));
  return sheet;
}

// Names the rows, adds those of the class list who have none, and puts them all in order.
template <typename Row>
void MarkBook::call_roll(std::vector<Row>& rows, const Row& blank, const SchoolClass& of_class,
                         const std::string& language) {
  const std::vector<std::string> present = mapped(rows, &Row::player);
  HashTable<std::string, Row> unlisted;
  for (Row& row : std::exchange(rows, {})) {
    const Pupil* pupil = classes_.pupil_of(row.player);
    row.name = pupil != nullptr ? pupil->name : row.player;
    row.is_stranger = pupil == nullptr && !classes_.all().empty();
    unlisted[name_key(row.player)] = std::move(row);
  }
  if (of_class.has_list)
    for (const Pupil& pupil : classes_.pupils_in(of_class.name)) {
      Row& row = rows.emplace_back(std::exchange(unlisted[name_key(pupil.player)], {}));
      if (row.player.empty()) row = blank;
      row.name = pupil.name;
      row.player = pupil.player;
    }

  std::vector<Row> others;
  for (const auto& [key, row] : unlisted)
    if (!row.player.empty()) others.push_back(row);
  merge_sort(others, [&](const Row& a, const Row& b) {
    return a.is_stranger != b.is_stranger ? b.is_stranger
                                          : unicode::precedes(a.name, b.name, language);
  });
  for (Row& row : others) {
    if (row.is_stranger)
      row.nearest = mapped(nearest_pupils(row.player, classes_, present), &Labelled::label);
    rows.push_back(std::move(row));
  }
}

MarkSheet MarkBook::sheet(const SheetsClass& of_class, const PlayedHomework& homework) {
  MarkSheet sheet = unsorted_sheet(of_class, homework);
  PupilMarks blank;
  blank.tries.resize(sheet.words.size());
  call_roll(sheet.pupils, blank, of_class, sheet.language);
  return sheet;
}

Term MarkBook::term(const SheetsClass& of_class, std::vector<PlayedHomework> homeworks) {
  Term term{of_class, std::move(homeworks)};
  PupilsTerm blank;
  blank.marks.resize(term.homeworks.size());
  blank.is_unfinished.resize(term.homeworks.size());
  HashTable<std::string, PupilsTerm> by_name;
  std::string language = "en";
  for (std::size_t i = 0; i < term.homeworks.size(); ++i) {
    const MarkSheet sheet = unsorted_sheet(of_class, term.homeworks[i]);
    for (const PupilMarks& pupil : sheet.pupils) {
      PupilsTerm& row = by_name.insert(name_key(pupil.player), blank).first;
      row.player = pupil.player;
      row.marks[i] = pupil.mark;
      row.is_unfinished[i] = pupil.done < sheet.homework.set_size;
      language = sheet.language;
    }
  }
  for (const auto& pupil : by_name) term.pupils.push_back(pupil.value);
  call_roll(term.pupils, blank, of_class, language);
  return term;
}

void accept_answer(History& history, const std::vector<PlayedHomework>& homeworks,
                   const AcceptedAnswer& answer, bool is_accepted) {
  bool has_word = false;
  for (const PlayedHomework& homework : homeworks) {
    const std::vector<Record> games = history.games_at(homework);
    if (!is_spell_first(homework.list_id) || games.empty()) continue;
    const Alphabet alphabet(games.front().language, games.front().strict_accents);
    const AcceptedAnswer capitals{alphabet.upper(answer.word), alphabet.upper(answer.typed)};
    if (!contains(words_played(games), capitals.word)) continue;
    has_word = true;
    change_rulings(history, homework, [&](Rulings& rulings) {
      if (std::erase(rulings.accepted, capitals) == 0 && !is_accepted)
        throw Error(msg("that answer has not been accepted"));
      if (is_accepted) rulings.accepted.push_back(capitals);
    });
  }
  if (!has_word)
    throw Error(
        msg("no spelling test of that name has had the word {word}", {{"word", answer.word}}));
}

}  // namespace hangman
