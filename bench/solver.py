"""The solver's strength, speed and memory.

Run alone, it takes --baseline SOURCE; under bench/run, $SOLVER_BASELINE. That is the C++ source of
a search to compare with, which is run as `baseline WORDS LIVES WIDTH`.
"""

import argparse
import json
import os
from functools import partial
from pathlib import Path
from typing import Any, Optional

from common import HANGMAN, SCRATCH, Command, Row, medians, run, word_list

MOST_LOST = {"quick": {6: 4010, 7: 2345, 8: 1345}, "deep": {6: 3955, 7: 2300, 8: 1310}}
# The baseline's width, and the share of its time that the strategy may take.
RIVALS = {"quick": (3, 1.0), "deep": (5, 0.5)}


def bench(words: Path, strategy: str, lives: int = 6) -> Command:
    return [HANGMAN, "bench", "--json", "--threads", "1", "-d", words, "--strategy", strategy,
            "--lives", str(lives)]


def result(command: Command) -> Any:
    return json.loads(run(command).output)


def seconds(command: Command) -> float:
    return run(command).seconds


def strength(english: Path, strategy: str) -> list[Row]:
    rows = []
    megabytes = 0.0
    for lives, most in MOST_LOST[strategy].items():
        games = run(bench(english, strategy, lives))
        lost = json.loads(games.output)["losses"]
        megabytes = max(megabytes, games.megabytes)
        rows.append(Row(f"`{strategy}`: words of english.txt lost at {lives} lives", f"{lost:,}",
                        f"at most {most:,}", lost <= most))
    return rows + [Row(f"`{strategy}`: memory for those runs", f"{megabytes:.0f} MB",
                       "at most 200 MB", megabytes <= 200)]


def speed(english: Path, strategy: str, baseline: Optional[Path]) -> Row:
    width, share = RIVALS[strategy]
    what = f"`{strategy}`: english.txt at 6 lives, on one thread"
    target = f"under {share:g} × the baseline at width {width}"
    ours = partial(seconds, bench(english, strategy))
    if baseline is None:
        return Row(what, f"{medians(3, ours)[0]:.2f} s; ratio not measured", target)
    time, theirs = medians(3, ours, partial(seconds, [baseline, english, "6", str(width)]))
    return Row(what, f"{time:.2f} s, {time / theirs:.2f} × its {theirs:.2f} s", target,
               time < share * theirs)


def slowest_answer(words: Path) -> float:
    """In milliseconds, with the list's loading. An empty board leaves the most to search."""
    commands = [[str(HANGMAN), "solve", "_" * length, "-d", str(words), "--lives", str(lives)]
                for length in range(4, 10) for lives in (4, 6, 8, 12)]
    return 1000 * max(medians(3, *(partial(seconds, command) for command in commands)))


def unknown_words(english: Path) -> Row:
    games = result([*bench(english, "quick"), "--secrets", word_list("unknown.txt")])
    won = games["wins"] / games["games"]
    return Row("Words of unknown.txt won at 6 lives", f"{won:.1%}, in {games['seconds']:.1f} s",
               "at least 64%", won >= 0.64)


def measure(source: Optional[str] = None) -> list[Row]:
    english = word_list("english.txt")
    baseline = None
    if source := source or os.environ.get("SOLVER_BASELINE"):
        baseline = SCRATCH / "baseline"
        run(["g++", "-O2", "-std=c++20", source, "-o", baseline])

    rows = []
    for strategy in MOST_LOST:
        rows += [*strength(english, strategy), speed(english, strategy, baseline)]
    optimum = result(bench(word_list("sample.txt"), "exact"))["losses"]
    wait = slowest_answer(english)
    return rows + [
        Row("`exact`: words of sample.txt lost at 6 lives", str(optimum), "13", optimum == 13),
        unknown_words(english),
        Row("Slowest `solve` on english.txt, with loading", f"{wait:.0f} ms",
            "at most 100 ms once loaded", wait <= 100),
        Row("Slowest `solve` on big.txt, with loading",
            f"{slowest_answer(word_list('big.txt')):.0f} ms"),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", metavar="SOURCE")
    for row in measure(parser.parse_args().baseline):
        verdict = {True: "met", False: "MISSED", None: ""}[row.met]
        print(f"{row.what:56} {row.measured:30} {row.target:36} {verdict}")
