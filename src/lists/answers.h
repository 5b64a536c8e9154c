// The answers that a spelling test takes. The word that is played is always one. A teacher may have
// written others with it, as in "sofa/couch", "(to) borrow" and "rojo/a".
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lists/lexicon.h"
#include "text/message.h"

namespace hangman {

// Answers have semicolons between them: "el coche; el carro". This stands for none at all.
constexpr std::string_view no_other_answers = ";";

// What the teacher wrote gives these besides the word. The clue helps to tell what a comma means.
std::string proposed_answers(std::string_view written, std::string_view word,
                             std::string_view clue);

// Those that the entry has been given, or else those that its word proposes.
std::string other_answers(const Entry& entry);

std::vector<std::string> split_answers(std::string_view answers);

// Whether that is an answer, or several of them, as in "couch, sofa".
bool accepts(const Entry& entry, std::string_view typed, const Alphabet& alphabet);

// The clue with every answer masked.
std::string shown_clue(const Entry& entry, const Alphabet& alphabet);

// Two things that a teacher should hear of: "hotel - hotel", and a word such as "yes, please",
// whose parts were not taken for answers.
bool clue_is_answer(const Entry& entry, const Alphabet& alphabet);
bool must_be_typed_whole(const Entry& entry);

// Empty unless some clue is its answer. It gives nothing else away, so a pupil may see it.
Message clue_doubt(const Lexicon& lexicon);

// That, and all else that whoever sets a spelling test should look at.
std::vector<Message> test_doubts(const Lexicon& lexicon);

// A few of them, to name in a sentence.
std::string first_words_where(const Lexicon& lexicon,
                              const std::function<bool(const Entry&)>& fits);

}  // namespace hangman
