// The tables of history.db, and a record as one of their rows. Released versions wrote these
// schemas: a change needs a new step and a new fixture (see docs/storage.md).
#pragma once

#include <array>

#include "history/record.h"

namespace SQLite {
class Statement;
}

namespace hangman {

// Step N takes a file from version N to N + 1. A new file goes through them all.
constexpr std::array schema_steps = {
    // `number` orders the games of one second. `guesses` holds a guess a line.
    R"(
  CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, player_key TEXT NOT NULL,
    player TEXT NOT NULL, started TEXT NOT NULL, rules TEXT NOT NULL, lives INTEGER NOT NULL,
    mode TEXT NOT NULL, day TEXT NOT NULL, list TEXT NOT NULL, list_id TEXT NOT NULL,
    source TEXT NOT NULL, language TEXT NOT NULL, word TEXT NOT NULL, guesses TEXT NOT NULL,
    misses INTEGER NOT NULL, hints INTEGER NOT NULL, clues INTEGER NOT NULL, outcome TEXT NOT NULL);
  CREATE INDEX games_by_player ON games (player_key, started);
  CREATE TABLE preferences (player_key TEXT PRIMARY KEY, player TEXT NOT NULL, text TEXT NOT NULL);
)",
    // `summary` takes no room, and is there only for version 1.1, which reads it.
    R"(
  ALTER TABLE games ADD set_size INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD strict_accents INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD alphabet_version INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE games ADD player_id TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD sender TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD placed TEXT NOT NULL DEFAULT '';
  DROP INDEX IF EXISTS games_by_player;
  UPDATE games SET placed = started;
  ALTER TABLE games ADD summary TEXT AS (printf(
    replace('%s %s %s %s %s %s %s %s %s %s %s %s %s %s %s %s', ' ', char(9)),
    id, player, sender, mode, day, set_size, list, list_id, word, rules, lives,
    length(guesses) - length(replace(guesses, char(10), '')) + (guesses <> ''),
    misses, hints, clues, outcome));
  CREATE INDEX games_by_player ON games (player_key, placed, number);
)",
    R"(
  ALTER TABLE games ADD list_file TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD sent_in TEXT NOT NULL DEFAULT '';
  CREATE INDEX games_by_list ON games (list_id, player_key, placed, number);
  CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT NOT NULL);
)"};
constexpr int current_schema_version = schema_steps.size();

// What a file says of itself, as `PRAGMA user_version`. A release refuses a file that says more
// than its own, so this is raised only by a step that a running older game could not ignore.
constexpr int stated_schema_version = 2;

constexpr const char* select_games_sql = R"(
  SELECT id, player, started, rules, lives, mode, day, set_size, list, list_id, source, language,
         strict_accents, alphabet_version, word, guesses, misses, hints, clues, outcome, player_id,
         placed, list_file, sender, sent_in FROM games )";

// A player keeps their first spelling and id, and a game played here goes after their others.
constexpr const char* add_game_sql = R"(
  INSERT INTO games (
    id, player, started, rules, lives, mode, day, set_size, list, list_id, source, language,
    strict_accents, alphabet_version, word, guesses, misses, hints, clues, outcome, player_id,
    placed, sender, player_key, list_file, sent_in)
  VALUES (
    ?1, coalesce((SELECT player FROM games WHERE player_key = ?24 LIMIT 1), ?2),
    ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20,
    iif(?21 <> '' OR ?22 <> '', ?21, coalesce((
      SELECT player_id FROM games WHERE player_key = ?24 AND sender = '' AND player_id <> ''
      ORDER BY placed LIMIT 1), ?1)),
    iif(?22 <> '', ?22, max(?3, coalesce((SELECT max(placed) FROM games WHERE player_key = ?24), ''))),
    ?23, ?24, ?25, ?26))";

constexpr const char* update_game_sql = R"(
  UPDATE games SET
    rules = ?, lives = ?, language = ?, strict_accents = ?, alphabet_version = ?, word = ?,
    guesses = ?, misses = ?, hints = ?, clues = ?, outcome = ? WHERE id = ?)";

void bind_to_add(SQLite::Statement& add_game, const Record& record);
void bind_to_update(SQLite::Statement& update_game, const Record& record);

// Throws an Error for a row that no game could have left.
Record read_record(const SQLite::Statement& row);

}  // namespace hangman
