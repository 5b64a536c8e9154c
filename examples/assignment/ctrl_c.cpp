// This is the only file in which Windows differs from Linux and macOS. A compiler for Windows
// defines _WIN32, and so keeps the lines after each #ifdef. Any other keeps the lines after #else.
#include "ctrl_c.h"

#include <atomic>
#include <csignal>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace hangman {
namespace {

std::atomic<bool> pressed = false;  // An atomic variable is safe to set at any moment.

// The program is waiting in getline for the player to type. This makes getline give up.
void end_the_input() {
#ifdef _WIN32
  CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
#else
  close(STDIN_FILENO);
#endif
}

// Ctrl-C sends the program a signal, named SIGINT, and the system then calls this function. That
// can happen in the middle of anything, even of printing, so it must not print or save by itself.
void on_ctrl_c(int /*signal*/) {
  pressed = true;
  std::signal(SIGINT, SIG_DFL);  // A second Ctrl-C stops the program, in case it is stuck.
  end_the_input();
}

}  // namespace

void catch_ctrl_c() { std::signal(SIGINT, on_ctrl_c); }

bool ctrl_c_was_pressed() {
#ifdef _WIN32
  Sleep(100);  // Windows may stop getline first and call on_ctrl_c just after, so wait 0.1 seconds.
#endif
  return pressed;
}

}  // namespace hangman
