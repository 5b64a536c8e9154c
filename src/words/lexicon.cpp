#include "words/lexicon.h"

#include "algorithms/search.h"
#include "text/hashing.h"
#include "text/strings.h"
#include "text/utf8.h"
#include "words/lexicon_builder.h"

namespace hangman {

std::uint64_t Lexicon::rank_of(const Spelled& word) {
  std::uint64_t rank = word.letters;
  for (std::size_t i = 0; i < 7; ++i)
    rank = rank << 8 | (i < word.upper.size() ? static_cast<unsigned char>(word.upper[i]) : 0U);
  return rank;
}

std::optional<std::size_t> Lexicon::lookup(std::string_view word) const {
  Spelled spelled;
  alphabet_->spell(word, spelled);
  const std::uint64_t rank = rank_of(spelled);
  const auto precedes = [&](const Stored& entry, std::string_view upper) {
    return entry.precedes(rank, upper);
  };
  const std::size_t index = binary_search(entries_, spelled.upper, precedes);
  if (index == size() || this->word(index) != spelled.upper) return std::nullopt;
  return index;
}

std::pair<std::size_t, std::size_t> Lexicon::of_length(std::size_t letters) const {
  const auto shorter = [](const Stored& entry, std::size_t length) {
    return entry.rank >> 56 < length;
  };
  return {binary_search(entries_, letters, shorter), binary_search(entries_, letters + 1, shorter)};
}

Lexicon Lexicon::part(std::span<const std::size_t> indices) const {
  Lexicon part(alphabet_);
  part.pages_ = pages_;
  part.characters_ = characters_;
  for (const std::size_t index : indices) part.entries_.push_back(entries_[index]);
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
  for (const Stored& entry : entries_) hash = hash_text(entry.word(), hash);
  return hex_text(hash);
}

}  // namespace hangman
