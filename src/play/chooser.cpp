#include "play/chooser.h"

#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/sort.h"
#include "history/player.h"
#include "lists/pictures.h"
#include "text/json.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

using Memory = Setup::Memory;

// The languages of the picture words. No other list comes in several.
const std::vector<std::string>& languages_among(const std::vector<ListOnOffer>& lists) {
  const auto has_some = [](const ListOnOffer& list) { return !list.languages.empty(); };
  return lists[linear_search(lists, has_some).value_or(0)].languages;
}

}  // namespace

bool has_same_words(const Choices& a, const Choices& b) {
  return all(fields_of_words, [&](std::string_view field) {
    return field_named(field).get(a) == field_named(field).get(b);
  });
}

std::vector<Offer::Value> languages_on_offer(const std::vector<std::string>& tags) {
  std::vector<Offer::Value> values;
  for (const Language& language : languages())
    if (contains(tags, language.tag)) values.push_back({language.tag, language.own_name});
  merge_sort(values,
             [](const auto& a, const auto& b) { return folded(a.label) < folded(b.label); });
  return values;
}

Offer offer_of(const Field& field, const Choices& choices) {
  Offer offer{field.name, field.kind, tr(field.label), field.get(choices)};
  for (const FieldValue& value : field.values)
    offer.values.push_back({std::string(value.name), tr(value.label), tr(value.note)});
  if (field.name == "mode")
    std::erase_if(offer.values, [&](const Offer::Value& value) {
      return traits_of(named<Mode>(value.name)).is_set && value.name != offer.value;
    });
  if (field.kind == Field::Kind::interface) {
    offer.values.push_back({"", tr("Automatic")});
    for (const Catalogue& catalogue : catalogues())
      offer.values.push_back({std::string(catalogue.tag), std::string(catalogue.name)});
  }
  return offer;
}

Chooser::Chooser(Setup setup, Library& library, History& history, Tab* tab, std::string locale)
    : setup_(std::move(setup)),
      lists_(library.lists()),
      history_(history),
      tab_(tab),
      locale_(std::move(locale)) {
  recall(last_player());
}

std::vector<Offer> Chooser::offers() const {
  std::vector<Offer> all;
  for (const Field& field : player_fields())
    if (Offer one = offer(field); !one.values.empty()) all.push_back(std::move(one));
  return all;
}

Offer Chooser::offer(const Field& field) const {
  Offer result = offer_of(field, choices_);
  if (field.kind == Field::Kind::list)
    for (const ListOnOffer& list : lists_)
      if (list.name != dictionary_pack || list.name == result.value)
        result.values.push_back({list.name, label_of(list)});
  if (const auto& tags = languages_among(lists_);
      field.kind == Field::Kind::language && !tags.empty()) {
    result.values = languages_on_offer(tags);
    // One that was given with a region, such as es-MX, is not among those.
    const auto is_chosen = [&](const Offer::Value& it) { return it.name == result.value; };
    if (!result.value.empty() && !any(result.values, is_chosen))
      result.values.push_back({result.value, result.value});
  }

  // Homework is set, never chosen, and its mark means little if the pupil can change the game.
  const bool is_set = choices_.traits().is_set;
  const bool changes_only_looks = field.name == "theme" || field.name == "interface";
  result.fixed = contains(setup_.fixed, field.name) || (is_set && !changes_only_looks);
  if (field.name != "mode") return result;
  for (Offer::Value& value : result.values) {
    Choices other = choices_;
    other.seed.reset();  // A way to play that has no use for the seed does without it.
    field.set(other, value.name);
    value.enabled = clash(other).empty();
  }
  return result;
}

bool Chooser::is_on_offer(std::string_view field, std::string_view value) const {
  const auto is_field = [&](const Field& it) { return it.name == field; };
  if (!any(player_fields(), is_field)) return false;
  const Offer offered = offer(field_named(field));
  return !offered.fixed && any(offered.values, [&](const Offer::Value& it) {
    return it.name == value && it.enabled;
  });
}

void Chooser::choose(std::string_view field, std::string_view value) {
  if (!is_on_offer(field, value)) throw Error(msg("that cannot be chosen here"));
  if (list_after_daily_) choices_.list = *std::exchange(list_after_daily_, std::nullopt);
  const bool was_at_home = choices_.list == home_list();
  field_named(field).set(choices_, value);
  SomeChoices some = remembered();
  set_field(some, field, value);
  if (field == "interface" && tab_ != nullptr) follow_language(some, was_at_home);
  settle();
  remember(some);
}

// The picture words follow a change of language, and so does a player who has chosen no topic.
void Chooser::follow_language(SomeChoices& some, bool was_at_home) {
  std::erase_if(some, [](const Chosen& it) { return it.field == "language"; });
  choices_.language = given_choices().language;
  if (!was_at_home || has_field(setup_.given, "list")) return;
  choices_.list = home_list();
  set_field(some, "list", choices_.list);
}

std::string Chooser::own_language() const {
  const std::string tag(language_of(choices_.interface.empty() ? locale_ : choices_.interface));
  if (tag == "nb") return "no";  // Both are Bokmål.
  return tag.empty() ? "en" : tag;
}

std::string Chooser::home_list() const {
  const auto has_own_language = [&](const ListOnOffer& list) {
    return list.name == pictures_pack && contains(list.languages, own_language());
  };
  const bool starts_with_pictures =
      tab_ != nullptr && own_language() != "en" && any(lists_, has_own_language);
  return starts_with_pictures ? std::string(pictures_pack) : lists_.front().name;
}

void Chooser::play_as(std::string_view player) {
  const std::string name = player_name(player);
  // The menu lists the players who have games or preferences. Saving the preferences of the last
  // player and the new one, even empty, keeps both there before they have played.
  if (setup_.memory == Memory::per_player) remember(remembered());
  recall(name);
  if (setup_.memory == Memory::per_player) remember(remembered());
  if (is_homework_page())
    tab_->set_note(player_key(), json_text({{"name", name}}));
  else if (setup_.memory == Memory::per_page)
    history_.set_setting(player_key(), json_text({{"name", name}}));
}

// What is no longer on offer, as a file or a pack of an older version, is passed over.
void Chooser::recall(std::string_view player) {
  choices_ = given_choices();
  list_after_daily_.reset();
  choices_.player = player;
  if (!has_field(setup_.given, "list")) choices_.list = home_list();
  for (const auto& [field, value] : remembered()) {
    const bool given_wins = setup_.memory == Memory::per_player;
    if ((given_wins && has_field(setup_.given, field)) || !is_on_offer(field, value)) continue;
    Choices changed = choices_;
    field_named(field).set(changed, value);
    if (!given_wins || clash(changed).empty()) choices_ = changed;
  }
  confirm_list();
  settle();
}

Choices Chooser::given_choices() const {
  Choices choices = choices_with(setup_.given);
  choices.player = choices_.player;
  if (choices.list.empty()) choices.list = lists_.front().name;
  return choices;
}

void Chooser::confirm_list() { remembered_before_ = remembered(); }

void Chooser::take_back_words(const Choices& playable) {
  for (const std::string_view field : fields_of_words)
    field_named(field).set(choices_, field_named(field).get(playable));
  settle();

  SomeChoices some = remembered();
  std::erase_if(some, [](const Chosen& it) { return contains(fields_of_words, it.field); });
  for (const Chosen& it : remembered_before_)
    if (contains(fields_of_words, it.field)) some.push_back(it);
  remember(some);
}

// Brings in line what depends on the choices.
void Chooser::settle() {
  set_interface_language(choices_.interface.empty() ? locale_ : choices_.interface);
  // A page's daily word is the same for everybody, whichever topic they have chosen.
  if (tab_ != nullptr && deals(choices_.mode, Dealing::by_date) && !list_after_daily_)
    list_after_daily_ = std::exchange(choices_.list, home_list());
  const std::vector<std::string>& tags = languages_among(lists_);
  if (tags.empty() || !choices_.language.empty()) return;
  choices_.language = contains(tags, own_language()) ? own_language() : "en";
}

SomeChoices Chooser::remembered() const {
  if (setup_.memory == Memory::none) return {};
  return choices_in_json(setup_.memory == Memory::per_page
                             ? history_.setting("choices." + setup_.page_id)
                             : history_.preferences(choices_.player));
}

void Chooser::remember(const SomeChoices& some) {
  if (setup_.memory == Memory::per_page)
    history_.set_setting("choices." + setup_.page_id, choices_json(some));
  if (setup_.memory == Memory::per_player)
    history_.set_preferences(choices_.player, choices_json(some));
}

std::string Chooser::last_player() const {
  if (setup_.memory != Memory::per_page) return setup_.player;
  const std::string text =
      is_homework_page() ? tab_->note(player_key()) : history_.setting(player_key());
  if (text.empty()) return setup_.player;
  const Json last = member(parse_json(text), "name");
  const std::string name = last.is_string() ? tidy(last.get<std::string>()) : "";
  return name.empty() ? setup_.player : name;
}

// Its pupil's name stays in the tab, since whoever opens another may be another pupil.
bool Chooser::is_homework_page() const {
  return setup_.memory == Memory::per_page && given_choices().traits().is_marked;
}

// All pages remember one last player, but for a homework and a page made for a named player.
std::string Chooser::player_key() const {
  return setup_.player == guest && !is_homework_page() ? "player" : "player." + setup_.page_id;
}

}  // namespace hangman
