#include "classroom/maker/maker_view.h"

#include <fmt/format.h>

#include "classroom/maker/known_words.h"
#include "lists/formats/platform.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "views/findings.h"

namespace hangman {
namespace {

using Values = std::vector<Offer::Value>;

// These are not members of Choices, so they can neither get nor set one.
constexpr Field language_field{"language", translatable("Language of the words"),
                               Field::Kind::language};
constexpr Field purpose_field{"purpose", translatable("What is it for?"), Field::Kind::one_of};
constexpr Field sheet_field{"sheet", translatable("Sheet"), Field::Kind::list};
constexpr Field category_field{"category", translatable("Category"), Field::Kind::list};
constexpr Field column_field{"column", translatable("Word column"), Field::Kind::list};
constexpr Field clue_field{"clue_column", translatable("Clue column"), Field::Kind::list};
constexpr Field header_field{"header", translatable("First row"), Field::Kind::list};
constexpr Field separator_field{"separator", translatable("Cut each line at"), Field::Kind::list};

Offer reading_offer(const Field& field, const Source& source, Values values) {
  Offer offer{&field, tr(field.label), "", std::move(values)};
  for (const auto& [name, value] : source.options)
    if (name == field.name) offer.value = value;
  return offer;
}

std::string language_name(const std::string& tag) {
  return platform::language_name(tag, std::string(interface_language()));
}

Offer language_offer(const std::string& language) {
  static const Values every_language = [] {
    Lines tags;
    for (const Language& it : languages()) tags.push_back(it.tag);
    return languages_on_offer(tags);
  }();
  Offer offer{&language_field, tr(language_field.label), language, every_language};
  // A list may name one with a region, such as es-MX.
  if (!any(offer.values, [&](const Offer::Value& it) { return it.name == language; }))
    offer.values.push_back({language, language_name(language)});
  return offer;
}

DraftRowView row_view(const DraftRow& row, std::string_view fault, std::string shown) {
  return {
      row.word,         row.clue,
      row.picture,      !row.clue.empty() && row.clue == row.our_clue,
      std::move(shown), fault.empty() ? "" : tr("Not played: {reason}", {{"reason", msg(fault)}})};
}

}  // namespace

Lines facts_of(const Maker& maker, const Lexicon& played) {
  if (maker.draft().rows.empty()) return {tr("No words yet")};
  Lines facts = {tr("Words: {words}", {{"words", number_text(played.size())}}),
                 tr("Language: {language}", {{"language", language_name(maker.draft().language)}})};
  if (const Source& source = maker.source(); !source.file.empty())
    facts.insert(facts.end(),
                 {tr("In use: the file {file}", {{"file", source.file}}),
                  tr("Read as: {format}, {encoding}", {{"format", source.findings.format},
                                                       {"encoding", source.findings.encoding}})});
  return facts;
}

Lines doubts_of(const Maker& maker, const Lexicon& played) {
  const Findings& findings = maker.source().findings;
  std::vector<Message> doubts =
      warnings_of({.lexicon = played, .findings = {.warnings = findings.warnings}});
  doubts.push_back(language_doubt(first_words(maker.draft()), maker.draft().language));

  Lines lines;
  for (const Message& doubt : doubts)
    if (!doubt.empty()) lines.push_back(tr("Check the list: {doubt}.", {{"doubt", doubt}}));
  if (!findings.encoding.empty() && !findings.encoding.starts_with("UTF-"))
    lines.push_back(
        tr("If any letters look wrong, save the file again as \"CSV UTF-8\" or .xlsx."));
  if (!maker.is_kept())
    lines.push_back(
        tr("This list is too long to be kept once the page is closed. Download the game first."));
  return lines;
}

Table passed_over(const Source& source) {
  constexpr std::size_t most = 200;
  Table table{tr("Passed over"),
              {{"line", tr("Line")}, {"text", tr("Text")}, {"reason", tr("Why")}}};
  const std::size_t all = source.findings.left_out.count;
  for (const LeftOut& row : source.findings.left_out.first)
    if (table.rows.size() < most)
      table.rows.push_back(
          {row.line > 0 ? std::to_string(row.line) : "", row.text, tr(row.reason)});
  if (all > most)
    table.notes = {tr("The first {shown} of {all}.", {{"shown", most}, {"all", all}})};
  return table;
}

std::string waiting_line(const Maker& maker) {
  if (maker.waiting() == nullptr) return "";
  return tr_plural(maker.draft().rows.size(),
                   "There is {count} word here already. What should the new words do?",
                   "There are {count} words here already. What should the new words do?");
}

std::string settings_warning(const Maker& maker, const Lexicon& played) {
  if (played.size() == 0) return "";
  const Choices choices = maker.choices();
  const std::string unaskable =
      choices.spell_first ? words_without_clues(lexicon_of(carried(maker.draft()))) : "";
  if (!unaskable.empty() && choices.dictation)
    return tr(
        "These words have no clue or picture, so a pupil whose device has no voice cannot "
        "spell them: {words}",
        {{"words", unaskable}});
  if (!unaskable.empty())
    return tr(
        "These words cannot be asked for. Give them a clue or a picture, or choose "
        "dictation: {words}",
        {{"words", unaskable}});

  const std::size_t wanted =
      choices.games ? static_cast<std::size_t>(*choices.games) : played.size();
  const std::size_t left = narrowed(played, choices).size();
  if (left >= wanted) return "";
  return tr_plural(left, "These settings leave only {count} word, not {wanted}.",
                   "These settings leave only {count} words, not {wanted}.", {{"wanted", wanted}});
}

std::vector<Offer> list_offers(const Maker& maker) {
  const Findings& findings = maker.source().findings;
  std::vector<Offer> offers = {language_offer(maker.draft().language)};
  if (findings.sheets.size() > 1) {
    Offer& offer = offers.emplace_back(reading_offer(sheet_field, maker.source(), {}));
    for (const std::string& name : findings.sheets)
      offer.values.push_back({std::to_string(offer.values.size() + 1), name});
    if (offer.value.empty()) offer.value = std::to_string(findings.sheet.value_or(0) + 1);
  }
  if (!findings.categories.empty()) {
    Values categories = {{"", tr("Any")}};
    for (const std::string& name : findings.categories) categories.push_back({name, name});
    offers.push_back(reading_offer(category_field, maker.source(), categories));
  }
  return offers;
}

std::vector<Offer> column_offers(const Source& source) {
  if (source.bytes->empty()) return {};
  const Offer::Value automatic{"", tr("Automatic")};
  Values columns = {automatic};
  for (const std::string& label : source.findings.columns) {
    const std::string number = std::to_string(columns.size());
    columns.push_back({number, tidy(fmt::format("{} {}", number, label))});
  }
  std::vector<Offer> offers = {reading_offer(column_field, source, columns)};
  offers.back().values.push_back({"all", tr("All columns")});
  columns.push_back({"none", tr("No clues")});
  offers.push_back(reading_offer(clue_field, source, columns));
  offers.push_back(reading_offer(header_field, source,
                                 {automatic, {"yes", tr("Headings")}, {"no", tr("A word")}}));
  if (!source.findings.has_lines) return offers;
  Values separators = {automatic, {"space", tr("A space")}, {"none", tr("Nothing")}};
  for (const char* mark : {",", ";", ":", "-", "/", "="}) separators.push_back({mark, mark});
  offers.push_back(reading_offer(separator_field, source, separators));
  return offers;
}

Offer purpose_offer(const Maker& maker) {
  Offer offer{&purpose_field, tr(purpose_field.label), std::string(purpose_of(maker.draft()).name)};
  for (const Purpose& it : purposes)
    offer.values.push_back({std::string(it.name), tr(it.label), tr(it.note)});
  return offer;
}

std::vector<Offer> game_offers(const Maker& maker, std::string_view fields) {
  std::vector<Offer> offers;
  for (const std::string_view name : split(fields, ' ')) {
    if (!maker.applies(name)) continue;
    Offer& offer = offers.emplace_back(offer_of(field_named(name), maker.choices()));
    // In the maker, "Language" alone could be taken for the language of the words.
    if (name == "interface") offer.label = tr("Language of the buttons and messages");
  }
  return offers;
}

DraftView draft_view(const Maker& maker, std::size_t most_rows) {
  const Draft& draft = maker.draft();
  const auto [played, faults] = checked(draft);
  const Message& why_unread = maker.source().why_unread;
  DraftView view{.text = maker.text_in_box(),
                 .title = draft.title,
                 .facts = facts_of(maker, played),
                 .question = waiting_line(maker),
                 .doubts = doubts_of(maker, played),
                 .settings_warning = settings_warning(maker, played),
                 .why_unread = why_unread.text(),
                 .has_more = faults.size() > most_rows,
                 .passed_over = passed_over(maker.source()),
                 .can_undo = maker.can_undo(),
                 .can_swap = any(draft.rows, [](const DraftRow& row) { return !row.clue.empty(); }),
                 .can_add_clues = can_add_clues(draft),
                 .is_ready = played.size() > 0 && maker.waiting() == nullptr && why_unread.empty()};

  const bool has_clues = maker.choices().clues;
  for (std::size_t i = 0; i < faults.size() && i < most_rows; ++i) {
    const DraftRow& row = draft.rows[i];
    view.rows.push_back(
        row_view(row, faults[i], has_clues ? clue_as_shown(row, played.alphabet()) : ""));
  }
  for (const OtherReading& reading : maker.source().findings.other_readings) {
    auto& examples = view.other_readings.emplace_back();
    for (const auto& [word, clue] : reading.first_entries) examples.push_back({word, clue});
  }
  for (const auto& [key, earlier] : maker.earlier())
    view.earlier_drafts.push_back(earlier.title.empty() ? earlier.rows.front().word
                                                        : earlier.title);
  for (const std::string_view output : split(purpose_of(draft).outputs, ' '))
    view.outputs.emplace_back(output);
  return view;
}

std::vector<SavedGameView> saved_game_views(History& history) {
  std::vector<SavedGameView> views;
  for (const auto& [key, made, draft] : saved_games(history))
    views.push_back({key,
                     draft.title.empty() ? draft.rows.front().word + "…" : draft.title,
                     made,
                     {tr(purpose_of(draft).label),
                      tr("Words: {words}", {{"words", number_text(draft.rows.size())}})}});
  return views;
}

}  // namespace hangman
