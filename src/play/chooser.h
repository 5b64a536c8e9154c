// What a player may choose, what they have chosen, and remembering it for the next time.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/history.h"
#include "play/choices.h"
#include "play/library.h"

namespace hangman {

// Whoever plays a page before giving a name. It is stored as it is, and translated when shown.
constexpr std::string_view guest = translatable("Guest");

// What the command line, or the maker of a page, has said.
struct Setup {
  enum class Memory {
    none,        // A script gets what it asks for, and nothing else.
    per_player,  // What is given wins over what the player chose before.
    per_page,    // What is given is only where the player starts.
  };

  std::string player;
  SomeChoices given;
  Memory memory = Memory::none;
  std::string page_id;
  std::vector<std::string> fixed;  // The fields that the player cannot change.

  // Keeps homework out of the player's reports and saved games, since anybody at a school's
  // computer can type a classmate's name.
  bool hides_homework = false;
};

// A field as a menu or a form shows it, in the interface's language.
struct Offer {
  struct Value {
    std::string name;
    std::string label;
    std::string note;
    bool enabled = true;
  };

  std::string_view name;
  Field::Kind kind = Field::Kind::text;
  std::string label;
  std::string value;
  std::vector<Value> values;
  bool fixed = false;
};

constexpr std::array<std::string_view, 3> fields_of_words = {"list", "language", "difficulty"};

// Whether the two choose the same words to play.
bool has_same_words(const Choices& a, const Choices& b);

// Each in its own words, so that a child can find theirs.
std::vector<Offer::Value> languages_on_offer(const std::vector<std::string>& tags);

// The field with all its own values, whatever else has been chosen.
Offer offer_of(const Field& field, const Choices& choices);

class Chooser {
 public:
  // Only a page has a `tab`. `locale` is the user's own language.
  Chooser(Setup setup, Library& library, History& history, Tab* tab, std::string locale);

  const Setup& setup() const { return setup_; }
  const Choices& choices() const { return choices_; }
  std::vector<Offer> offers() const;

  // Throws an Error, and changes nothing, if that is not on offer.
  void choose(std::string_view field, std::string_view value);

  // Takes up that player's own choices.
  void play_as(std::string_view player);

  // Whether a list has any words to play is known only once it has been read. If it has none, the
  // choices about the words go back to those of `playable`, and all the others stand.
  void confirm_list();
  void take_back_words(const Choices& playable);
  Choices given_choices() const;

  // The player's own language, and the list that they start with: in a page that has them, that
  // language's picture words.
  std::string own_language() const;
  std::string home_list() const;

 private:
  Offer offer(const Field& field) const;
  bool is_on_offer(std::string_view field, std::string_view value) const;
  void follow_language(SomeChoices& some, bool was_at_home);
  void recall(std::string_view player);
  void settle();
  SomeChoices remembered() const;
  void remember(const SomeChoices& some);
  std::string last_player() const;
  bool is_homework_page() const;
  std::string player_key() const;

  Setup setup_;
  std::vector<ListOnOffer> lists_;
  History& history_;
  Tab* tab_;
  std::string locale_;
  Choices choices_;
  std::optional<std::string> list_after_daily_;
  SomeChoices remembered_before_;  // From before any choice that has not been played yet.
};

}  // namespace hangman
