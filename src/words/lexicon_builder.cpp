#include "words/lexicon_builder.h"

#include <fmt/core.h>

#include <utility>

#include "algorithms/search.h"
#include "algorithms/sort.h"

namespace hangman {
namespace {

constexpr std::size_t page_bytes = std::size_t{1} << 20;
constexpr std::size_t full_clue_bytes = 200;  // Further meanings would only make it hard to read.

}  // namespace

std::string_view why_unplayable(const Spelled& word) {
  if (word.letters == 0) return "no letters";
  if (word.tiles > max_tiles) return "more than 64 tiles";
  if (word.upper.size() > max_text_bytes) return "more than 10,000 bytes";
  return {};
}

LexiconBuilder::LexiconBuilder(std::string language)
    : lexicon_(std::make_shared<Alphabet>(std::move(language))) {}

bool LexiconBuilder::add(const Spelled& word, std::string_view spelling, std::string_view clue) {
  // The table's key must outlive this call, so the text is stored first, and taken back if known.
  const Lexicon::Entry entry = store(word, spelling, clue);
  const auto [index, added] =
      indices_.insert(entry.word(), static_cast<std::uint32_t>(lexicon_.size()));
  if (added) {
    lexicon_.entries_.push_back(entry);
  } else {
    std::string& page = lexicon_.pages_->back();
    page.resize(entry.text - page.data());
    merge_clue(lexicon_.entries_[index], word, clue);
  }
  return added;
}

Lexicon LexiconBuilder::finish() && {
  indices_ = {};
  merge_sort(lexicon_.entries_, [](const Lexicon::Entry& a, const Lexicon::Entry& b) {
    return a.precedes(b.rank, b.word());
  });
  return std::move(lexicon_);
}

// A page never outgrows what it reserved, so its text stays where the entries point.
Lexicon::Entry LexiconBuilder::store(const Spelled& word, std::string_view spelling,
                                     std::string_view clue) {
  auto& pages = *lexicon_.pages_;
  const std::size_t size = word.upper.size() + spelling.size() + clue.size();
  if (pages.empty() || pages.back().size() + size > page_bytes)
    pages.emplace_back().reserve(page_bytes);
  std::string& page = pages.back();
  const char* text = page.data() + page.size();
  page.append(word.upper).append(spelling).append(clue);
  return {Lexicon::rank_of(word), text, static_cast<std::uint16_t>(word.upper.size()),
          static_cast<std::uint16_t>(spelling.size()), static_cast<std::uint16_t>(clue.size())};
}

void LexiconBuilder::merge_clue(Lexicon::Entry& entry, const Spelled& word, std::string_view clue) {
  const std::string_view known = entry.clue();
  if (known.size() >= full_clue_bytes || search_text(known, clue)) return;
  const std::string merged = fmt::format("{}{}{}", known, known.empty() ? "" : "; ", clue);
  entry = store(word, std::string(entry.spelling()), merged);
}

}  // namespace hangman
