#include "views/cards.h"

#include "lists/formats/platform.h"
#include "lists/pictures.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "views/reports.h"

namespace hangman {
namespace {

std::vector<Offer::Value> values_on_offer(const App& app, std::string_view field) {
  for (const Offer& offer : app.offers())
    if (offer.name == field && !offer.fixed) return offer.values;
  return {};
}

Card daily_card(const App& app, Card card) {
  const Statistics& totals = app.session().totals();
  card.label = tr("Today's word");
  const int days = totals.daily_streak(app.today());
  if (totals.has_played_daily(app.today())) {
    card.picture = days > 0 ? "✅" : "🌙";
    card.note = tr("There is a new word tomorrow.");
  }
  if (days > 0) card.note = "🔥 " + streak_line(days);
  if (app.unfinished_daily()) card.note = tr("You have begun it. Finish it today.");
  return card;
}

std::vector<Card> way_cards(const App& app) {
  // Where there are lists to choose from, their cards lead to the normal way to play.
  const bool has_lists = values_on_offer(app, "list").size() > 1;
  std::vector<Card> cards;
  for (const Offer::Value& value : values_on_offer(app, "mode")) {
    const ModeTraits& way = traits_of(named<Mode>(value.name));
    if (!value.enabled || (has_lists && way.mode == Choices().mode)) continue;
    const Card card{way.picture, value.label, value.note, way.name};
    if (way.dealing == Dealing::by_date)
      cards.insert(cards.begin(), daily_card(app, card));
    else
      cards.push_back(card);
  }
  return cards;
}

Card pack_card(const Pack& pack) {
  return {pack.picture, tr(pack.label), languages_line(pack), Choices().traits().name,
          std::string(pack.name)};
}

}  // namespace

AllCards all_cards(const App& app) {
  AllCards all{.ways = way_cards(app)};
  if (values_on_offer(app, "list").size() < 2) return all;
  all.word_lists = {pack_card(*pack_named(default_pack))};
  for (const Topic& topic : app.topics()) {
    Card card = pack_card(*topic.pack);
    card.progress = {topic.words_won, topic.words, words_won_line(topic),
                     stars_text(topic.best_round), best_line(topic)};
    (card.list.starts_with(pictures_pack) ? all.picture_lists : all.word_lists).push_back(card);
  }
  all.picture_language = those_with(app.offers(), [](auto& it) { return it.name == "language"; });
  // Whoever starts with picture words may read no English.
  all.pictures_come_first = app.home_list() == pictures_pack;
  return all;
}

std::vector<Offer> offers_without_cards(const App& app) {
  return those_with(app.offers(),
                    [](const Offer& it) { return !is_among(it.name, "mode list language"); });
}

std::string languages_line(const Pack& pack) {
  const std::string own(interface_language());
  if (pack.language.empty() || (pack.language == "en" && own == "en")) return "";
  const std::string clues = platform::language_name("en", own);
  if (pack.language == "en") return tr("Words and clues: {language}", {{"language", clues}});
  return tr(
      "Words: {language}. Clues: {clues}",
      {{"language", platform::language_name(std::string(pack.language), own)}, {"clues", clues}});
}

std::string stars_text(int points) {
  std::string stars;
  for (int i = 0; i < 3; ++i) stars += i < stars_for(points) ? "★" : "☆";
  return stars;
}

std::string words_won_line(const Topic& topic) {
  return tr("{won} of {words} won", {{"won", topic.words_won}, {"words", topic.words}});
}

std::string best_line(const Topic& topic) {
  if (topic.best_round == 0) return "";
  return tr_plural(topic.best_round, "Best round: {count} point", "Best round: {count} points");
}

Table topics_table(const App& app) {
  Table table{tr("Topics"), {{"topic"}, {"words_won"}, {"stars"}, {"best"}}};
  for (const Topic& topic : app.topics())
    table.rows.push_back({tr(topic.pack->label), words_won_line(topic),
                          std::string(stars_for(topic.best_round), '*'), best_line(topic)});
  table.notes = {tr("Every five games at a topic make a round.")};
  return table;
}

}  // namespace hangman
