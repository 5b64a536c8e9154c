// Flashcard programs and Markdown keep HTML in their fields.
#pragma once

#include <string>
#include <string_view>

#include "lists/formats/tree.h"

namespace hangman {

// Whether it has the marks of a card editor, not merely something in angle brackets.
bool looks_like_html(std::string_view text);

// Whether a browser sets the element apart from the text around it, as it does a paragraph.
bool is_html_block(const Node& element);

// What a browser would show, but for ruby's readings. Blocks and <br> end lines.
std::string shown_text(const Node& element);
std::string text_of_html(std::string_view html);

}  // namespace hangman
