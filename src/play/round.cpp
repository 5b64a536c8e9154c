#include "play/round.h"

#include "algorithms/sort.h"
#include "board/game.h"
#include "play/dealer.h"
#include "text/message.h"
#include "text/search.h"
#include "text/strings.h"
#include "text/tidy.h"
#include "text/utf8.h"

namespace hangman {
namespace {

constexpr int points_for_finishing = 5;
constexpr std::size_t longest_team_name = 24;

int hidden_tiles(const Game& game) {
  return static_cast<int>(count_with(game.board().tiles, is_hidden));
}

}  // namespace

std::vector<std::size_t> words_to_set(const Lexicon& lexicon, std::size_t count,
                                      std::optional<std::uint64_t> seed) {
  Dealer dealer(lexicon.size(), seed.value_or(hash_text(lexicon.fingerprint())));
  dealer.deal_commonest_first(lexicon);
  std::vector<std::size_t> words(std::min(count, lexicon.size()));
  for (std::size_t& word : words) word = dealer.deal();
  return words;
}

void Round::add(Record game, bool is_extra) {
  if (is_extra) ++size_;
  words_.insert(game.word);
  points_ += hangman::points(game);
  games_.push_back(std::move(game));
}

std::vector<std::string> team_names(std::string_view text) {
  std::u32string characters = characters_of(text);
  for (const char32_t comma : {U'،', U'，', U'、', U';', U'؛', U'；'})
    std::replace(characters.begin(), characters.end(), comma, U',');
  const std::string with_commas = utf8(characters);

  std::vector<std::string> names;
  HashTable<std::string, bool> distinct;
  for (const std::string_view part : split(with_commas, ',')) {
    const std::string& name = names.emplace_back(tidy(part));
    if (!name.empty()) distinct.insert(folded(name));
    if (characters_of(name).size() > longest_team_name)
      throw UsageError(
          msg("a team's name can have at most {most} characters", {{"most", longest_team_name}}));
  }
  if (names.size() < 2 || names.size() > 6 || distinct.size() < names.size())
    throw UsageError(msg("give two to six teams different names, with commas between them"));
  return names;
}

Scoreboard::Scoreboard(const std::vector<std::string>& names) {
  for (const std::string& name : names) teams_.push_back({name});
}

void Scoreboard::add(const Record& record, const Alphabet& alphabet) {
  turn_ = words_++ % teams_.size();
  const Game played = replay(record, alphabet);
  Game game(record.rules, record.word, alphabet);
  for (const Guess& guess : played.guesses()) {
    const int hidden_before = hidden_tiles(game);
    if (game.play(guess) == Verdict::miss) turn_ = (turn_ + 1) % teams_.size();
    teams_[turn_].points += hidden_before - hidden_tiles(game);
  }
  if (game.outcome() == Outcome::win) teams_[turn_].points += points_for_finishing;
}

std::optional<Scoreboard::Team> Scoreboard::leader() const {
  std::vector<Team> ranked = teams_;
  merge_sort(ranked, [](const Team& a, const Team& b) { return a.points > b.points; });
  return ranked[0].points > ranked[1].points ? std::optional(ranked[0]) : std::nullopt;
}

}  // namespace hangman
