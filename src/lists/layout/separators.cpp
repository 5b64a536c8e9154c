// Which punctuation stands between the cells of a text's lines.
#include "algorithms/hash_table.h"
#include "lists/layout/survey.h"
#include "lists/punctuation.h"
#include "text/utf8.h"

namespace hangman {
namespace {

struct Mark {
  std::string_view text;  // A separator's name or text.
  bool is_weak = false;   // A phrase may have it too, as it may a comma with a space after it.
};

constexpr std::u32string_view commas = U",;|\t，、،";

// The mark that starts at `start`. `rest` is the line after its first character, and loses any
// others that the mark has, as "<->" has three.
std::optional<Mark> other_mark_at(std::string_view line, std::size_t start,
                                  std::string_view& rest) {
  if (start == 0 || line.substr(start, 2) == "& " || search_text(line, "</")) return std::nullopt;
  for (std::string_view more = rest; !more.empty(); rest = more)
    if (const char32_t next = take_character(more); !may_separate(next) || contains(commas, next))
      break;
  if (rest.empty()) return std::nullopt;

  // Words have hyphens and slashes too, so the spaces around one are part of the separator.
  std::size_t end = line.size() - rest.size();
  const bool is_in_words = line[start] == '-' || line[start] == '/';
  if (is_in_words && line[end] == ' ') ++end;
  if (is_in_words && line[start - 1] == ' ') --start;
  return Mark{line.substr(start, end - start), true};
}

// What parts "otter...swims", "otter. It swims" or "What swims? otter". It is empty if there is no
// such stop, or only one that ends the text or a short form such as "St.".
std::string_view stop_inside(std::string_view text) {
  for (const std::string_view dots : {"..", "…"})
    if (search_text(text, dots, 1) && !text.ends_with(dots)) return dots;
  for (const std::string_view stop : {"? ", ". "})
    if (const auto at = search_text(text, stop); at > 3U && !contains(text.substr(*at - 4, 4), ' '))
      return stop;
  return {};
}

// The runs of punctuation in a line, in order, apart from those in quotes or brackets.
std::vector<Mark> marks_in(std::string_view line) {
  line = line.substr(0, 400);
  const auto dash = cut_at_mark(line);
  const std::string_view stop = stop_inside(line);
  const std::size_t stop_at = stop.empty() ? SIZE_MAX : *search_text(line, stop, 1);
  std::vector<Mark> marks;
  for (std::string_view rest = line; !rest.empty();) {
    const std::size_t start = line.size() - rest.size();
    const char32_t character = take_character(rest);
    const char closer = character == '(' ? ')' : '"';
    std::optional<Mark> mark;
    if ((character == '"' || character == '(') && contains(rest, closer)) {
      take_until(rest, closer);
    } else if (dash && start == dash->word.size() && character != '\t' && !rest.starts_with('|')) {
      mark = {"dash"};
      rest = dash->clue;
    } else if (start == stop_at) {
      mark = {stop, true};
    } else if (contains(commas, character)) {
      const bool is_typed = character >= 0x80 || (rest.starts_with(' ') && character != '|');
      const bool is_in_count =
          start > 0 && is_digit(line[start - 1]) && rest.size() == 3 && whole_number(rest);
      if (is_in_count && character == ',') continue;  // As in "the 9,000".
      mark = {line.substr(start, line.size() - rest.size() - start), is_typed || rest.empty()};
    } else if (may_separate(character)) {
      mark = other_mark_at(line, start, rest);
    }
    if (mark) marks.push_back(*mark);
  }
  return marks;
}

struct Tally {
  std::size_t lines = 0;
  std::size_t times = 0;
  std::size_t weight = 0;  // A line of a run weighs more, since it holds several words.
  double score = 0;
};

// A mark scores more if it is the first on its line, and less if it is weak.
void tally_line(std::string_view line, HashTable<std::string_view, Tally>& tallies) {
  HashTable<std::string_view, std::size_t> times;
  const std::vector<Mark> marks = marks_in(line);
  for (const Mark& mark : marks) {
    Tally& tally = tallies[mark.text];
    ++tally.times;
    if (++times[mark.text] == 1) ++tally.lines;
    if (times[mark.text] > 4) continue;
    ++tally.weight;
    tally.score += (mark.text == marks[0].text ? 1.3 : 1) * (mark.is_weak ? 0.6 : 1);
  }
}

}  // namespace

bool has_marks(std::string_view line) { return !marks_in(line).empty(); }

bool is_comma_like(std::string_view separator) { return is_among(separator, ", ; | ， 、 ،"); }

// Any but the usual separators must be on most lines, or come again and again on the only one.
std::string_view commonest_mark(std::span<const std::string_view> lines,
                                std::string_view extension) {
  HashTable<std::string_view, Tally> tallies;
  for (const std::string_view line : lines) tally_line(line, tallies);

  std::pair<double, std::string_view> best = {0.4, extension == "csv" ? "," : "dash"};
  for (const auto& [text, tally] : tallies) {
    double score = tally.score / static_cast<double>(lines.size() - tally.lines + tally.weight);
    if (extension == "csv" && text == ",") score += 0.2;
    if (text == "dash") score += 0.05;  // It wins a tie.
    const bool recurs = tally.times > 1 && 2 * tally.lines > lines.size();
    if ((recurs || is_comma_like(text) || text == "dash") && score > best.first)
      best = {score, text};
  }
  return best.second;
}

}  // namespace hangman
