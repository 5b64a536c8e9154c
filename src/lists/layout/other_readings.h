// Offers the readings that come close to the chosen one, and warns of one that comes very close.
#pragma once

#include "lists/collector.h"
#include "lists/layout/candidate.h"

namespace hangman {

// The others come cheapest first, each with the cost by which it exceeds the chosen one.
void offer_other_readings(const Candidate& chosen, std::span<const Candidate> others,
                          Collector& collector);

}  // namespace hangman
