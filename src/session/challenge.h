// A secret that one person sets for another.
#pragma once

#include <string>
#include <string_view>

#include "messages/error.h"
#include "text/alphabet.h"

namespace hangman {

struct Challenge {
  std::string word;
  std::string clue;
  std::string language;  // Empty for the list's own.
};

// Says what is wrong in a sentence that does not give the word away.
class BadChallenge : public Error {
 public:
  using Error::Error;
};

// The usual language if its keyboard has all the letters of the secret, else one whose keyboard
// has. A keyboard with one strange key on it would give that letter away.
std::string language_of_secret(std::string_view secret, const std::string& usual);

// The secret is typed unseen, and so twice. Throws a BadChallenge.
Challenge confirmed(std::string_view typed, std::string_view again, const Alphabet& alphabet);

}  // namespace hangman
