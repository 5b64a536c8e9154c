"""A class over several weeks, on the command line, and what version 1.1 left of one."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "fixtures/release-1.1"


def hand_in(hangman, player, week, won=True, *options):
    """A homework of one word, done on a device that the teacher has not seen."""
    device = hangman.folder / f"device{len(list(hangman.folder.glob('device?')))}"
    hangman.env["HANGMAN_DATA_DIR"] = str(device)
    words = hangman.file(f"week{week}.txt", ["cat", "dog", "owl"][week])
    typed = "c\na\nt\nd\no\ng\nw\nl\n" if won else "z\n"
    hangman("-d", words, "--homework", "--player", player, typed=typed)
    sent = hangman.file(f"{device.name}.json", hangman("history", "--all", "--json").stdout)
    hangman.env["HANGMAN_DATA_DIR"] = str(hangman.data)
    return hangman("import", sent, *options)


def record_of(hangman):
    """Without the files that the results came in, which earlier versions did not save."""
    return {name: it for name, it in hangman.json("history", "--all").items() if name != "files"}


def term_of(hangman, *options):
    return {it["player"]: it["marks"] for it in hangman.json("marks", "--term", *options)["pupils"]}


def test_the_term_with_a_class_list(hangman):
    for player, week, won in (("Eve", 0, True), ("Eve", 1, False), ("Bne", 1, True)):
        assert hand_in(hangman, player, week, won).stderr == ""
    names = hangman.file("4b.txt", "\ufeff1. Ben\r\n2. Eve\r\n")
    sheets = hangman.json("marks", "--class", names)["homework"]
    assert [sheet["missing"] for sheet in sheets] == [["Ben"], ["Ben"]]
    assert "Nearest: Ben." in hangman("marks", "--term", "--class", names).stdout
    assert "missing" not in hangman.json("marks")["homework"][0]

    assert hangman("players", "class", names).stdout == "Ben\nEve\n"
    hangman("players", "rename", "Bne", "Ben")
    assert term_of(hangman) == {"Ben": [None, 100], "Eve": [100, 0]}
    assert hangman("marks", "--term", "--csv").stdout.endswith("Eve,100,0,50\r\n")
    hangman.env["LANG"] = "de_DE.UTF-8"
    assert hangman("marks", "--term", "--csv").stdout.endswith("Eve;100;0;50\r\n")
    assert "no names" in hangman("marks", "--class", hangman.file("x", "\n"), status=1).stderr


def test_a_join_travels_in_the_record_and_is_undone(hangman):
    hand_in(hangman, "Sam", 0)
    assert "Sam (2) began" in hand_in(hangman, "Sam", 0, won=False).stderr
    hangman("players", "rename", "Sam (2)", "Sam")
    record = hangman.file("record.json", hangman("history", "--all", "--json").stdout)
    shutil.rmtree(hangman.data)
    hangman("import", record, "device1.json", "device0.json")
    assert list(term_of(hangman)) == ["Sam"]
    assert "more than one device" in hangman("marks").stdout
    hangman("players", "separate", "Sam")
    assert term_of(hangman) == {"Sam": [100], "Sam (2)": [0]}
    assert "nobody was joined" in hangman("players", "separate", "Sam", status=1).stderr


def test_which_of_two_joins_to_undo_must_be_said(hangman):
    for week, player in enumerate(("Eve", "Evie", "Mia")):
        hand_in(hangman, player, week)
    for player in ("Evie", "Mia"):
        hangman("players", "rename", player, "Eve")
    assert "Evie and Mia were joined" in hangman("players", "separate", "Eve", status=1).stderr
    hangman("players", "separate", "Eve", "--list", "week2")
    assert term_of(hangman) == {"Eve": [100, 100, None], "Mia": [None, None, 100]}


def test_work_from_before_the_lists_is_given_to_one_of_two_namesakes(hangman):
    hand_in(hangman, "Sam Low", 0)
    hangman("players", "class", hangman.file("all.csv", "Name,Class\nSam Low,4A\nSam Low,4B"))
    hangman("players", "rename", "Sam Low", "Sam Low (4B)")
    assert term_of(hangman, "--class-name", "4B") == {"Sam Low": [100]}


def test_two_classes_have_their_own_sheets(hangman):
    register = hangman.file("register.csv", "Name,Class\nSam Low,4A\nAda,4A\nSam Low,4B")
    assert hangman("players", "class", register).stdout.endswith("Ada\t4A\nSam Low\t4B\n")
    assert hangman("players", "class", "--class-name", "4b").stdout == "Sam Low\n"
    assert "no class called 5" in hangman("marks", "--class-name", "5", status=1).stderr
    assert "more than one pupil" in hand_in(hangman, "Sam Low", 0).stderr
    hand_in(hangman, "Sam Low", 0, False, "--class-name", "4B")
    assert "Nearest: Sam Low (4A), Sam Low (4B)." in hangman("marks").stdout
    hangman("players", "rename", "Sam Low (2)", "Sam Low (4A)")
    sheets = hangman.json("marks")["homework"]
    assert [(it["class"], it["pupils"][0]["mark"], it["missing"]) for it in sheets] == [
        ("4A", 100, ["Ada"]), ("4B", 0, [])]
    assert term_of(hangman, "--class-name", "4A") == {"Sam Low": [100], "Ada": [None]}

    assert "several pupils" in hangman("players", "forget", "Sam Low", "-y", status=1).stderr
    hangman("players", "move", "Ada", "--class-name", "4B")
    hangman("players", "class", "--class-name", "4B", "--rename", "5B")
    before = hangman("marks", "--term", "--csv").stdout
    assert before.endswith("4A,Sam Low,100,100\r\n5B,Sam Low,0,0\r\n5B,Ada,,\r\n")
    hangman("players", "class", "--class-name", "5B", "--put-away", "5b.json")
    assert len(hangman.games("--all")) == 1
    hangman("import", "5b.json")
    assert hangman("marks", "--term", "--csv").stdout == before


def test_an_answer_is_accepted_and_taken_back(hangman):
    words = hangman.file("test.txt", "colour - red or blue")
    hangman("-d", words, "--homework", "--spell-first", typed="color\n")
    accept = ("marks", "--list", "test", "--accept")
    assert "the word colr" in hangman(*accept, "colr=color", status=1).stderr
    hangman(*accept, "color", status=2)
    hangman(*accept, "colour=color")
    assert term_of(hangman) == {"Ada": [100]}
    hangman("marks", "--list", "test", "--take-back", "colour=color")
    assert term_of(hangman) == {"Ada": [0]}


def test_a_homework_is_removed_after_asking(hangman):
    for week in (0, 1):
        hand_in(hangman, "Eve", week)
    hangman("marks", "--remove", status=2)
    assert "is kept" in hangman("marks", "--remove", "--list", "week0", typed="n\n").stdout
    hangman("marks", "--remove", "--list", "week0", "--yes")
    assert "has been removed" in hangman("import", "device0.json").stderr
    assert hangman.json("marks", "--term")["homework"] == ["week1.txt"]
    hangman("marks", "--restore", "--list", "week0")
    hangman("import", "device0.json")
    assert len(hangman.json("marks", "--term")["homework"]) == 2


def test_missed_words_keep_their_clues(hangman):
    words = hangman.file("all.txt", "cat - purrs\ndog - barks\nowl - hoots")
    assert "nobody has missed" in hangman("-d", words, "--missed", status=1).stderr
    hand_in(hangman, "Eve", 0)
    hand_in(hangman, "Eve", 1, won=False)
    assert hangman("words", "show", words, "--missed").stdout == "DOG\tbarks\n"
    assert "You win" in hangman("-d", words, "--missed", typed="/word dog\n").stdout
    hangman("--missed", status=2)


@pytest.mark.parametrize("opened", ["read", "migrated", "imported"])
def test_what_version_1_1_stored_opens_whole(hangman, opened):
    if opened != "imported":
        hangman.data.mkdir()
        shutil.copy(RELEASED / "history.db", hangman.database)
    if opened != "read":
        hangman("import", RELEASED / "export.json")
    assert hangman.games("--all") == json.loads((RELEASED / "export.json").read_bytes())["games"]
    for report, kind in (("leaderboard", "json"), ("marks", "json"), ("marks", "csv")):
        released = (RELEASED / f"{report}.{kind}").read_bytes()
        now = hangman(report, f"--{kind}").stdout
        assert re.sub(r',\s+"daily_streak": \d+', "", now).encode() == released
    if opened == "read":
        assert hangman.database.read_bytes() == (RELEASED / "history.db").read_bytes()

    hangman("import", RELEASED / "results.txt")
    homework = ("-d", RELEASED / "week3.tsv", "--no-header", "--homework")
    hangman(*homework, "--player", "Cy", typed="z\n")
    assert term_of(hangman) == {"Ada": [67], "Ben": [33], "Cy": [0], "Sam": [67], "Sam (2)": [33]}


def test_what_schema_3_stored_still_opens_whole(hangman):
    hangman.data.mkdir()
    shutil.copy(RELEASED.parent / "history-3.db", hangman.database)
    saved = json.loads((RELEASED.parent / "history-3.json").read_bytes())
    assert record_of(hangman) == saved
    assert term_of(hangman)["Eve"] == [None]


def test_what_schema_4_stored_still_opens_whole(hangman):
    hangman.data.mkdir()
    shutil.copy(RELEASED.parent / "history-4.db", hangman.database)
    saved = json.loads((RELEASED.parent / "history-4.json").read_bytes())
    assert record_of(hangman) == saved


@pytest.mark.parametrize("way", ["read", "migrated", "imported"])
def test_what_version_1_2_stored_opens_whole(hangman, way):
    released = RELEASED.parent / "release-1.2"
    hangman.data.mkdir()
    if way != "imported":
        shutil.copy(released / "history.db", hangman.database)
    record = json.loads((released / "export.json").read_bytes())
    if way == "imported":
        hangman("import", released / "export.json")
        teacher = hangman.json("history", "--all")["senders"][-1]
        record["senders"].append(teacher)
    if way == "migrated":
        hangman("players", "class", hangman.file("class.txt", "\n".join(record["class"])))
    assert record_of(hangman) == record
    reports = {"leaderboard": "leaderboard", "marks": "marks", "term": "marks --term"}
    for name, command in reports.items():
        saved = json.loads((released / f"{name}.json").read_bytes())
        assert hangman.json(*command.split()) == saved
    csv = (released / "marks.csv").read_text(encoding="utf-8")
    rows = hangman("marks", "--csv").stdout.splitlines()
    handed_in = [row for row in rows if ",0,0,," not in row]
    assert handed_in == csv.splitlines()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_migrated_history_states_its_version_and_keeps_the_preferences(hangman, version):
    hangman.data.mkdir()
    shutil.copy(RELEASED.parent / f"history-{version}.db", hangman.database)
    with closing(sqlite3.connect(hangman.database, isolation_level=None)) as database:
        database.execute("INSERT INTO preferences VALUES ('UNA', 'Una', '{}')")
    run = hangman("players", "rename", "Una", "Ula")
    assert (run.stdout, run.stderr) == ("Una is now Ula: 0 games moved.\n", "")
    with closing(sqlite3.connect(hangman.database)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (4,)
