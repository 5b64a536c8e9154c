#include "solver/solver.h"

#include <algorithm>

#include "algorithms/sort.h"
#include "text/search.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// An apostrophe is part of a word such as DON'T.
bool is_between_words(const Tile& tile) {
  return !is_hidden(tile) && tile.key == 0 && tile.text != "'";
}

bool is_hyphen(const Tile& tile) { return tile.text == "-"; }

void drop_final_s(std::vector<Tile>& word) {
  const std::size_t size = word.size();
  if (size > 2 && word[size - 2].text == "'" && word.back().key == U'S') word.resize(size - 2);
}

Board word_on(const Board& phrase, std::vector<Tile> tiles) {
  Board word{.tiles = std::move(tiles), .missed = phrase.missed, .lives = phrase.lives};
  for (const Tile& tile : phrase.tiles) {
    const bool shown = any(word.tiles, [&](const Tile& own) { return own.key == tile.key; });
    if (!shown && !contains(word.missed, tile.key)) word.missed += tile.key;
  }
  return word;
}

// We suppose that a person knows this many words that the list lacks. With `dictionary`, that makes
// one of their words in nine an unlisted one.
constexpr double words_unlisted = 10'000;

// If this many listed words fit, their letters are a good enough guide to the unlisted words too,
// and the spelling model need not be made.
constexpr std::size_t plenty_of_words = 100;
constexpr double listed_if_plenty = 0.99;

// The lexicon's indices of the position's words.
std::vector<std::size_t> likeliest_first(Position position) {
  const WordsOfLength& list = *position.list;
  merge_sort(position.words, [&](auto a, auto b) { return list.weight(a) > list.weight(b); });
  return mapped(position.words, [&](std::uint32_t word) { return list.lexicon_index(word); });
}

// The letters for a board's hidden tiles, with _ for one that is not known.
struct Filling {
  std::u32string keys;
  double weight = 1;
};

// The likeliest listed words that fit one word's board. If there is none, its blanks.
std::vector<Filling> fillings(const Lexicon& lexicon, const WordOnBoard& word,
                              const Position& position, std::size_t count) {
  const std::vector<Tile>& shown = word.board.tiles;
  const std::vector<std::size_t> listed = likeliest_first(position);
  if (listed.empty()) return {{std::u32string(count_with(shown, is_hidden), U'_')}};
  std::vector<Filling> result(std::min(listed.size(), count));
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::vector<Tile> tiles = lexicon.alphabet().tiles(lexicon.word(listed[i]));
    for (std::size_t place = 0; place < tiles.size(); ++place)
      if (is_hidden(shown[place])) result[i].keys += tiles[place].key;
    result[i].weight = word_weight(lexicon, listed[i], word.use);
  }
  return result;
}

}  // namespace

std::vector<WordOnBoard> unfinished_words(const Board& board) {
  if (!any(board.tiles, is_between_words)) return {{board}};
  std::vector<std::vector<Tile>> runs(1);
  for (const Tile& tile : board.tiles) {
    // The X of X-RAY may be any letter. It keeps its hyphen, or it would be taken for A or I.
    if (is_hyphen(tile) && runs.back().size() == 1) runs.back().push_back(tile);
    if (is_between_words(tile))
      runs.emplace_back();
    else
      runs.back().push_back(tile);
  }
  std::erase_if(runs, [](const std::vector<Tile>& run) { return run.empty(); });

  std::vector<WordOnBoard> words;
  for (std::vector<Tile>& run : runs) {
    const WordUse use = &run == &runs.back() ? WordUse::ending_phrase : WordUse::inside_phrase;
    drop_final_s(run);
    if (any(run, is_hidden)) words.push_back({word_on(board, std::move(run)), use});
  }
  return words;
}

Secret secret_for(const Lexicon& lexicon) {
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (lexicon.commonness(i) > 1) return Secret::thought_of;
  return Secret::dealt;
}

double Advice::chance_of(char32_t key) const {
  const auto at = linear_search(letters, [&](const LetterChance& it) { return it.key == key; });
  return at ? letters[*at].chance : 0;
}

Advice Solver::advise(const Board& board, const KeepGoing& keep_going) {
  // Step 1. Find the listed words that fit.
  Advice advice{.candidates = likeliest_first(position(board))};
  if (!any(board.tiles, is_hidden)) return advice;

  // Step 2. Give each letter its chance. In a phrase it hits unless it misses every word.
  std::vector<Estimate> words;
  NumberTable<char32_t, double> chances;
  for (const auto& [word, use] : words_on(board)) {
    words.push_back(estimate(word, use));
    for (const auto& [key, chance] : words.back().chances) {
      double& so_far = chances[key];
      so_far += (1 - so_far) * chance;
    }
  }
  for (const auto& [key, chance] : chances) advice.letters.push_back({key, chance});
  merge_sort(advice.letters, [](const auto& a, const auto& b) { return a.chance > b.chance; });
  if (advice.letters.empty()) return advice;

  const Estimate& first = words.front();
  advice.listed = advice.candidates.empty() ? 0 : first.listed;
  advice.word_by_word =
      advice.candidates.empty() && all(words, [](const Estimate& word) { return word.listed > 0; });

  // Step 3. Look ahead, if one word is left, it is probably listed, and the lives may run out on
  // the listed words. Otherwise take the likeliest letter, which saves lives for an unlisted word.
  const bool worth_a_search = words.size() == 1 && first.listed > 0.5 && !is_safe(first.position);
  const char32_t found =
      worth_a_search ? best_letter(first.position, strategy_, keep_going).key : 0;
  advice.letter = found != 0 ? found : advice.letters.front().key;
  advice.chance = advice.chance_of(advice.letter);
  return advice;
}

std::vector<WordOnBoard> Solver::words_on(const Board& board) {
  const bool is_one_word =
      secret_ == Secret::dealt || (any(board.tiles, is_hyphen) && !position(board).words.empty());
  return is_one_word ? std::vector{WordOnBoard{board}} : unfinished_words(board);
}

Solver::Estimate Solver::estimate(const Board& word, WordUse use) {
  Estimate result{position(word, use)};
  const std::size_t fitting = result.position.words.size();
  const auto weight = static_cast<double>(weight_of(result.position));

  if (fitting > 0 && secret_ == Secret::dealt) {
    result.listed = 1;
  } else if (fitting >= plenty_of_words) {
    result.listed = listed_if_plenty;
  } else {
    // Bayes' rule: each source counts by its size, times the chance that a word of it would fit.
    const Spellings spellings = spellings_of(model(), word);
    const double listed = static_cast<double>(lexicon_->size()) * weight / total_weight(use);
    const double unlisted = words_unlisted * spellings.chance_of_fitting;
    result.listed = fitting > 0 ? listed / (listed + unlisted) : 0;
    for (const LetterChance& letter : spellings.letters)
      result.chances[letter.key] = (1 - result.listed) * letter.chance;
  }
  for (const LetterCount& letter : count_letters(result.position))
    result.chances[letter.key] += result.listed * static_cast<double>(letter.hits) / weight;
  return result;
}

std::vector<std::string> Solver::suggestions(const Board& board, std::size_t count) {
  std::vector<Filling> best{Filling{}};
  bool has_listed_word = false;
  for (const WordOnBoard& word : words_on(board)) {
    const Position fitting = position(word.board, word.use);
    has_listed_word = has_listed_word || !fitting.words.empty();
    std::vector<Filling> longer;
    for (const Filling& end : fillings(*lexicon_, word, fitting, count))
      for (const Filling& start : best)
        longer.push_back({start.keys + end.keys, start.weight * end.weight});
    merge_sort(longer, [](const Filling& a, const Filling& b) { return a.weight > b.weight; });
    longer.resize(std::min(longer.size(), count));
    best = std::move(longer);
  }
  if (!has_listed_word) return {};

  std::vector<std::string> texts(best.size());
  for (std::size_t i = 0; i < best.size(); ++i)
    for (std::size_t next = 0; const Tile& tile : board.tiles)
      texts[i] += is_hidden(tile) ? utf8(best[i].keys[next++]) : tile.text;
  return texts;
}

Position Solver::position(const Board& board, WordUse use) {
  std::size_t letters = 0;
  std::u32string tried = board.missed;
  for (const Tile& tile : board.tiles) {
    if (is_hidden(tile) || tile.key != 0) ++letters;
    if (tile.key != 0 && !contains(tried, tile.key)) tried += tile.key;
  }
  const WordsOfLength& list = words_of_length(letters, use);
  return {&list, list.fitting(board), tried, board.lives};
}

const WordsOfLength& Solver::words_of_length(std::size_t letters, WordUse use) {
  std::unique_ptr<WordsOfLength>& list = by_length_[static_cast<int>(use)][letters];
  if (!list) list = std::make_unique<WordsOfLength>(*lexicon_, letters, accents_, use);
  return *list;
}

const SpellingModel& Solver::model() {
  // A word that was thought of needs the model in every game, so it must be quick to make.
  if (!model_) model_.emplace(*lexicon_, secret_ == Secret::thought_of ? 10'000 : 100'000);
  return *model_;
}

double Solver::total_weight(WordUse use) {
  double& total = total_weights_[static_cast<int>(use)];
  if (total == 0)
    for (std::size_t i = 0; i < lexicon_->size(); ++i) total += word_weight(*lexicon_, i, use);
  return total;
}

}  // namespace hangman
