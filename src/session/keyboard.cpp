#include "session/keyboard.h"

#include "algorithms/search.h"
#include "text/hashing.h"

namespace hangman {

Keyboard::Keyboard(const Alphabet& alphabet, std::u32string_view needed) {
  NumberTable<char32_t, bool> distinct;
  for (const char32_t key : needed) {
    distinct.insert(key);
    if (has_script_of(key)) continue;
    scripts_.push_back(unicode::script(key));
    for (const char32_t letter : alphabet.keys_of_script(scripts_.back())) distinct.insert(letter);
  }
  for (const auto& item : distinct) keys_ += item.key;
  alphabet.sort(keys_);
}

bool Keyboard::has_script_of(char32_t key) const {
  return contains(scripts_, unicode::script(key));
}

}  // namespace hangman
