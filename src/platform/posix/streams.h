// How the program meets its terminal or its pipes: results go to standard output, warnings and
// errors to standard error, answers come from standard input, and a signal may end it all.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/message.h"

namespace hangman {

// A failure that needs no message: it has had one, or the reader of a pipe has gone (`| head`).
class SilentError : public Error {
 public:
  SilentError() : Error(Message()) {}
};

// These throw an Error if the output cannot be written.
void print(std::string_view text);
void print_line(std::string_view line = {});
void print_if_any(std::string_view line);  // An empty line is left out.
void print_lines(const std::vector<std::string>& lines);
void flush_output();

// One line, after the program's name. It is tidied, since it may quote a file or its name.
void warn(std::string_view message);

bool input_is_terminal();
bool output_is_terminal();
bool locale_is_utf8();

// What to draw a bar with: a solid block only where it is sure to show.
std::string_view bar_block();

// For after a list has come down a pipe: the keys then have to come from the terminal itself.
void take_input_from_terminal();

// Shows the prompt and reads the answer, cut to a few thousand bytes. Gives nothing at the end of
// input or after a signal, having ended the prompt's line.
std::optional<std::string> ask(std::string_view prompt);

// The same, with the terminal's echo off.
std::optional<std::string> ask_unseen(std::string_view prompt);

// Whether the answer is the word or its first letter, in English or in the interface's language.
bool means(std::string_view answer, const Message& word);

// Asks until the answer is clear. Enter alone gives `usual`, and the end of input is a no.
bool ask_yes_or_no(std::string_view prompt, bool usual);

// A line on standard error that rewrites itself and is gone at the end. It shows only on a
// terminal, and only once the work has taken a second.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::string_view text);

 private:
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::size_t shown_ = 0;
};

// From now on Ctrl-C and its kin end the program at once, unless there is an OrderlyExit. A closed
// pipe or a file size limit becomes an error to report, and no longer kills the program.
void handle_signals();

// While one of these exists, the first signal is only noted, so that a game can end in good order.
// `restore` is called when it goes, or before a second signal or a crash ends the program.
class OrderlyExit {
 public:
  explicit OrderlyExit(void (*restore)());
  OrderlyExit(const OrderlyExit&) = delete;
  OrderlyExit& operator=(const OrderlyExit&) = delete;
  ~OrderlyExit();

 private:
  void (*outer_)();
};

// 128 plus the number of the signal that was noted, or 0.
int signal_status();

// Whether a signal has been noted, or the terminal has gone.
bool is_told_to_stop();

// Sleeps until standard input is ready, a signal comes or the time is up. True if it is ready.
bool wait_for_input(std::optional<int> milliseconds = std::nullopt);

}  // namespace hangman
