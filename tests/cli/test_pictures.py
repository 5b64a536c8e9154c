"""The table of picture words, and the script that makes it."""

import subprocess
import unicodedata
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "data/pictures/words.tsv"
HEADER, *ROWS = (line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines())
LANGUAGES = HEADER[2:]
PICTURES = [row[0] for row in ROWS]


def words(language: str) -> dict[str, str]:
    column = HEADER.index(language)
    return {row[0]: row[column] for row in ROWS if row[column]}


def has_cldr(version: int) -> bool:
    schema = Path("/usr/share/unicode/cldr/common/dtd/ldml.dtd").read_text(encoding="utf-8")
    return f'cldrVersion CDATA #FIXED "{version}"' in schema


@pytest.mark.skipif(not has_cldr(41), reason="the table was made from Debian 12's CLDR")
def test_the_table_is_what_make_pictures_makes(tmp_path: Path) -> None:
    subprocess.run([ROOT / "scripts/make-pictures", tmp_path / "words.tsv"], check=True)
    assert (tmp_path / "words.tsv").read_bytes() == TABLE.read_bytes()


def test_there_are_forty_languages() -> None:
    wanted = """ar bg ca cs cy da de el en es et fi fr ga he hi hr hu it ko lt nl pl pt ro ru sv
        tr uk vi"""
    assert set(wanted.split()) <= set(LANGUAGES)
    assert len({tag.partition("-")[0] for tag in LANGUAGES}) >= 40


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_150_different_words_in_one_script(language: str) -> None:
    column = list(words(language).values())
    assert len({word.lower() for word in column}) == len(column) >= 150
    text = "".join(column)
    assert unicodedata.is_normalized("NFC", text)
    assert len({unicodedata.name(c).split()[0] for c in text if c.isalpha()}) == 1


@pytest.mark.parametrize(
    ("language", "picture", "word"),
    [
        ("es", "🐕", "perro"),
        ("de", "🐈", "Katze"),  # the language's own capitals
        ("fi", "🍎", "omena"),  # what "punainen omena" and "vihreä omena" share
        ("vi", "🐊", "cá sấu"),
        ("pt", "🚆", "trem"),
        ("pt-PT", "🚆", "comboio"),
        ("en", "🐑", "sheep"),  # corrected from "ewe"
        ("sv", "🐺", "varg"),  # and from "vargansikte", a wolf's face
        ("es", "⛸️", None),  # "patín de hielo" is a description
        ("et", "🚽", None),  # left out by a correction
    ],
)
def test_a_picture_has_the_everyday_word(language: str, picture: str, word: str | None) -> None:
    assert picture in PICTURES
    assert words(language).get(picture) == word


def test_every_correction_is_in_the_table() -> None:
    lines = (ROOT / "data/pictures/corrections.txt").read_text(encoding="utf-8").splitlines()
    for language, items in (line.split("\t") for line in lines if not line.startswith("#")):
        for picture, _, word in (item.partition(" ") for item in items.split(", ")):
            assert picture in PICTURES
            assert words(language).get(picture, "") == word
