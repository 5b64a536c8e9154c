// This is the only file in which Windows differs from Linux and macOS. A compiler for Windows
// defines _WIN32, and so keeps the lines after each #ifdef. Any other keeps the lines after #else.
#include "terminal.h"

#include <csignal>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace hangman {

// To the system, the input is file number 0, and "tty" is an old word for a terminal.
bool input_is_keyboard() {
#ifdef _WIN32
  return _isatty(0) != 0;
#else
  return isatty(0) != 0;
#endif
}

// 1 once Ctrl-C has been pressed. This type is an int that is safe to set at any moment, and
// `volatile` tells the compiler that it may change at any moment, so it must be read afresh.
volatile std::sig_atomic_t pressed = 0;

// Ctrl-C sends the program a signal, named SIGINT, and the system then calls this function. That
// can happen in the middle of anything, even of printing, so it must not print or save by itself.
// It only shuts the input. When getline goes back to waiting, it finds no input there, and fails.
void on_ctrl_c(int /*signal*/) {
  pressed = 1;
  std::signal(SIGINT, SIG_DFL);  // Back to the default: a second Ctrl-C stops the program.
#ifdef _WIN32
  CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);  // It tells Windows to stop the waiting.
#else
  close(0);
#endif
}

void catch_ctrl_c() { std::signal(SIGINT, on_ctrl_c); }

bool ctrl_c_was_pressed() {
#ifdef _WIN32
  Sleep(100);  // Windows may stop getline first and call on_ctrl_c just after, so wait 0.1 seconds.
#endif
  return pressed == 1;
}

}  // namespace hangman
