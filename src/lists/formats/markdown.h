// Markdown as the tree of the HTML that it stands for.
#pragma once

#include <string_view>

#include "lists/formats/tree.h"

namespace hangman {

// The terminal and the page have different libraries for this, and get the same tree.
Node parse_markdown(std::string_view markdown);

// The row under a table's header: "|---|:--:|".
bool is_header_rule(std::string_view line);

}  // namespace hangman
