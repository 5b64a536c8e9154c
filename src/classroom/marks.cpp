#include "classroom/marks.h"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "history/player.h"
#include "session/homework.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using FirstOutcomes = HashTable<std::string, Outcome>;  // By word.

struct HandedIn {
  MarkSheet sheet;
  HashTable<std::string, FirstOutcomes> pupils;
};

std::vector<std::string> words_played(const HandedIn& homework) {
  HashTable<std::string, bool> seen;
  std::vector<std::string> words;
  for (const auto& pupil : homework.pupils)
    for (const auto& word : pupil.value)
      if (seen.insert(word.key).second) words.push_back(word.key);
  merge_sort(words, std::less<>());
  return words;
}

PupilMarks marked(const std::string& player, const FirstOutcomes& played, const MarkSheet& sheet) {
  PupilMarks pupil{.player = player, .done = static_cast<int>(played.size())};
  for (const std::string& word : sheet.words) {
    const Outcome* outcome = played.lookup(word);
    pupil.outcomes.push_back(outcome != nullptr ? std::optional(*outcome) : std::nullopt);
    if (pupil.outcomes.back() == Outcome::win) ++pupil.won;
  }
  pupil.mark = mark_for(pupil.won, sheet.set_size);
  return pupil;
}

MarkSheet marked(const HandedIn& homework) {
  MarkSheet sheet = homework.sheet;
  sheet.words = words_played(homework);
  // A file may leave the size out, and no file can make a mark pass 100%.
  sheet.set_size = std::max(sheet.set_size, static_cast<int>(sheet.words.size()));

  HashTable<std::string, int> names;
  for (const auto& pupil : homework.pupils) {
    sheet.pupils.push_back(marked(pupil.key, pupil.value, sheet));
    ++names[folded(without_number(pupil.key))];
  }
  for (PupilMarks& pupil : sheet.pupils)
    pupil.shares_name = names[folded(without_number(pupil.player))] > 1;
  merge_sort(sheet.pupils, [](const PupilMarks& a, const PupilMarks& b) {
    return folded(a.player) < folded(b.player);
  });
  return sheet;
}

}  // namespace

std::vector<MarkSheet> marks(const History& history) {
  HashTable<std::string, HandedIn> homeworks;
  history.each_summary([&](const Summary& game) {
    if (!way_of(game.mode).is_marked) return;
    auto [homework, is_new] =
        homeworks.insert(fmt::format("{}\n{}\n{}", game.list, game.list_id, game.set_size));
    if (is_new) homework.sheet = {std::string(game.list), std::string(game.list_id), game.set_size};
    homework.pupils[std::string(game.player)].insert(std::string(game.word), game.outcome);
  });

  std::vector<MarkSheet> sheets;
  for (const auto& homework : homeworks) sheets.push_back(marked(homework.value));
  return sheets;
}

}  // namespace hangman
