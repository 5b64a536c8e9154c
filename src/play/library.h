// The lists that can be played: which are built in, where they come from, which of their words the
// choices leave, which a game is reviewed by, and how far a player has got with each topic.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/statistics.h"
#include "play/session.h"
#include "solver/review.h"
#include "text/message.h"
#include "text/search.h"

namespace hangman {

constexpr std::string_view default_pack = "english";
constexpr std::string_view dictionary_pack = "dictionary";
constexpr std::string_view friends_list = "challenge";  // The one word of a friend's link.

// What players are told of a built-in list.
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
    Pack{"cities", translatable("Capitals and cities"), "🗼"},
    Pack{"books", translatable("Books and myths"), "🐉"},
    Pack{"history", translatable("People from history"), "👑"},
    Pack{"art", translatable("Art"), "🗿"}, Pack{"computing", translatable("Computing"), "💻"},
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
inline const Pack* pack_named(std::string_view name) {
  return first_with(built_in_packs, [&](const Pack& pack) { return pack.name == name; });
}

struct ListOnOffer {
  std::string name;
  std::string title;
  std::vector<std::string> languages;  // If it comes in several.
};

// Where the lists come from: the packs and a file in a terminal, or what a page carries.
class Library {
 public:
  virtual ~Library() = default;

  // The first is played unless another is chosen.
  virtual std::vector<ListOnOffer> lists() = 0;

  // The whole of the chosen list. Throws an Error if it cannot be read.
  virtual ListInPlay load(const Choices& choices) = 0;

  // What the solver knows of a language, if there is anything here: the broad English dictionary,
  // or another language's picture words.
  virtual std::optional<Lexicon> words_of(const std::string& language) = 0;
};

// A built-in list by its translated name, and any other by its title or its name.
std::string label_of(const ListOnOffer& list);

// The part of a list that is played with those choices.
Lexicon narrowed(Lexicon lexicon, const Choices& choices);

// The words of the whole list that are not in that part, but have the clue of one that is. A
// spelling test must know them, as lines that `take_entry` reads.
std::string synonyms_left_out(const Lexicon& whole, const Lexicon& part, const Choices& choices);

// The first few of the words that have neither a clue nor a picture. Empty if all have one.
std::string words_without_clues(const Lexicon& lexicon);

// Throws an Error if a word is to be spelt first, and there is nothing to spell it from.
void check_spellable(const Lexicon& lexicon, const Choices& choices);

// The words that somebody has played and not won, or has misspelt. Throws an Error for none.
Lexicon missed_part(const Lexicon& lexicon, History& history);

// A friend's English word may be any word at all, so it is judged by the dictionary, not the list.
bool needs_dictionary(const Record& game);

// The words that were in play, given the game's list as it is now.
struct WordsOfGame {
  Lexicon lexicon;
  bool has_changed = false;  // The list has other words now than it had then.
};
WordsOfGame words_of_game(const Record& game, Lexicon list);

// The solver for that game, given the words that it is judged by.
Solver solver_of(const Record& game, const Lexicon& words, Strategy strategy);

// Throws an Error if the game does not replay.
Review review_of(const Record& game, Solver& solver);

// How far a player has got with a topic. All of it is worked out from their games.
struct Topic {
  const Pack* pack = nullptr;
  std::size_t words = 0;
  std::size_t words_won = 0;
  int best_round = 0;  // In points.
};

// Those of the library's packs that are topics, with picture words in that language.
std::vector<Topic> topics_of(Library& library, History& history, GameFilter games,
                             const std::string& language);

}  // namespace hangman
