"""The page's size, and how soon it opens and answers in headless Chromium."""

import json
import statistics
from pathlib import Path
from typing import Callable

from common import HANGMAN, ROOT, SCRATCH, Row, run, word_list
from startup import history_of

# Each is held against its target by this figure.
TIMES: dict[str, tuple[str, str, Callable[[list[float]], float], int]] = {
    "open": ("from opening to playable", "median", statistics.median, 500),
    "guess": ("a guess shown", "slowest", max, 50),
    "hint": ("a hint shown", "slowest", max, 300),
}


def page_of(name: str, *options: str) -> Path:
    path = SCRATCH / name
    run([HANGMAN, "web", "--seed", "1", "-o", path, *options])
    return path


def size_row(name: str, page: Path, most: float) -> Row:
    megabytes = page.stat().st_size / 1e6
    return Row(f"{name}: size", f"{megabytes:.2f} MB", f"at most {most} MB", megabytes <= most)


def time_rows(name: str, *files: Path) -> list[Row]:
    times = json.loads(run(["node", ROOT / "bench/page.js", *files]).output)
    rows = []
    for key, (what, kind, figure, most) in TIMES.items():
        taken = figure(times[key])
        rows.append(Row(f"{name}: {what}", f"{taken:.0f} ms, the {kind} of {len(times[key])}",
                        f"at most {most} ms", taken <= most))
    rows[0].measured += f"; a bare page takes {statistics.median(times['baseline']):.0f} ms"
    return rows


def measure() -> list[Row]:
    words = SCRATCH / "thirty.txt"
    thirty = word_list("sample.txt").read_text(encoding="utf-8").split()[::100][:30]
    words.write_text("\n".join(thirty), encoding="utf-8")
    small, full = page_of("thirty.html", "-d", str(words)), page_of("packs.html")
    return [
        size_row("30 words", small, 1),
        size_row("Every pack", full, 3.5),
        *time_rows("30 words", small),
        *time_rows("Every pack", full),
        *time_rows("Every pack, 1,000 games", full, history_of(1000) / "games.json"),
    ]
