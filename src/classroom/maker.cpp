#include "classroom/maker.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/hash_table.h"
#include "algorithms/search.h"
#include "history/game_json.h"
#include "messages/catalogue.h"
#include "messages/error.h"
#include "readers/formats/platform.h"
#include "text/languages.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "views/findings.h"

namespace hangman {
namespace {

// A draft must not crowd games out of the storage.
constexpr std::size_t most_kept_bytes = 200'000;
constexpr std::size_t most_passed_over = 200;
constexpr std::string_view untitled = "words";

// What overrules the reader. They are not members of Choices, so they cannot get or set one.
constexpr std::array reading_fields = {
    Field{"language", translatable("Language of the words"), Field::Kind::language},
    Field{"column", translatable("Word column"), Field::Kind::list},
    Field{"clue_column", translatable("Clue column"), Field::Kind::list},
    Field{"header", translatable("First row"), Field::Kind::list},
    Field{"category", translatable("Category"), Field::Kind::list}};

std::string value_in(const SomeChoices& some, std::string_view field) {
  const auto index = linear_search(some, [&](const Chosen& it) { return it.field == field; });
  return index ? some[*index].value : "";
}

ReadOptions read_options(const SomeChoices& reading) {
  const std::string header = value_in(reading, "header");
  return {.language = value_in(reading, "language"),
          .column = value_in(reading, "column"),
          .clue_column = value_in(reading, "clue_column"),
          .header = header.empty() ? std::nullopt : std::optional(header == "yes"),
          .category = value_in(reading, "category"),
          .report_rows = true};
}

// How to read the text of a Draft.
SomeChoices two_columns(const SomeChoices& reading) {
  return {{"language", value_in(reading, "language")},
          {"column", "1"},
          {"clue_column", "2"},
          {"header", "no"}};
}

// A text that is being mended keeps some of its lines, and a different list has none of them.
bool shares_a_line(std::string_view before, std::string_view after) {
  HashTable<std::string_view, bool> lines;
  for (const std::string_view line : split(before, '\n'))
    if (!trimmed(line).empty()) lines.insert(line);
  return any(split(after, '\n'),
             [&](std::string_view line) { return lines.lookup(line) != nullptr; });
}

std::vector<Offer::Value> all_languages_on_offer() {
  Lines tags;
  for (const Language& language : languages()) tags.push_back(language.tag);
  return languages_on_offer(tags);
}

bool applies(std::string_view field, const Choices& choices) {
  if (field == "games") return deals(choices.mode, Dealing::each_once);
  if (field == "hints") return choices.way().allows_hints;
  if (field == "strategy") return choices.allows_hints();
  if (field == "seed") return choices.way().why_no_seed.empty();
  return field != "list" && field != "language";
}

}  // namespace

bool has_built_in_words(const PageData& game) {
  return game.lists.size() > 1 || !game.notices.empty();
}

Message why_closed(const PageData& game) {
  const Choices choices = choices_with(game.choices);
  if (has_built_in_words(game))
    return msg("This game has the built-in words, not a list to correct.");
  if (choices.way().is_marked || (!choices.clues && !choices.hints))
    return msg(
        "A test or homework does not show its words, since a pupil could look too. "
        "The page where you made it keeps your last list.");
  return {};
}

Message why_unusable(std::string_view file, const Message& reason) {
  if (file.empty()) return msg("This list cannot be used: {reason}.", {{"reason", reason}});
  return msg("{file} cannot be used: {reason}.", {{"file", tidy(file)}, {"reason", reason}});
}

Maker::Maker(Tabs& tabs, const std::string& page_id) : tabs_(tabs), key_("draft." + page_id) {
  const Json kept = Json::parse(tabs_.setting(key_), nullptr, false);
  try {
    text_ = text_member(kept, "text");
    title_ = text_member(kept, "title");
    for (const Field& field : reading_fields)
      set_field(reading_, field.name, text_member(kept, field.name.data(), ""));
    SomeChoices choices = choices_in_json(text_member(kept, "choices"));
    choices_with(choices);  // Throws if a value will not do.
    choices_ = std::move(choices);
    read();
  } catch (const Error&) {
    return;  // There is no draft.
  }
}

// A file's bytes are not kept, but its rows are.
void Maker::keep() {
  const bool as_rows = !file_.empty() && !draft_.rows.empty();
  Json kept = {{"text", as_rows ? text_of(draft_) : text_},
               {"title", as_rows ? title() : title_},
               {"choices", choices_json(choices_)}};
  for (const auto& [field, value] : as_rows ? two_columns(reading_) : reading_) kept[field] = value;
  const std::string json = json_text(kept);
  tabs_.set_setting(key_, json.size() <= most_kept_bytes ? json : "");
}

void Maker::take_text(std::string_view text) {
  if (!file_.empty() || !shares_a_line(text_, text)) forget_layout();
  file_.clear();
  text_ = text;
  read();
  keep();
}

void Maker::take_file(std::string_view name, std::string bytes) {
  forget_layout();
  file_ = tidy(name);
  bytes_ = std::move(bytes);
  read();
  keep();
}

void Maker::reopen(const PageData& game) {
  if (const Message reason = why_closed(game); !reason.empty()) throw Error(reason);
  start_again();
  const CarriedList& list = game.lists.front();
  title_ = game.title.empty() && list.name != untitled ? list.name : game.title;
  choices_ = game.choices;
  draft_ = draft_of(lexicon_of(list));
  write_rows();
}

void Maker::start_again() {
  title_.clear();
  reading_.clear();
  choices_.clear();
  take_text("");
}

// A teacher's language stays the same from list to list, but the columns do not.
void Maker::forget_layout() {
  reading_ = {{"language", value_in(reading_, "language")}};
  findings_ = {};
}

void Maker::read() {
  draft_ = {};
  doubts_.clear();
  why_unread_ = {};
  findings_.rows.clear();  // The columns stay on offer, in case a wrong one was chosen.
  if (const std::string tag = value_in(reading_, "language"); !tag.empty()) draft_.language = tag;
  if (file_.empty() && trimmed(text_).empty()) return;
  try {
    WordList list = read_list(file_.empty() ? text_ : bytes_, file_, read_options(reading_));
    draft_ = draft_of(list.lexicon, list.findings.rows);
    for (const Message& doubt : warnings_of(list))
      doubts_.push_back(tr("Check the list: {doubt}.", {{"doubt", doubt}}));
    findings_ = std::move(list.findings);
  } catch (const Error& error) {
    why_unread_ = why_unusable(file_, error.message());
  }
}

void Maker::choose(std::string_view field, std::string_view value) {
  if (field == "title") {
    title_ = tidy(value);
  } else if (any(reading_fields, [&](const Field& it) { return it.name == field; })) {
    set_field(reading_, field, value);
    read();
  } else {
    choices_with({{std::string(field), std::string(value)}});  // Throws if it will not do.
    set_field(choices_, field, value);
  }
  keep();
}

void Maker::turn_round() {
  if (!can_turn_round()) return;
  set_field(reading_, "column", std::to_string(findings_.clue_column.value_or(0) + 1));
  choose("clue_column", std::to_string(findings_.word_column.value_or(0) + 1));
}

void Maker::edit(std::size_t row, std::string_view word, std::string_view clue) {
  (row < draft_.rows.size() ? draft_.rows[row] : draft_.rows.emplace_back()) =
      DraftRow{tidy(word), tidy(clue)};
  write_rows();
}

void Maker::remove(std::size_t row) {
  if (row < draft_.rows.size())
    draft_.rows.erase(draft_.rows.begin() + static_cast<std::ptrdiff_t>(row));
  write_rows();
}

void Maker::remove_picture(std::size_t row) {
  const DraftRow& old = draft_.rows.at(row);
  edit(row, old.word, old.clue.substr(picture_in(old.clue).size()));
}

std::size_t Maker::add_pictures(Library& library) {
  const std::size_t found = hangman::add_pictures(draft_, library);
  if (found > 0) write_rows();
  return found;
}

// What was passed over stays on show, though it is no longer in the text.
void Maker::write_rows() {
  title_ = title();
  file_.clear();
  text_ = text_of(draft_);
  reading_ = two_columns(reading_);
  findings_ = {
      .columns = {"", ""}, .word_column = 0, .clue_column = 1, .rows = std::move(findings_.rows)};
  doubts_.clear();
  why_unread_ = {};
  keep();
}

std::string Maker::title() const {
  if (!title_.empty()) return title_;
  if (!findings_.title.empty()) return findings_.title;
  const std::vector<std::string_view> parts = split(file_, '.');
  return parts.size() > 1 ? file_.substr(0, file_.size() - parts.back().size() - 1) : file_;
}

std::string Maker::source_line() const {
  if (!file_.empty()) return tr("In use: the file {file}", {{"file", file_}});
  return trimmed(text_).empty() ? tr("No words yet") : tr("In use: the text in the box");
}

Lines Maker::facts(const Lexicon& lexicon) const {
  if (draft_.rows.empty()) return {};
  Lines facts = {tr("Words: {words}", {{"words", number_text(lexicon.size())}}),
                 tr("Language: {language}",
                    {{"language", platform::language_name(draft_.language,
                                                          std::string(interface_language()))}})};
  if (!file_.empty())
    facts.push_back(tr("Read as: {format}, {encoding}",
                       {{"format", findings_.format}, {"encoding", findings_.encoding}}));
  return facts;
}

Table Maker::passed_over() const {
  Table table{tr("Passed over"),
              {{"line", tr("Line")}, {"text", tr("Text")}, {"reason", tr("Why")}}};
  std::size_t all = 0;
  for (const RowReport& row : findings_.rows)
    if (!row.reason.empty() && ++all <= most_passed_over)
      table.rows.push_back(
          {row.line > 0 ? std::to_string(row.line) : "", row.word, tr(row.reason)});
  if (all > most_passed_over)
    table.notes = {tr("The first {shown} of {all}.", {{"shown", most_passed_over}, {"all", all}})};
  return table;
}

std::vector<Offer> Maker::reading_offers() const {
  static const std::vector<Offer::Value> every_language = all_languages_on_offer();
  std::vector<Offer::Value> columns;
  for (const std::string& label : findings_.columns) {
    const std::string number = std::to_string(columns.size() + 1);
    columns.push_back({number, tidy(fmt::format("{} {}", number, label))});
  }
  std::vector<Offer::Value> categories;
  categories.reserve(findings_.categories.size());
  for (const std::string& name : findings_.categories) categories.push_back({name, name});
  const std::array<std::vector<Offer::Value>, reading_fields.size()> values = {
      every_language, columns, columns,
      std::vector<Offer::Value>{{"yes", tr("Headings")}, {"no", tr("A word")}}, categories};

  std::vector<Offer> offers;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i].empty()) continue;
    const Field& field = reading_fields[i];
    Offer& offer = offers.emplace_back(
        Offer{&field, tr(field.label), value_in(reading_, field.name), values[i]});
    offer.values.insert(offer.values.begin(),
                        {"", field.name == "category" ? tr("Any") : tr("Automatic")});
  }
  return offers;
}

std::vector<Offer> Maker::game_offers() const {
  const Choices chosen = choices();
  std::vector<Offer> offers;
  for (const auto fields : {player_fields(), setter_fields()})
    for (const Field& field : fields)
      if (applies(field.name, chosen)) offers.push_back(offer_of(field, chosen));
  // Here the words have a language too.
  for (Offer& offer : offers)
    if (offer.field->name == "interface") offer.label = tr("Language of the buttons and messages");
  return offers;
}

SomeChoices Maker::choices_that_apply() const {
  const Choices chosen = choices_with(choices_);
  SomeChoices some = choices_;
  std::erase_if(some, [&](const Chosen& it) { return !applies(it.field, chosen); });
  // Rules that are given cannot be changed by a pupil.
  set_field(some, "rules", field_named("rules").get(chosen));
  return some;
}

Choices Maker::choices() const { return choices_with(choices_that_apply()); }

PageData Maker::game() const {
  WordList list{title().empty() ? std::string(untitled) : title(),
                checked(draft_).lexicon,
                {.title = title()}};
  if (const Message reason = clash(choices()); !reason.empty()) throw Error(reason);
  if (list.lexicon.size() == 0 || narrowed(list.lexicon, choices()).size() == 0)
    throw Error(msg("it holds no words"));
  return {.title = title(), .choices = choices_that_apply(), .lists = {carried(list)}};
}

}  // namespace hangman
