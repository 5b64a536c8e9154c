"""35 pupils hand in 20 words a week, each from a new device every time."""

import json

from common import ROOT, Row, run
from page import Times, ratio_row

SAFARI_CHARACTERS = 2_600_000


def class_rows() -> list[Row]:
    times: Times = json.loads(run(["node", ROOT / "bench/classes.js"]).output)
    rows = []
    for way, label in (("page", "The page"), ("command", "A terminal")):
        for what, slow, quick, most in (
            ("350 pupils' files, over 35", "read_350", "read_35", 12),
            ("those 350, over the same games in one file", "read_350", "read_one", 2),
            ("a class's term among ten classes, over that class alone", "term_10", "term_1", 2),
            ("a rename, likewise", "rename_10", "rename_1", 2),
            ("the leaderboard of ten classes, over one", "leaderboard_10", "leaderboard_1", 10),
        ):
            rows.append(ratio_row(f"{label}: {what}", times[f"{way}_{slow}"],
                                  times[f"{way}_{quick}"], most))
    return rows + [ratio_row("The page: opening Marks among ten classes, over one alone",
                             times["page_marks_10"], times["page_marks_1"], None)]


def measure() -> list[Row]:
    times: Times = json.loads(run(["node", ROOT / "bench/school_year.js"]).output)
    characters = times["characters"][0]
    return [
        ratio_row("The page: opening with 28,000 handed-in games, over none", times["open_full"],
                  times["open_empty"], 1.5),
        ratio_row("The page: week 40's 35 files, over week 2's", times["page_40"],
                  times["page_2"], 3),
        ratio_row("`import`: the same", times["import_40"], times["import_2"], 3),
        Row("The page's storage with 100,100 handed-in games", f"{characters:,} characters",
            f"under Safari's {SAFARI_CHARACTERS:,}", characters < SAFARI_CHARACTERS),
        *class_rows(),
    ]
