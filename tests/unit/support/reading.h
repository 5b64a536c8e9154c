#pragma once

#include <gmock/gmock.h>

#include <string>

#include "lists/word_list.h"
#include "text/message.h"

namespace hangman {

// The entries as "WORD=clue|WORD", in the lexicon's order.
inline std::string entries(std::string_view text, std::string_view name = "list.txt",
                           const ReadOptions& options = {}) {
  const Lexicon lexicon = read_list(text, name, options).lexicon;
  std::string all;
  for (std::size_t i = 0; i < lexicon.size(); ++i) {
    all.append(i == 0 ? "" : "|").append(lexicon.word(i));
    if (!lexicon.clue(i).empty()) all.append("=").append(lexicon.clue(i));
  }
  return all;
}

inline std::string warnings(std::string_view text) {
  const WordList list = read_list(text, "list.txt", {});
  std::string all;
  for (const Message& warning : list.findings.warnings) all += warning.with_detail();
  return all;
}

inline std::string refusal(std::string_view text, const ReadOptions& options = {}) {
  try {
    return "not refused: " + entries(text, "list.txt", options);
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace hangman
