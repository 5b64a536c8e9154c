#include "classroom/maker/maker.h"

#include <algorithm>
#include <utility>

#include "algorithms/hash_table.h"
#include "classroom/maker/known_words.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// A text that is being typed or mended keeps some of its lines, and a different list has none.
bool is_same_list(std::string_view before, std::string_view after) {
  HashTable<std::string_view, bool> lines;
  for (const std::string_view line : split(before, '\n'))
    if (!trimmed(line).empty()) lines.insert(trimmed(line));
  const auto is_kept = [&](std::string_view line) {
    return lines.lookup(trimmed(line)) != nullptr;
  };
  return lines.size() == 1 || any(split(after, '\n'), is_kept);
}

std::string without_extension(const std::string& file) {
  const std::vector<std::string_view> parts = split(file, '.');
  return parts.size() > 1 ? file.substr(0, file.size() - parts.back().size() - 1) : file;
}

std::shared_ptr<const std::string> shared(std::string bytes) {
  return std::make_shared<const std::string>(std::move(bytes));
}

}  // namespace

Maker::Maker(History& history, const PageData& packs) : history_(history), packs_(packs) {
  work_ = work_on(newly_kept_draft().value_or(Draft()));
  if (kept_json_.empty() && !earlier().empty()) open_earlier(0);
}

// Nothing unless the storage has another draft than it was last seen to have.
std::optional<Draft> Maker::newly_kept_draft() {
  std::optional<Draft> found;
  history_.read_note(draft_key, [&](const Json& kept) {
    std::string json = json_text(kept);
    if (json == kept_json_) return;
    found = draft_in(kept);
    kept_json_ = std::move(json);
  });
  return found;
}

void Maker::catch_up() {
  std::optional<Draft> kept = newly_kept_draft();
  if (!kept) return;
  begin_change();
  work_ = work_on(std::move(*kept));
  is_kept_ = true;
}

void Maker::take_text(std::string_view text) {
  waiting_.reset();
  const bool is_in_use = source().file.empty();
  if (trimmed(text).empty() && (!is_in_use || source().bytes->empty())) return;
  if (!is_in_use || !(trimmed(text).empty() || is_same_list(*source().bytes, text)))
    return offer(work_from({.bytes = shared(std::string(text))}),
                 is_in_use && is_as_read(draft(), source()));
  begin_change(trimmed(text).empty() ? "" : "box");
  work_.source.bytes = shared(std::string(text));
  read_again();
}

void Maker::take_file(std::string_view name, std::string bytes) {
  Work work = work_from({tidy(name), shared(std::move(bytes))});
  if (!work.source.why_unread.empty()) throw Error(work.source.why_unread);
  offer(std::move(work), !source().file.empty() && is_as_read(draft(), source()));
}

void Maker::take_list(const CarriedList& list) {
  const std::string title = list.name == untitled_list ? "" : list.name;
  offer(work_on({title, draft().choices, list.language, false, rows_of(list), draft().purpose}),
        false);
}

void Maker::reopen(const PageData& game) {
  const Choices choices = choices_with(game.choices);
  if (game.lists.size() > 1 || !game.notices.empty())
    throw Error(msg("This game has the built-in words, not a list to correct."));
  if (choices.traits().is_marked || (!choices.clues && !choices.hints))
    throw Error(
        msg("A test or homework does not show its words, since a pupil could look too. "
            "The browser where you made it has it among your games."));
  const CarriedList& list = game.lists.front();
  const std::string title =
      game.title.empty() && list.name != untitled_list ? list.name : game.title;
  offer({{title, game.choices, list.language, true, rows_of(list)}}, false);
}

void Maker::open(Draft saved, bool as_copy, std::span<const SavedGame> all) {
  const bool loses_nothing =
      any(all, [&](const SavedGame& it) { return draft_json(it.draft) == draft_json(draft()); });
  if (as_copy) saved.title = next_title(saved.title);
  Work work = work_on(std::move(saved));
  work.title_is_new = as_copy;
  offer(std::move(work), loses_nothing);
}

// The file that these rows came from is gone, but what it said of the language still holds.
Maker::Work Maker::work_on(Draft kept) {
  Source source{.language = kept.rows.empty() ? "" : kept.language};
  return {std::move(kept), std::move(source)};
}

// The teacher's settings and language go on to the next list. The title goes with the old words.
Maker::Work Maker::work_from(Source source) const {
  Work work{{.choices = draft().choices, .purpose = draft().purpose}, std::move(source)};
  if (draft().rows.empty() || work_.title_is_new) work.draft.title = draft().title;
  if (draft().is_language_chosen) work.draft.language = draft().language;
  work.draft.is_language_chosen = draft().is_language_chosen;
  read_into(work.draft, work.source);
  for (const std::string& title : {work.source.findings.title, without_extension(work.source.file)})
    if (work.draft.title.empty()) work.draft.title = title;
  return work;
}

void Maker::offer(Work work, bool loses_nothing) {
  waiting_ = std::move(work);
  if (loses_nothing || draft().rows.empty()) answer(Answer::replace);
}

void Maker::answer(Answer answer) {
  std::optional<Work> work = std::exchange(waiting_, std::nullopt);
  if (!work || answer == Answer::cancel) return;
  begin_change();
  if (answer == Answer::add) {
    for (DraftRow& row : work_.draft.rows) row.entry.reset();
    work_.draft.rows.insert(work_.draft.rows.end(), work->draft.rows.begin(),
                            work->draft.rows.end());
    work->draft = std::move(work_.draft);
  }
  work_ = std::move(*work);
  end_change();
}

std::vector<EarlierDraft> Maker::earlier() const {
  return draft().rows.empty() ? earlier_drafts(history_) : std::vector<EarlierDraft>();
}

void Maker::open_earlier(std::size_t index) {
  EarlierDraft chosen = earlier().at(index);
  offer(work_on(std::move(chosen.draft)), true);
  if (is_kept_ && !history_.has_unsaved()) history_.set_note(chosen.key, "");
}

void Maker::choose(std::string_view field, std::string_view value) {
  ReadOptions trial;
  const bool is_about_reading = set_read_option(trial, field, value);
  if (!is_about_reading && field != "title" && field != "purpose")
    choices_with({{std::string(field), std::string(value)}});  // Throws if it will not do.

  if (field == "sheet") return take_sheet(value);
  begin_change(field == "title" ? field : "");
  if (field == "title") {
    work_.draft.title = tidy(value);
  } else if (field == "purpose") {
    work_.draft.purpose = value;
  } else if (field == "language") {
    work_.draft.language = value;
    work_.draft.is_language_chosen = true;
  } else if (is_about_reading) {
    work_.source.options.push_back({std::string(field), std::string(value)});
  } else {
    set_field(work_.draft.choices, field, value);
  }
  is_about_reading ? read_again() : end_change();
}

// Another sheet is another list, to which no change of this one's rows or columns applies.
void Maker::take_sheet(std::string_view sheet) {
  Work work = work_from({source().file, source().bytes, {{"sheet", std::string(sheet)}}});
  if (!work.source.why_unread.empty()) throw Error(work.source.why_unread);
  work.draft.title = draft().title;
  offer(std::move(work), is_as_read(draft(), source()));
}

void Maker::choose_reading(std::size_t other) {
  const std::vector<ReadOption> options = source().findings.other_readings.at(other).options;
  begin_change();
  work_.source.options.insert(work_.source.options.end(), options.begin(), options.end());
  read_again();
}

void Maker::edit(std::size_t row, std::string_view word, std::string_view clue) {
  std::vector<DraftRow>& rows = work_.draft.rows;
  row = std::min(row, rows.size());
  begin_change("row " + std::to_string(row));
  DraftRow& old = row < rows.size() ? rows[row] : rows.emplace_back();
  const DraftRow typed = draft_row(word, clue);
  old = {typed.word, typed.clue, typed.picture.empty() ? old.picture : typed.picture, old.our_clue,
         old.entry};
  end_change();
}

void Maker::remove(std::size_t row) {
  if (row >= draft().rows.size()) return;
  begin_change();
  work_.draft.rows.erase(work_.draft.rows.begin() + static_cast<std::ptrdiff_t>(row));
  end_change();
}

void Maker::remove_picture(std::size_t row) {
  begin_change();
  work_.draft.rows.at(row).picture.clear();
  end_change();
}

Message Maker::add_pictures() {
  begin_change();
  Message outcome = hangman::add_pictures(work_.draft, packs_);
  end_change();
  return outcome;
}

Message Maker::add_clues() {
  begin_change();
  Message outcome = hangman::add_clues(work_.draft, packs_);
  end_change();
  return outcome;
}

// The source is turned round too, so that a line which is added to it follows the others.
void Maker::swap_words_and_clues() {
  begin_change();
  Draft& draft = work_.draft;
  Source& source = work_.source;
  for (auto* rows : {&draft.rows, &source.entries})
    for (DraftRow& row : *rows) std::swap(row.word, row.clue);
  const Findings& found = source.findings;
  const bool has_clues = any(source.entries, [](const DraftRow& it) { return !it.word.empty(); });
  const auto words = index_of(found.roles.roles, ColumnRole::word);
  const auto clues = index_of(found.roles.roles, ColumnRole::clue);
  if (words && clues && has_clues) {
    source.options.push_back({"column", std::to_string(*clues + 1)});
    source.options.push_back({"clue_column", std::to_string(*words + 1)});
    return read_again();
  }
  for (DraftRow& row : draft.rows) row.entry.reset();
  source = {};
  end_change();
}

void Maker::start_again() {
  waiting_.reset();
  begin_change();
  work_ = {};
  end_change();
}

void Maker::undo() {
  if (before_.empty()) return;
  work_ = std::move(before_.back());
  before_.pop_back();
  last_change_.clear();
  end_change();
}

// Changes in a row that have the same name, such as the letters of one word, are undone together.
void Maker::begin_change(std::string_view name) {
  if (std::exchange(last_change_, name) == name && !name.empty()) return;
  constexpr std::size_t most_steps = 100;
  constexpr std::size_t most_rows = 200'000;  // In all of the steps, for the memory's sake.
  const std::size_t steps = std::min(most_steps, most_rows / (1 + draft().rows.size()));
  while (before_.size() > steps) before_.erase(before_.begin());
  before_.push_back(work_);
}

void Maker::read_again() {
  read_into(work_.draft, work_.source);
  end_change();
}

void Maker::end_change() {
  if (!draft().is_language_chosen) guess_language();
  std::string json = draft_json(draft());
  is_kept_ = json.size() <= max_kept_draft_bytes;
  if (!is_kept_) return;
  history_.set_note(draft_key, json);
  kept_json_ = std::move(json);
}

// What a list says of itself comes first, but a reader also gives English if it says nothing.
void Maker::guess_language() {
  const std::string& said = source().language;
  std::string language = said.empty() || said == "en" ? likeliest_language(draft(), packs_) : said;
  if (language.empty() && draft().rows.size() == source().entries.size()) language = "en";
  if (!language.empty()) work_.draft.language = language;
}

std::string_view Maker::text_in_box() const {
  const bool is_typing =
      waiting_ && waiting_->source.file.empty() && !waiting_->source.bytes->empty();
  const Source& shown = is_typing ? waiting_->source : source();
  return shown.file.empty() ? std::string_view(*shown.bytes) : "";
}

bool Maker::applies(std::string_view field) const {
  const Purpose& purpose = purpose_of(draft());
  const Mode mode =
      purpose.mode.empty() ? choices_with(draft().choices).mode : named<Mode>(purpose.mode);
  if (field == "seed" && !traits_of(mode).why_no_seed.empty()) return false;
  return contains(split(purpose.settings, ' '), field) ||
         contains(split(purpose.more_settings, ' '), field);
}

SomeChoices Maker::choices_that_apply() const {
  const Purpose& purpose = purpose_of(draft());
  SomeChoices some = draft().choices;
  std::erase_if(some, [&](const Chosen& it) {
    return !applies(it.field) || (it.field == "mode" && traits_of(named<Mode>(it.value)).is_set);
  });
  if (!purpose.mode.empty()) set_field(some, "mode", purpose.mode);
  if (purpose.spell_first) set_field(some, "spell_first", "yes");

  // These two are only where the teacher starts.
  if (purpose.spell_first && !has_field(some, "strict_accents"))
    set_field(some, "strict_accents", "yes");
  if (applies("teams") && !has_field(some, "teams")) set_field(some, "teams", tr("Red, Blue"));

  // Rules that are given cannot be changed by a pupil.
  set_field(some, "rules", field_named("rules").get(choices_with(some)));
  return some;
}

Choices Maker::choices() const { return choices_with(choices_that_apply()); }

PageData Maker::game() const {
  if (const Message reason = clash(choices()); !reason.empty()) throw Error(reason);
  const Lexicon lexicon = checked(draft()).lexicon;
  if (lexicon.size() == 0 || narrowed(lexicon, choices()).size() == 0)
    throw Error(msg("it holds no words"));
  check_spellable(lexicon_of(carried(draft())), choices());
  return {.title = draft().title, .choices = choices_that_apply(), .lists = {carried(draft())}};
}

}  // namespace hangman
