// Ctrl-C usually stops a program on the spot, and the game would go unrecorded. Here it ends the
// input instead. The console takes that as /quit, and records the draw in the usual way.
#pragma once

namespace hangman {

void catch_ctrl_c();
bool ctrl_c_was_pressed();

}  // namespace hangman
