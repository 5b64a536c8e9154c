// Finds the entries in lists and objects, which JSON, YAML and programs nest as their authors
// please.
#pragma once

#include "lists/collector.h"
#include "lists/formats/tree.h"

namespace hangman {

// Takes the values at the top level of a file, of which JSON Lines has many.
void read_nested(const Node& values, Collector& collector);

}  // namespace hangman
