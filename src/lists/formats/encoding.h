// A file's bytes as text.
#pragma once

#include <string>
#include <string_view>

#include "lists/word_list.h"

namespace hangman {

// The text in UTF-8 without its BOM: a view of `bytes` or, if they need converting, of `spare`.
// The encoding is that of the options, else what the file declares, else the likeliest.
std::string_view decode_text(std::string_view bytes, const ReadOptions& options, std::string& spare,
                             Findings& findings);

// The same for a file that is not a word list.
std::string decode_text(std::string_view bytes);

}  // namespace hangman
