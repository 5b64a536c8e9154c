#include "classroom/maker/purposes.h"

#include "text/search.h"
#include "text/strings.h"

namespace hangman {

std::size_t purpose_named(std::string_view name) {
  const auto is_it = [&](const Purpose& purpose) { return purpose.name == name; };
  return linear_search(purposes, is_it).value_or(purposes.size() - 1);
}

std::size_t purpose_of(const Choices& choices) {
  const auto is_it = [&](const Purpose& it) {
    return it.mode == name_of(choices.mode) &&
           (it.spell_first == choices.spell_first || is_among("spell_first", it.settings));
  };
  return linear_search(purposes, is_it).value_or(purposes.size() - 1);
}

bool applies(const Purpose& purpose, const SomeChoices& chosen, std::string_view field) {
  if (field == "seed" && !choices_with(chosen).traits().why_no_seed.empty()) return false;
  return is_among(field, purpose.settings) || is_among(field, purpose.more_settings);
}

SomeChoices choices_for(const Purpose& purpose, const SomeChoices& chosen) {
  SomeChoices some = chosen;
  std::erase_if(some, [&](const Chosen& it) {
    return !applies(purpose, chosen, it.field) ||
           (it.field == "mode" && traits_of(named<Mode>(it.value)).is_set);
  });
  if (!purpose.mode.empty()) set_field(some, "mode", purpose.mode);
  if (purpose.spell_first) set_field(some, "spell_first", "yes");

  // The teacher can change these two.
  settle_accents(some);
  if (applies(purpose, chosen, "teams") && !has_field(some, "teams"))
    set_field(some, "teams", tr("Red, Blue"));

  // Rules that are given cannot be changed by a pupil.
  set_field(some, "rules", field_named("rules").get(choices_with(some)));
  return some;
}

}  // namespace hangman
