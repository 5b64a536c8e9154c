// Python and JavaScript, which are never run. source_code.cpp splits them into tokens and decodes
// their strings, and literals.cpp finds the lists and objects that they write out.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lists/formats/tree.h"

namespace hangman {

// Pasted code has no extension to tell its language, so the rules of both apply to it.
enum class CodeLanguage { python, javascript, unknown };

struct CodeToken {
  // A `pattern` is a regular expression, and a `formula` is a string with values to be filled in.
  // A number counts as a name.
  enum class Kind { end, name, string, formula, pattern, symbol };

  Kind kind = Kind::end;
  std::string text;
  std::uint32_t line = 1;
  bool starts_line = false;
  bool on_indented_line = false;

  bool is(std::string_view code) const {
    return (kind == Kind::name || kind == Kind::symbol) && text == code;
  }
  bool opens_bracket() const { return is("[") || is("{") || is("("); }
  bool closes_bracket() const { return is("]") || is("}") || is(")"); }
};

class CodeTokens {
 public:
  CodeTokens(std::string_view text, CodeLanguage language);

  const CodeToken& next() const { return next_; }
  CodeToken take();
  bool take_if(std::string_view code);
  int open_brackets() const { return open_brackets_; }  // Among the tokens that have been taken.

 private:
  void pass(std::size_t bytes);
  bool pass_spaces_and_comments();
  void read_token(CodeToken& token, const CodeToken& previous);
  void read_string(CodeToken& token, std::string_view prefix);
  void read_escape(std::string& text);
  std::size_t pattern_size() const;

  std::string_view rest_;
  CodeLanguage language_;
  CodeToken next_;
  std::uint32_t line_ = 1;
  int open_brackets_ = 0;
  bool indented_ = false;
};

struct Literal {
  Node value;             // It has the name that the program gives it.
  bool indented = false;  // So it is probably inside a function.
};

// All that the program assigns, returns, exports or adds to a list, in order.
std::vector<Literal> literals_in(std::string_view code, CodeLanguage language);

}  // namespace hangman
