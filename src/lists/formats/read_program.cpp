// The lists of words in a Python or JavaScript program, among its drawings and its workings.
#include <algorithm>
#include <array>
#include <functional>

#include "lists/formats/formats.h"
#include "lists/formats/literals.h"
#include "lists/layout/labels.h"
#include "lists/layout/nested.h"
#include "lists/layout/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

CodeLanguage code_language_of(std::string_view extension) {
  constexpr std::array scripts = {"js"sv, "mjs"sv, "cjs"sv, "jsx"sv, "ts"sv, "tsx"sv};
  if (extension == "py") return CodeLanguage::python;
  return contains(scripts, extension) ? CodeLanguage::javascript : CodeLanguage::unknown;
}

// Like "words = [", "const cards = [{", "['otter', " or "words = 'otter badger'.split()".
bool starts_literal(std::string_view line) {
  const auto equals = index_of(line, '=');
  std::string_view value = equals ? trimmed(line.substr(*equals + 1)) : line;
  constexpr std::array long_strings = {"('"sv, R"((")"sv, "'''"sv, R"(""")"sv};
  const bool opens_string = any(long_strings, [&](auto it) { return value.starts_with(it); }) ||
                            (value.starts_with('`') && !contains(value.substr(1), '`'));
  if (equals && (opens_string || search_text(value, ".split("))) return true;
  if (!value.starts_with('[') && !value.starts_with('{')) return false;
  value = trimmed(value.substr(1));
  return value.empty() || contains(R"("'`)"sv, value.front()) || value.starts_with("{ ") ||
         any(long_strings, [&](auto it) { return value.starts_with(it); });
}

// A drawing of the gallows may have an O for a head, but never two letters together.
bool is_drawing(std::string_view text) {
  return contains(trimmed(text), '\n') &&
         all(words_in(text), [](std::string_view word) { return word.size() == 1; });
}

// Unlike a letter of the alphabet, a colour's code or a picture's file.
bool may_be_word(std::string_view text) {
  constexpr std::array file_types = {".png"sv, ".jpg"sv, ".gif"sv, ".svg"sv, ".mp3"sv, ".wav"sv};
  if (text.starts_with('#') || any(file_types, [&](auto type) { return text.ends_with(type); }))
    return false;
  return any(words_in(text), [](std::string_view word) {
    return word.size() > 2 || (word.size() == 2 && is_ascii_letter(word.front()));
  });
}

struct StringCounts {
  std::size_t words = 0;
  std::size_t others = 0;

  bool mostly_words() const { return words > others; }
};

// An object with many members may hold its words as their names: {otter: 3, badger: 5}.
void count_strings(const Node& value, StringCounts& counts) {
  constexpr std::size_t most_settings = 20;
  if (value.is_text() && !is_drawing(value.text))
    ++(may_be_word(value.text) || may_be_word(value.name) ? counts.words : counts.others);
  if (value.kind == Node::Kind::object && value.children.size() > most_settings) ++counts.words;
  for (const Node& child : value.children) count_strings(child, counts);
}

StringCounts strings_in(const Node& value) {
  StringCounts counts;
  count_strings(value, counts);
  return counts;
}

bool is_list_of_strings(const Node& value) {
  return value.kind == Node::Kind::list && all(value.children, std::mem_fn(&Node::is_text));
}

// `hints = [...]` after a list of words of the same length gives each word its clue.
bool take_as_clues(Node& words, const Node& clues) {
  const bool is_named_so = search_text(ascii_lower(clues.name), "hint") ||
                           search_text(ascii_lower(clues.name), "clue") ||
                           read_label(clues.name).role == Role::clue;
  if (!is_named_so || words.children.size() != clues.children.size() ||
      !is_list_of_strings(words) || !is_list_of_strings(clues))
    return false;
  for (std::size_t i = 0; i < words.children.size(); ++i) {
    Node& word = words.children[i];
    Node clue = clues.children[i];
    word.name = "word";
    clue.name = "clue";
    word = {"", "", {word, clue}, word.line, Node::Kind::object};
  }
  return true;
}

}  // namespace

bool is_program(const ListFile& file) {
  const std::vector<std::string_view> lines = first_lines(file.text.substr(0, 2048));
  return code_language_of(file.extension) != CodeLanguage::unknown ||
         (!lines.empty() && starts_literal(lines.front()));
}

void read_program(const ListFile& file, Collector& collector) {
  std::vector<Literal> literals = literals_in(file.text, code_language_of(file.extension));
  std::size_t most_words = 0;
  std::size_t most_outside_functions = 0;
  for (const Literal& literal : literals) {
    const StringCounts counts = strings_in(literal.value);
    if (!counts.mostly_words()) continue;
    most_words = std::max(most_words, counts.words);
    if (!literal.indented) most_outside_functions = std::max(most_outside_functions, counts.words);
  }
  // A list in a function is only its working, such as ["yes", "no"], unless it is among the
  // longest.
  const std::size_t least_in_function = std::max(most_outside_functions + 1, (most_words + 1) / 2);

  Node lists{.kind = Node::Kind::object};
  for (Literal& literal : literals) {
    Node& value = literal.value;
    const StringCounts counts = strings_in(value);
    if (counts.words + counts.others == 0) continue;
    if (most_words > 0 && !counts.mostly_words())
      collector.pass_over(value.line, value.name, translatable("not a list of words"));
    else if (literal.indented && counts.words < least_in_function)
      collector.skip(value.line, value.name, translatable("a short list inside a function"));
    else if (lists.children.empty() || !take_as_clues(lists.children.back(), value))
      lists.children.push_back(std::move(value));
  }
  Node values{.kind = Node::Kind::list};
  values.children.push_back(std::move(lists));
  read_nested(values, collector);
}

}  // namespace hangman
