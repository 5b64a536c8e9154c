#pragma once

#include <string>
#include <vector>

#include "lists/lexicon.h"
#include "text/tidy.h"

namespace hangman {

inline Lexicon lexicon_of(const std::vector<std::string>& words,
                          const std::string& language = "en") {
  LexiconBuilder builder(language);
  Spelled spelled;
  for (const std::string& word : words) {
    builder.alphabet().spell(tidy(word), spelled);
    builder.add(spelled, {word});
  }
  return std::move(builder).finish();
}

}  // namespace hangman
