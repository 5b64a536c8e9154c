// How a table's lines are cut: at what, with what stripped, and how many make an entry.
#include "lists/layout/survey.h"
#include "lists/lexicon.h"
#include "lists/punctuation.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

using SomeLines = std::vector<std::string_view>;

// The first hundred lines and a hundred from the rest, without comments or headings.
SomeLines lines_of_entries(std::string_view text) {
  constexpr std::size_t enough = 100;
  SomeLines lines = first_lines(text, SIZE_MAX);
  if (lines.size() > 2 * enough) {
    const std::size_t step = (lines.size() - enough) / enough;
    for (std::size_t i = 0; i < enough; ++i) lines[enough + i] = lines[enough + i * step];
    lines.resize(2 * enough);
  }
  std::erase_if(lines, [](auto line) {
    const bool has_count = !is_capitalised(line) && without_last_number(line) != line;
    return is_heading(line) && !has_count && !has_any_of(line, "\t,");
  });
  return lines;
}

// What to strip.

// How many lines it takes for labels such as "Word:" and "Clue:" to come round again, or 0.
std::size_t cycle_of_labels(std::span<const std::string_view> lines) {
  const auto label = [&](std::size_t i) {
    return unmarked(lines[i]).substr(0, label_size(unmarked(lines[i])));
  };
  const std::size_t count = std::min<std::size_t>(lines.size(), 100);
  for (std::size_t cycle = 1; cycle <= 6 && 2 * cycle <= count; ++cycle) {
    std::size_t again = 0;
    for (std::size_t i = cycle; i < count; ++i)
      again += !label(i).empty() && label(i) == label(i - cycle) ? 1 : 0;
    if (share_of(again, count - cycle) >= 0.9) return cycle;
  }
  return 0;
}

// The letters must start with "a" and "b", or "i" and "ii", so that "J. K. Rowling" keeps its "J.".
bool is_lettered(const SomeLines& lines) {
  std::string marks;
  for (const std::string_view line : lines) marks += ascii_lower(lettering(line)) + ' ';
  return trimmed(marks).substr(0, 3) == "a b" || trimmed(marks).substr(0, 4) == "i ii";
}

// As "-otter" has. A list of endings such as "-tion" differs in that they are short and lower-case.
bool has_tight_bullets(const SomeLines& lines) {
  const auto has_one = [](auto line) { return line.starts_with('-') && unmarked(line) == line; };
  const auto is_no_ending = [&](std::string_view line) {
    return has_one(line) && (is_capitalised(line.substr(1)) || split(line, ' ').front().size() > 5);
  };
  return share_with(lines, has_one) >= 0.6 && share_with(lines, is_no_ending) >= 0.3;
}

// "12 otter" or "otter 1234", but not "uno - 1" or a cell of numbers.
bool has_bare_number(std::string_view line) {
  line = unmarked(line);
  const std::string_view word = without_last_number(without_first_number(line));
  if (word.empty() || word.size() == line.size()) return false;
  if (word.data() != line.data())
    return !cut_at_mark(line.substr(0, word.data() - line.data() + 3));
  return !cut_at_mark(line) && !any(word, [](char c) { return c != '-' && may_separate(c); });
}

Strip strip_of(const SomeLines& lines) {
  if (is_lettered(lines)) return Strip::letters;
  if (has_tight_bullets(lines)) return Strip::hyphens;
  if (lines.size() > 1 && share_with(lines, has_bare_number) >= 0.75) return Strip::numbers;
  return cycle_of_labels(lines) > 0 ? Strip::labels : Strip::none;
}

// What to cut at.

double share_having(const SomeLines& lines, std::string_view part) {
  return share_with(lines, [&](auto line) { return search_text(line, part); });
}

bool is_numbered_run(std::string_view line) {
  for (std::size_t at = 3; at + 1 < line.size(); ++at)
    if (is_blank(line[at]) && starts_numbered(line.substr(at + 1))) return starts_numbered(line);
  return false;
}

// It is too long for a phrase, and has nothing but spaces between its words.
bool is_spaced_run(std::string_view line) {
  return characters_of(line).size() > max_tiles && !contains(line, '.') && !has_marks(line);
}

// As "otter 수달" does, before any mark of a table's.
bool changes_script(std::string_view line) {
  for (const char mark : {',', ';', '|', '\t'}) line = take_until(line, mark);
  return cut_at_script(line).has_value();
}

// As in a glossary, most of a document's headings have a sentence under them. If far more of its
// lines are short, those are the words, and the sentences only describe each section.
bool explains_its_headings(std::string_view text) {
  SomeLines under_headings;
  SomeLines others;
  for (bool is_under = false; !text.empty();) {
    const std::string_view line = take_line(text);
    if (line.empty()) continue;
    if (std::exchange(is_under, line.starts_with("# ")) && !is_under)
      under_headings.push_back(line);
    if (!is_under) others.push_back(line);
  }
  const auto is_sentence = [](auto line) { return words_in(line.substr(0, 200)).size() > 3; };
  return under_headings.size() > 2 && share_with(under_headings, is_sentence) >= 0.6 &&
         share_with(others, is_sentence) >= 0.25;
}

// As "Fruit: fig, pear, plum" does.
bool labels_its_words(std::string_view line) {
  const std::size_t label = label_size(line);
  const std::vector<std::string_view> items = split(line.substr(label), ',');
  const auto is_short = [](auto item) { return words_in(item).size() < 3 && !cut_at_mark(item); };
  return is_capitalised(line) && label > 0 && items.size() > 2 && all(items, is_short);
}

Message may_be_a_clue(std::string_view entry) {
  return msg("\"{entry}\" is played as a word, but may be a clue", {{"entry", entry}});
}

Message may_be_a_word(std::string_view entry) {
  return msg("\"{entry}\" was taken for a clue, but may be a word", {{"entry", entry}});
}

class CutProposer {
 public:
  CutProposer(const ListTable& table, std::string_view text, const ReadOptions& options,
              std::vector<Doubt>& doubts)
      : table_(table), text_(text), options_(options), doubts_(doubts) {}

  Cut propose() {
    cut_.strip = options_.strip.empty() ? strip_of(lines_) : named<Strip>(options_.strip);
    cut_.separator = options_.separator == "\t" ? "tab" : options_.separator;
    if (cut_.separator == " ") cut_.separator = "space";
    const std::size_t cycle = cut_.strip == Strip::labels ? cycle_of_labels(lines_) : 0;
    cut_.lines_per_entry = options_.lines_per_entry.value_or(std::max<std::size_t>(cycle, 1));

    if (cut_.separator.empty() && (cut_.lines_per_entry > 1 || lines_.empty()))
      cut_.separator = "none";
    if (cut_.separator.empty()) choose_separator();
    if (options_.column == "all" || cut_.separator == "number") cut_.is_run = true;
    if (!text_.empty() && !cut_.is_run && cut_.lines_per_entry == 1) measure_width();
    if (cut_.separator == "dash" && options_.separator.empty()) try_spaces();
    if (!cut_.is_run && options_.lines_per_entry != 1U) try_cards();

    const auto is_numbered_name = [](auto line) {
      return is_capitalised(line) && without_last_number(line) != line;
    };
    if (cut_.strip == Strip::numbers && options_.strip.empty() &&
        share_with(lines_, is_numbered_name) > 0.5)
      doubt_part(without_last_number(lines_.back()), lines_.back(), {"strip", "none"});
    return cut_;
  }

 private:
  bool may_be_run() const {
    return options_.column.empty() && options_.clue_column.empty() && options_.header != true;
  }

  // The first rule that fits decides. Any plain list comes to the last.
  void choose_separator() {
    const SomeLines lines = mapped(lines_, [&](std::string_view line) {
      line = without_start(unmarked(line), cut_.strip);
      return line.substr(cut_.strip == Strip::labels ? label_size(line) : 0);
    });
    const std::string mark(commonest_mark(lines, table_.extension));
    cut_.separator = plain_separator(lines, mark);
    if (!cut_.separator.empty()) return;

    const double dashed = share_with(lines, cut_at_mark);
    const bool is_csv = mark == "|" || (is_comma_like(mark) && share_having(lines, mark + ' ') <
                                                                   share_having(lines, mark));
    if (may_be_run() && options_.strip.empty() && share_with(lines_, labels_its_words) >= 0.6) {
      cut_ = {",", Strip::labels, true};
      if (lines.size() > 1)
        doubt(msg("each of its cells is played, but some may be clues"), {"separator", "dash"});
    } else if (!is_csv && dashed < 0.5 && share_having(lines, "  ") > 0.5) {
      cut_.separator = "spaces";
    } else if ((!is_csv || share_having(lines, mark) < 0.9) &&
               share_with(lines, changes_script) > 0.5) {
      cut_.separator = dashed > 0.9 ? "dash" : "script";
    } else if (share_with(lines, is_spaced_run) >= 0.5) {
      cut_ = {"space", cut_.strip, true};
    } else if (may_be_run() && has_run_of_entries(lines, mark)) {
      cut_ = {",", cut_.strip, true};
    } else {
      cut_.separator = mark;
      if (is_among(mark, "- / _")) check_mark_of_words();
    }
  }

  // A separator that comes before any punctuation, if there is one.
  std::string_view plain_separator(const SomeLines& lines, std::string_view mark) const {
    const bool has_no_mark = mark == "dash" && share_with(lines, cut_at_mark) < 0.5;
    const bool is_tsv = table_.extension == "tsv";
    if (text_.starts_with("sep=") && text_.size() > 4) return text_.substr(4, 1);  // By Excel.
    if (table_.is_document && has_no_mark && explains_its_headings(text_)) return "heading";
    if (!is_comma_like(mark) && share_with(lines_, is_numbered_run) >= 0.5) return "number";
    return share_having(lines, "\t") > (is_tsv ? 0.1 : 0.5) || (is_tsv && has_no_mark) ? "tab" : "";
  }

  // "otter - swims, mole - digs"
  static bool has_run_of_entries(const SomeLines& lines, std::string_view mark) {
    SomeLines first_items;
    SomeLines later_items;
    for (std::string_view line : lines) {
      first_items.push_back(take_until(line, ','));
      while (!trimmed(line).empty()) later_items.push_back(trimmed(take_until(line, ',')));
    }
    const auto has_own_word = [](std::string_view item) {
      const auto cut = cut_at_mark(item);
      return cut && !is_known_label(cut->word);
    };
    return is_among(mark, "dash ,") && later_items.size() > 1 &&
           share_with(first_items, cut_at_mark) > 0.9 &&
           share_with(later_items, has_own_word) > 0.9;
  }

  // "well-known" is one word, so a hyphen cuts only where it parts two kinds of text.
  void check_mark_of_words() {
    const Survey survey(table_, cut_, text_);
    const std::vector<ColumnLooks> columns = looks_of_columns(survey.rows_of(0));
    if (cut_.separator == "/" || contrast_in(columns) > 0.3 || columns[0].cells >= 30)
      return doubt_part(columns[0].example, lines_.front(), {"separator", "none"});
    doubt({}, {"separator", cut_.separator});
    cut_.separator = "dash";
  }

  // A person who types a table puts no quotes around "a tall, grey bird", so its commas must not
  // make cells. If the table's own separators have no space after them, only those count for its
  // width. If they have one, the table is as wide as its narrowest row. But if the rows differ in
  // length while all their cells look alike, it is no table but a run of words.
  void measure_width() {
    if (is_among(cut_.separator, "dash script none heading")) return;
    const Survey survey(table_, cut_, text_);
    std::vector<TableRow> rows = survey.rows_of(0);
    const std::size_t lone_rows =
        std::erase_if(rows, [](auto& row) { return row.cells.size() < 2; });
    if (rows.empty()) return;

    const auto is_typed = [](const TableRow& row) { return row.cells[1].starts_with(' '); };
    const bool typed = cut_.separator != "|" && share_with(rows, is_typed) > 0.5;
    std::vector<std::size_t> rows_by_width(max_columns + 1);
    for (const TableRow& row : rows) {
      const auto is_tight = [&](auto cell) { return is_typed(row) || !cell.starts_with(' '); };
      ++rows_by_width[1 + std::count_if(row.cells.begin() + 1, row.cells.end(), is_tight)];
    }
    const auto usual = std::max_element(rows_by_width.begin(), rows_by_width.end());
    const bool is_ragged = share_of(*usual, rows.size()) <= 0.6;
    const std::size_t narrowest =
        *linear_search(rows_by_width, [](auto count) { return count > 0; });
    const std::size_t width = typed ? narrowest : usual - rows_by_width.begin();

    const std::vector<ColumnLooks> columns = looks_of_columns(rows);
    const bool is_wide = cut_.separator.size() > 1 && is_comma_like(cut_.separator);
    const bool runs_on = all(rows, [](auto& row) { return trimmed(row.cells.back()).empty(); });
    const bool is_unsure_pair = rows.size() == 1 && lone_rows == 0 && columns.size() == 2 &&
                                cut_.separator != "tab" && table_.extension.empty() && may_be_run();
    const bool is_run = rows.size() == 1
                            ? (columns.size() > 2 || (is_unsure_pair && (typed || is_wide))) &&
                                  share_with(rows[0].cells, is_known_label) <= 0.5
                            : (typed || is_wide) && (is_ragged || runs_on) &&
                                  contrast_in(columns) < 0.25 &&
                                  columns[0].spaced + 0.3 > columns[1].spaced;
    if (is_run && may_be_run() && (options_.separator.empty() || cut_.separator != "space"))
      cut_.is_run = true;
    else if (cut_.separator == "space" && share_of(*usual, rows.size()) < 0.9)
      cut_.width = 2;  // Where spaces make no even columns, all that follows the first is the clue.
    else if (cut_.separator != "tab" && cut_.separator != "|")
      cut_.width = width;
    if (is_unsure_pair) doubt_lone_pair(rows[0][1]);
  }

  // "otter, mole" is taken for two words and "otter;nutria" for one entry, but nothing is sure.
  void doubt_lone_pair(std::string_view second) {
    if (cut_.is_run) return doubt(may_be_a_clue(second), {"clue_column", "2"});
    if (options_.separator.empty()) doubt(may_be_a_word(second), {"column", "all"});
  }

  // Lines with no mark may have just a space before the clue. They are taken for phrases instead if
  // they differ in their number of words, repeat such words as "the", or start with capitals.
  void try_spaces() {
    const auto is_spaced = [](std::string_view line) {
      line = without_first_number(unmarked(line));
      take_picture(line);
      return contains(line, ' ') && without_last_number(line) == line && !line.ends_with(')') &&
             !has_marks(line);
    };
    if (lines_.size() < 3 || share_with(lines_, is_spaced) < 0.9) return;
    const Cut at_spaces{"space", cut_.strip};
    const Survey survey(table_, at_spaces, text_);
    const std::vector<ColumnLooks> columns = looks_of_columns(survey.rows_of(0));
    const auto is_uneven = [](auto& it) { return it.filled > 0.1 && it.filled < 0.9; };
    const auto has_repeats = [](auto& it) { return it.repeats > 0.15; };
    const bool are_columns = columns.size() > 1 && !any(columns, is_uneven) &&
                             !any(columns, has_repeats) && columns[0].capitalised <= 0.5;
    if (are_columns && columns.size() > 2 && columns[2].filled > 0.5 &&
        contrast_in(columns) < 0.3) {
      doubts_.push_back({msg("\"{entry}\" may be more than a word", {{"entry", lines_.front()}}),
                         {{"separator", "space"}, {"column", "all"}}});
    } else if (are_columns && (contrast_in(columns) > 0.3 || columns[0].cells >= 14)) {
      cut_ = at_spaces;
      if (columns.size() > 2 && columns[2].filled < 0.5) cut_.width = 2;
      doubt_part(columns[0].example, lines_.front(), {"separator", "none"});
    } else {
      doubt({}, {"separator", "space"});
    }
  }

  // An entry takes several lines only if they differ in kind, or are set out together. Blank lines
  // are not enough if the lines look alike, since "hear" and "here" come in pairs too.
  void try_cards() {
    const std::string_view start = text_.substr(0, 16 << 10);
    const Survey single(table_, {.strip = cut_.strip}, start);
    const std::span<const TableRow> lines = single.rows_of(0);
    if (cut_.lines_per_entry > 1) {
      cut_ = cards_of(cut_.lines_per_entry, lines);
      return;
    }
    const bool is_cut =
        !is_among(cut_.separator, "dash none") || share_with(lines_, cut_at_mark) > 0.3;
    if (is_cut || table_.parts[0].is_exact || table_.parts[0].has_labels_row ||
        !all(lines, [](auto& row) { return row.filled_cells() == 1; }))
      return;

    double best = 0;
    Cut chosen;
    std::string first_clue;
    for (std::size_t count = 2; count <= 4 && 2 * count <= lines.size(); ++count) {
      const Cut cards = cards_of(count, lines);
      auto [evidence, clue] = evidence_for(cards, start);
      if (evidence > best + 0.1)
        std::tie(best, chosen, first_clue) = std::tuple(evidence, cards, clue);
    }

    if (best > 0.7) cut_ = chosen;
    if (best > 0.7 && best < 1) doubt(may_be_a_word(first_clue), {"lines_per_entry", "1"});
    if (best > 0.15 && best <= 0.7)
      doubt(best > 0.5 ? may_be_a_clue(first_clue) : Message(),
            {"lines_per_entry", std::to_string(chosen.lines_per_entry)});
  }

  // How surely the lines make such entries, from 0 up, and the first clue if they do.
  std::pair<double, std::string> evidence_for(const Cut& cards, std::string_view start) const {
    const Survey survey(table_, cards, start);
    const std::vector<TableRow> rows = those_with(survey.rows_of(0), [&](auto& row) {
      return row.kind == TableRow::Kind::cells && row.index >= cards.title_rows;
    });
    const std::vector<ColumnLooks> columns = looks_of_columns(rows);
    if (rows.size() < 2 || columns.size() < cards.lines_per_entry || columns[0].text() < 0.9 ||
        columns[0].repeats > 0.3 ||
        !any(std::span(columns).subspan(1), [](auto& it) { return it.text() > 0.7; }))
      return {};
    // "Pets" over "- cat" and "- dog" is a heading over words.
    if (cards.lines_per_entry > 2 && contrast_in(std::span(columns).subspan(1)) < 0.1) return {};
    const bool in_blocks = cards.entry_start == EntryStart::gap;
    double contrast = 0;
    for (std::size_t i = 1; i < cards.lines_per_entry; ++i)
      contrast = std::max(contrast, contrast_in(std::array{columns[0], columns[i]}));
    const bool is_set_out = (in_blocks && contrast > 0.05) ||
                            share_with(rows, [](auto& row) { return row.is_indented; }) > 0.8;
    const double evidence = std::max(contrast, in_blocks ? 0.55 : 0) + (is_set_out ? 1 : 0);
    return {evidence, std::string(columns[1].example)};
  }

  // The cut for entries of so many lines.
  Cut cards_of(std::size_t count, std::span<const TableRow> lines) const {
    Cut cards{cut_.separator, cut_.strip, false, 0, count};
    const double gaps = share_with(lines, [](auto& row) { return row.is_after_gap; });
    const double block = 1 / (gaps + share_of(1, lines.size()));
    const double scripts = share_with(lines, [](auto& row) { return has_other_script(row[0]); });
    if (gaps > 0 && gaps < 0.7 && std::abs(block - static_cast<double>(count)) < 0.5)
      cards.entry_start = EntryStart::gap;
    else if (count == 2 && scripts > 0.35 && scripts < 0.65)
      cards.entry_start = EntryStart::script;
    const bool has_title = lines.size() > 1 && gaps < 0.7 && lines[1].is_after_gap;
    cards.title_rows = options_.title_rows.value_or(has_title ? 1 : 0);
    return cards;
  }

  void doubt(const Message& cause, const ReadOption& other) { doubts_.push_back({cause, {other}}); }

  void doubt_part(std::string_view word, std::string_view line, const ReadOption& other) {
    doubt(msg(R"("{entry}" may be only a part of "{whole}")",
              {{"entry", tidy(word)}, {"whole", tidy(unmarked(line))}}),
          other);
  }

  const ListTable& table_;
  std::string_view text_;
  const ReadOptions& options_;
  std::vector<Doubt>& doubts_;
  SomeLines lines_ = lines_of_entries(text_);
  Cut cut_;
};

}  // namespace

Cut propose_cut(const ListTable& table, std::string_view text, const ReadOptions& options,
                std::vector<Doubt>& doubts) {
  return CutProposer(table, text, options, doubts).propose();
}

}  // namespace hangman
