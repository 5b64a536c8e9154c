#include "solver/position.h"

#include <numeric>
#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "text/hashing.h"
#include "text/search.h"

namespace hangman {
namespace {

Answer fingerprint(const Tile& tile, std::size_t place, Accents accents) {
  const bool by_key = tile.key != 0 && accents == Accents::ignored;
  return mix((by_key ? mix(tile.key) : hash_text(tile.text)) + place);
}

Answer shape_of(const std::vector<Tile>& tiles) {
  Answer shape = 0;
  for (std::size_t place = 0; place < tiles.size(); ++place)
    if (tiles[place].key == 0 && !is_hidden(tiles[place]))
      shape += fingerprint(tiles[place], place, Accents::shown);
  return shape;
}

// Appends an answer for each distinct letter among the tiles.
void add_answers(std::vector<LetterAnswer>& answers, const std::vector<Tile>& tiles,
                 Accents accents) {
  const std::size_t start = answers.size();
  for (std::size_t place = 0; place < tiles.size(); ++place) {
    const char32_t key = tiles[place].key;
    if (key == 0) continue;
    const auto has_key = [&](const LetterAnswer& letter) { return letter.key == key; };
    const auto known = linear_search(answers, has_key, start);
    LetterAnswer& letter = known ? answers[*known] : answers.emplace_back(LetterAnswer{key});
    letter.answer += fingerprint(tiles[place], place, accents);
  }
}

template <typename AnswerOf>
std::vector<WordFamily> group(const WordIds& words, AnswerOf answer_of) {
  std::vector<WordFamily> families;
  for (const std::uint32_t word : words) {
    const Answer answer = answer_of(word);
    const std::size_t at = binary_search(families, answer, has_lower_answer);
    if (at == families.size() || families[at].answer != answer)
      families.insert(families.begin() + static_cast<std::ptrdiff_t>(at), WordFamily{answer});
    families[at].words.push_back(word);
  }
  return families;
}

}  // namespace

WordsOfLength::WordsOfLength(const Lexicon& lexicon, std::size_t letters, Accents accents,
                             WordUse use)
    : lexicon_(&lexicon), accents_(accents), use_(use), first_(lexicon.of_length(letters).first) {
  const std::size_t end = lexicon.of_length(letters).second;
  answers_.reserve((end - first_) * letters);
  for (std::size_t index = first_; index < end; ++index) {
    const std::vector<Tile> tiles = lexicon.alphabet().tiles(lexicon.word(index));
    shapes_.push_back(shape_of(tiles));
    add_answers(answers_, tiles, accents);
    starts_.push_back(answers_.size());
  }

  NumberTable<char32_t, std::uint32_t> numbers;
  for (LetterAnswer& letter : answers_) {
    const auto [number, added] =
        numbers.insert(letter.key, static_cast<std::uint32_t>(keys_.size()));
    if (added) keys_ += letter.key;
    letter.key_index = number;
  }
}

Answer WordsOfLength::answer(std::uint32_t word, char32_t key) const {
  Answer answer = no_tiles;
  for (const LetterAnswer& letter : answers(word)) answer += letter.key == key ? letter.answer : 0;
  return answer;
}

WordIds WordsOfLength::fitting(const Board& board) const {
  std::vector<LetterAnswer> seen;
  add_answers(seen, board.tiles, accents_);
  for (const char32_t key : board.missed) seen.push_back({key});
  const Answer shape = shape_of(board.tiles);

  WordIds words;
  for (std::uint32_t word = 0; word < size(); ++word) {
    const auto agrees = [&](const LetterAnswer& letter) {
      return answer(word, letter.key) == letter.answer;
    };
    if (shapes_[word] == shape && all(seen, agrees)) words.push_back(word);
  }
  // The first letter settles most comparisons, without the cost of collating.
  const Alphabet& alphabet = lexicon_->alphabet();
  for (const std::string& wrong : board.wrong_words)
    std::erase_if(words, [&](std::uint32_t word) {
      return alphabet.keys(wrong).starts_with(answers(word).front().key) &&
             alphabet.same_word(text(word), wrong);
    });
  return words;
}

std::vector<WordFamily> WordsOfLength::by_shape() const {
  WordIds words(size());
  std::iota(words.begin(), words.end(), 0);
  return group(words, [&](std::uint32_t word) { return shapes_[word]; });
}

std::vector<WordFamily> WordsOfLength::families(const WordIds& words, char32_t key) const {
  return group(words, [&](std::uint32_t word) { return answer(word, key); });
}

Position after(const Position& position, char32_t key, WordFamily family) {
  const int lives = position.lives - (family.answer == no_tiles ? 1 : 0);
  return {position.list, std::move(family.words), position.tried + key, lives};
}

std::size_t weight_of(const Position& position) {
  std::size_t weight = 0;
  for (const std::uint32_t word : position.words) weight += position.list->weight(word);
  return weight;
}

bool is_safe(const Position& position) {
  return std::cmp_less_equal(position.words.size(), position.lives);
}

std::vector<LetterCount> count_letters(const Position& position) {
  const std::u32string& keys = position.list->keys();
  std::vector<std::uint32_t> hits(keys.size());
  std::uint32_t total = 0;
  for (const std::uint32_t word : position.words) {
    const std::uint32_t weight = position.list->weight(word);
    total += weight;
    for (const LetterAnswer& letter : position.list->answers(word))
      hits[letter.key_index] += weight;
  }

  std::vector<LetterCount> counts;
  counts.reserve(keys.size());
  for (std::uint32_t letter = 0; letter < keys.size(); ++letter) {
    // A letter that has been tried is in every word, or in none.
    const bool tried = hits[letter] == total && contains(position.tried, keys[letter]);
    if (hits[letter] > 0 && !tried) counts.push_back({keys[letter], letter, hits[letter]});
  }
  merge_sort(counts, [](const LetterCount& a, const LetterCount& b) {
    return a.hits != b.hits ? a.hits > b.hits : a.key < b.key;
  });
  return counts;
}

std::vector<WordMisses> greedy_misses(const Position& position) {
  std::vector<WordMisses> played;
  std::vector<Position> open{position};
  while (!open.empty()) {
    const Position next = std::move(open.back());
    open.pop_back();
    const int misses = position.lives - next.lives;
    const std::vector<LetterCount> counts =
        next.words.size() > 1 ? count_letters(next) : std::vector<LetterCount>{};
    // No game lasts beyond the most lives, and an alphabet of thousands could miss for ever.
    if (counts.empty() || misses == max_lives) {
      for (const std::uint32_t word : next.words) played.push_back({word, misses});
      continue;
    }
    for (WordFamily& family : next.list->families(next.words, counts.front().key))
      open.push_back(after(next, counts.front().key, std::move(family)));
  }
  return played;
}

}  // namespace hangman
