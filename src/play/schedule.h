// Which word comes next. That is worked out from the player's earlier games, and is never stored.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "history/history.h"
#include "play/choices.h"
#include "play/dealer.h"
#include "play/round.h"

namespace hangman {

// What a session is handed of the world outside, so that a test can hand it another.
struct Environment {
  std::function<std::int64_t()> now;       // Seconds since 1970.
  std::function<std::string()> today;      // The local date, as "2026-12-25".
  std::function<std::uint64_t()> entropy;  // For shuffles and ids.
  std::string locale;                      // The user's own language, for the interface.

  // Whether words of that language can be said aloud here.
  std::function<bool(const std::string&)> has_voice = [](const std::string&) { return false; };

  // A learning platform knows who the pupil is. Otherwise the history gives each player an id.
  std::string player_id;

  std::function<std::int64_t()> midnight = [] { return 0; };  // The next one here, as `now` is.
};

struct ListInPlay {
  std::string name;
  Lexicon lexicon;
  std::string source;     // How to read it again, which each game keeps for a later review.
  std::string file;       // The name of its file, if `name` is a title.
  bool is_topic = false;  // If it is, the normal way to play takes it a round at a time.
  std::string synonyms;   // See `synonyms_left_out` in library.h.
};

class Schedule {
 public:
  // The first three must outlive the schedule. The ids of the round's games start with `round_id`,
  // which tells one lesson with teams from another on the same words.
  Schedule(const ListInPlay& list, const Choices& choices, const Environment& environment,
           std::string round_id);

  const std::string& list_id() const { return list_id_; }
  const std::string& round_id() const { return round_id_; }

  // Goes through the player's games, except for the one that is still open, if there is one. It
  // shows each to `also`, so that the totals need no second pass over a long history.
  void read(History& history, std::string_view open_id,
            const std::function<void(const Record&)>& also);

  // There is none if a friend has to type it, or if the round is over.
  bool has_next_word() const;
  std::string_view next_word();  // Only while there is one.

  // When a page is opened again, it passes over the words that a seed has dealt already, takes note
  // of the game that it takes up, and goes on from a topic's finished round to a new one.
  void pick_up(History& history);
  void note_resumed(std::string_view word);

  // Whether it was played in this way, on these words, and with teams, in this lesson.
  bool is_own(const Record& game) const;

  const std::optional<Round>& round() const { return round_; }
  bool plays_topic() const;
  std::size_t words_known() const { return practice_.known(); }

  // Whether the round has no place for that word. With teams, it is then the teacher's own word.
  // In homework it is a second try, which does not count.
  bool is_extra(std::string_view word) const;

 private:
  bool skips_played_words() const;
  void learn_from(const Record& game);
  void read_set_round(std::span<const Record> games);
  void read_topic_round(std::span<const Record> games, bool has_open_game);
  std::size_t next_of_deck();
  std::size_t next_of_round() const;
  bool skip_if_next(std::string_view word);

  const ListInPlay& list_;
  const Choices& choices_;
  const Environment& environment_;
  std::string round_id_;
  std::string list_id_;

  Dealer dealer_;
  Practice practice_;
  std::optional<Round> round_;
};

}  // namespace hangman
