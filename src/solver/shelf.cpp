#include "solver/shelf.h"

#include <numeric>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"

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

// Appends a reply for each distinct letter among the tiles.
void add_replies(std::vector<Reply>& replies, const std::vector<Tile>& tiles, Accents accents) {
  const std::size_t start = replies.size();
  for (std::size_t place = 0; place < tiles.size(); ++place) {
    const char32_t key = tiles[place].key;
    if (key == 0) continue;
    const auto has_key = [&](const Reply& reply) { return reply.key == key; };
    const auto known = linear_search(replies, has_key, start);
    Reply& reply = known ? replies[*known] : replies.emplace_back(Reply{key});
    reply.answer += fingerprint(tiles[place], place, accents);
  }
}

template <typename AnswerOf>
std::vector<Family> group(const Words& words, AnswerOf answer_of) {
  std::vector<Family> families;
  for (const std::uint32_t word : words) {
    const Answer answer = answer_of(word);
    const std::size_t at =
        binary_search(families, [&](const Family& family) { return family.answer < answer; });
    if (at == families.size() || families[at].answer != answer)
      families.insert(families.begin() + static_cast<std::ptrdiff_t>(at), Family{answer});
    families[at].words.push_back(word);
  }
  return families;
}

}  // namespace

Shelf::Shelf(const Lexicon& lexicon, std::size_t letters, Accents accents)
    : lexicon_(&lexicon), accents_(accents), first_(lexicon.of_length(letters).first) {
  const std::size_t end = lexicon.of_length(letters).second;
  replies_.reserve((end - first_) * letters);
  for (std::size_t index = first_; index < end; ++index) {
    const std::vector<Tile> tiles = lexicon.alphabet().tiles(lexicon.word(index));
    shapes_.push_back(shape_of(tiles));
    add_replies(replies_, tiles, accents);
    starts_.push_back(replies_.size());
  }

  HashTable<char32_t, std::uint32_t> numbers;
  for (Reply& reply : replies_) {
    const auto [number, added] =
        numbers.insert(reply.key, static_cast<std::uint32_t>(keys_.size()));
    if (added) keys_ += reply.key;
    reply.letter = number;
  }
}

Answer Shelf::answer(std::uint32_t word, char32_t key) const {
  Answer answer = missed;
  for (const Reply& reply : replies(word)) answer += reply.key == key ? reply.answer : 0;
  return answer;
}

Words Shelf::fitting(const Board& board) const {
  std::vector<Reply> seen;
  add_replies(seen, board.tiles, accents_);
  for (const char32_t key : board.missed) seen.push_back({key});
  const Answer shape = shape_of(board.tiles);

  Words words;
  for (std::uint32_t word = 0; word < size(); ++word) {
    const auto agrees = [&](const Reply& reply) { return answer(word, reply.key) == reply.answer; };
    if (shapes_[word] == shape && all(seen, agrees)) words.push_back(word);
  }
  for (const std::string& wrong : board.wrong_words)
    std::erase_if(words, [&](std::uint32_t word) { return is_same_word(word, wrong); });
  return words;
}

bool Shelf::is_same_word(std::uint32_t word, std::string_view other) const {
  // The first letter settles most comparisons, without the cost of collating.
  const Alphabet& alphabet = lexicon_->alphabet();
  return alphabet.keys(other).starts_with(replies(word).front().key) &&
         alphabet.same_word(text(word), other);
}

std::vector<Family> Shelf::openings() const {
  Words words(size());
  std::iota(words.begin(), words.end(), 0);
  return group(words, [&](std::uint32_t word) { return shapes_[word]; });
}

std::vector<Family> Shelf::families(const Words& words, char32_t key) const {
  return group(words, [&](std::uint32_t word) { return answer(word, key); });
}

}  // namespace hangman
