#include "history.h"

#include <filesystem>
#include <fstream>
#include <iostream>

#include "algorithms/search.h"
#include "algorithms/sort.h"
#include "text.h"

namespace hangman {
namespace {

std::string outcome_name(Outcome outcome) {
  if (outcome == Outcome::win) return "win";
  return outcome == Outcome::loss ? "loss" : "draw";
}

bool is_outcome(const std::string& text) {
  return text == "win" || text == "loss" || text == "draw";
}

bool is_count(const std::string& text) {  // No game takes a hundred guesses.
  return !text.empty() && text.size() <= 2 &&
         all(text, [](char c) { return c >= '0' && c <= '9'; });
}

// More wins rank higher. Then 2 wins from 3 games rank above 2 from 5, and then the names decide.
bool ranks_above(const PlayerRecord& a, const PlayerRecord& b) {
  if (a.wins != b.wins) return a.wins > b.wins;
  if (a.wins > 0 && a.words.size() != b.words.size()) return a.words.size() < b.words.size();
  return upper_case(a.name) < upper_case(b.name);
}

}  // namespace

History::History(std::string path) : path_(std::move(path)) {
  if (!std::filesystem::exists(path_)) return;
  const std::vector<std::string> lines = read_lines(path_);
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (!lines[i].empty() && !tally(lines[i]))
      std::cerr << path_ << ": line " << i + 1 << " is damaged, and was skipped.\n";
  ends_mid_line_ = !lines.back().empty();
}

void History::add(const std::string& player, const Game& game) {
  const std::string outcome = outcome_name(*game.outcome());
  const std::string line =
      player + ',' + game.secret() + ',' + std::to_string(game.guesses().size()) + ',' + outcome;
  tally(line);
  std::ofstream file(path_, std::ios::app);
  if (ends_mid_line_) file << '\n';
  file << line << std::endl;  // endl writes at once, so that we can see whether it failed.
  ends_mid_line_ = file.fail();
  if (file.fail()) std::cerr << "Cannot write " << path_ << ", so this game was not saved.\n";
}

PlayerRecord History::record_of(const std::string& player) const {
  const PlayerRecord* record = records_.lookup(upper_case(player));
  return record != nullptr ? *record : PlayerRecord{player, {}};
}

std::vector<PlayerRecord> History::ranking() const {
  std::vector<PlayerRecord> players;
  for (const auto& item : records_) players.push_back(item.value);
  insertion_sort(std::span(players), ranks_above);  // There are only a few.
  return players;
}

// The outcome comes last, so a line that was cut short never passes for a whole one.
bool History::tally(const std::string& line) {
  const std::vector<std::string> fields = split(line, ',');
  if (fields.size() != 4 || !is_outcome(fields[3])) return false;
  if (!is_name(fields[0]) || !is_word(fields[1]) || !is_count(fields[2])) return false;

  PlayerRecord& record = records_[upper_case(fields[0])];
  if (record.name.empty()) record.name = fields[0];
  record.words.push_back(fields[1]);
  if (fields[3] == "loss") ++record.losses;
  if (fields[3] == "draw") ++record.draws;
  if (fields[3] == "win") {
    ++record.wins;
    record.guesses_in_wins += std::stoi(fields[2]);
  }
  return true;
}

}  // namespace hangman
