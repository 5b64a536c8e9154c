// What players are told of the built-in lists.
#pragma once

#include <array>
#include <string_view>

#include "messages/message.h"
#include "text/search.h"

namespace hangman {

constexpr std::string_view default_pack = "english";
constexpr std::string_view dictionary_pack = "dictionary";
constexpr std::string_view friends_list = "challenge";  // The one word of a friend's link.

struct Pack {
  std::string_view name;
  std::string_view label;
  std::string_view picture;          // For its card, if it has one.
  std::string_view language = "en";  // Of its words. Picture words come in the player's own.

  bool is_topic() const { return name != default_pack && !picture.empty(); }
};

// "pictures/food" is the part of the picture words that has the category "food".
inline constexpr std::array built_in_packs = {
    Pack{"english", translatable("English words"), "📖"},
    Pack{"animals", translatable("Animals"), "🦊"}, Pack{"food", translatable("Food"), "🍜"},
    Pack{"countries", translatable("Countries"), "🌍"},
    Pack{"sports", translatable("Sports"), "⚽"}, Pack{"music", translatable("Music"), "🎺"},
    Pack{"nature", translatable("Nature"), "🌋"}, Pack{"science", translatable("Science"), "🔬"},
    Pack{"jobs", translatable("Jobs"), "🚒"}, Pack{"sayings", translatable("Sayings"), "💬"},
    Pack{"french", translatable("French words"), "🥐", "fr"},
    Pack{"german", translatable("German words"), "🥨", "de"},
    Pack{"spanish", translatable("Spanish words"), "💃", "es"},
    Pack{"dictionary", translatable("English dictionary")},
    Pack{friends_list, translatable("Challenges")},
    Pack{"pictures", translatable("Picture words"), "🎨", ""},
    Pack{"pictures/animals", translatable("Animal pictures"), "🐘", ""},
    Pack{"pictures/food", translatable("Food pictures"), "🍓", ""},
    Pack{"pictures/nature", translatable("Nature pictures"), "🌈", ""},
    Pack{"pictures/things", translatable("Everyday things"), "🔑", ""},
    Pack{"pictures/play", translatable("Toys and games"), "🎲", ""},
    Pack{"pictures/travel", translatable("Travel"), "🚂", ""},
    Pack{"pictures/clothes", translatable("Clothes"), "👕", ""},
    Pack{"pictures/people", translatable("People"), "👶", ""},
    Pack{"pictures/places", translatable("Places"), "🏰", ""},
    Pack{"pictures/body", translatable("The body"), "👂", ""},
    // These are hard words, so they come after all that a child might choose.
    Pack{"starter", translatable("The assignment's sample words"), "🎓"}};

// Null for a list that is not built in.
constexpr const Pack* pack_named(std::string_view name) {
  const auto index =
      linear_search(built_in_packs, [&](const Pack& pack) { return pack.name == name; });
  return index ? &built_in_packs[*index] : nullptr;
}

}  // namespace hangman
