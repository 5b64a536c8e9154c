#include "classroom/maker/maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "history/class_notes.h"
#include "lists/answers.h"
#include "lists/clue.h"
#include "text/dates.h"
#include "text/languages.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

const std::string open_list_key = storage_prefix + "open-list";

std::string title_of_copy(const std::string& title) {
  return title.empty() ? "" : tr("{title} (copy)", {{"title", title}});
}

}  // namespace

Maker::Maker(History& history, WebStorage& tab, const PageData& packs,
             const Environment& environment)
    : history_(history), tab_(tab), packs_(packs), environment_(environment) {
  open(tab_.get(open_list_key));
}

void Maker::start(SavedList list) {
  save();
  take_up({});
  list_ = std::move(list);
  give_new_id();
  is_changed_ = has_new_words_ = !list_.rows.empty();
  save();
}

// The list that is open already keeps what can be undone, unless another tab has changed it.
void Maker::open(const std::string& id) {
  save();
  if (id == list_.id && stored_json() == seen_) return;
  take_up(saved_list(history_, id).value_or(SavedList()));
}

void Maker::copy(const std::string& id) {
  open(id);
  SavedList list = list_;
  list.title = title_of_copy(list.title);
  start(std::move(list));
}

void Maker::remove_list(const std::string& id) {
  if (id == list_.id) take_up({});
  history_.set_note(list_prefix + id, "");
}

void Maker::take_up(SavedList list) {
  list_ = std::move(list);
  seen_ = stored_json();
  is_changed_ = has_new_words_ = false;
  before_.clear();
  last_change_.clear();
  tab_.set(open_list_key, list_.id);
}

void Maker::give_new_id() {
  std::uint64_t number = environment_.entropy();
  while (saved_list(history_, hex_text(number))) ++number;
  list_.id = hex_text(number);
  tab_.set(open_list_key, list_.id);
}

std::string Maker::stored_json() {
  std::string json;
  history_.read_note(list_prefix + list_.id, [&](const Json& note) { json = json_text(note); });
  return json;
}

void Maker::catch_up() {
  if (is_changed_) return save();
  if (stored_json() != seen_) open(std::string(list_.id));
}

void Maker::save() {
  if (!std::exchange(is_changed_, false)) return;
  if (const std::string stored = stored_json();
      !is_open() || (!stored.empty() && stored != seen_)) {
    list_.title = title_of_copy(list_.title);
    before_.clear();
    give_new_id();
  }
  if (std::exchange(has_new_words_, false) && !list_.is_language_chosen)
    if (std::string tag = likeliest_language(list_, packs_); !tag.empty()) list_.language = tag;
  draw_turns(list_);
  list_.changed = format_time(environment_.now());
  seen_ = list_json(list_);
  history_.set_note(list_prefix + list_.id, seen_);
}

// Changes in a row that have the same name, such as the letters of one word, are undone together.
void Maker::begin_change(std::string_view name) {
  is_changed_ = true;
  if (std::exchange(last_change_, name) == name && !name.empty()) return;
  constexpr std::size_t most_steps = 100;
  constexpr std::size_t most_rows = 200'000;  // In all of the steps, for the memory's sake.
  const std::size_t steps = std::min(most_steps, most_rows / (1 + list_.rows.size()));
  while (before_.size() > steps) before_.erase(before_.begin());
  before_.push_back(list_);
}

void Maker::undo() {
  if (before_.empty()) return;
  list_ = std::move(before_.back());
  before_.pop_back();
  last_change_.clear();
  is_changed_ = true;
  save();
}

void Maker::type_title(std::string_view title) {
  begin_change("title");
  list_.title = tidy(title);
}

void Maker::type(std::size_t row, ListColumn column, std::string_view text) {
  check_list_size(std::min(row, list_.rows.size()) + 1);
  begin_change(fmt::format("{} {}", row, static_cast<int>(column)));
  set_cell(row, column, text);
}

void Maker::set_cell(std::size_t row, ListColumn column, std::string_view text) {
  ListRow& it = row < list_.rows.size() ? list_.rows[row] : list_.rows.emplace_back();
  const std::string typed = tidy(text);
  if (column == ListColumn::clue) {
    if (!picture_in(typed).empty()) it.picture.clear();
    it.clue = typed;
  } else if (column == ListColumn::answers) {
    it.answers = typed.empty() ? no_other_answers : typed;
    it.must_check_answers = false;
  } else if (folded(std::exchange(it.word, typed)) != folded(typed)) {
    if (it.clue == it.our_clue) it.clue.clear();
    if (it.answers == no_other_answers) it.answers.clear();
    it.must_check_answers = !it.answers.empty();
    it.picture = it.our_clue = "";
    has_new_words_ = true;
  }
}

std::string Maker::paste(std::size_t row, ListColumn column, std::span<const ListRow> lines) {
  row = std::min(row, list_.rows.size());
  check_list_size(row + lines.size());
  begin_change();
  list_.rows.resize(std::max(list_.rows.size(), row + lines.size()));
  std::size_t overwritten = 0;
  for (const ListRow& line : lines) {
    const ListRow old = list_.rows[row];
    const bool is_word = column == ListColumn::word;
    const bool replaces_word =
        is_word && !old.word.empty() && folded(old.word) != folded(line.word);
    set_cell(row, column, is_word ? line.word : line.word + ' ' + line.clue);
    if (replaces_word || (is_word && !line.clue.empty()))
      set_cell(row, ListColumn::clue, line.clue);
    if (replaces_word || (is_word && !line.answers.empty())) {
      list_.rows[row].answers = line.answers;
      list_.rows[row].must_check_answers = false;
    }
    if (replaces_word || (!old.clue.empty() && old.clue != list_.rows[row].clue)) ++overwritten;
    ++row;
  }
  save();
  if (overwritten == 0) return "";
  return tr("Rows overwritten: {rows}. Undo brings them back.", {{"rows", overwritten}});
}

void Maker::add(const SavedList& more) {
  check_list_size(list_.rows.size() + more.rows.size());
  begin_change();
  while (!list_.rows.empty() && list_.rows.back().is_blank()) list_.rows.pop_back();
  if (list_.rows.empty() && list_.title.empty()) list_.title = more.title;
  if (list_.rows.empty() && !list_.is_language_chosen) {
    list_.language = more.language;
    list_.is_language_chosen = more.is_language_chosen;
  }
  list_.rows.insert(list_.rows.end(), more.rows.begin(), more.rows.end());
  has_new_words_ = true;
  save();
}

void Maker::remove_row(std::size_t row) {
  if (row >= list_.rows.size()) return;
  begin_change();
  list_.rows.erase(list_.rows.begin() + static_cast<std::ptrdiff_t>(row));
  save();
}

void Maker::remove_picture(std::size_t row) {
  begin_change();
  list_.rows.at(row).picture.clear();
  save();
}

Message Maker::add_pictures() {
  begin_change();
  Message outcome = hangman::add_pictures(list_, packs_);
  save();
  return outcome;
}

Message Maker::add_clues() {
  begin_change();
  Message outcome = hangman::add_clues(list_, packs_);
  save();
  return outcome;
}

// A picture is of the same thing in either language, so it stays with the clue. A row with no
// other clue is left as it is, so its word has no say in the language, now or later.
void Maker::swap_words_and_clues() {
  begin_change();
  SavedList swapped;
  for (ListRow& row : list_.rows) {
    const std::string clue = row.clue;
    if (without_picture(clue).empty()) continue;
    if (!row.answers.empty() && row.answers != no_other_answers) row.word += "; " + row.answers;
    row.clue = tidy(fmt::format("{} {}", picture_in(clue), row.word));
    std::string_view forms = without_picture(clue);
    row.word = trimmed(take_until(forms, ';'));
    row.answers = trimmed(forms);
    row.must_check_answers = false;
    swapped.rows.push_back(row);
  }
  list_.language = language_tag(likeliest_language(swapped, packs_)).value_or("en");
  list_.is_language_chosen = first_words(swapped) != first_words(list_);
  has_new_words_ = false;
  save();
}

void Maker::choose_language(std::string_view tag) {
  begin_change();
  list_.language = language_tag(tag).value_or("en");
  list_.is_language_chosen = true;
  save();
}

void Maker::choose(std::size_t purpose, std::string_view field, std::string_view value) {
  choices_with({{std::string(field), std::string(value)}});  // Throws if it will not do.
  begin_change();
  set_field(list_.settings[purpose], field, value);
  save();
}

}  // namespace hangman
