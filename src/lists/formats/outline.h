// A list with items indented under its items: clues under their words, or words under their topics.
#pragma once

#include <string>
#include <vector>

#include "lists/formats/document.h"

namespace hangman {

struct OutlineItem {
  std::string text;
  int level = 0;
  DocumentReader::Paragraph kind = DocumentReader::Paragraph::list_item;
};

// The same as a plain list has it: "otter - swims" on one line, or "Fruit:" above its words.
std::vector<OutlineItem> flattened(const std::vector<OutlineItem>& outline);

// Hands the items that have been gathered to the document, and starts again.
void add_outline(std::vector<OutlineItem>& outline, DocumentReader& document);

}  // namespace hangman
