// The two things for which the program has to ask the operating system. This is optional system
// code: the rules and the algorithms do not need it, and you can use it without reading its .cpp.
#pragma once

namespace hangman {

// False if the input comes from a file or another program, as in `./hangman < guesses.txt`.
bool input_is_keyboard();

// Ctrl-C usually stops a program on the spot, and the game would go unrecorded. After this call it
// ends the input instead. The console takes that as /quit, and records the draw in the usual way.
void catch_ctrl_c();
bool ctrl_c_was_pressed();

}  // namespace hangman
