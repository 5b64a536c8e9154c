#include "classroom/marks/marks.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "history/player.h"
#include "history/record.h"
#include "play/round.h"
#include "text/search.h"
#include "text/tidy.h"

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

// Takes one pupil's games, oldest first.
PupilMarks marked(const std::vector<const Record*>& games, const MarkSheet& sheet) {
  PupilMarks pupil{.player = games.front()->player};
  pupil.tries.resize(sheet.words.size());
  for (const Record* game : games) {
    if (!any(pupil.first_games, [&](const Record& it) { return it.player_id == game->player_id; }))
      pupil.first_games.push_back(*game);
    std::optional<FirstTry>& first =
        pupil.tries[binary_search(sheet.words, game->word, std::less<>())];
    if (first) continue;
    first = {game->outcome, is_right(*game), typed_spelling(*game)};
    ++pupil.done;
    if (first->is_right) ++pupil.won;
  }
  pupil.mark = mark_for(pupil.won, sheet.set_size);
  return pupil;
}

// Gives their names too.
template <typename Pupil>
std::vector<std::string> sort_by_name(std::vector<Pupil>& pupils) {
  merge_sort(pupils,
             [](const Pupil& a, const Pupil& b) { return folded(a.player) < folded(b.player); });
  std::vector<std::string> names;
  names.reserve(pupils.size());
  for (const Pupil& pupil : pupils) names.push_back(pupil.player);
  return names;
}

}  // namespace

int MarkSheet::average() const {
  std::vector<std::optional<int>> all;
  all.reserve(pupils.size());
  for (const PupilMarks& pupil : pupils) all.emplace_back(pupil.mark);
  return average_of(all).value_or(0);
}

int MarkSheet::wins_at(std::size_t word) const {
  int count = 0;
  for (const PupilMarks& pupil : pupils)
    if (pupil.tries[word] && pupil.tries[word]->is_right) ++count;
  return count;
}

bool MarkSheet::was_missed(std::size_t word) const {
  return any(pupils, [&](const PupilMarks& pupil) {
    return pupil.tries[word] && !pupil.tries[word]->is_right;
  });
}

MarkSheet mark_sheet(History& history, const PlayedHomework& homework,
                     const std::vector<std::string>& class_list) {
  const std::vector<Record> games = history.games_at(homework);
  MarkSheet sheet{homework.list, homework.list_id, homework.set_size, words_played(games)};
  // A file may leave the size out, and no file can make a mark pass 100%.
  sheet.set_size = std::max(sheet.set_size, static_cast<int>(sheet.words.size()));

  HashTable<std::string, std::vector<const Record*>> by_pupil;
  for (const Record& game : games) by_pupil[folded(game.player)].push_back(&game);
  HashTable<std::string_view, int> names;
  for (const auto& pupil : by_pupil) ++names[without_number(pupil.key)];
  for (const auto& pupil : by_pupil) {
    sheet.pupils.push_back(marked(pupil.value, sheet));
    sheet.pupils.back().shares_name = names[without_number(pupil.key)] > 1;
  }
  sheet.roll = roll_call(class_list, sort_by_name(sheet.pupils));
  return sheet;
}

std::vector<MarkSheet> marks(History& history, const GameFilter& filter,
                             const std::vector<std::string>& class_list) {
  std::vector<MarkSheet> sheets;
  for (const PlayedHomework& homework : history.homeworks(filter))
    sheets.push_back(mark_sheet(history, homework, class_list));
  return sheets;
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

Term term_of(History& history, const GameFilter& filter,
             const std::vector<std::string>& class_list) {
  Term term{history.homeworks(filter)};
  const std::vector<std::optional<int>> no_marks(term.homeworks.size());
  HashTable<std::string, PupilsTerm> by_name;
  for (std::size_t i = 0; i < term.homeworks.size(); ++i) {
    for (const PupilMarks& pupil : mark_sheet(history, term.homeworks[i], {}).pupils) {
      PupilsTerm& row = by_name.insert(folded(pupil.player), {pupil.player, no_marks}).first;
      row.marks[i] = pupil.mark;
    }
  }
  for (const auto& pupil : by_name) term.pupils.push_back(pupil.value);
  term.roll = roll_call(class_list, sort_by_name(term.pupils));
  for (const std::string& name : term.roll.missing) term.pupils.push_back({name, no_marks});
  sort_by_name(term.pupils);
  return term;
}

}  // namespace hangman
