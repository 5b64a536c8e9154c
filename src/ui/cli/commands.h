// The subcommands, a file each. They throw an Error or a UsageError.
#pragma once

#include "ui/cli/options.h"

namespace hangman {

using Command = void (*)(const Options&);

void run_play(const Options& options);
void run_stats(const Options& options);
void run_history(const Options& options);
void run_leaderboard(const Options& options);
void run_marks(const Options& options);
void run_import(const Options& options);
void run_players_rename(const Options& options);
void run_players_forget(const Options& options);
void run_players_separate(const Options& options);
void run_players_class(const Options& options);
void run_words_list(const Options& options);
void run_words_show(const Options& options);
void run_words_check(const Options& options);
void run_solve(const Options& options);
void run_review(const Options& options);
void run_reverse(const Options& options);
void run_bench(const Options& options);
void run_web(const Options& options);

}  // namespace hangman
