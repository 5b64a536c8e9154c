// The lists of words in a Python or JavaScript program, among its drawings and its workings.
#include <algorithm>
#include <array>
#include <functional>

#include "lists/formats/formats.h"
#include "lists/formats/source_code.h"
#include "lists/labels.h"
#include "lists/punctuation.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

CodeLanguage code_language_of(std::string_view extension) {
  if (extension == "py") return CodeLanguage::python;
  return is_among(extension, "js mjs cjs jsx ts tsx") ? CodeLanguage::javascript
                                                      : CodeLanguage::unknown;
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

// False for a letter of the alphabet, a colour's code or a picture's file.
bool may_be_word(std::string_view text) {
  if (text.starts_with('#') || is_link(text)) return false;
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
StringCounts strings_in(const Node& value, StringCounts counts = {}) {
  constexpr std::size_t most_settings = 20;
  if (value.is_text() && !is_drawing(value.text))
    ++(may_be_word(value.text) || may_be_word(value.name) ? counts.words : counts.others);
  if (value.is_object() && value.children.size() > most_settings) ++counts.words;
  for (const Node& child : value.children) counts = strings_in(child, counts);
  return counts;
}

bool is_list_of_strings(const Node& value) {
  return value.is_list() && all(value.children, std::mem_fn(&Node::is_text));
}

bool is_named_as_clues(const Node& list) {
  const std::string name = ascii_lower(list.name);
  return search_text(name, "hint") || search_text(name, "clue") ||
         read_label(name).role == Role::clue;
}

// `hints = [...]` gives its clues to an earlier list of the same length: to `animals` if it is
// called `animal_hints`, or else to the last.
Node* words_for(const Node& clues, std::vector<Node>& lists) {
  Node* found = nullptr;
  for (Node& list : lists) {
    if (list.children.size() != clues.children.size() || !is_list_of_strings(list)) continue;
    found = &list;
    if (list.name.substr(0, 4) == clues.name.substr(0, 4)) break;
  }
  return is_list_of_strings(clues) ? found : nullptr;
}

void add_clues(Node& words, const Node& clues) {
  for (std::size_t i = 0; i < words.children.size(); ++i) {
    Node& word = words.children[i];
    Node clue = clues.children[i];
    word.name = "word";
    clue.name = "clue";
    word = {"", "", {word, clue}, word.line, Node::Kind::object};
  }
}

void note_values(const Node& value, std::vector<bool>& lines,
                 HashTable<std::string_view, bool>& texts) {
  if (value.line < lines.size()) lines[value.line] = true;
  if (value.is_text()) texts.insert(value.text);
  for (const Node& child : value.children) note_values(child, lines, texts);
}

// The lines that hold no value are the program's workings. A long string that was split has all its
// values on its first line, so its other lines are known by their first words.
void pass_over_code(std::string_view code, const std::vector<Literal>& literals, ListTable& table) {
  std::vector<bool> lines(std::count(code.begin(), code.end(), '\n') + 2);
  HashTable<std::string_view, bool> texts;
  for (const Literal& literal : literals) note_values(literal.value, lines, texts);
  for (std::size_t number = 1; !code.empty(); ++number) {
    const std::string_view line = take_until(code, '\n');
    // On a line that has values, only a comment can follow the last of them.
    std::size_t start = lines[number] ? line.size() : 0;
    while (start > 0 && !contains(R"("'`]})"sv, line[start - 1])) --start;
    while (lines[number] && start < line.size() && !is_comment(line.substr(start))) ++start;
    const std::vector<std::string_view> words = words_in(line.substr(start));
    if (!words.empty() && texts.lookup(words.front()) == nullptr)
      table.add_comment(number, line.substr(start), translatable("a program's code"));
  }
}

}  // namespace

bool is_program(const Input& input) {
  const std::vector<std::string_view> lines = first_lines(input.text.substr(0, 2048));
  return code_language_of(input.extension) != CodeLanguage::unknown ||
         (!lines.empty() && starts_literal(lines.front()));
}

void read_program(const Input& input, ListFile& file) {
  std::vector<Literal> literals = literals_in(input.text, code_language_of(input.extension));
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

  pass_over_code(input.text, literals, file.table());
  const bool has_words = any(literals, [](const Literal& it) { return it.value.name == "words"; });
  std::vector<Node> lists;
  std::vector<Node> asides;
  std::vector<Node> workings;
  for (Literal& literal : literals) {
    Node& value = literal.value;
    const StringCounts counts = strings_in(value);
    const bool are_clues = !lists.empty() && is_named_as_clues(value);
    if (Node* words = are_clues ? words_for(value, lists) : nullptr)
      add_clues(*words, value);
    else if (counts.words + counts.others == 0 || (most_words > 0 && !counts.mostly_words()) ||
             (has_words && value.name != "words" && is_messages(value)) ||
             value.name.starts_with('_'))
      workings.push_back(std::move(value));
    else if ((are_clues && is_list_of_strings(value)) ||
             (literal.indented && counts.words < least_in_function))
      asides.push_back(std::move(value));
    else
      lists.push_back(std::move(value));
  }

  for (const Node& list : file.keep_value(std::move(lists))) read_nested(list, false, file);
  for (const Node& list : file.keep_value(std::move(asides))) read_nested(list, true, file);
  for (const Node& list : file.keep_value(std::move(workings)))
    pass_over(list, translatable("not a list of words"), file.table());
}

}  // namespace hangman
