// The letters on offer: the whole alphabet of each script in use, so that it gives nothing away.
#pragma once

#include <string>
#include <vector>

#include "text/alphabet.h"

namespace hangman {

class Keyboard {
 public:
  // For words that need those keys.
  Keyboard(const Alphabet& alphabet, std::u32string_view needed);

  const std::u32string& keys() const { return keys_; }

  // False for a letter of another script, as typed with the wrong keyboard layout.
  bool has_script_of(char32_t key) const;

 private:
  std::vector<std::string> scripts_;
  std::u32string keys_;
};

}  // namespace hangman
