"""35 pupils hand in 20 words a week, each from a new device every time."""

import json

from common import ROOT, Row, run
from page import Times, ratio_row

SAFARI_CHARACTERS = 2_600_000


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
    ]
