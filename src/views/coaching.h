// What the solver has to say, in the words that every front end uses.
#pragma once

#include <string>

#include "solver/review.h"
#include "solver/solver.h"
#include "views/alignment.h"

namespace hangman {

// "62%". Only a certainty is rounded to 0% or 100%.
std::string chance_text(double chance);

std::string hint_line(const Advice& advice);

// The game's turning point in one sentence, which has a line break in it for a narrow terminal.
std::string review_verdict(const Review& review);

// Skill and luck, and what those mean. The lines may need wrapping.
Lines review_notes(const Review& review);

// Both of the above.
Lines review_summary(const Review& review);

}  // namespace hangman
