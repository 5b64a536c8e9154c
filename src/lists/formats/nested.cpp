// Lays out as a table the lists and objects of JSON, YAML and programs, which their authors nest as
// they please. Values of one shape make a part: bare words, pairs, rows, or records.
#include <functional>
#include <utility>

#include "algorithms/hash_table.h"
#include "lists/formats/formats.h"
#include "lists/labels.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view header_names = "meta metadata info settings tags";
constexpr std::string_view describes = translatable("about the list");
constexpr std::size_t most_senses = 8;         // More strings than these are a list of words.
constexpr std::size_t most_small_groups = 50;  // More short lists than these are senses of words.

// "Animals" is a category, but "words" or "data" is none.
bool is_plain_list(const Node& node) {
  return node.name.empty() ||
         is_among(ascii_lower(node.name),
                  "words terms entries items cards data list vocabulary categories");
}

bool is_few_values(const Node& node) {
  return node.is_list() && node.children.size() <= most_senses &&
         !any(node.children, std::mem_fn(&Node::is_nested));
}

bool is_wordy(const Node& node) { return std::count(node.text.begin(), node.text.end(), ' ') > 3; }

// Whether the members' names are words and their values are clues, rather than categories and
// their words. So it is if most values are plain, or if there are very many short lists.
bool is_dictionary(const Node& object) {
  const double groups = share_with(object.children, [](const Node& member) {
    return member.is_nested() && (!is_few_values(member) || is_plain_list(member));
  });
  if (object.children.size() > most_small_groups)
    return groups < 0.25 && !any(object.children, std::mem_fn(&Node::is_object));
  // Two or three sentences under a name are its hints, being too few for a category.
  const double lists = share_with(object.children, [](const Node& member) {
    const bool hints = member.children.size() < 4 && share_with(member.children, is_wordy) >= 0.5;
    return member.is_nested() && !hints;
  });
  return groups == 0 && lists < 0.5;
}

// What a cell shows of a value: its text or its number, but not the name of a program's variable.
std::string_view text_of(const Node& value) {
  const bool is_literal =
      any(value.text.substr(0, 2), is_digit) || is_among(value.text, "true false");
  return value.is_text() || is_literal ? std::string_view(value.text) : "";
}

class NestedReader {
 public:
  NestedReader(ListFile& file, std::string_view name, bool is_aside)
      : file_(file), table_(file.table()), group_(name), is_aside_(is_aside) {}

  void read(const Node& value, std::string_view category) {
    if (value.is_list()) return read_items(value.children, category);
    if (!is_dictionary(value)) return read_groups(value, category);
    for (const Node& member : value.children) add_pair(member.line, member.name, member, category);
  }

 private:
  struct Strings {
    std::vector<std::string_view> clues;
    std::vector<std::string_view> others;
  };

  void read_items(const std::vector<Node>& items, std::string_view category) {
    const auto is_row = [&](const Node& item) {
      return is_few_values(item) && item.children.size() == items.front().children.size();
    };
    const bool are_rows = items.size() > 1 && all(items, is_row);
    // {"otter": "swims"} is a word with its clue, unless the next object has the same name.
    const auto name_in = [](const Node& item) {
      return item.children.empty() ? ""sv : item.children.front().name;
    };
    const bool same_names = items.size() > 1 && name_in(items[0]) == name_in(items[1]);

    std::optional<std::size_t> words;
    for (const Node& item : items) {
      if (are_rows) {
        TableRow row{.line = item.line,
                     .part = part_for(std::to_string(item.children.size()), false)};
        for (const Node& cell : item.children) row.cells.emplace_back(cell.text);
        add_row(row, category);
      } else if (item.is_text()) {
        if (!words) words = part_for("words");
        add_row({.line = item.line, .cells = {item.text}, .part = *words}, category);
      } else if (item.is_object() && is_record(item, same_names)) {
        read_record(item, "", category);
      } else if (is_few_values(item) && item.children.size() == 2) {
        add_pair(item.line, item.children[0].text, item.children[1], category);
      } else if (item.is_nested()) {
        read(item, category);
      } else {
        table_.add_unreadable(item.line, item.text, translatable("not text"));
      }
    }
  }

  // Plain members that stand beside lists describe them, with a title, a language or a category.
  // Returns that category, or else the one that was given.
  std::string_view read_description(const Node& object, std::string_view category) {
    for (const Node& member : object.children) {
      if (member.is_nested()) continue;
      pass_over(member, describes, table_);
      if (!member.is_text()) continue;
      if (is_among(member.name, "language lang") && file_.language.empty())
        file_.language = member.text;
      if (member.name == "title" && file_.title.empty()) file_.title = member.text;
      if (member.name == "name" || role_of(member) == Role::category) category = member.text;
    }
    return category;
  }

  void read_groups(const Node& object, std::string_view category) {
    category = read_description(object, category);
    // Beside a list of records that is named as the words, other lists only describe those.
    const bool has_records = any(object.children, [&](const Node& member) {
      return is_plain_list(member) && holds_records(member);
    });
    const bool has_words = object["words"].is_nested();
    for (const Node& member : object.children) {
      if (!member.is_nested()) continue;
      if (is_plain_list(member)) {
        table_.add_comment(member.line, member.name, translatable("a label"));
        read(member, category);
      } else if (member.name.starts_with('_') || is_among(member.name, header_names) ||
                 (has_words && is_messages(member))) {
        pass_over(member, describes, table_);
      } else if (has_records && !holds_records(member)) {
        read_nested(member, true, file_);
        category_.reset();
      } else if (has(member, Role::word)) {
        table_.add_comment(member.line, member.name, translatable("a label"));
        read_record(member, "", category);
      } else if (has(member, Role::clue) && !holds_list(member)) {
        read_record(member, member.name, category);
      } else {
        // Its name becomes a heading only if there are words directly in it.
        if (!any(member.children, std::mem_fn(&Node::is_text)))
          table_.add_comment(member.line, member.name, translatable("a label"));
        read(member, member.name);
      }
    }
  }

  // An object's members are the cells of a row, and its own name may be the word. Records are of
  // one shape if the same member has their word.
  void read_record(const Node& record, std::string_view word, std::string_view category) {
    const auto is_word = [&](const Node& it) { return it.is_text() && role_of(it) == Role::word; };
    const std::string& key =
        record.children[linear_search(record.children, is_word).value_or(0)].name;
    TableRow row{.line = record.line,
                 .part = part_for(word.empty() ? "record of " + key : "named record")};

    const auto put = [&](const ColumnFacts& facts, std::string_view text) {
      std::vector<ColumnFacts>& columns = table_.parts[row.part].columns;
      const auto is_it = [&](auto& it) { return it.label == facts.label && it.role == facts.role; };
      const std::size_t column = linear_search(columns, is_it).value_or(columns.size());
      if (column == max_columns || !row[column].empty())
        return table_.add(
            {row.line, {text}, TableRow::Kind::aside, translatable("an unused column")});
      if (column == columns.size()) columns.push_back(facts);
      row.set(column, text);
    };
    if (!word.empty()) put({"word"}, word);
    for (const Node& member : record.children) {
      if (!member.is_nested()) {
        put({member.name}, text_of(member));
        continue;
      }
      Strings found;
      gather(member, role_of(member) != Role::unknown, found);
      if (!found.clues.empty()) put({member.name}, joined(found.clues));
      if (!found.others.empty()) put({member.name, {}, ColumnRole::unused}, joined(found.others));
    }
    add_row(row, category);
  }

  void add_pair(std::size_t line, std::string_view word, const Node& value,
                std::string_view category) {
    TableRow row{.line = line, .cells = {word, text_of(value)}, .part = part_for("pairs")};
    if (value.is_nested()) {
      Strings found;
      gather(value, true, found);
      row.cells = {word, joined(found.clues), joined(found.others)};
    }
    add_row(row, category);
  }

  // A word may have several hints, or senses that each have a definition among other members.
  void gather(const Node& value, bool is_clue, Strings& found) {
    if (!text_of(value).empty())
      (is_clue && value.is_text() ? found.clues : found.others).push_back(value.text);
    for (const Node& item : value.children) {
      if (!item.name.empty() && role_of(item) == Role::unknown) found.others.push_back(item.name);
      gather(item, is_clue && (item.name.empty() || role_of(item) == Role::clue), found);
    }
  }

  std::string_view joined(const std::vector<std::string_view>& texts) {
    return file_.keep(joined_with("; ", texts));
  }

  void add_row(const TableRow& row, std::string_view category) {
    if (category != std::exchange(category_, category))
      table_.add({row.line, {category}, TableRow::Kind::heading, {}, row.part});
    table_.add(row);
  }

  // Only rows that come as lists may have labels or headings among them.
  std::size_t part_for(const std::string& shape, bool is_exact = true) {
    auto [part, is_new] = parts_.insert(shape);
    if (is_new)
      part = table_.add_part({.name = group_,
                              .has_labels_row = is_exact ? std::optional(false) : std::nullopt,
                              .is_exact = is_exact,
                              .is_aside = is_aside_});
    return part;
  }

  bool is_record(const Node& object, bool like_its_neighbours) {
    const auto& members = object.children;
    if (members.empty() || members.size() > max_columns) return false;
    if (has(object, Role::word)) return true;
    // A word in two languages may have its forms beside it, but a topic has its list.
    const auto is_list = [](const Node& member) {
      return is_plain_list(member) || (!member.is_object() && member.children.size() > most_senses);
    };
    if (holds_list(object)) return has(object, Role::language) && !any(members, is_list);
    return like_its_neighbours || members.size() > 1 || members.front().name == "name";
  }

  bool has(const Node& object, Role role) {
    return object.is_object() && object.children.size() <= max_columns &&
           any(object.children, [&](const Node& member) {
             return (member.is_text() || role == Role::clue) && role_of(member) == role;
           });
  }

  bool holds_records(const Node& value) {
    return value.is_list() && !value.children.empty() && has(value.children.front(), Role::word);
  }

  bool holds_list(const Node& object) {
    return any(object.children, [&](const Node& member) {
      if (!member.is_nested()) return false;
      const Role role = role_of(member);
      return role == Role::unknown || role == Role::word ||
             (role != Role::clue && !is_few_values(member));
    });
  }

  Role role_of(const Node& member) {
    auto [role, is_new] = roles_.insert(member.name);
    if (is_new) role = read_label(member.name).role;
    return role;
  }

  ListFile& file_;
  ListTable& table_;
  std::string_view group_;
  bool is_aside_;
  std::optional<std::string_view> category_;  // Of the table's last row, if this reader added that.
  HashTable<std::string, std::size_t> parts_;
  HashTable<std::string_view, Role> roles_;  // By name, since reading a label is slow.
};

}  // namespace

void read_nested(const Node& value, bool is_aside, ListFile& file) {
  NestedReader(file, value.name, is_aside).read(value, is_plain_list(value) ? ""sv : value.name);
}

void pass_over(const Node& value, std::string_view reason, ListTable& table) {
  table.add({value.line, {value.name, text_of(value)}, TableRow::Kind::comment, reason});
  for (const Node& child : value.children) pass_over(child, reason, table);
}

bool is_messages(const Node& value) {
  return share_with(value.children, [](const Node& it) { return contains(it.text, '!'); }) >= 0.5;
}

}  // namespace hangman
