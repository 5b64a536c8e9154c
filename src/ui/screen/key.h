#pragma once

namespace hangman {

// A character that was typed or clicked, or one of the values below, which are not letters.
using Key = char32_t;

namespace key {

constexpr Key none = 0;
constexpr Key backspace = '\b';
constexpr Key tab = '\t';
constexpr Key enter = '\n';
constexpr Key escape = 0x1B;

// Past the end of Unicode.
constexpr Key up = 0x110000;
constexpr Key down = up + 1;
constexpr Key left = up + 2;
constexpr Key right = up + 3;
constexpr Key page_up = up + 4;
constexpr Key page_down = up + 5;
constexpr Key closed = up + 6;     // By a signal or a hang-up. It is then the only key there is.
constexpr Key paste = up + 7;      // The display has the text.
constexpr Key first_row = up + 8;  // A click on a menu's first row; the others follow.

constexpr Key clue = '1';
constexpr Key hint = '2';
constexpr Key word = '3';
constexpr Key review = '4';
constexpr Key give_up = '5';
constexpr Key own_word = '6';
constexpr Key take_back = '7';
constexpr Key help = '?';

constexpr bool is_text(Key key) { return key >= ' ' && key < up; }

}  // namespace key
}  // namespace hangman
