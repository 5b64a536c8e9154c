// The lists and objects that a program writes out.
#include <utility>

#include "algorithms/hash_table.h"
#include "lists/formats/source_code.h"
#include "lists/table.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

using namespace std::string_view_literals;

void extend(Node& list, Node more) {
  for (Node& item : more.children) list.children.push_back(std::move(item));
}

// The texts that `split` cuts at. A line's end always counts, since no word goes on past one.
std::vector<std::string> separators_of(const Node& argument) {
  if (argument.is_text()) return {argument.text, "\n"};
  if (!argument.text.starts_with('/')) return {" ", "\t", ",", "\n"};

  // Of a regular expression, only those that people use for this are known: /\s+/, /,\s*/, /[ ,]/.
  const std::string_view pattern = argument.text;
  std::vector<std::string> separators = {"\n"};
  for (const char mark : ",;"sv)
    if (contains(pattern, mark)) separators.emplace_back(1, mark);
  const bool has_others = separators.size() > 1 || search_text(pattern, "\\n");
  const bool has_space = contains(pattern, ' ') || search_text(pattern, "\\s");
  if (has_space && (!has_others || contains(pattern, '['))) separators.emplace_back(" ");
  return separators;
}

// An empty separator cuts between all letters, which leaves no words.
std::vector<std::string_view> pieces_of(std::string_view text,
                                        const std::vector<std::string>& separators) {
  std::vector<std::string_view> pieces;
  if (separators.front().empty()) return pieces;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    const auto found =
        linear_search(separators, [&](auto& it) { return text.substr(at).starts_with(it); });
    if (at < start || (!found && at < text.size())) continue;
    if (const auto piece = trimmed(text.substr(start, at - start)); !piece.empty())
      pieces.push_back(piece);
    check_value_count(pieces.size());
    start = at + (found ? separators[*found].size() : 0);
  }
  return pieces;
}

// Code that it does not understand becomes a value of the kind `other`, with the code's first token
// as its text.
class LiteralParser {
 public:
  LiteralParser(std::string_view code, CodeLanguage language) : tokens_(code, language) {}

  std::vector<Literal> parse() && {
    if (next().opens_bracket()) parse_assigned("", false);  // It was copied without its name.
    while (next().kind != CodeToken::Kind::end) pass_code();
    return std::move(literals_);
  }

 private:
  const CodeToken& next() const { return tokens_.next(); }

  // Passes over one token. If that is "=", "return" or the like, it reads the value that follows.
  void pass_code() {
    const CodeToken token = tokens_.take();
    if (token.starts_line || token.is(";")) in_type_ = false;
    if (token.is("=")) {
      parse_assigned(std::string(name_), token.on_indented_line);
    } else if (token.is("default") || token.is("return")) {
      parse_assigned("", token.on_indented_line);
    } else if (is_among(token.text, "append extend push") && next().is("(")) {
      std::string list = name_;
      Node items = token.is("extend") ? parse_bracketed_value() : parse_brackets();
      if (items.is_list()) add_items(std::move(list), std::move(items), token.on_indented_line);
    } else if (token.is(":")) {
      in_type_ = true;  // In "words: string[] = [", the name is before the type.
    } else if (token.kind == CodeToken::Kind::name && !in_type_) {
      if (is_digit(token.text.front()) && tokens_.take_if("]") && tokens_.take_if("="))
        parse_numbered_item(token.on_indented_line);
      else
        name_ = token.text;
    }
  }

  // After `words[0] =`.
  void parse_numbered_item(bool indented) {
    std::string list = name_;
    Node items{.line = next().line, .kind = Node::Kind::list};
    items.children.push_back(parse_value());
    add_items(std::move(list), std::move(items), indented);
  }

  void add_items(std::string list, Node items, bool indented) {
    if (!literals_.empty() && literals_.back().value.name == list &&
        literals_.back().indented == indented && literals_.back().value.is_list())
      return extend(literals_.back().value, std::move(items));
    items.name = std::move(list);
    literals_.push_back({std::move(items), indented});
  }

  // Commas make a list without any brackets: `words = "otter", "badger"`.
  void parse_assigned(const std::string& name, bool indented) {
    Node values{.line = next().line, .kind = Node::Kind::list};
    do {
      values.children.push_back(parse_value());
    } while (values.children.back().kind != Node::Kind::other && tokens_.take_if(",") &&
             (next().kind == CodeToken::Kind::string || next().opens_bracket()));
    Node& value = values.children.size() == 1 ? values.children.front() : values;
    value.name = name;
    if (value.is_text()) strings_[name] = value.text;
    if (value.is_nested()) literals_.push_back({std::move(value), indented});
    in_type_ = false;
  }

  Node parse_value() {
    Node value = parse_term();
    while (tokens_.take_if("+")) {
      Node more = parse_term();
      if (value.is_text() && more.is_text())
        value.text += more.text;
      else if (value.is_list())
        extend(value, std::move(more));
      else
        value = more.is_list() ? std::move(more) : Node{.text = value.text, .line = value.line};
    }
    return value;
  }

  // A string, a name or brackets, with the calls and indexes that follow it.
  Node parse_term() {
    check_value_count(++values_);
    Node value{.line = next().line};
    if (next().is("new") || next().is("await")) tokens_.take();
    if (next().opens_bracket()) {
      value = parse_bracketed_value();
    } else if (next().kind == CodeToken::Kind::string) {
      // Python joins strings that stand side by side, on one line or inside brackets.
      value.kind = Node::Kind::text;
      do {
        value.text += tokens_.take().text;
      } while (next().kind == CodeToken::Kind::string && (depth_ > 0 || !next().starts_line));
    } else if (next().kind != CodeToken::Kind::symbol) {
      value.text = tokens_.take().text;
      if (next().is("(")) value = result_of(value.text, value);
      if (next().is(".")) look_up(value);
    }

    while (true) {
      if (tokens_.take_if(".") && next().kind == CodeToken::Kind::name) {
        const std::string method = tokens_.take().text;
        if (next().is("(")) value = result_of(method, std::move(value));
      } else if (next().is("[") && !next().starts_line) {
        parse_brackets();  // One item is picked, but any of them might be.
      } else {
        return value;
      }
    }
  }

  // Programs often name their text first, and split it later.
  void look_up(Node& value) {
    const std::string* text = value.is_nested() ? nullptr : strings_.lookup(value.text);
    if (text == nullptr) return;
    check_unpacked_size(copied_bytes_ += text->size());
    value.text = *text;
    value.kind = Node::Kind::text;
  }

  // Takes the arguments of a call, and gives what it would return, as far as words go.
  Node result_of(std::string_view function, Node owner) {
    constexpr std::string_view keep_text =
        "lower upper title strip lstrip rstrip trim capitalize toLowerCase toUpperCase decode";
    Node arguments = parse_brackets();
    Node none;
    Node& first = arguments.children.empty() ? none : arguments.children.front();
    if (owner.is_text() && function == "split") return split_text(owner, separators_of(first));
    if (owner.is_text() && function == "splitlines") return split_text(owner, {"\n"});
    if (owner.is_text())
      return is_among(function, keep_text) ? owner : Node{.text = owner.text, .line = owner.line};
    if (owner.is_nested()) {  // It is sorted, filtered or the like, which leaves its words.
      if (function == "concat") extend(owner, std::move(first));
      return owner;
    }
    if (function == "Array" || function == "dict") return arguments;
    // As in random.choice([...]).
    if (first.is_list() || is_among(function, "freeze dedent")) return std::move(first);
    // Inside a list, Card("otter", "swims") is a row. Elsewhere, input("Guess") is no list.
    const bool makes_row = in_list_ && (first.is_text() || first.is_nested());
    return makes_row ? arguments : owner;
  }

  Node split_text(const Node& whole, const std::vector<std::string>& separators) {
    const std::vector<std::string_view> pieces = pieces_of(whole.text, separators);
    check_value_count(values_ += pieces.size());
    Node list{.line = whole.line, .kind = Node::Kind::list};
    for (const std::string_view piece : pieces)
      list.children.push_back({"", std::string(piece), {}, whole.line, Node::Kind::text});
    return list;
  }

  // Round brackets with one thing in them only group it.
  Node parse_bracketed_value() {
    const bool round = next().is("(");
    const bool was_in_list = std::exchange(in_list_, in_list_ || !round);
    Node items = parse_brackets();
    in_list_ = was_in_list;
    return round && items.children.size() == 1 ? std::move(items.children.front()) : items;
  }

  Node parse_brackets() {
    check_nesting(++depth_);
    const CodeToken opener = tokens_.take();
    Node items{.line = opener.line, .kind = Node::Kind::list};
    while (next().kind != CodeToken::Kind::end && !next().closes_bracket()) {
      if (tokens_.take_if(",")) continue;
      Node item = parse_value();
      if (tokens_.take_if(opener.is("{") ? ":" : "=")) {
        std::string key = std::move(item.text);
        item = parse_value();
        item.name = std::move(key);
        items.kind = Node::Kind::object;
      }
      if (tokens_.take_if("for"))
        items = parse_comprehension();
      else if (pass_rest_of_item() || item.is_nested())
        items.children.push_back(std::move(item));
      else
        items.children.push_back({item.name, item.text, {}, item.line});
    }
    const bool cut_short = tokens_.take().kind == CodeToken::Kind::end;
    if (cut_short && any(items.children, [](const Node& item) { return item.is_text(); }))
      throw Error(broken("Python/JavaScript", next().line));
    --depth_;
    return items;
  }

  // The words of `[word.strip() for word in LIST]` are those of the list.
  Node parse_comprehension() {
    while (next().kind == CodeToken::Kind::name && !next().is("in")) tokens_.take();
    Node source = tokens_.take_if("in") ? parse_value() : Node();
    pass_rest_of_item();
    return source.is_nested() ? source : Node();
  }

  // Passes over any code up to the next comma, which may be a function with lists of its own.
  // Returns true if there was none.
  bool pass_rest_of_item() {
    const bool was_in_list = std::exchange(in_list_, false);
    const int open = tokens_.open_brackets();
    bool was_empty = true;
    for (; next().kind != CodeToken::Kind::end; was_empty = false) {
      if (tokens_.open_brackets() <= open && (next().is(",") || next().closes_bracket())) break;
      pass_code();
    }
    in_list_ = was_in_list;
    return was_empty;
  }

  CodeTokens tokens_;
  std::vector<Literal> literals_;
  HashTable<std::string, std::string> strings_;  // By their names.
  std::string name_;                             // The last that the code has used.
  bool in_type_ = false;
  bool in_list_ = false;
  std::size_t depth_ = 0;
  std::size_t values_ = 0;
  std::size_t copied_bytes_ = 0;
};

}  // namespace

std::vector<Literal> literals_in(std::string_view code, CodeLanguage language) {
  check_separator_count(code, ",");
  return LiteralParser(code, language).parse();
}

}  // namespace hangman
