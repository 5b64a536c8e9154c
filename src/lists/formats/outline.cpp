#include "lists/formats/outline.h"

#include <span>
#include <utility>

#include "lists/layout/labels.h"
#include "lists/layout/punctuation.h"
#include "text/search.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using Outline = std::span<const OutlineItem>;

// Removes the first item from the outline with those under it, and returns those.
Outline take_sub_items(Outline& outline) {
  const auto is_beside = [&](const OutlineItem& item) { return item.level <= outline[0].level; };
  const std::size_t end = linear_search(outline, is_beside, 1).value_or(outline.size());
  return std::exchange(outline, outline.subspan(end)).subspan(1, end - 1);
}

// Unlike a sentence, or a labelled line such as "Meaning: swims".
bool starts_with_word(std::string_view text) {
  constexpr std::size_t longest_phrase = 3;
  if (const auto cut = cut_at_mark(text)) text = cut->word;
  return words_in(text).size() <= longest_phrase && read_label(text).role == Role::unknown;
}

// A word has a clue or two under it, but a topic has more words than that.
bool is_of_topics(Outline outline) {
  std::size_t parents = 0;
  std::size_t words = 0;
  while (!outline.empty()) {
    const Outline under = take_sub_items(outline);
    if (!under.empty()) ++parents;
    for (const OutlineItem& item : under) words += starts_with_word(item.text) ? 1 : 0;
  }
  return words > 2 * parents;
}

void flatten(Outline outline, std::vector<OutlineItem>& flat) {
  const bool of_topics = is_of_topics(outline);
  while (!outline.empty()) {
    std::string text(trimmed(outline.front().text));
    const Outline under = take_sub_items(outline);
    const bool has_clue = cut_at_mark(text).has_value();
    if (under.empty() || text.empty() || contains(std::string_view(".?!:"), text.back())) {
      flat.push_back({text});
      flatten(under, flat);
    } else if (of_topics && !has_clue) {
      flat.push_back({.text = text + ':', .kind = DocumentReader::Paragraph::plain});
      flatten(under, flat);
    } else {
      std::string_view mark = has_clue ? "; " : " - ";
      for (const OutlineItem& clue : under)
        text.append(std::exchange(mark, "; ")).append(tidy(clue.text));
      flat.push_back({text});
    }
  }
}

}  // namespace

std::vector<OutlineItem> flattened(const std::vector<OutlineItem>& outline) {
  std::vector<OutlineItem> flat;
  flatten(outline, flat);
  return flat;
}

void add_outline(std::vector<OutlineItem>& outline, DocumentReader& document) {
  for (OutlineItem& item : flattened(std::exchange(outline, {})))
    document.add_paragraph(std::move(item.text), item.kind);
}

}  // namespace hangman
