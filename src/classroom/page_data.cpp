#include "classroom/page_data.h"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "algorithms/sort.h"
#include "lists/lexicon.h"
#include "lists/pictures.h"
#include "text/hashing.h"
#include "text/json.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/packing.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"

namespace hangman {
namespace {

[[noreturn]] void refuse_damaged_page() { throw Error(msg("it has been cut short or changed")); }

// From the two parts of `page_text`.
PageData data_in(const Json& fields, SomeChoices choices, std::string_view entries) {
  PageData data{fields.at("title"), fields.at("notices"), fields.at("player"), std::move(choices)};
  for (const Json& list : fields.at("lists"))
    data.lists.push_back({list.at("name"), list.at("title"), list.at("language"),
                          std::string(take_until(entries, '\f')), list.value("file", ""),
                          list.value("synonyms", "")});
  if (data.lists.empty()) refuse_damaged_page();
  data.is_for_lms = fields.contains("for_platform");
  data.picture_categories = fields.value("picture_categories", "");
  return data;
}

// The first release scrambled its data. The code starts with a hash of the text. The rest is the
// text in base64, after each byte was XORed with random numbers that have the hash as their seed.
std::string unscrambled(std::string_view code) {
  const std::string_view key = code.substr(0, 16);
  std::string text = from_base64(base64_digits(code.substr(key.size())));
  Random random(hash_text(key));
  std::uint64_t mask = 0;
  for (char& byte : text) {
    mask = mask > 0xFF ? mask >> 8 : random.next();
    byte = static_cast<char>(byte ^ mask);
  }
  if (hex_text(hash_text(text)) != key) refuse_damaged_page();
  return text;
}

SomeChoices first_release_choices(const Json& fields) {
  SomeChoices choices = choices_in_json(json_text(fields.at("choices")));
  set_field(choices, "strategy", fields.at("strategy").get<std::string>());
  for (const char* help : {"clues", "hints"})
    set_field(choices, help, fields.at("hints") == true ? "yes" : "no");
  // A seed was written as a signed number.
  for (const char* name : {"lives", "seed"})
    if (const Json& number = fields.at(name); !number.is_null())
      set_field(choices, name, std::to_string(number.get<std::uint64_t>()));
  return choices;
}

// From the "cargo" element of such a page. Its text is like that of `page_text`, except that the
// choices are laid out otherwise, and the entries are not front-coded and have no commonness.
PageData first_release_data(std::string_view code) try {
  const std::string text = unscrambled(code);
  std::string_view rest = text;
  const Json fields = Json::parse(take_until(rest, '\f'));
  PageData data = data_in(fields, first_release_choices(fields), rest);
  for (CarriedList& list : data.lists) {
    std::vector<std::string> entries;
    for (std::string_view lines = list.entries; !lines.empty();)
      entries.push_back(fmt::format("{}\t1", take_until(lines, '\n')));
    list.entries = front_coded(entries);
  }
  return data;
} catch (const Json::exception&) {
  refuse_damaged_page();
}

// Tells a page from others in the browser's storage. It goes by the words and the way to play, so
// a site that gets another setting keeps what its players chose. Set work goes by every setting.
std::string id_of(PageData data) {
  if (!choices_with(data.choices).traits().is_set) {
    data.title.clear();
    std::erase_if(data.choices, [](const Chosen& it) {
      return it.field != "mode" && !contains(fields_of_words, it.field);
    });
  }
  return hex_text(hash_text(page_text(data)));
}

}  // namespace

void each_entry(const CarriedList& list, const std::function<void(const Entry&)>& visit) {
  const std::string entries = front_decoded(list.entries);
  for (std::string_view rest = entries; !rest.empty();) visit(take_entry(rest));
}

CarriedList carried(const WordList& list, const Choices& choices) {
  // With a difficulty the whole list goes along, or the page would take a third of that third.
  const bool is_cut = choices.traits().is_marked && !choices.difficulty;
  const Lexicon lexicon = is_cut ? narrowed(list.lexicon, choices) : list.lexicon;
  std::vector<std::string> lines(lexicon.size());
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i] = entry_line(lexicon.entry(i));
  merge_sort(lines, std::less<>());
  return {list.name,
          list.findings.title,
          lexicon.alphabet().language(),
          front_coded(lines),
          "",
          synonyms_left_out(list.lexicon, lexicon, choices)};
}

Lexicon lexicon_of(const CarriedList& list) {
  LexiconBuilder builder(list.language);
  Spelled word;
  each_entry(list, [&](const Entry& entry) {
    builder.alphabet().spell(entry.word, word);
    if (!why_unplayable(word).empty() || entry.clue.size() > max_text_bytes ||
        entry.answers.size() > max_text_bytes)
      refuse_damaged_page();
    builder.add(word, entry);
  });
  return std::move(builder).finish();
}

bool offers_every_pack(const SomeChoices& choices) {
  return !has_field(choices, "list") && !choices_with(choices).traits().is_set;
}

PageData completed(PageData data, std::string_view notices, std::string_view picture_table) {
  CarriedList& first = data.lists.front();
  if (contains(std::array{default_pack, dictionary_pack, pictures_pack}, first.name))
    data.notices = notices;
  // As in the maker, a homework's title is its name, so that a retest gets a mark sheet of its own.
  if (choices_with(data.choices).traits().is_marked && !data.title.empty())
    first.file = std::exchange(first.name, data.title);
  if (has_field(data.choices, "list") && data.title.empty()) data.title = first.title;
  if (data.lists.size() == 1) set_field(data.choices, "list", first.name);
  if (data.lists.size() > 1) data.picture_categories = picture_categories(picture_table);
  return data;
}

void check_spellable(const PageData& data) {
  if (const Choices choices = choices_with(data.choices); choices.spell_first)
    check_spellable(narrowed(lexicon_of(data.lists.front()), choices), choices);
}

// The fields as JSON, then each list's entries after a form feed, which tidy text never holds.
// As JSON strings they would be slow to read.
std::string page_text(const PageData& data) {
  Json fields = {{"title", data.title},
                 {"notices", data.notices},
                 {"player", data.player},
                 {"choices", choices_json(data.choices)}};
  if (data.is_for_lms) fields["for_platform"] = true;
  if (!data.picture_categories.empty()) fields["picture_categories"] = data.picture_categories;
  std::string entries;
  for (const CarriedList& list : data.lists) {
    fields["lists"].push_back(
        {{"name", list.name}, {"title", list.title}, {"language", list.language}});
    if (!list.file.empty()) fields["lists"].back()["file"] = list.file;
    if (!list.synonyms.empty()) fields["lists"].back()["synonyms"] = list.synonyms;
    entries += '\f' + list.entries;
  }
  return json_text(fields) + entries;
}

PageData read_page_text(std::string_view text) try {
  const Json fields = parse_json(take_until(text, '\f'));
  return data_in(fields, choices_in_json(fields.at("choices").get<std::string>()), text);
} catch (const std::exception&) {  // Whatever is wrong with its JSON.
  refuse_damaged_page();
}

Message why_unusable(std::string_view file, const Message& reason) {
  if (file.empty()) return msg("This list cannot be used: {reason}.", {{"reason", reason}});
  return msg("{file} cannot be used: {reason}.", {{"file", tidy(file)}, {"reason", reason}});
}

PageData data_of_file(std::string_view file, std::string_view text, bool is_of_first_release) try {
  return is_of_first_release ? first_release_data(text) : read_page_text(text);
} catch (const Error& error) {
  throw Error(why_unusable(file, error.message()));
}

Message damage_notice(const Message& reason, bool is_from_link) {
  if (is_from_link)
    return msg("This link has been cut short or changed. Ask for it again, and copy all of it.");
  return msg(
      "This file's word list is damaged: {reason}. Ask for a new copy. "
      "Two people can still play.",
      {{"reason", reason}});
}

// A session needs a list, if only for its language.
PageData page_for_two() {
  return {.choices = {{"mode", "two-player"}},
          .lists = {carried(read_list("hangman", "none", {}))}};
}

PageData challenge_page(const Challenge& challenge, Theme theme, std::uint64_t seed) {
  const std::vector<std::string> entry = {entry_line({challenge.word, tidy(challenge.clue)})};
  return {.choices = {{"mode", "challenge"},
                      {"theme", std::string(name_of(theme))},
                      {"seed", std::to_string(seed % 1'000'000)}},
          .lists = {{std::string(friends_list), "", challenge.language, front_coded(entry)}}};
}

// A page that is named after a built-in list has that name translated.
std::string title_of(const PageData& data) {
  if (data.title.empty()) return tr("Hangman");
  const CarriedList& list = data.lists.front();
  return data.title == list.title ? label_of({list.name, list.title}) : data.title;
}

bool is_for_pupils(const PageData& data) {
  return data.lists.size() == 1 || choices_with(data.choices).traits().is_set;
}

bool is_game_page(std::string_view bytes) {
  return bytes.starts_with("<!DOCTYPE html>") && search_text(bytes, R"(<script id="wasm")");
}

// In a page for one list, the rules that the teacher set cannot be changed. In a page with every
// pack, they are only the rules that play starts with.
Setup setup_of(const PageData& data) {
  Setup setup{data.player.empty() ? std::string(guest) : data.player, data.choices,
              Setup::Memory::per_page, id_of(data)};
  setup.hides_homework = is_for_pupils(data);
  if (data.lists.size() == 1 &&
      (has_field(data.choices, "rules") || has_field(data.choices, "lives")))
    setup.fixed.emplace_back("rules");
  if (!choices_with(data.choices).interface.empty()) setup.fixed.emplace_back("interface");
  return setup;
}

std::vector<ListOnOffer> PageLibrary::lists() {
  std::vector<ListOnOffer> offers;
  for (const CarriedList& list : data_.lists) {
    if (offers.empty() || offers.back().name != list.name)
      offers.push_back({list.name, list.title});
    offers.back().languages.push_back(list.language);
  }
  for (ListOnOffer& offer : offers)
    if (offer.languages.size() == 1) offer.languages.clear();
  if (data_.picture_categories.empty()) return offers;
  // The picture words are carried last.
  const ListOnOffer pictures = offers.back();
  for (const Pack& pack : built_in_packs)
    if (pack.name.starts_with(pictures.name + '/'))
      offers.push_back({std::string(pack.name), "", pictures.languages});
  return offers;
}

// A list that does not come in that language is given in its first.
const CarriedList* PageLibrary::carried_as(std::string_view name, std::string_view language) const {
  const CarriedList* chosen = nullptr;
  for (const CarriedList& list : data_.lists)
    if (list.name == name && (chosen == nullptr || list.language == language)) chosen = &list;
  return chosen;
}

ListInPlay PageLibrary::load(const Choices& choices) {
  const Pack* pack = data_.lists.size() > 1 ? pack_named(choices.list) : nullptr;
  std::string_view category = choices.list;
  const std::string_view name = pack != nullptr ? take_until(category, '/') : choices.list;
  const CarriedList* chosen = carried_as(name, choices.language);
  if (chosen == nullptr) throw Error(msg("that cannot be chosen here"));
  Lexicon lexicon = lexicon_of(*chosen);
  if (pack != nullptr && !category.empty())
    lexicon = pictures_of_category(lexicon, data_.picture_categories, category);
  return {
      choices.list,    std::move(lexicon), "", chosen->file, pack != nullptr && pack->is_topic(),
      chosen->synonyms};
}

std::optional<Lexicon> PageLibrary::words_of(const std::string& language) {
  const std::string_view tag = language_of(language);
  const CarriedList* list = carried_as(tag == "en" ? dictionary_pack : pictures_pack, tag);
  if (list == nullptr || list->language != tag) return std::nullopt;
  return lexicon_of(*list);
}

}  // namespace hangman
