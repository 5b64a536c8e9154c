#include "lists/lexicon.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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
  const int number = cell.empty() ? least : whole_number(cell).value_or(least);
  return static_cast<std::uint8_t>(std::clamp(number, least, most));
}

constexpr std::size_t page_bytes = std::size_t{1} << 20;
constexpr std::size_t full_clue_bytes = 200;  // Further meanings would only make it hard to read.

}  // namespace

std::uint8_t commonness_in(std::string_view cell) { return number_in(cell, 1, 255); }
std::uint8_t frequency_in(std::string_view cell) { return number_in(cell, 0, max_frequency); }

std::string entry_line(const Entry& entry) {
  std::string line = fmt::format("{}\t{}\t{}", entry.word, entry.clue, entry.commonness);
  if (entry.frequency > 0) line += fmt::format("\t{}", entry.frequency);
  return line;
}

Entry take_entry(std::string_view& lines) {
  std::string_view line = take_until(lines, '\n');
  return {.word = take_until(line, '\t'),
          .clue = take_until(line, '\t'),
          .commonness = commonness_in(take_until(line, '\t')),
          .frequency = frequency_in(line)};
}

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

std::string_view why_unplayable(const Spelled& word) {
  if (word.letters == 0) return translatable("no letters");
  if (word.tiles > max_tiles) return translatable("more than 64 tiles");
  if (word.upper.size() > max_text_bytes) return translatable("more than 10,000 bytes");
  return {};
}

LexiconBuilder::LexiconBuilder(std::string language, std::size_t expected_words,
                               bool strict_accents)
    : lexicon_(std::make_shared<Alphabet>(std::move(language), strict_accents)) {
  lexicon_.entries_.reserve(expected_words);
}

void LexiconBuilder::add(const Spelled& word, const Entry& entry) {
  lexicon_.entries_.push_back(store(Lexicon::rank_of(word), word.upper, entry));
  unsigned char bits = 0;
  for (const char byte : word.upper) {
    bytes_[static_cast<unsigned char>(byte)] = true;
    bits |= static_cast<unsigned char>(byte);
  }
  for (std::string_view rest = word.upper; bits >= 0x80 && !rest.empty();)
    if (const char32_t character = take_character(rest); character >= 0x80)
      beyond_ascii_.insert(character);
}

Lexicon LexiconBuilder::finish() && {
  std::vector<Stored>& entries = lexicon_.entries_;
  const auto precedes = [](const Stored& a, const Stored& b) {
    return a.precedes(b.rank, b.word());
  };
  std::size_t in_order = 1;
  while (in_order < entries.size() && precedes(entries[in_order - 1], entries[in_order]))
    ++in_order;
  if (in_order < entries.size()) {  // The default pack and a page's lists come sorted and distinct.
    merge_duplicates();
    merge_sort(entries, precedes);
  }
  for (char32_t c = 0; c < 0x80; ++c)
    if (bytes_[c]) lexicon_.characters_ += c;
  for (const auto& item : beyond_ascii_) lexicon_.characters_ += item.key;
  return std::move(lexicon_);
}

// In a loop of its own, the processor can wait for several of the table's cache misses at once.
void LexiconBuilder::merge_duplicates() {
  std::vector<Stored>& entries = lexicon_.entries_;
  HashTable<std::string_view, std::size_t> indices;
  indices.reserve(entries.size());
  for (const Stored& entry : entries) {
    const auto [index, added] = indices.insert(entry.word(), indices.size());
    if (added)
      entries[index] = entry;
    else
      merge_clue(entries[index], entry.clue());
  }
  entries.resize(indices.size());
}

// A page never outgrows what it reserved, so its text stays where the entries point.
Lexicon::Stored LexiconBuilder::store(std::uint64_t rank, std::string_view word,
                                      const Entry& entry) {
  auto& pages = *lexicon_.pages_;
  const std::size_t size = word.size() + entry.word.size() + entry.clue.size();
  if (pages.empty() || pages.back().size() + size > page_bytes)
    pages.emplace_back().reserve(page_bytes);
  std::string& page = pages.back();
  const char* text = page.data() + page.size();
  page.append(word).append(entry.word).append(entry.clue);
  return {rank,
          text,
          static_cast<std::uint16_t>(word.size()),
          static_cast<std::uint16_t>(entry.word.size()),
          static_cast<std::uint16_t>(entry.clue.size()),
          entry.commonness,
          entry.frequency};
}

void LexiconBuilder::merge_clue(Stored& entry, std::string_view clue) {
  const std::string_view known = entry.clue();
  if (known.size() >= full_clue_bytes || search_text(known, clue)) return;
  const std::string merged = fmt::format("{}{}{}", known, known.empty() ? "" : "; ", clue);
  entry = store(entry.rank, entry.word(),
                {entry.spelling(), merged, {}, entry.commonness, entry.frequency});
}

}  // namespace hangman
