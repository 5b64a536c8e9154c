#include "lists/lexicon.h"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "text/hashing.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr int max_frequency = 15;  // That of "the".

// A cell with no number in it counts as the least.
std::uint8_t number_in(std::string_view cell, int least, int most) {
  return static_cast<std::uint8_t>(std::clamp(whole_number(cell).value_or(least), least, most));
}

// Only whole words count, so "riverbank" does not have "bank".
bool has_words(std::string_view text, std::string_view words) {
  const auto is_break = [&](std::size_t at) {
    return at >= text.size() || contains(std::string_view(" ,;/()"), text[at]);
  };
  for (auto at = search_text(text, words); at; at = search_text(text, words, *at + 1))
    if ((*at == 0 || is_break(*at - 1)) && is_break(*at + words.size())) return true;
  return false;
}

constexpr std::size_t full_clue_bytes = 200;  // Further meanings would only make it hard to read.

std::uint64_t rank_of(const Spelled& word) {
  std::uint64_t rank = word.letters;
  for (std::size_t i = 0; i < 7; ++i)
    rank = rank << 8 | (i < word.upper.size() ? static_cast<unsigned char>(word.upper[i]) : 0U);
  return rank;
}

}  // namespace

std::uint8_t commonness_in(std::string_view cell) { return number_in(cell, 1, 255); }
std::uint8_t frequency_in(std::string_view cell) { return number_in(cell, 0, max_frequency); }

std::string entry_line(const Entry& entry) {
  std::string line = fmt::format("{}\t{}\t{}", entry.word, entry.clue, entry.commonness);
  if (entry.frequency > 0 || !entry.answers.empty()) line += fmt::format("\t{}", entry.frequency);
  if (!entry.answers.empty()) line += fmt::format("\t{}", entry.answers);
  return line;
}

Entry take_entry(std::string_view& lines) {
  std::string_view line = take_until(lines, '\n');
  return {.word = take_until(line, '\t'),
          .clue = take_until(line, '\t'),
          .commonness = commonness_in(take_until(line, '\t')),
          .frequency = frequency_in(take_until(line, '\t')),
          .answers = line};
}

std::optional<std::size_t> Lexicon::lookup(std::string_view word) const {
  Spelled wanted;
  alphabet_->spell(word, wanted);
  const auto precedes = [&](const Word& a, const Spelled& b) {
    return a.letters() != b.letters ? a.letters() < b.letters : a.upper(*text_) < b.upper;
  };
  const std::size_t index = binary_search(*words_, wanted, precedes);
  if (index == size() || at(index).upper(*text_) != wanted.upper) return std::nullopt;
  return index;
}

std::pair<std::size_t, std::size_t> Lexicon::of_length(std::size_t letters) const {
  const auto shorter = [](const Word& word, std::size_t length) { return word.letters() < length; };
  return {binary_search(*words_, letters, shorter), binary_search(*words_, letters + 1, shorter)};
}

Lexicon Lexicon::part(std::span<const std::size_t> indices) const {
  Lexicon part = *this;
  const auto word_at = [&](std::size_t index) { return at(index); };
  part.words_ = std::make_shared<std::vector<Word>>(mapped(indices, word_at));
  return part;
}

Lexicon Lexicon::with_strict_accents(bool strict) const {
  if (strict == alphabet_->strict_accents()) return *this;
  // They are spelled again, since Greek capitals keep their accents only where those count.
  LexiconBuilder builder(alphabet_->language(), size(), strict);
  Spelled spelled;
  for (std::size_t i = 0; i < size(); ++i) {
    builder.alphabet().spell(spelling(i), spelled);
    builder.add(spelled, entry(i));
  }
  return std::move(builder).finish();
}

std::u32string Lexicon::keys() const {
  NumberTable<char32_t, bool> found;
  for (const char32_t key : alphabet_->keys(utf8(characters_))) found.insert(key);
  std::u32string keys;
  for (const auto& item : found) keys += item.key;
  alphabet_->sort(keys);
  return keys;
}

std::string Lexicon::fingerprint() const {
  std::uint64_t hash = 0;
  for (const Word& word : *words_) hash = hash_text(word.upper(*text_), hash);
  return hex_text(hash);
}

std::string_view why_unplayable(const Spelled& word) {
  if (word.letters == 0) return translatable("no letters");
  if (word.tiles > max_tiles) return translatable("more than 64 tiles");
  if (word.upper.size() > max_text_bytes) return translatable("more than 10,000 bytes");
  return {};
}

LexiconBuilder::LexiconBuilder(std::string language, std::size_t expected_words,
                               bool strict_accents)
    : alphabet_(std::make_shared<Alphabet>(std::move(language), strict_accents)) {
  words_.reserve(expected_words);
}

void LexiconBuilder::add(const Spelled& word, const Entry& entry) {
  const auto size = [](std::string_view part) { return static_cast<std::uint16_t>(part.size()); };
  words_.push_back({rank_of(word), static_cast<std::uint32_t>(text_.size()), size(word.upper),
                    size(entry.word), size(entry.answers), size(entry.clue), entry.commonness,
                    entry.frequency});
  text_.append(word.upper).append(entry.word).append(entry.answers).append(entry.clue);

  for (std::string_view rest = word.upper; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (!has_character_[character]) characters_ += character;
    has_character_[character] = true;
  }
}

// The word moves to the end of the text, where it has room to grow.
bool LexiconBuilder::merge(Lexicon::Word& word, const Lexicon::Word& other) {
  const Entry known = word.entry(text_);
  const Entry more = other.entry(text_);
  const bool has_new_clue = !more.clue.empty() && !has_words(known.clue, more.clue);
  const bool adds_clue = has_new_clue && known.clue.size() < full_clue_bytes;
  if (!adds_clue && (!known.answers.empty() || more.answers.empty())) return !has_new_clue;

  const std::string_view answers = known.answers.empty() ? more.answers : known.answers;
  std::string clue(known.clue);
  if (adds_clue) clue.append(clue.empty() ? "" : "; ").append(more.clue);
  const std::string whole = fmt::format("{}{}{}{}", word.upper(text_), known.word, answers, clue);
  word.at = static_cast<std::uint32_t>(text_.size());
  word.answers_size = static_cast<std::uint16_t>(answers.size());
  word.clue_size = static_cast<std::uint16_t>(clue.size());
  text_ += whole;
  return adds_clue == has_new_clue;
}

// The sort is stable, so a word's duplicates come straight after it, in the order of the list.
Lexicon LexiconBuilder::finish(const std::function<void(std::string_view clue)>& drop) && {
  using Word = Lexicon::Word;
  merge_sort(words_, [&](const Word& a, const Word& b) {
    return a.rank != b.rank ? a.rank < b.rank : a.upper(text_) < b.upper(text_);
  });
  std::size_t kept = 0;
  for (const Word& word : words_) {
    if (kept == 0 || words_[kept - 1].rank != word.rank ||
        words_[kept - 1].upper(text_) != word.upper(text_))
      words_[kept++] = word;
    else if (!merge(words_[kept - 1], word) && drop)
      drop(word.entry(text_).clue);
  }
  words_.resize(kept);
  Lexicon lexicon;
  lexicon.alphabet_ = alphabet_;
  lexicon.text_ = std::make_shared<std::string>(std::move(text_));
  lexicon.words_ = std::make_shared<std::vector<Word>>(std::move(words_));
  lexicon.characters_ = std::move(characters_);
  return lexicon;
}

}  // namespace hangman
