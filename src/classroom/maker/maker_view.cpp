#include "classroom/maker/maker_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "lists/answers.h"
#include "lists/formats/platform.h"
#include "lists/pictures.h"
#include "text/languages.h"
#include "text/strings.h"

namespace hangman {
namespace {

Offer language_offer(const std::string& language) {
  static const auto every_language = languages_on_offer(mapped(languages(), &Language::tag));
  Offer offer{"language", Field::Kind::language, tr("Language of the words"), language};
  offer.values = every_language;
  // A list may name one with a region, such as es-MX.
  if (!any(offer.values, [&](const Offer::Value& it) { return it.name == language; }))
    offer.values.push_back({language, platform::language_name(language)});
  return offer;
}

std::string count_of_words(std::size_t count) {
  return tr("Words: {words}", {{"words", number_text(count)}});
}

std::string some_words(const SavedList& list, std::size_t most) {
  std::vector<std::string_view> words = first_words(list);
  const bool has_more = words.size() > most;
  words.resize(std::min(words.size(), most));
  return fmt::format("{}{}", fmt::join(words, ", "), has_more ? "…" : "");
}

std::vector<Offer> setting_offers(const SavedList& list, std::size_t purpose,
                                  std::string_view fields) {
  const SomeChoices& chosen = list.settings[purpose];
  const Choices choices = choices_with(choices_for(purposes[purpose], chosen));
  std::vector<Offer> offers;
  for (const std::string_view name : split(fields, ' ')) {
    if (!applies(purposes[purpose], chosen, name)) continue;
    Offer& offer = offers.emplace_back(offer_of(field_named(name), choices));
    // Here "Language" alone could be taken for the language of the words.
    if (name == "interface") offer.label = tr("Language of the instructions");
  }
  return offers;
}

std::string settings_warning(const SavedList& played, const Choices& choices) {
  const Lexicon words = lexicon_of(carried(played));
  const std::string unaskable = choices.spell_first ? words_without_clues(words) : "";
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
  Lines warnings;
  if (choices.games.value_or(0) > std::ssize(played.rows))
    warnings.push_back(tr_plural(played.rows.size(), "The list has only {count} word.",
                                 "The list has only {count} words."));
  if (choices.spell_first)
    for (const Message& doubt : test_doubts(words))
      warnings.push_back(tr("Check the list: {doubt}.", {{"doubt", doubt}}));
  return joined_with(" ", warnings);
}

}  // namespace

ListsView lists_view(History& history, Library& library) {
  ListsView view;
  for (const SavedList& list : saved_lists(history))
    view.lists.push_back(
        {list.id,
         list.title.empty() ? tr("Untitled list") : list.title,
         some_words(list, 6),
         list.changed,
         {count_of_words(checked(list).lexicon.size()), platform::language_name(list.language)}});
  view.topics = {{"topic", Field::Kind::list, tr("Topic")},
                 {"language", Field::Kind::language, tr("Picture words in"),
                  std::string(interface_language())}};
  for (const ListOnOffer& it : library.lists()) {
    if (const Pack* pack = pack_named(it.name); pack != nullptr && pack->is_topic())
      view.topics[0].values.push_back({it.name, label_of(it)});
    if (it.name == pictures_pack) view.topics[1].values = languages_on_offer(it.languages);
  }
  return view;
}

ListView list_view(const Maker& maker, std::size_t most_rows) {
  const SavedList& list = maker.list();
  const auto [played, faults] = checked(list);
  const Message doubt = language_doubt(first_words(list), list.language);
  ListView view{.title = list.title,
                .language = {language_offer(list.language)},
                .words = played.size(),
                .doubt = doubt.empty() ? "" : tr("Check the list: {doubt}.", {{"doubt", doubt}}),
                .has_more = faults.size() > most_rows,
                .can_undo = maker.can_undo(),
                .can_swap = any(list.rows, [](const ListRow& row) { return !row.clue.empty(); }),
                .can_add_clues = can_add_clues(list)};
  for (std::size_t i = 0; i < faults.size() && i < most_rows; ++i) {
    const ListRow& row = list.rows[i];
    const bool is_our_clue = !row.clue.empty() && row.clue == row.our_clue;
    ListView::Row& it =
        view.rows.emplace_back(ListView::Row{row.word, row.clue, row.picture, is_our_clue});
    if (const std::string shown = shown_clue(row.entry(), played.alphabet()); shown != row.clue)
      it.shown = tr("Pupils see: {clue}", {{"clue", shown}});
    if (clue_is_answer(row.entry(), played.alphabet()))
      it.shown = tr("The clue is the answer itself.");
    it.answers = other_answers(row.entry());
    if (must_be_typed_whole(row.entry()))
      it.question =
          tr("Must be typed whole. If each part is an answer, put semicolons between them.");
    it.can_confirm = row.must_check_answers;
    if (it.can_confirm) it.question = tr("The word has changed. Are these still right?");
    if (!faults[i].empty() && !row.is_blank())
      it.fault = tr("Not played: {reason}", {{"reason", msg(faults[i])}});
  }
  for (const Purpose& it : purposes)
    view.uses.push_back({it.name, it.picture, tr(it.label), tr(it.note)});
  return view;
}

PurposeView purpose_view(const SavedList& list, std::size_t purpose) {
  constexpr std::size_t most_named = 40;
  const Purpose& it = purposes[purpose];
  const SavedList played = part_for(list, purpose);
  PurposeView view{
      .title = list.title,
      .label = tr(it.label),
      .note = tr(it.note),
      .settings = setting_offers(list, purpose, it.settings),
      .more_settings = setting_offers(list, purpose, it.more_settings),
      .words = count_of_words(played.rows.size()),
      .warning = settings_warning(played, choices_with(choices_for(it, list.settings[purpose])))};
  if (played.rows.size() < checked(list).lexicon.size())
    view.words =
        tr("Everybody gets these words: {words}", {{"words", some_words(played, most_named)}});
  for (const std::string_view output : split(it.outputs, ' ')) view.outputs.emplace_back(output);
  return view;
}

}  // namespace hangman
