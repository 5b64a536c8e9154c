// All that a player or a teacher reads is made here, in the interface's language. An English
// sentence is also the key to its translations, which come from po/ and are built into the program.
// xgettext finds the sentences in the sources by the names of the functions below.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hangman {

class Message;

// What stands for {name} in a sentence: a text, a number, or another message. It only points to
// its value, so Arguments that are kept in a variable must not be made from a temporary.
struct Argument {
  Argument(const char* key, std::string_view value) : name(key), text(value) {}
  Argument(const char* key, std::integral auto value)
      : name(key), number(static_cast<std::int64_t>(value)), is_number(true) {}
  Argument(const char* key, const Message& value) : name(key), message(&value) {}

  const char* name;
  std::string_view text;
  std::int64_t number = 0;
  bool is_number = false;
  const Message* message = nullptr;
};
using Arguments = std::initializer_list<Argument>;

// A sentence and its arguments, not yet put into any language.
class Message {
 public:
  Message() = default;
  Message(std::string_view one, std::string_view many, std::size_t count, Arguments arguments);

  // Text that is never translated: a name, or an error that only the command line can raise.
  static Message verbatim(std::string text);

  // Adds what only the command line shows, in English: an option to try, or a library's own words.
  Message detail(std::string_view text) &&;

  bool empty() const { return one_.empty() && value_.empty(); }
  std::string text() const;         // In the interface's language.
  std::string with_detail() const;  // The same, for the command line.
  std::string english() const;      // For JSON, which is never translated. It has the detail.

 private:
  std::string words(bool translated, bool detailed) const;

  std::string one_;
  std::string many_;
  std::size_t count_ = 0;
  std::string detail_;
  std::string name_;   // Its {name}, if it is an argument of another message.
  std::string value_;  // The text of a verbatim message, or of a plain argument.
  std::vector<Message> arguments_;
};

// A message to throw or to keep. The plural's sentences take the number as {count}.
Message msg(std::string_view sentence, Arguments arguments = {});
Message msg_plural(std::size_t count, std::string_view one, std::string_view many,
                   Arguments arguments = {});

// The same, put into words at once.
std::string tr(std::string_view sentence, Arguments arguments = {});
std::string tr_plural(std::size_t count, std::string_view one, std::string_view many,
                      Arguments arguments = {});

// Marks a sentence in a table, for a later `tr` or `msg`.
constexpr std::string_view translatable(std::string_view sentence) { return sentence; }

// Numbers as the interface's language writes them: "1,234", "6.5" and "62%".
std::string number_text(std::size_t number);
std::string decimal_text(double number);
std::string percent_text(long percent);

// Something could not be read, written or done. `what` is the message with its detail.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.with_detail()), message_(std::move(message)) {}

  const Message& message() const { return message_; }

 private:
  Message message_;
};

// What was asked for makes no sense.
class UsageError : public Error {
 public:
  using Error::Error;
};

// The translations of one language.
struct Catalogue {
  std::string_view tag;   // "es"
  std::string_view name;  // "Español"
  std::size_t (*plural_form)(std::size_t count);
  std::string_view translations;  // In the order of `sentences`.
};

// scripts/embed-catalogues writes these two. English is the first catalogue, and has no text. A
// sentence or a translation ends in `end_of_sentence`, and has `end_of_form` between its plural
// forms.
std::span<const Catalogue> catalogues();
std::string_view sentences();

constexpr char end_of_sentence = '\x1E';
constexpr char end_of_form = '\x1F';

// A made-up language, which is English in circled letters. In it, any text that has bypassed the
// catalogue stands out.
constexpr std::string_view test_language = "en-XA";

// A language with no catalogue gets English.
void set_interface_language(std::string_view tag);
std::string_view interface_language();

// The form of the sentence for that count, or `english` if the catalogue lacks it.
std::string translation(std::string_view sentence, std::size_t count, std::string_view english);

}  // namespace hangman
