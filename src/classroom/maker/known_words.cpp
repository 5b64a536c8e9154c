// What the packs in a page can tell of a teacher's words: their language, pictures and clues.
#include <algorithm>

#include "algorithms/hash_table.h"
#include "classroom/maker/saved_list.h"
#include "lists/clue.h"
#include "lists/formats/platform.h"
#include "lists/pictures.h"
#include "text/languages.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"

namespace hangman {
namespace {

// Lists for learners often give a noun with its article: "el perro".
std::string_view without_article(std::string_view word) {
  constexpr std::string_view articles =
      "a an the el la los las le les un una une der die das il lo o de het en ett";
  std::string_view rest = word;
  return is_among(ascii_lower(take_until(rest, ' ')), articles) && !rest.empty() ? rest : word;
}

// The language whose packs hold the most of the words, if that is at least a fifth of them.
// The one that the letters suggest has a head start, since related languages share many words.
// Any other tie goes to the first, which is English.
std::string best_known_language(std::span<const std::string_view> words, const PageData& packs,
                                std::string_view by_letters) {
  HashTable<std::string, bool> wanted;
  for (const std::string_view word : words) wanted.insert(ascii_lower(without_article(word)));

  constexpr std::size_t head_start = 2;
  HashTable<std::string, HashTable<std::string, bool>> found;
  if (!by_letters.empty()) found.insert(std::string(by_letters));
  for (const CarriedList& pack : packs.lists) {
    if (pack.name == dictionary_pack) continue;  // It holds words of every language.
    each_entry(pack, [&](const Entry& entry) {
      if (const std::string word = ascii_lower(entry.word); wanted.lookup(word) != nullptr)
        found[pack.language].insert(word);
    });
  }
  std::string best;
  std::size_t most = (std::max<std::size_t>(wanted.size(), 1) - 1) / 5;
  for (const auto& language : found) {
    const std::size_t count = language.value.size() + (language.key == by_letters ? head_start : 0);
    if (count <= most) continue;
    most = count;
    best = language.key;
  }
  return best;
}

const CarriedList* pictures_in(std::string_view language, const PageData& packs) {
  for (const std::string_view tag : {language, language_of(language)})
    for (const CarriedList& pack : packs.lists)
      if (pack.name == pictures_pack && pack.language == tag) return &pack;
  return nullptr;
}

}  // namespace

std::string likeliest_language(const SavedList& list, const PageData& packs) {
  const std::vector<std::string_view> words = first_words(list);
  const std::string by_letters = likeliest_language(words);
  const std::string by_words = best_known_language(words, packs, by_letters);
  // English has borrowed so many words that its packs say less than an accent does.
  const bool words_tell =
      !by_words.empty() && by_words != "en" && !foreign_letters(words, by_words);
  return words_tell || by_letters.empty() ? by_words : by_letters;
}

Message add_pictures(SavedList& list, const PageData& packs) {
  const std::string language = platform::language_name(list.language);
  const CarriedList* pack = pictures_in(list.language, packs);
  if (pack == nullptr)
    return msg("There are no pictures for this language: {language}.", {{"language", language}});

  const Lexicon pictures = lexicon_of(*pack);
  std::size_t added = 0;
  for (ListRow& row : list.rows) {
    const auto index = pictures.lookup(without_article(row.word));
    if (!index || !row.picture.empty() || !picture_in(row.clue).empty()) continue;
    row.picture = pictures.clue(*index);
    ++added;
  }
  if (added > 0) return msg_plural(added, "{count} picture added.", "{count} pictures added.");
  return msg(
      "No picture was added. There are pictures only for everyday things, and the words were "
      "looked up in this language: {language}.",
      {{"language", language}});
}

bool can_add_clues(const SavedList& list) {
  return language_of(list.language) == "en" &&
         any(list.rows, [](const ListRow& row) { return row.clue.empty() && !row.word.empty(); });
}

// A word gets its clue from the first pack that has one. The pack of everyday English comes first,
// so its clues are preferred to those of the topics.
Message add_clues(SavedList& list, const PageData& packs) {
  HashTable<std::string, ListRow*> wanted;
  for (ListRow& row : list.rows)
    if (row.clue.empty() && !row.word.empty()) wanted.insert(ascii_lower(row.word), &row);
  std::size_t added = 0;
  for (const CarriedList& pack : packs.lists) {
    if (pack.language != "en" || pack.name == pictures_pack || pack.name == dictionary_pack)
      continue;
    each_entry(pack, [&](const Entry& entry) {
      ListRow* const* row = wanted.lookup(ascii_lower(entry.word));
      if (row == nullptr || !(*row)->clue.empty() || entry.clue.empty()) return;
      (*row)->clue = (*row)->our_clue = entry.clue;
      ++added;
    });
  }
  return msg("Clues added: {added}. Words still without one: {left}.",
             {{"added", added}, {"left", wanted.size() - added}});
}

}  // namespace hangman
