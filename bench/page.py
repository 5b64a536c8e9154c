"""The page's size, and how soon it opens and answers in headless Chromium."""

import json
from pathlib import Path
from statistics import median

from common import HANGMAN, ROOT, SCRATCH, Row, run, word_list
from startup import history_of

GAMES = 5000

Times = dict[str, list[float]]  # In milliseconds: see page.js.


def page_of(name: str, *options: str) -> Path:
    path = SCRATCH / name
    run([HANGMAN, "web", "--seed", "1", "-o", path, *options])
    return path


def size_row(name: str, page: Path, most: float) -> Row:
    megabytes = page.stat().st_size / 1e6
    return Row(f"{name}: size", f"{megabytes:.2f} MB", f"at most {most} MB", megabytes <= most)


def ratio_row(what: str, times: list[float], baseline: list[float], most: float | None) -> Row:
    ratio = median(times) / median(baseline)
    row = Row(what, f"{ratio:.1f}× ({median(times):.0f} ms over {median(baseline):.0f} ms)")
    if most:
        row.target, row.met = f"at most {most}×", ratio <= most
    return row


def slowest_row(what: str, times: list[float], most: int) -> Row:
    return Row(what, f"{max(times):.0f} ms, the slowest of {len(times)}", f"at most {most} ms",
               max(times) <= most)


def time_rows(name: str, page: Path, history: Path, most_over_bare: float | None) -> list[Row]:
    teachers_page = page_of("teacher.html")
    output = run(["node", ROOT / "bench/page.js", page, teachers_page, history]).output
    both: list[Times] = json.loads(output)
    empty, full = both
    guess, usual = round(median(full["guess"])), round(median(empty["guess"]))
    return [
        ratio_row(f"{name}: opening, over a bare page", empty["open"], empty["bare"],
                  most_over_bare),
        slowest_row(f"{name}: a guess shown", empty["guessShown"], 50),
        slowest_row(f"{name}: a hint shown", empty["hintShown"], 300),
        ratio_row(f"{name}: opening with {GAMES:,} games, over none", full["open"],
                  empty["open"], None),
        Row(f"{name}: a guess with {GAMES:,} games", f"{guess} ms; {usual} ms with none"),
    ]


def wait_rows() -> list[Row]:
    times: Times = json.loads(run(["node", ROOT / "bench/waits.js"]).output)
    rows = [ratio_row("A key in the maker with 3,000 rows, over 30", times["key_3000"],
                      times["key_30"], 1.5),
            slowest_row("A key in the maker with 3,000 rows", times["key_3000"], 16)]
    for name, what, most in (("reverse", "Let it guess's first move", 650),
                             ("review", "a review", 600), ("solve", "opening Solve", 450)):
        done, answered = median(times[name]), median(times[f"{name}_answered"])
        rows.append(Row(f"With the CPU slowed 4 times: {what}",
                        f"{done:.0f} ms, and the tap shows in {answered:.0f} ms",
                        f"at most {most} ms and 100 ms", done <= most and answered <= 100))
    return rows + [slowest_row("`--strategy exact`: a first hint", times["exact_hint"], 300),
                   slowest_row("`--strategy exact`: a review", times["exact_review"], 1000)]


def measure() -> list[Row]:
    words = SCRATCH / "thirty.txt"
    thirty = word_list("sample.txt").read_text(encoding="utf-8").split()[::100][:30]
    words.write_text("\n".join(thirty), encoding="utf-8")
    small, full = page_of("thirty.html", "-d", str(words)), page_of("packs.html")
    history = history_of(GAMES) / "games.json"
    return [
        size_row("30 words", small, 1),
        size_row("Every pack", full, 2.5),
        *time_rows("30 words", small, history, 4),
        *time_rows("Every pack", full, history, None),
        *wait_rows(),
    ]
