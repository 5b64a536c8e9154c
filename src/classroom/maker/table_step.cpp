#include "classroom/maker/table_step.h"

#include <fmt/format.h>

#include <utility>

#include "lists/formats/formats.h"
#include "lists/punctuation.h"
#include "lists/rows.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

// The letters tell a teacher more than the names do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 18> encodings = {
    {{"UTF-8", ""},
     {"UTF-16LE", ""},
     {"windows-1252", "é ñ ü"},
     {"macintosh", "é ñ ü"},
     {"windows-1250", "č ł ő"},
     {"windows-1251", "б ж я"},
     {"KOI8-R", "б ж я"},
     {"windows-1253", "α β γ"},
     {"windows-1254", "ğ ı ş"},
     {"windows-1255", "א ב ג"},
     {"windows-1256", "ع ر ب"},
     {"windows-1257", "ā ė ų"},
     {"windows-1258", "đ ơ ư"},
     {"windows-874", "ก ข ค"},
     {"Shift_JIS", "日本語"},
     {"GB18030", "简体"},
     {"Big5", "繁體"},
     {"EUC-KR", "한국어"}}};

std::vector<Labelled> roles_on_offer(TableStep::Kind kind) {
  if (kind == TableStep::Kind::words)
    return {{"word", tr("Word")},
            {"clue", tr("Clue")},
            {"category", tr("Category")},
            {"unused", tr("Not used")}};
  return {{"name", tr("Full name")},
          {"given_name", tr("First name")},
          {"surname", tr("Surname")},
          {"class_name", tr("Class")},
          {"unused", tr("Not used")}};
}

std::string without_extension(const std::string& file) {
  const std::vector<std::string_view> parts = split(file, '.');
  return parts.size() > 1 ? file.substr(0, file.size() - parts.back().size() - 1) : file;
}

}  // namespace

TableStep::TableStep(std::string_view name, std::string bytes, Kind kind)
    : name_(tidy(name)), bytes_(std::move(bytes)), kind_(kind) {
  propose();
}

void TableStep::choose(std::string_view option, std::string_view value) {
  // What was said of one sheet's lines and columns does not hold for another's.
  if (option == "sheet") options_ = {.encoding = options_.encoding, .is_for_maker = true};
  set_read_option(options_, option, value);
  if (option == "category") return apply();
  propose();
}

void TableStep::set_column(std::size_t part, std::size_t column, std::string_view role) {
  ColumnRoles& roles = reading_.value().parts.at(part);
  roles.set(column, roles[column]);  // It may have been among the rest, which `having` leaves out.
  const auto words = roles.having(ColumnRole::word);
  const auto clues = roles.having(ColumnRole::clue);
  // A word's own clue changes places with it. Any other column starts another pair.
  if (const auto pair = index_of(clues, column);
      role == "word" && pair && (words.size() == clues.size() || (words.size() == 1 && *pair == 0)))
    roles.set(words[*pair], ColumnRole::clue);
  roles.set(column, named<ColumnRole>(role));
  std::erase_if(
      doubts_, [](const Doubt& it) { return it.is_about("column") || it.is_about("clue_column"); });
  accepted_.insert(accepted_.end(), {Loss::Kind::column, Loss::Kind::part});
  apply();
}

void TableStep::tick_row(std::size_t row, bool is_ticked) {
  reading_.value().set_role(row, is_ticked ? RowRole::entry : RowRole::unused);
  TableRows rows(file_.value().sheets[reading_.value().sheet], reading_.value().cut);
  for (TableRow it; rows.next(it) && it.index <= row;)
    if (it.index == row && it.line > 0)
      std::erase_if(doubts_, [&](const Doubt& doubt) { return doubt.line == it.line; });
  if (!is_ticked) accepted_.push_back(Loss::Kind::row);
  apply();
}

void TableStep::propose() {
  file_.reset();
  reading_.reset();
  doubts_.clear();
  accepted_.clear();
  try {
    const ListFile& file = file_.emplace(open_file(bytes_, name_, options_));
    if (kind_ == Kind::pupils) {
      reading_ = propose_class_reading(file, options_);
    } else {
      Proposal proposal = propose_reading(file, options_);
      reading_ = std::move(proposal.reading);
      doubts_ = std::move(proposal.doubts);
    }
  } catch (const Error& error) {
    why_unread_ = why_unusable(name_, error.message());
  }
  apply();
}

void TableStep::apply() try {
  findings_ = {};
  list_ = {};
  pupils_.clear();
  warnings_.clear();
  if (!file_ || !reading_) return;
  why_unread_ = {};
  if (kind_ == Kind::words) return take_words();
  pupils_ = read_pupils(*file_, *reading_).pupils;
  for (const ListedPupil& it : pupils_) findings_.entries.push_back({it.row, it.name});
} catch (const Error& error) {
  why_unread_ = why_unusable(name_, error.message());
}

void TableStep::take_words() {
  WordList read = read_words(file_.value(), reading_.value(), options_);
  const Lexicon& lexicon = read.lexicon;
  for (const Loss::Kind kind : accepted_) read.findings.accept(kind);
  warnings_ = warnings_about(read, doubts_);
  findings_ = std::move(read.findings);
  if (lexicon.size() > max_list_rows) {
    why_unread_ = list_is_too_long();
    return;
  }
  list_.title = findings_.title.empty() ? without_extension(name_) : findings_.title;
  list_.language = lexicon.alphabet().language();
  // A reader gives English for a list that does not say what its language is.
  list_.is_language_chosen = list_.language != "en" && !findings_.is_language_guessed;
  for (const ListedEntry& entry : findings_.entries) {
    // The lexicon's clue has those of the word's duplicates in it too.
    const Entry merged = lexicon.entry(lexicon.lookup(entry.word).value());
    list_.rows.push_back({.word = entry.word,
                          .clue = std::string(merged.clue),
                          .answers = std::string(merged.answers)});
  }
}

StepView TableStep::view(std::size_t most_rows) const {
  StepView view{.is_for_class = kind_ == Kind::pupils,
                .file = name_,
                .why_unread = why_unread_.text(),
                .roles = roles_on_offer(kind_),
                .count = list_.rows.size() + pupils_.size()};
  add_offers(view);
  if (!file_ || !reading_) return view;
  add_grids(view, most_rows);
  if (view.grids.empty()) {
    view.why_unread =
        why_unusable(name_, view.is_for_class ? msg("it holds no names") : msg("it holds no words"))
            .text();
    return view;
  }
  view.advice = tr("The menus say what each column holds. Only the ticked rows are used.");
  if (view.count == 0 && why_unread_.empty())
    view.doubts.push_back(
        view.is_for_class ? tr("Which column holds the names? Choose it in the menu above it.")
                          : tr("Which column holds the words? Choose it in the menu above it."));
  for (const Message& doubt : warnings_)
    view.doubts.push_back(tr("Check the list: {doubt}.", {{"doubt", doubt}}));
  if (file_->is_encoding_guessed)
    view.doubts.push_back(tr("If any letters look wrong, choose another encoding."));
  return view;
}

// Gives the menu's values, to be added to. The first leaves the choice to the reader.
std::vector<Offer::Value>& TableStep::add_menu(std::vector<Offer>& offers, std::string_view option,
                                               std::string label) const {
  Offer& offer = offers.emplace_back(Offer{option, Field::Kind::list, std::move(label)});
  for (const auto& [name, value] : listed_options(options_))
    if (name == option) offer.value = value;
  return offer.values = {{"", option == "category" ? tr("Any") : tr("Automatic")}};
}

// Any punctuation that the text has is on offer.
void TableStep::add_separators(std::vector<Offer>& offers, std::string_view text) const {
  auto& values = add_menu(offers, "separator", tr("Cut each line at"));
  values.insert(values.end(), {{"none", tr("Nothing")},
                               {"space", tr("A space")},
                               {"spaces", tr("Several spaces")},
                               {"tab", tr("A tab")},
                               {"script", tr("A change of alphabet")},
                               {"dash", "– : = →"}});
  for (text = text.substr(0, 1 << 16); !text.empty();) {
    const char32_t character = take_character(text);
    const bool is_mark =
        character != '\t' && (may_separate(character) || character == '.' || character == '?');
    if (const std::string mark = utf8(character);
        is_mark && !any(values, [&](const Offer::Value& it) { return it.name == mark; }))
      values.push_back({mark, mark});
  }
}

void TableStep::add_decoding_offers(StepView& view) const {
  const bool is_text = may_be_text(bytes_);
  const bool is_decoded = file_ || (is_utf8(bytes_) && !contains(bytes_, '\0'));
  if (is_text && !name_.empty()) {
    const bool is_in_doubt =
        !is_decoded || (file_ && file_->is_encoding_guessed) || !options_.encoding.empty();
    auto& values =
        add_menu(is_in_doubt ? view.offers : view.more_offers, "encoding", tr("Encoding"));
    for (const auto& [name, letters] : encodings)
      values.push_back({std::string(name), tidy(fmt::format("{} {}", letters, name))});
  }
  if (!file_ && is_text && is_decoded) add_separators(view.offers, bytes_);
}

void TableStep::add_offers(StepView& view) const {
  add_decoding_offers(view);
  if (!file_) return;
  const std::size_t sheet = reading_ ? reading_->sheet : 0;
  if (file_->sheets.size() > 1) {
    auto& values = add_menu(view.offers, "sheet", tr("Sheet")) = {};
    for (const ListTable& it : file_->sheets)
      values.push_back({std::to_string(values.size() + 1), tidy(it.name)});
    view.offers.back().value = std::to_string(sheet + 1);
  }
  if (findings_.categories.size() > 1 || !options_.category.empty()) {
    auto& values = add_menu(view.offers, "category", tr("Category"));
    for (const std::string& name : findings_.categories) values.push_back({name, name});
  }
  const auto has_clue = [](const ListRow& row) { return !row.clue.empty(); };
  if (!options_.rows.empty() || (any(list_.rows, has_clue) && !all(list_.rows, has_clue)))
    add_menu(view.offers, "rows", tr("Rows with only one cell"))
        .push_back({"lone=heading", tr("Not used")});
  if (!trimmed(file_->sheets[sheet].text).empty()) {
    add_separators(view.more_offers, file_->sheets[sheet].text);
    auto& strips = add_menu(view.more_offers, "strip", tr("Drop from each line"));
    strips.insert(strips.end(), {{"none", tr("Nothing")},
                                 {"numbers", "1 2 3"},
                                 {"letters", "a) b) c)"},
                                 {"hyphens", "-"},
                                 {"labels", tr("Word") + ':'}});
    auto& counts = add_menu(view.more_offers, "lines_per_entry", tr("Lines for each row"));
    for (const char* count : {"1", "2", "3", "4"}) counts.push_back({count, count});
  }
  add_menu(view.more_offers, "column", tr("Columns to use")).push_back({"all", tr("All columns")});
}

void TableStep::add_grids(StepView& view, std::size_t most_rows) const {
  const Reading& reading = reading_.value();
  const ListTable& table = file_.value().sheets[reading.sheet];
  const std::vector<ListedEntry>& entries = findings_.entries;
  std::size_t next_entry = 0;
  TableRows rows(table, reading.cut);
  for (TableRow row; rows.next(row);) {
    const std::size_t first_entry = next_entry;
    while (next_entry < entries.size() && entries[next_entry].row <= row.index) ++next_entry;
    const bool is_used = next_entry > first_entry;
    if (row.first_cell().empty()) continue;
    if (!is_used) ++view.rows_left_out;
    if (row.index >= most_rows && (is_used || view.rows_left_out > most_rows)) {
      view.has_more = true;
      continue;
    }

    if (view.grids.empty() || view.grids.back().part != row.part)
      view.grids.push_back({row.part, tidy(table.parts[row.part].name)});
    Grid& grid = view.grids.back();
    grid.rows.push_back(
        grid_row(row, std::span(entries).subspan(first_entry, next_entry - first_entry)));
    while (grid.roles.size() < row.cells.size()) {
      const std::string role(name_of(reading.columns_of(row)[grid.roles.size()]));
      const bool is_on_offer = any(view.roles, [&](const Labelled& it) { return it.name == role; });
      grid.roles.push_back(is_on_offer ? role : "unused");
    }
  }
}

GridRow TableStep::grid_row(const TableRow& row, std::span<const ListedEntry> entries) const {
  GridRow shown{.index = row.index,
                .number = row.line > 0 ? row.line : row.index + 1,
                .is_ticked = reading_.value().role_of(row) == RowRole::entry,
                .is_used = !entries.empty()};
  for (const std::string_view cell : row.cells) shown.cells.push_back(tidy(cell));
  Lines changed;
  for (const ListedEntry& entry : entries)
    if (!contains(shown.cells, entry.word)) changed.push_back(entry.word);
  shown.note = shown.is_used ? joined_with(", ", changed) : why_unused(row);
  return shown;
}

std::string TableStep::why_unused(const TableRow& row) const {
  const RowRole role = reading_.value().role_of(row);
  if (role != RowRole::entry) return tr(why_left_out(row, role));
  for (const LeftOut& it : findings_.skipped)
    if (it.line == row.line && it.line > 0) return tr(it.reason);
  if (findings_.filtered > 0) return tr("filtered out");
  const bool has_word = !reading_.value().columns_of(row).having(ColumnRole::word).empty();
  return has_word && findings_.duplicates > 0 ? tr("a duplicate") : "";
}

std::vector<ListRow> pasted_rows(std::string_view text) {
  std::vector<ListRow> rows;
  while (!trimmed(text).empty()) {
    std::string_view line = take_until(text, '\n');
    const std::string_view word = take_until(line, '\t');
    rows.push_back({tidy(word), tidy(line)});
  }
  return rows;
}

std::optional<std::vector<ListRow>> pasted_words(std::string_view text) {
  const std::vector<ListRow> cells = pasted_rows(text);
  const TableStep step("", std::string(text), TableStep::Kind::words);
  const std::vector<ListRow>& read = step.list().rows;
  if (read == cells || (read.empty() && cells.size() == 1)) return cells;
  if (read.size() != cells.size() || contains(text, '\t') || step.has_warnings())
    return std::nullopt;
  return read;
}

}  // namespace hangman
