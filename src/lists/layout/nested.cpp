#include "lists/layout/nested.h"

#include <algorithm>
#include <array>

#include "lists/layout/choose_reading.h"
#include "lists/layout/table_reader.h"
#include "text/search.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

constexpr std::array list_names = {""sv,      "words"sv, "terms"sv, "entries"sv,    "items"sv,
                                   "cards"sv, "data"sv,  "list"sv,  "vocabulary"sv, "categories"sv};
constexpr std::array header_names = {"meta"sv, "metadata"sv, "info"sv, "settings"sv, "tags"sv};
constexpr std::size_t most_senses = 8;         // More strings than these are a list of words.
constexpr std::size_t most_small_groups = 50;  // More short lists than these are senses of words.

bool is_object(const Node& node) { return node.kind == Node::Kind::object; }

bool is_few_values(const Node& node) {
  return node.kind == Node::Kind::list && node.children.size() <= most_senses &&
         !any(node.children, [](const Node& child) { return child.is_nested(); });
}

bool is_wordy(const Node& node) { return std::count(node.text.begin(), node.text.end(), ' ') > 3; }

// A game may keep "Well done!" and the like beside its words.
bool is_exclaimed(const Node& node) { return contains(node.text, '!'); }

class NestedReader {
 public:
  explicit NestedReader(Collector& collector) : collector_(collector) {}

  void read(const Node& value, std::string_view category) {
    if (value.kind == Node::Kind::list) read_items(value.children, category);
    if (is_object(value)) read_object(value, category);
  }

 private:
  void read_items(const std::vector<Node>& items, std::string_view category) {
    const auto is_row = [&](const Node& item) {
      return is_few_values(item) && item.children.size() == items.front().children.size();
    };
    if (items.size() > 1 && all(items, is_row)) return read_rows(items, category);

    // {"otter": "swims"} is a word with its clue, unless the next object has the same name.
    const auto name_in = [](const Node& item) {
      return item.children.empty() ? ""sv : item.children.front().name;
    };
    const bool same_names = items.size() > 1 && name_in(items[0]) == name_in(items[1]);
    for (const Node& item : items) {
      if (item.is_text())
        collector_.add(item.line, {item.text, "", category});
      else if (is_object(item) && is_record(item, same_names))
        read_record(item, "", category);
      else if (is_few_values(item) && item.children.size() == 2)
        add_pair(item.line, item.children[0].text, item.children[1], category);
      else if (item.is_nested())
        read(item, category);
      else
        collector_.skip(item.line, item.text, translatable("not text"));
    }
  }

  void read_rows(const std::vector<Node>& items, std::string_view category) {
    TableReader table(collector_, {.category = category});
    for (const Node& item : items) {
      FileRow row{item.line};
      for (const Node& cell : item.children) row.cells.emplace_back(cell.text);
      table.add(row);
    }
    table.finish();
  }

  void read_object(const Node& object, std::string_view category) {
    if (!is_dictionary(object)) return read_groups(object, category);
    for (const Node& member : object.children) add_pair(member.line, member.name, member, category);
  }

  // {"1": "otter"} numbers its words, and --column 2 turns {"otter": "nutria"} round.
  void add_pair(std::size_t line, std::string_view word, const Node& value,
                std::string_view category) {
    const std::string clue = strings_of(value);
    if (whole_number(word))
      collector_.add(line, {clue, "", category});
    else if (collector_.options().column == "2")
      collector_.add(line, {clue, word, category});
    else
      collector_.add(line, {word, clue, category});
  }

  // Beside lists, plain members describe them: a title, a language, and the category that is
  // returned.
  std::optional<std::string_view> read_description(const Node& object) {
    std::optional<std::string_view> category;
    for (const Node& member : object.children) {
      if (!member.is_text()) continue;
      if (member.name == "language" || member.name == "lang")
        collector_.declare_language(member.text);
      if (member.name == "title") collector_.declare_title(member.text);
      if (member.name == "name" || label_of(member).role == Role::category) category = member.text;
    }
    return category;
  }

  void read_groups(const Node& object, std::string_view category) {
    category = read_description(object).value_or(category);
    // Beside a list of records that is named as the words, other values only describe those.
    const bool has_records = any(object.children, [&](const Node& member) {
      return contains(list_names, ascii_lower(member.name)) && holds_records(member);
    });
    const bool has_words = object["words"].is_nested();
    for (const Node& member : object.children) {
      const bool is_word_list = contains(list_names, ascii_lower(member.name));
      const bool is_messages = has_words && share_with(member.children, is_exclaimed) >= 0.5;
      const bool describes =
          (has_records && !holds_records(member)) || is_messages || member.name.starts_with('_');
      if (member.is_nested() && !is_word_list && describes)
        collector_.skip_heading(member.line, member.name, translatable("outside the list"));
      else if (has(member, Role::word) && !is_word_list)
        read_record(member, "", category);
      else if (has(member, Role::clue) && !holds_list(member) && !is_word_list)
        read_record(member, member.name, category);
      else if (!contains(header_names, member.name))
        read(member, is_word_list ? category : member.name);
    }
  }

  // An object's members are the columns of a table of one row. Its own name may be the word.
  void read_record(const Node& record, std::string_view word, std::string_view category) {
    std::vector<FileColumn> columns;
    std::vector<std::string> cells;
    std::string shape;
    if (!word.empty()) {
      columns.push_back({"word", {Role::word}});
      cells.emplace_back(word);
      shape = "\n";
    }
    for (const Node& member : record.children) {
      const Label label = label_of(member);
      cells.push_back(member.is_text() || label.role != Role::unknown ? strings_of(member) : "");
      const bool text = member.is_text() ? label.role == Role::word || !whole_number(member.text)
                                         : !cells.back().empty();
      columns.push_back({member.name, label, text ? 1.0 : 0.0});
      shape.append(member.name) += text ? '\n' : '\t';
    }
    auto [chosen, added] = shapes_.insert(shape);
    if (added) chosen = choose_columns(columns, collector_);
    collector_.add(record.line, {cells[chosen.word], chosen.clue ? cells[*chosen.clue] : ""sv,
                                 chosen.category ? cells[*chosen.category] : category});
  }

  // A string, or the strings of a list: a word may have several hints, or senses with definitions.
  std::string strings_of(const Node& value) {
    if (value.is_text()) return value.text;
    std::string joined;
    for (const Node& item : value.children) {
      if (!item.name.empty() && label_of(item).role != Role::clue) continue;
      const std::string text = strings_of(item);
      joined.append(joined.empty() || text.empty() ? "" : "; ").append(text);
    }
    return joined;
  }

  // Words with their clues: mostly plain members, or very many. Any may have several senses.
  static bool is_dictionary(const Node& object) {
    const double groups = share_with(object.children, [](const Node& member) {
      return member.is_nested() &&
             (!is_few_values(member) || contains(list_names, ascii_lower(member.name)));
    });
    if (object.children.size() > most_small_groups)
      return groups < 0.25 && !any(object.children, is_object);
    // Two or three sentences under a name are its hints, being too few for a category.
    const double lists = share_with(object.children, [](const Node& member) {
      const bool hints = member.children.size() < 4 && share_with(member.children, is_wordy) >= 0.5;
      return member.is_nested() && !hints;
    });
    return groups == 0 && lists < 0.5;
  }

  bool is_record(const Node& object, bool like_its_neighbours) {
    const auto& members = object.children;
    if (members.empty() || members.size() > max_columns) return false;
    if (has(object, Role::word)) return true;
    // A word in two languages may have its forms beside it, but a topic has its list.
    const auto is_list = [](const Node& member) {
      return contains(list_names, ascii_lower(member.name)) ||
             (!is_object(member) && member.children.size() > most_senses);
    };
    if (holds_list(object)) return has(object, Role::language) && !any(members, is_list);
    return like_its_neighbours || members.size() > 1 || members.front().name == "name";
  }

  bool has(const Node& object, Role role) {
    return is_object(object) && object.children.size() <= max_columns &&
           any(object.children, [&](const Node& member) {
             return (member.is_text() || role == Role::clue) && label_of(member).role == role;
           });
  }

  bool holds_records(const Node& value) {
    return value.kind == Node::Kind::list && !value.children.empty() &&
           has(value.children.front(), Role::word);
  }

  bool holds_list(const Node& object) {
    return any(object.children, [&](const Node& member) {
      if (!member.is_nested()) return false;
      const Role role = label_of(member).role;
      return role == Role::unknown || role == Role::word ||
             (role != Role::clue && !is_few_values(member));
    });
  }

  const Label& label_of(const Node& member) {
    auto [label, added] = labels_.insert(member.name);
    if (added) label = read_label(member.name);
    return label;
  }

  Collector& collector_;
  HashTable<std::string_view, Label> labels_;
  HashTable<std::string, ChosenColumns> shapes_;
};

}  // namespace

void read_nested(const Node& values, Collector& collector) {
  const bool is_one = values.children.size() == 1 && values.children.front().is_nested();
  NestedReader(collector).read(is_one ? values.children.front() : values, "");
}

}  // namespace hangman
