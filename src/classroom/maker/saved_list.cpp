#include "classroom/maker/saved_list.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/sort.h"
#include "play/dealer.h"
#include "text/hashing.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// The indexes of the rows with no fault.
std::vector<std::size_t> playable_rows(const SavedList& list) {
  const std::vector<std::string_view> faults = checked(list).faults;
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < faults.size(); ++i)
    if (faults[i].empty()) rows.push_back(i);
  return rows;
}

void refuse_unchecked_answers(const SavedList& list) {
  const auto rows = those_with(list.rows, [](const ListRow& it) { return it.must_check_answers; });
  if (rows.empty()) return;
  throw Error(msg("these words have changed, so check their other answers: {words}",
                  {{"words", joined_with(", ", mapped(rows, &ListRow::word))}}));
}

}  // namespace

Message list_is_too_long() {
  return msg("A list in the page can have at most {most} words.",
             {{"most", number_text(max_list_rows)}});
}

void check_list_size(std::size_t rows) {
  if (rows > max_list_rows) throw Error(list_is_too_long());
}

SavedList list_from(const CarriedList& list) {
  SavedList made{.title = list.name == untitled_list ? "" : list.name,
                 .language = list.language,
                 .is_language_chosen = true};
  each_entry(list, [&](const Entry& entry) {
    made.rows.push_back(
        {.word = tidy(entry.word), .clue = tidy(entry.clue), .answers = tidy(entry.answers)});
    check_list_size(made.rows.size());
  });
  return made;
}

SavedList list_from(const PageData& game) {
  const Choices choices = choices_with(game.choices);
  if (game.lists.size() > 1 || !game.notices.empty())
    throw Error(msg("This game has the built-in words, not a list to correct."));
  if (choices.traits().is_marked || (!choices.clues && !choices.hints))
    throw Error(
        msg("A test or homework does not show its words, since a pupil could look too. "
            "The browser where you made it has it among your lists."));
  SavedList list = list_from(game.lists.front());
  if (!game.title.empty()) list.title = game.title;
  list.settings[purpose_of(choices)] = game.choices;
  return list;
}

CheckedList checked(const SavedList& list) {
  LexiconBuilder builder(list.language, list.rows.size());
  HashTable<std::string, bool> seen;
  std::vector<std::string_view> faults;
  Spelled word;
  for (const ListRow& row : list.rows) {
    builder.alphabet().spell(row.word, word);
    std::string_view& fault = faults.emplace_back(why_unplayable(word));
    if (row.picture.size() + 1 + row.clue.size() + row.answers.size() > max_text_bytes)
      fault = translatable("a clue of more than 10,000 bytes");
    if (fault.empty() && !seen.insert(word.upper).second) fault = translatable("a duplicate");
    if (fault.empty()) builder.add(word, {.word = row.word});
  }
  return {std::move(builder).finish(), std::move(faults)};
}

CarriedList carried(const SavedList& list) {
  const std::vector<std::string> lines = mapped(playable_rows(list), [&](std::size_t i) {
    const ListRow& row = list.rows[i];
    // A page has no field for a picture, so there it leads the clue.
    const std::string clue = tidy(row.picture + ' ' + row.clue);
    return entry_line({.word = row.word, .clue = clue, .answers = row.answers});
  });
  return {list.title.empty() ? std::string(untitled_list) : list.title, list.title, list.language,
          front_coded(lines)};
}

void draw_turns(SavedList& list) {
  std::vector<ListRow*> waiting;
  int last = 0;
  for (ListRow& row : list.rows) {
    if (row.turn == 0) waiting.push_back(&row);
    last = std::max(last, row.turn);
  }
  Dealer dealer(waiting.size(), hash_text(list.id));
  for (std::size_t i = 0; i < waiting.size(); ++i) waiting[dealer.deal()]->turn = ++last;
}

SavedList part_for(SavedList list, std::size_t purpose) {
  std::vector<std::size_t> played = playable_rows(list);
  const std::optional<int> count = choices_with(list.settings[purpose]).games;
  if (purposes[purpose].sets_words && count && *count < std::ssize(played)) {
    merge_sort(played, [&](auto a, auto b) { return list.rows[a].turn < list.rows[b].turn; });
    played.resize(*count);
    merge_sort(played, std::less<>());
  }
  list.rows = mapped(played, [&](std::size_t i) { return std::move(list.rows[i]); });
  return list;
}

PageData game_of(const SavedList& list, std::size_t purpose) {
  PageData game{.title = list.title,
                .choices = choices_for(purposes[purpose], list.settings[purpose]),
                .lists = {carried(part_for(list, purpose))}};
  const Choices choices = choices_with(game.choices);
  if (const Message reason = clash(choices); !reason.empty()) throw Error(reason);
  if (choices.spell_first) refuse_unchecked_answers(list);
  const Lexicon played = lexicon_of(game.lists.front());
  if (played.size() == 0) throw Error(msg("it holds no words"));
  game.lists.front().synonyms = synonyms_left_out(lexicon_of(carried(list)), played, choices);
  check_spellable(game);
  return game;
}

std::vector<std::string_view> first_words(const SavedList& list) {
  constexpr std::size_t enough = 200;
  std::vector<std::string_view> words;
  for (std::size_t i = 0; i < list.rows.size() && i < enough; ++i)
    if (!list.rows[i].word.empty()) words.emplace_back(list.rows[i].word);
  return words;
}

}  // namespace hangman
