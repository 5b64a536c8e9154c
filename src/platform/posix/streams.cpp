#include "platform/posix/streams.h"

#include <fmt/format.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

[[noreturn]] void fail_to_print() {
  if (errno == EPIPE) throw SilentError();
  throw Error(Message::verbatim(std::string("cannot write the output: ") + std::strerror(errno)));
}

constexpr std::size_t longest_line = 4096;

// Not stdio, which cannot wait for input and for a signal at once.
std::optional<char> next_byte() {
  static std::array<char, 4096> buffer;
  static std::string_view unread;
  while (unread.empty() && signal_status() == 0) {
    if (!wait_for_input()) continue;
    const ssize_t size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size <= 0) return std::nullopt;
    unread = {buffer.data(), static_cast<std::size_t>(size)};
  }
  if (signal_status() != 0) return std::nullopt;
  const char byte = unread.front();
  unread.remove_prefix(1);
  return byte;
}

void set_echo(bool on) {
  termios modes{};
  if (::tcgetattr(STDIN_FILENO, &modes) != 0) return;
  modes.c_lflag = on ? modes.c_lflag | ECHO : modes.c_lflag & ~ECHO;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

constexpr std::array endings = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::array crashes = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

std::atomic<int> noted = 0;
std::atomic<void (*)()> restorer = nullptr;

void on_ending(int number) {
  const auto restore = restorer.load();
  if (restore != nullptr && noted.exchange(number) == 0) return;
  if (restore != nullptr) restore();
  ::_exit(128 + number);
}

// The handler has been reset, so the signal then does what it always does.
void on_crash(int number) {
  if (const auto restore = restorer.load()) restore();
  std::raise(number);
}

void handle(int number, void (*handler)(int), int flags) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  ::sigaction(number, &action, nullptr);
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail_to_print();
}

void print_line(std::string_view line) {
  print(line);
  print("\n");
}

void print_if_any(std::string_view line) {
  if (!line.empty()) print_line(line);
}

void print_lines(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) print_line(line);
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_print();
}

void warn(std::string_view message) {
  std::fputs(("hangman: " + tidy(message) + "\n").c_str(), stderr);
}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) != 0; }

bool output_is_terminal() { return ::isatty(STDOUT_FILENO) != 0; }

// The locale tells how the terminal shows text. It never chooses a list's language.
bool locale_is_utf8() {
  // One that is named but not installed, as often over ssh, is taken for UTF-8.
  if (std::setlocale(LC_CTYPE, "") == nullptr) std::setlocale(LC_CTYPE, "C.UTF-8");
  return std::string_view(::nl_langinfo(CODESET)) == "UTF-8";
}

std::string_view bar_block() { return output_is_terminal() && locale_is_utf8() ? "▇" : "#"; }

void take_input_from_terminal() {
  if (output_is_terminal() && std::freopen("/dev/tty", "r", stdin) == nullptr)
    throw Error(Message::verbatim("there is no terminal to play on"));
}

std::optional<std::string> ask(std::string_view prompt) {
  print(prompt);
  flush_output();
  std::string line;
  while (const auto byte = next_byte()) {
    if (*byte == '\n') return line;
    if (line.size() < longest_line) line += *byte;
  }
  if (!line.empty() && signal_status() == 0) return line;
  print_line();
  return std::nullopt;
}

std::optional<std::string> ask_unseen(std::string_view prompt) {
  const OrderlyExit echo_again([] { set_echo(true); });
  set_echo(false);
  auto line = ask(prompt);
  if (line) print_line();
  return line;
}

bool means(std::string_view answer, const Message& word) {
  const std::u32string typed = characters_of(folded(answer));
  return any(std::array{word.english(), word.text()}, [&](const std::string& text) {
    const std::u32string whole = characters_of(folded(text));
    return typed == whole || typed == whole.substr(0, 1);
  });
}

bool ask_yes_or_no(std::string_view prompt, bool usual) {
  while (const auto line = ask(prompt)) {
    const std::string answer = ascii_lower(trimmed(*line));
    if (answer.empty()) return usual;
    if (means(answer, msg("yes"))) return true;
    if (means(answer, msg("no")) || answer == "/quit") return false;
  }
  return false;
}

Progress::~Progress() {
  if (shown_ > 0) std::fprintf(stderr, "\r%*s\r", static_cast<int>(shown_), "");
}

void Progress::show(std::string_view text) {
  const bool slow = std::chrono::steady_clock::now() - started_ >= std::chrono::seconds(1);
  if (!slow || ::isatty(STDERR_FILENO) == 0) return;
  shown_ = std::max(shown_, text.size());
  std::fputs(fmt::format("\r{:{}}", text, shown_).c_str(), stderr);
}

void handle_signals() {
  for (const int number : {SIGPIPE, SIGXFSZ}) handle(number, SIG_IGN, 0);
  for (const int number : endings) handle(number, on_ending, SA_RESTART);
}

OrderlyExit::OrderlyExit(void (*restore)()) : outer_(restorer.exchange(restore)) {
  for (const int number : crashes) handle(number, on_crash, static_cast<int>(SA_RESETHAND));
}

OrderlyExit::~OrderlyExit() {
  restorer.load()();
  restorer = outer_;
}

int signal_status() { return noted == 0 ? 0 : 128 + noted; }

bool is_told_to_stop() {
  pollfd output{STDOUT_FILENO, 0, 0};  // Asked for nothing, it still tells of a hang-up.
  return noted != 0 || ::poll(&output, 1, 0) > 0;
}

// Signals are held back between the look at `noted` and the sleep, so that none slips through.
bool wait_for_input(std::optional<int> milliseconds) {
  sigset_t all;
  sigset_t usual;
  sigfillset(&all);
  ::sigprocmask(SIG_BLOCK, &all, &usual);
  fd_set input;
  FD_ZERO(&input);
  FD_SET(STDIN_FILENO, &input);
  const int wait = milliseconds.value_or(0);
  const timespec limit{wait / 1000, wait % 1000 * 1'000'000L};
  const bool ready = noted == 0 && ::pselect(STDIN_FILENO + 1, &input, nullptr, nullptr,
                                             milliseconds ? &limit : nullptr, &usual) > 0;
  ::sigprocmask(SIG_SETMASK, &usual, nullptr);
  return ready;
}

}  // namespace hangman
