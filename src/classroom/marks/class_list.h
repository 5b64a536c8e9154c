// The names of a class, as a teacher pastes or saves them. They are read in the same three steps as
// words are: see lists/word_list.h.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lists/read_options.h"
#include "lists/reading.h"
#include "text/message.h"

namespace hangman {

constexpr std::size_t max_pupils = 5000;

// If it is unclear which columns hold the names, none has a role, and a person has to say.
// `options.column` lists those that make up a name, in that order.
Reading propose_class_reading(const ListFile& file, const ReadOptions& options = {});

struct ListedPupil {
  std::size_t row = 0;  // Its row's index.
  std::string name;
  std::string class_name;
};

struct ClassList {
  std::vector<ListedPupil> pupils;   // In the order of the file. There may be none.
  std::vector<LeftOut> unused_rows;  // Those that may have been pupils.
  std::vector<Message> warnings;     // Only `read_class_list` gives these.
};

struct ListedClass {
  std::string name;
  std::vector<std::string> pupils;
};

// A class for each value in the list's class column, and `otherwise` for pupils who have none. If
// `otherwise` is one of those values, it is the only class. Namesakes in a class are numbered.
std::vector<ListedClass> classes_listed(std::span<const ListedPupil> pupils,
                                        const std::string& otherwise);

// Throws an Error if a name is too long, or if there are too many.
ClassList read_pupils(const ListFile& file, const Reading& reading);

// All three steps at once. Only a blank file gives no pupils. Throws an Error if any other holds no
// names, or if it is unclear where they are.
ClassList read_class_list(std::string_view bytes, std::string_view name = {},
                          const ReadOptions& options = {});

}  // namespace hangman
