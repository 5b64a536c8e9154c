#include "history.h"

#include <filesystem>
#include <fstream>
#include <iostream>

#include "algorithms/sort.h"
#include "text.h"

namespace hangman {

std::string outcome_name(Outcome outcome) {
  if (outcome == Outcome::win) return "win";
  if (outcome == Outcome::loss) return "loss";
  return "draw";
}

// The outcome comes last, so a line that was cut short never passes for a whole one.
bool is_whole_line(const std::vector<std::string>& fields) {
  if (fields.size() != 4 || !is_name(fields[0]) || !is_word(fields[1])) return false;
  if (!is_made_of(fields[2], '0', '9') || fields[2].size() > 2) return false;  // No game takes 100.
  return fields[3] == "win" || fields[3] == "loss" || fields[3] == "draw";
}

// More wins rank higher. Then 2 wins from 3 games rank above 2 from 5, and then the names decide.
// Players with no wins go by name alone, because 0 wins from 1 game is no better than 0 from 5.
bool ranks_above(const PlayerRecord& a, const PlayerRecord& b) {
  if (a.wins != b.wins) return a.wins > b.wins;
  if (a.wins > 0 && a.games.size() != b.games.size()) return a.games.size() < b.games.size();
  return upper_case(a.name) < upper_case(b.name);
}

History::History(const std::string& path) : path_(path) {
  if (!std::filesystem::exists(path)) return;
  const std::vector<std::string> lines = read_lines(path);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::vector<std::string> fields = split(lines[i], ',');
    if (is_whole_line(fields))
      tally(fields[0], PastGame{fields[1], std::stoi(fields[2]), fields[3]});
    else if (!lines[i].empty())
      std::cerr << path << ": line " << i + 1 << " is damaged, and was skipped.\n";
  }
  ends_mid_line_ = !lines.back().empty();
}

void History::add(const std::string& player, const Game& game) {
  const PastGame past{game.secret(), game.attempts(), outcome_name(game.outcome())};
  tally(player, past);

  std::ofstream file(path_, std::ios::app);  // "app" is for append: it writes at the end.
  if (ends_mid_line_) file << '\n';
  file << player << ',' << past.word << ',' << past.attempts << ',' << past.outcome << '\n';
  file.close();                  // Only now can we see whether the writing failed.
  ends_mid_line_ = file.fail();  // A full disk may have taken only the start of the line.
  if (file.fail()) std::cerr << "Cannot write " << path_ << ", so this game was not saved.\n";
}

PlayerRecord History::record_of(const std::string& player) const {
  const PlayerRecord* record = records_.lookup(upper_case(player));
  if (record == nullptr) return PlayerRecord{player, {}};  // A new player has no games.
  return *record;
}

std::vector<PlayerRecord> History::ranking() const {
  std::vector<PlayerRecord> players;
  for (const auto& item : records_) players.push_back(item.value);
  insertion_sort(players, 0, players.size(), ranks_above);  // There are only a few.
  return players;
}

void History::tally(const std::string& player, const PastGame& game) {
  PlayerRecord& record = records_[upper_case(player)];
  if (record.name.empty()) record.name = player;
  record.games.push_back(game);
  if (game.outcome == "loss") ++record.losses;
  if (game.outcome == "draw") ++record.draws;
  if (game.outcome == "win") {
    ++record.wins;
    record.attempts_in_wins += game.attempts;
  }
}

}  // namespace hangman
