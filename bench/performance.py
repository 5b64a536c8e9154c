"""Runs the benchmarks named, or else all of them, and then rewrites docs/performance.md."""

import importlib
import os
import re
import sys
from pathlib import Path

from common import ROOT, Row, run

SECTIONS = {
    "startup": "Starting, and a long history",
    "reading": "Large lists",
    "solver": "The solver",
    "page": "The page",
    "school_year": "A school year",
}
DOCUMENT = ROOT / "docs/performance.md"
MARKER = "<!-- bench/run writes the rest. -->\n"


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = run(["g++", "-dumpfullversion"]).output.strip()
    processor = model[1] if model else os.uname().machine
    return f"Measured on {os.cpu_count()} cores of an {processor}, with g++ {compiler}.\n"


def table(rows: list[Row]) -> str:
    verdicts = {True: "met", False: "**missed**", None: ""}
    return "| What | Measured | Target | |\n|---|---|---|---|\n" + "".join(
        f"| {row.what} | {row.measured} | {row.target} | {verdicts[row.met]} |\n" for row in rows
    )


def main() -> None:
    text = f"\n{machine()}"
    for name in sys.argv[1:] or SECTIONS:
        section = f"\n## {SECTIONS[name]}\n\n{table(importlib.import_module(name).measure())}"
        print(section, flush=True)
        text += section
    if len(sys.argv) == 1:
        introduction = DOCUMENT.read_text(encoding="utf-8").partition(MARKER)[0]
        DOCUMENT.write_text(introduction + MARKER + text, encoding="utf-8")


if __name__ == "__main__":
    main()
