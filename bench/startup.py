"""From start to the first prompt, and the reports on a long history."""

import json
import os
import pty
import shutil
import subprocess
import time
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from common import HANGMAN, SCRATCH, Command, Row, medians, run

BSD_HANGMAN = "/usr/games/hangman"
FRONT_ENDS: dict[str, tuple[list[str], bytes]] = {
    "full screen": ([], b"Type a letter"),
    "`--plain`": (["--plain"], b"Your guess:"),
}


def history_of(games: int) -> Path:
    """A history of one player's wins on the default pack, which is the most there is to read."""
    folder = SCRATCH / f"history-{games}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    entries = run([HANGMAN, "words", "show", "english"]).output.splitlines()
    words = [entry.split("\t")[0] for entry in entries]

    def game(number: int) -> dict[str, object]:
        word = words[number * 7919 % len(words)]
        started = datetime(2026, 1, 1) - timedelta(minutes=number)
        return {
            "id": f"{number:016x}", "player": "Ada", "started": f"{started.isoformat()}Z",
            "rules": "classic", "lives": 7, "list": "english", "list_id": "0" * 16,
            "language": "en", "word": word, "guesses": list(dict.fromkeys(word)), "misses": 0,
            "hints": 0, "outcome": "win",
        }

    export = folder / "games.json"
    export.write_text(json.dumps({"format": 1, "games": [game(n) for n in range(games)]}))
    run([HANGMAN, "import", export], HANGMAN_DATA_DIR=str(folder))
    return folder


def time_to(prompt: bytes, command: Command, history: Path) -> float:
    """In milliseconds, on a pseudo-terminal."""
    env = {"TERM": "xterm", "LANG": "C.UTF-8", "LOGNAME": "Ada", "HANGMAN_DATA_DIR": str(history)}
    ours, theirs = pty.openpty()
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as game:
        os.close(theirs)
        shown = b""
        while prompt not in shown:
            shown += os.read(ours, 65536)
        elapsed = time.perf_counter() - started
        game.terminate()
    os.close(ours)
    return 1000 * elapsed


def report_seconds(report: str, history: Path) -> float:
    return run([HANGMAN, report], HANGMAN_DATA_DIR=str(history), LOGNAME="Ada").seconds


def measure() -> list[Row]:
    empty, long, huge = history_of(0), history_of(10_000), history_of(100_000)
    rows = []
    for name, (options, prompt) in FRONT_ENDS.items():
        ours = partial(time_to, prompt, [HANGMAN, *options])
        bsd, new, old, ancient = medians(
            31, partial(time_to, b"Guess:", [BSD_HANGMAN], empty),
            partial(ours, empty), partial(ours, long), partial(ours, huge),
        )
        rows += [
            Row(f"Start to first prompt, {name}",
                f"{new:.1f} ms, {new / bsd:.1f} × BSD hangman's {bsd:.1f} ms", "at most 12 ×",
                new <= 12 * bsd),
            Row("The same with 10,000 games", f"{old:.1f} ms, {old / new:.2f} × that with none"),
            Row("The same with 100,000 games", f"{ancient:.0f} ms", "under 1 s", ancient < 1000),
        ]
    for report in ("stats", "leaderboard"):
        seconds = medians(5, partial(report_seconds, report, huge))[0]
        rows.append(Row(f"`{report}` with 100,000 games", f"{1000 * seconds:.0f} ms", "under 1 s",
                        seconds < 1))
    short = history_of(1000)
    few, many = medians(15, *(partial(report_seconds, "history", it) for it in (short, huge)))
    rows.append(Row("`history` with 100,000 games, over 1,000",
                    f"{many / few:.1f}× ({1000 * many:.0f} ms over {1000 * few:.0f} ms)",
                    "at most 2×", many <= 2 * few))
    return rows
