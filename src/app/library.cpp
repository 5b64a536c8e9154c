#include "app/library.h"

#include <array>
#include <utility>

#include "messages/error.h"

namespace hangman {

std::string label_of(const ListOnOffer& list) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 15> packs = {
      {{"english", translatable("English words")},
       {"animals", translatable("Animals")},
       {"countries", translatable("Countries")},
       {"food", translatable("Food")},
       {"jobs", translatable("Jobs")},
       {"music", translatable("Music")},
       {"nature", translatable("Nature")},
       {"science", translatable("Science")},
       {"sports", translatable("Sports")},
       {"starter", translatable("Starter words")},
       {"french", translatable("French words")},
       {"german", translatable("German words")},
       {"spanish", translatable("Spanish words")},
       {"dictionary", translatable("English dictionary")},
       {"pictures", translatable("Picture words")}}};
  for (const auto& [name, label] : packs)
    if (name == list.name) return tr(label);
  return list.title.empty() ? list.name : list.title;
}

Lexicon narrowed(Lexicon lexicon, const Choices& choices) {
  if (choices.difficulty) lexicon = lexicon.part(words_of(lexicon, *choices.difficulty));
  if (deals(choices.mode, Dealing::each_once) && choices.games)
    lexicon = lexicon.part(words_to_set(lexicon, *choices.games, choices.seed));
  return choices.strict_accents ? lexicon.with_strict_accents(true) : std::move(lexicon);
}

Lexicon missed_part(const Lexicon& lexicon, const History& history) {
  std::vector<bool> is_missed(lexicon.size());
  history.each_summary([&](const Summary& game) {
    if (game.outcome == Outcome::win) return;
    if (const auto index = lexicon.lookup(game.word)) is_missed[*index] = true;
  });
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < lexicon.size(); ++i)
    if (is_missed[i]) indices.push_back(i);
  if (indices.empty()) throw Error(Message::verbatim("nobody has missed any of its words"));
  return lexicon.part(indices);
}

}  // namespace hangman
