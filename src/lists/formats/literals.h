// The lists and objects that a Python or JavaScript program writes out. Nothing is run.
#pragma once

#include <string_view>
#include <vector>

#include "lists/formats/source_code.h"
#include "lists/formats/tree.h"

namespace hangman {

struct Literal {
  Node value;             // It has the name that the program gives it.
  bool indented = false;  // So it is probably inside a function.
};

// All that the program assigns, returns, exports or adds to a list, in order.
std::vector<Literal> literals_in(std::string_view code, CodeLanguage language);

}  // namespace hangman
