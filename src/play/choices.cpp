#include "play/choices.h"

#include <fmt/format.h>

#include <climits>
#include <nlohmann/json.hpp>

#include "play/round.h"
#include "text/json.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

using Kind = Field::Kind;

constexpr std::array difficulties = {
    FieldValue{"any", translatable("Any")},
    FieldValue{"easy", translatable("Easy"), translatable("easy")},
    FieldValue{"normal", translatable("Medium"), translatable("medium")},
    FieldValue{"hard", translatable("Hard"), translatable("hard")}};

constexpr std::array rule_sets = {
    FieldValue{"classic", translatable("Classic"), "",
               translatable("Seven lives. A letter guessed again is free.")},
    FieldValue{"stanford", translatable("Stanford"), translatable("stanford"),
               translatable("Eight lives. A wrong letter costs one every time.")}};

constexpr std::array themes = {FieldValue{"gallows", translatable("Gallows")},
                               FieldValue{"snowman", translatable("Snowman")},
                               FieldValue{"flower", translatable("Flower")}};

constexpr auto modes = [] {
  std::array<FieldValue, all_modes.size()> values;
  for (std::size_t i = 0; const ModeTraits& way : all_modes)
    values[i++] = {way.name, way.label, way.tag, way.note};
  return values;
}();

constexpr std::array strategies = {
    FieldValue{"greedy", translatable("Simple")}, FieldValue{"quick", translatable("Quick")},
    FieldValue{"deep", translatable("Deep")}, FieldValue{"exact", translatable("Exact")}};

// Each of these makes the field of one member, by the member's type.

template <auto Member>
constexpr Field text_field(std::string_view name, std::string_view label, Kind kind) {
  return {name, label, kind, [](const Choices& choices) { return choices.*Member; },
          [](Choices& choices, std::string_view value) { choices.*Member = value; }};
}

template <typename Enum, Enum Choices::*Member>
constexpr Field enum_field(std::string_view name, std::string_view label,
                           std::span<const FieldValue> values) {
  return {name,
          label,
          Kind::one_of,
          [](const Choices& choices) { return std::string(name_of(choices.*Member)); },
          [](Choices& choices, std::string_view value) { choices.*Member = named<Enum>(value); },
          values};
}

template <auto Member>
constexpr Field flag_field(std::string_view name, std::string_view label) {
  return {name, label, Kind::flag,
          [](const Choices& choices) { return std::string(choices.*Member ? "yes" : "no"); },
          [](Choices& choices, std::string_view value) { choices.*Member = value == "yes"; }};
}

template <auto Member, std::uint64_t Least, std::uint64_t Most>
constexpr Field number_field(std::string_view name, std::string_view label) {
  return {name, label, Kind::number,
          [](const Choices& choices) {
            return choices.*Member ? std::to_string(*(choices.*Member)) : std::string();
          },
          [](Choices& choices, std::string_view value) {
            (choices.*Member).reset();
            if (!value.empty()) (choices.*Member).emplace(number_between(Least, Most, value));
          }};
}

constexpr Field difficulty_field = {
    "difficulty",
    translatable("Difficulty"),
    Kind::one_of,
    [](const Choices& choices) {
      return std::string(choices.difficulty ? name_of(*choices.difficulty) : "any");
    },
    [](Choices& choices, std::string_view value) {
      if (value == "medium") value = "normal";  // As the page and the menu call it.
      choices.difficulty = value == "any" ? std::nullopt : std::optional(named<Difficulty>(value));
    },
    difficulties};

constexpr Field teams_field = {"teams", translatable("Teams, with commas between them"), Kind::text,
                               [](const Choices& choices) { return choices.teams; },
                               [](Choices& choices, std::string_view value) {
                                 choices.teams = joined_with(", ", team_names(value));
                               }};

// The player's own come first.
constexpr std::size_t number_for_players = 7;
constexpr std::array fields = {
    text_field<&Choices::list>("list", translatable("Words"), Kind::list),
    text_field<&Choices::language>("language", translatable("Picture words in"), Kind::language),
    difficulty_field,
    enum_field<RuleSet, &Choices::rule_set>("rules", translatable("Rules"), rule_sets),
    enum_field<Theme, &Choices::theme>("theme", translatable("Theme"), themes),
    enum_field<Mode, &Choices::mode>("mode", translatable("Way to play"), modes),
    text_field<&Choices::interface>("interface", translatable("Language"), Kind::interface),

    number_field<&Choices::lives, 1, max_lives>("lives", translatable("Lives")),
    number_field<&Choices::games, 1, INT_MAX>("games", translatable("How many words")),
    teams_field,
    flag_field<&Choices::spell_first>("spell_first", translatable("Spell each word first")),
    flag_field<&Choices::clues>("clues", translatable("Allow clues")),
    flag_field<&Choices::hints>("hints", translatable("Allow hints from the solver")),
    flag_field<&Choices::strict_accents>("strict_accents", translatable("Accents must be right")),
    flag_field<&Choices::dictation>("dictation", translatable("Dictation: say the word aloud")),
    number_field<&Choices::seed, 0, UINT64_MAX>("seed", translatable("Seed, for the same order")),
    enum_field<Strategy, &Choices::strategy>("strategy", translatable("Solver"), strategies)};

// The command line and the maker name only fields and values that exist.
const auto& item_named(const auto& items, std::string_view name) {
  return items[linear_search(items, [&](const auto& item) { return item.name == name; }).value()];
}

}  // namespace

std::string list_id_of(const Lexicon& words, const Choices& choices) {
  if (!choices.spell_first) return words.fingerprint();
  // A test in which accents count gives other marks, so it is another homework.
  return fmt::format("{}{}{}", words.fingerprint(), choices.strict_accents ? "-accents" : "",
                     spell_first_suffix);
}

Message clash(const Choices& choices) {
  const ModeTraits& way = choices.traits();
  const auto both = [&](std::string_view option) {
    return fmt::format("{} and --{} cannot go together", option, way.name);
  };
  // Only the command line can ask for a seed that is of no use.
  if (choices.seed && !way.why_no_seed.empty())
    return Message::verbatim(fmt::format("{}: {}", both("--seed"), way.why_no_seed));
  if (choices.games > 1 && !way.why_no_second_game.empty())
    return msg(way.why_no_second_game).detail(both("--games"));
  if (!choices.clues && !way.why_clues_are_needed.empty())
    return msg(way.why_clues_are_needed).detail(both("--no-hints"));
  if (choices.dictation && way.host_dodges)
    return msg("the evil host has no word to say aloud").detail(both("--dictation"));
  if (choices.spell_first && !way.allows_spell_first)
    return Message::verbatim("--spell-first goes with --homework or --practice");
  if (choices.spell_first && !choices.clues && !choices.dictation)
    return msg("a word can be spelt only from its clue or its sound")
        .detail("--spell-first and --no-hints cannot go together");
  return {};
}

std::span<const Field> all_fields() { return fields; }
std::span<const Field> player_fields() { return all_fields().first(number_for_players); }
const Field& field_named(std::string_view name) { return item_named(fields, name); }

const FieldValue& value_of(std::string_view field, std::string_view name) {
  return item_named(field_named(field).values, name);
}

bool has_field(const SomeChoices& some, std::string_view field) {
  return any(some, [&](const Chosen& chosen) { return chosen.field == field; });
}

void set_field(SomeChoices& some, std::string_view field, std::string_view value) {
  std::erase_if(some, [&](const Chosen& chosen) { return chosen.field == field; });
  some.push_back({std::string(field), std::string(value)});
}

void settle_accents(SomeChoices& some) {
  if (choices_with(some).spell_first && !has_field(some, "strict_accents"))
    set_field(some, "strict_accents", "yes");
}

Choices choices_with(const SomeChoices& some) {
  Choices choices;
  for (const Chosen& chosen : some) field_named(chosen.field).set(choices, chosen.value);
  return choices;
}

std::string choices_json(const SomeChoices& some) {
  Json object = Json::object();
  for (const Chosen& chosen : some) object[chosen.field] = chosen.value;
  return json_text(object);
}

SomeChoices choices_in_json(std::string_view text) try {
  if (text.empty()) return {};
  const Json object = parse_json(text);
  SomeChoices some;
  for (const Field& field : fields)
    if (const Json& value = member(object, std::string(field.name).c_str()); value.is_string())
      some.push_back({std::string(field.name), value});
  return some;
} catch (const Error&) {
  return {};
}

}  // namespace hangman
