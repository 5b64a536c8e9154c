#include "classroom/kept_draft.h"

#include <nlohmann/json.hpp>

#include "classroom/draft_source.h"
#include "history/game_json.h"
#include "messages/error.h"
#include "text/languages.h"
#include "text/tidy.h"

namespace hangman {
namespace {

// Both versions keep these alike. Throws an Error if they will not do.
Draft without_rows(const Json& kept) {
  Draft draft{tidy(text_member(kept, "title")), choices_in_json(text_member(kept, "choices"))};
  choices_with(draft.choices);
  const auto language = language_tag(text_member(kept, "language", ""));
  draft.language = language.value_or("en");
  draft.is_language_chosen = language && member(kept, "is_language_chosen") != false;
  return draft;
}

Draft earlier_draft_in(std::string_view json) try {
  const Json kept = parse_json(json);
  Draft draft = without_rows(kept);
  Source source{.bytes = std::make_shared<const std::string>(text_member(kept, "text"))};
  for (const char* name : {"column", "clue_column", "header", "category"})
    source.options.push_back({name, text_member(kept, name, "")});
  read_into(draft, source);
  if (!source.language.empty()) draft.language = source.language;
  for (DraftRow& row : draft.rows) row.entry.reset();
  return draft;
} catch (const Error&) {
  return {};
}

}  // namespace

std::string draft_json(const Draft& draft) {
  Json rows = Json::array();
  for (const DraftRow& row : draft.rows)
    rows.push_back(Json::array({row.word, row.clue, row.picture, row.our_clue}));
  return json_text({{"title", draft.title},
                    {"choices", choices_json(draft.choices)},
                    {"language", draft.language},
                    {"is_language_chosen", draft.is_language_chosen},
                    {"purpose", draft.purpose},
                    {"rows", rows}});
}

Draft draft_in(std::string_view json) try {
  const Json kept = parse_json(json);
  Draft draft = without_rows(kept);
  draft.purpose = text_member(kept, "purpose");
  for (const Json& row : kept.at("rows")) {
    const auto text = [&](std::size_t i) { return tidy(row.at(i).get<std::string>()); };
    draft.rows.push_back({text(0), text(1), text(2), text(3)});
  }
  return draft;
} catch (const std::exception&) {  // Whatever is wrong with its JSON.
  return {};
}

std::vector<EarlierDraft> earlier_drafts(Tabs& tabs) {
  std::vector<EarlierDraft> drafts;
  for (const std::string& key : tabs.setting_keys("draft."))
    if (Draft draft = earlier_draft_in(tabs.setting(key)); !draft.rows.empty())
      drafts.push_back({key, std::move(draft)});
  return drafts;
}

}  // namespace hangman
