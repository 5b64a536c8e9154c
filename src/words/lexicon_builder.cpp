#include "words/lexicon_builder.h"

#include <fmt/format.h>

#include <utility>

#include "algorithms/sort.h"
#include "messages/message.h"
#include "text/search.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr std::size_t page_bytes = std::size_t{1} << 20;
constexpr std::size_t full_clue_bytes = 200;  // Further meanings would only make it hard to read.

}  // namespace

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
