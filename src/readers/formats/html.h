// Flashcard programs and Markdown keep HTML in their fields.
#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Whether it has the marks of a card editor, not merely something in angle brackets.
bool looks_like_html(std::string_view text);

// What a browser would show, but for ruby's readings.
std::string text_of_html(std::string_view html);

}  // namespace hangman
