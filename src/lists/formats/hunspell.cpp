// Hunspell's .dic: a count, then "word/FLAGS po:noun" a line. The .aff says what the flags mean.
#include <utility>

#include "lists/formats/formats.h"
#include "lists/lines.h"
#include "text/unicode.h"
#include "text/utf8.h"

namespace hangman {
namespace {

std::string_view first_field(std::string_view line) {
  line = trimmed(line);
  return line.substr(0, linear_search(line, is_blank).value_or(line.size()));
}

// The values of all the lines such as "NEEDAFFIX h" that have that name.
std::vector<std::string_view> affix_settings(std::string_view affixes, std::string_view name) {
  if (affixes.starts_with("\uFEFF")) affixes.remove_prefix(3);
  std::vector<std::string_view> values;
  while (!affixes.empty())
    if (const std::string_view line = trimmed(take_line(affixes)); first_field(line) == name)
      values.push_back(first_field(line.substr(name.size())));
  return values;
}

std::string_view affix_setting(std::string_view affixes, std::string_view name) {
  const std::vector<std::string_view> values = affix_settings(affixes, name);
  return values.empty() ? "" : values.front();
}

class Flags {
 public:
  explicit Flags(std::string_view affixes)
      : kind_(affix_setting(affixes, "FLAG")), aliases_(affix_settings(affixes, "AF")) {
    for (const char* name : {"FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"})
      if (const auto flag = affix_setting(affixes, name); !flag.empty()) no_word_.push_back(flag);
  }

  // Whether they mark a misspelling, or a stem that never stands alone.
  bool mark_no_word(std::string_view flags) const {
    const std::size_t alias = whole_number(flags).value_or(0);  // The first "AF" is their count.
    if (alias > 0 && alias < aliases_.size()) flags = aliases_[alias];
    while (!flags.empty())
      if (contains(no_word_, take_flag(flags))) return true;
    return false;
  }

 private:
  std::string_view take_flag(std::string_view& flags) const {
    const std::string_view whole = flags;
    if (kind_ == "num") return take_until(flags, ',');
    take_character(flags);
    if (kind_ == "long" && !flags.empty()) take_character(flags);
    return whole.substr(0, whole.size() - flags.size());
  }

  std::string_view kind_;
  std::vector<std::string_view> aliases_;
  std::vector<std::string_view> no_word_;
};

// Morphology starts at a tab, or at a field such as " po:noun".
std::string_view without_morphology(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at)
    if (line[at] == '\t' || (line[at] == ' ' && at + 3 < line.size() && line[at + 3] == ':'))
      return trimmed(line.substr(0, at));
  return line;
}

// Moves the word into `word`, and returns its flags. A slash in a word is escaped, or in quotes.
std::string_view split_at_flags(std::string_view line, std::string& word) {
  word.clear();
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '/' && at > 0 && !quoted) return first_field(line.substr(at + 1));
    if (line.substr(at).starts_with("\\/")) ++at;
    if (line[at] == '"' && (at == 0 || quoted))
      quoted = !quoted;
    else
      word += line[at];
  }
  return {};
}

}  // namespace

std::string hunspell_encoding(std::string_view affixes) {
  const std::string_view name = affix_setting(affixes, "SET");
  if (name == "microsoft-cp1251") return "windows-1251";
  return std::string(name == "TIS620-2533" ? "TIS-620" : name);
}

bool is_hunspell(const Input& input) {
  const std::vector<std::string_view> lines = first_lines(input.text);
  if (lines.empty() || !whole_number(first_field(lines.front()))) return false;
  const std::string_view after = trimmed(lines.front().substr(first_field(lines.front()).size()));
  const auto has_flags = [](std::string_view line) { return contains(line, '/'); };
  return input.extension == "dic" ||
         ((after.empty() || is_comment(after)) && any(lines, has_flags));
}

void read_hunspell(const Input& input, ListFile& file) {
  const std::string affixes =
      input.affixes.empty() ? "" : unicode::decode(input.affixes, file.encoding);
  const Flags flags(affixes);
  const std::string_view stem = split(file.name, '.').front();  // By custom it is "da_DK.dic".
  if (file.language.empty()) file.language = affix_setting(affixes, "LANG");
  if (file.language.empty() && index_of(stem, '_') == 2U) file.language = stem;

  ListTable& table = file.table();
  table.parts = {{.columns = {{.role = ColumnRole::word}, {.role = ColumnRole::unused}},
                  .has_labels_row = true,
                  .is_exact = true}};
  bool has_count = false;
  std::string word;
  TableRow row;
  for (std::string_view rest = input.text; !rest.empty();) {
    const std::string_view whole = take_line(rest);
    const std::string_view line = trimmed(whole);
    ++row.line;
    if (line.empty() || is_comment(line) || whole.starts_with('\t')) {
      table.add_comment(row.line, line);
    } else if (!std::exchange(has_count, true)) {
      table.add({row.line, {line}, TableRow::Kind::labels});
    } else if (const auto stem_and_flags = without_morphology(line);
               flags.mark_no_word(split_at_flags(stem_and_flags, word))) {
      table.add_comment(row.line, line, translatable("marked as no word"));
    } else {
      row.cells = {line.starts_with(word) ? line.substr(0, word.size()) : file.keep(word)};
      if (stem_and_flags.size() < line.size())
        row.cells.push_back(line.substr(stem_and_flags.size()));
      table.add(row);
    }
  }
}

}  // namespace hangman
