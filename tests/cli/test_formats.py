"""Files of every format, as people and programs write them: see tests/fixtures/lists."""

import ctypes
import ctypes.util
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# A case maps each word to text that its clue holds: "" is no clue, and null is any. It may instead
# be `refused`. One that is `or_warned` is ambiguous, and one that is `quiet` gets no warning.
CASES = [
    pytest.param(path.parent / case["file"], case,
                 id=" ".join([case["file"], *case.get("args", [])]))
    for path in sorted(ROOT.glob("tests/fixtures/lists/*/cases.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def is_read_right(shown: str, wanted: dict[str, str | None]) -> bool:
    clues = dict(line.partition("\t")[::2] for line in shown.splitlines())
    return clues.keys() == wanted.keys() and all(
        clue is None or (clue in clues[word] if clue else not clues[word])
        for word, clue in wanted.items()
    )


@pytest.mark.parametrize("path, case", CASES)
def test_a_list_is_read_right(hangman, path, case):
    run = hangman("words", "show", path, *case.get("args", []), status=int("refused" in case))
    if "refused" in case:
        assert path.name in run.stderr
    else:
        warned = "or_warned" in case and path.name in run.stderr
        assert warned or is_read_right(run.stdout, case["entries"]), run.stdout
        assert not ("quiet" in case and run.stderr)


@pytest.mark.parametrize("pack", sorted(ROOT.glob("data/packs/*.tsv")), ids=lambda path: path.stem)
def test_a_pack_is_as_tidy_as_a_start_takes_it_to_be(hangman, pack):
    run = hangman("words", "show", pack)
    assert (run.stdout, run.stderr) == (hangman("words", "show", pack.stem).stdout, "")


def test_so_is_the_generated_pack(hangman):
    shown = hangman("words", "show", "english").stdout
    assert hangman("words", "show", hangman.file("a.tsv", shown)).stdout == shown


def collection(hangman, script: str) -> bytes:
    path = hangman.folder / "collection"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = wal;" + script)
    return path.read_bytes()


def notes(*fields: str) -> str:
    rows = ", ".join(f"('{field}')" for field in fields)
    table = "CREATE TABLE notes (id INTEGER PRIMARY KEY, flds)"
    return f"{table}; INSERT INTO notes (flds) VALUES {rows}"


def zstd(data: bytes) -> bytes:
    packed = ctypes.create_string_buffer(len(data) + 1000)
    compress = ctypes.CDLL(ctypes.util.find_library("zstd")).ZSTD_compress
    size = compress(packed, ctypes.c_size_t(len(packed)), data, ctypes.c_size_t(len(data)), 1)
    return packed.raw[:size]


def archive(hangman, parts: dict[str, bytes]) -> str:
    with zipfile.ZipFile(hangman.folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(name, content, compresslevel=1)
    return "a.zip"


def test_a_newer_anki_package_is_read_in_place_of_its_stand_in(hangman):
    deck = collection(hangman, notes("<b>nube</b>[sound:a]\x1fcloud", "A {{c1::mole}} digs\x1f"))
    package = archive(hangman, {
        "collection.anki2": collection(hangman, notes("Please update Anki\x1f")),
        "collection.anki21b": zstd(deck),
    })
    assert hangman("words", "show", package).stdout == "MOLE\tA mole digs\nNUBE\tcloud\n"


def test_an_anki_package_that_is_cut_short_endless_or_huge(hangman):
    endless = ("CREATE VIEW notes AS WITH RECURSIVE n (id, flds) AS "
               "(VALUES (1, 'a') UNION ALL SELECT id + 1, flds FROM n) SELECT * FROM n")
    for packed, told in [(zstd(collection(hangman, notes("a")))[:-9], "damaged"),
                         (zstd(collection(hangman, endless)), "damaged"),
                         (zstd(bytes(2**28 + 1)), "limit of 256 MiB")]:
        package = archive(hangman, {"collection.anki21b": packed})
        assert told in hangman("words", "show", package, status=1).stderr


@pytest.mark.parametrize("part, kind", [("word/document.xml", b""), ("content.xml", b"spreadsheet"),
                                        ("content.xml", b"text")])
def test_a_document_may_not_nest_without_end(hangman, part, kind):
    document = archive(hangman, {"mimetype": b"application/vnd.oasis.opendocument." + kind,
                                 part: b"<a>" * 100_000 + b"</a>" * 100_000})
    assert "limit of 64" in hangman("words", "show", document, status=1).stderr


CLASSES = ROOT / "tests/fixtures/classes"


@pytest.mark.parametrize("case", json.loads((CLASSES / "cases.json").read_text(encoding="utf-8")),
                         ids=lambda case: case["file"])
def test_a_class_list_is_read_right_or_asked_about(hangman, case):
    columns = {"other-columns.csv": "1", "unknown-labels.tsv": "LastFirst",
               "preferred-names.tsv": "Preferred Forename,Legal Surname"}.get(case["file"])
    hangman("players", "class", hangman.file("old.txt", "Ada"))
    run = hangman("players", "class", CLASSES / case["file"], status=int(bool(columns)))
    if columns:
        assert case["file"] in run.stderr and "--column" in run.stderr
        assert hangman("players", "class").stdout == "Ada\n"
        run = hangman("players", "class", CLASSES / case["file"], "--column", columns)
    assert run.stdout.splitlines() == case["names"]
