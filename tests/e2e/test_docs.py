"""The docs say only what is so."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
REPORT = (ROOT / "docs/report.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_reports_screen_output_is_what_the_program_prints():
    fresh = subprocess.check_output([ROOT / "scripts/capture", "--print"], encoding="utf-8")
    assert fresh == REPORT, "run scripts/capture"


def test_the_reports_test_cases_exist():
    sources = [*ROOT.glob("tests/*/*_test.cpp"), *ROOT.glob("tests/*/test_*.py")]
    tests = "".join(source.read_text(encoding="utf-8") for source in sources)
    names = re.findall(r"\| `(\w+)` \|$", REPORT, flags=re.MULTILINE)
    assert names and [name for name in names if f" {name}" not in tests] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), (path, anchor)
