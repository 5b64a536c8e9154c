"""Lists as files: what only the real program can show. The formats have unit tests."""

import os
import subprocess
import zipfile

import openpyxl
import pytest


def show(hangman, *args, **options):
    return hangman("words", "show", *args, **options).stdout


@pytest.mark.parametrize(
    "args, cause",
    [(["missing.txt"], "no such file"), (["."], "folder"), (["empty.txt"], "empty"),
     (["starter", "-m", "12"], "--min-length 12"), (["/dev/zero"], "256 MiB")],
)
def test_a_list_that_will_not_do_gets_one_line(hangman, args, cause):
    hangman.file("empty.txt", "")
    run = hangman("-d", *args, status=1)
    assert run.stderr.startswith(f"hangman: {args[0]}: ") and cause in run.stderr
    assert run.stderr.count("\n") == 1 and run.stdout == ""


def test_more_than_ten_million_entries(hangman):
    run = hangman("words", "check", "-", typed=b"a\n" * 10_000_001, status=1)
    assert "limit of 10 million" in run.stderr


def test_a_list_from_a_pipe(hangman):
    assert show(hangman, "/dev/stdin", typed="stoat\notter - swims\nant") == (
        "ANT\nOTTER\tswims\nSTOAT\n"
    )


def test_a_pipe_is_called_a_pipe_in_the_history(hangman):
    reading, writing = os.pipe()
    os.write(writing, b"ox")
    os.close(writing)
    hangman("-d", f"/dev/fd/{reading}", typed="o\nx\n", pass_fds=[reading])
    os.close(reading)
    assert [game["list"] for game in hangman.games()] == ["pipe"]


def test_play_says_what_was_guessed_and_skipped(hangman):
    lines = hangman("-d", hangman.file("a.txt", b"caf\xe9\n12\n13\n")).stderr.splitlines()
    assert len(lines) == 2 and "not UTF-8" in lines[0] and "2 entries skipped" in lines[1]


def test_check_says_all_that_it_found(hangman):
    text = "Week 3;;\nNo;French;English\n1;thé;tea\n2;THÉ;\n3;42;x\n4;eau;\n"
    words = hangman.file("a.csv", text)
    assert hangman("words", "check", words).stdout == (
        "Format      csv\nEncoding    UTF-8\nLanguage    fr\nHeader      line 2\n"
        'Columns     1 "No": not used, 2 "French": word, 3 "English": clue\n'
        "Title       Week 3\nTitle rows  line 1\nWords       2\nDuplicates  1\nSkipped     1\n"
        "\nFirst entries\n  THÉ  tea\n  EAU\n\nSkipped\n  line 5: no letters: 42\n"
        "\nAlso left out\n  line 1: a heading: Week 3\n  line 2: a label: No\n"
        "  line 2: a label: French\n  line 2: a label: English\n  line 3: numbering: 1\n"
        "  line 4: numbering: 2\n  line 5: numbering: 3\n"
        "  and more, 10 pieces in all: --json lists them\n"
    )
    found = hangman.json("words", "check", words)
    assert (found["format"], found["encoding"], found["language"]) == ("csv", "UTF-8", "fr")
    assert (found["words"], found["duplicates"]) == (2, 1)
    assert found["skipped"] == [{"line": 5, "reason": "no letters", "text": "42"}]
    assert found["left_out"][0] == {"line": 1, "reason": "a heading", "text": "Week 3"}
    assert found["left_out_count"] == len(found["left_out"]) == 10


def test_check_warns_of_too_many_keys(hangman):
    words = hangman.file("a.txt", "\n".join(chr(0x4E00 + i) for i in range(61)))
    assert "61 keys" in hangman("words", "check", words).stderr


def test_control_characters_never_reach_the_terminal(hangman):
    words = hangman.file("\x1b[2J.txt", "a\x1b[31m\x07 - b\x1b]0;c\x9b\n\x1b\x07")
    runs = [hangman("-d", words, "--player", "\x1b[5mx", typed="/clue\n"), hangman("leaderboard"),
            hangman("history", "--all"), hangman("words", "check", words)]
    for run in runs:
        assert (run.stdout + run.stderr).replace("\n", "").isprintable()


def test_family_safe_cleans_a_system_dictionary(hangman):
    words = set(show(hangman, "/usr/share/dict/words", "--family-safe").split())
    assert {"CLASSIC", "COCKTAIL", "ESSEX"} <= words
    assert not {"SHIT", "SHIT'S", "BITCHES"} & words


def test_every_pack_reads_clean(hangman):
    packs = hangman.json("words", "list")["packs"]
    assert {"english", "starter", "french", "german", "spanish"} < {p["name"] for p in packs}
    for pack in packs:
        found = hangman.json("words", "check", pack["name"], "--family-safe")
        assert (found["skipped"], found["duplicates"], found["warnings"]) == ([], 0, [])
        if pack["name"] not in ("dictionary", "english"):  # Some rare words have no clue.
            assert all("\t" in line for line in show(hangman, pack["name"]).splitlines())


def test_the_first_visible_sheet_of_a_workbook(hangman):
    book = openpyxl.Workbook()
    book.active.sheet_state = "hidden"
    book.active.append(["hidden"])
    sheet = book.create_sheet("Week 3")
    for row in (["Our words"], [], [None, "No", "Clue", "Word"], [None, 1, "has a tail", "comet"],
                [None, 2, None, "nébuleuse"]):
        sheet.append(row)
    book.create_sheet("Later").append(["later"])
    book.active = 1
    book.save(hangman.folder / "words.bin")
    run = hangman("words", "show", "words.bin")
    assert run.stdout == "COMET\thas a tail\nNÉBULEUSE\n"
    assert 'of its 3 sheets, only "Week 3" was read' in run.stderr


def test_another_sheet_is_offered_and_can_be_chosen(hangman):
    book = openpyxl.Workbook()
    book.active.title = "Template"
    book.active.append(["Word", "Clue"])
    book.create_sheet("Pets").append(["cat", "purrs"])
    book.create_sheet("Wild").append(["elk", "grazes"])
    book.save(hangman.folder / "a.xlsx")
    found = hangman.json("words", "check", "a.xlsx")
    assert (found["sheets"], found["sheet"]) == (["Template", "Pets", "Wild"], 2)
    assert found["other_readings"] == [
        {"options": ["--sheet", "Wild"], "word": "ELK", "clue": "grazes"}
    ]
    for sheet in ("wild", "3"):
        run = hangman("words", "show", "a.xlsx", "--sheet", sheet)
        assert (run.stdout, run.stderr) == ("ELK\tgrazes\n", "")
    run = hangman("words", "show", "a.xlsx", "--sheet", "4", status=1)
    assert 'no sheet "4", only Template, Pets, Wild' in run.stderr


def test_check_offers_a_close_reading(hangman):
    words = hangman.file("a.csv", "sentence,phrase\nbook,livre\npen,stylo\n")
    run = hangman("words", "check", words)
    assert "line 1 is played as a word, but may be a header; try --header" in run.stderr
    assert "\nOther readings\n  --header  LIVRE  book\n" in run.stdout


def test_a_review_reads_the_list_with_the_options_of_its_game(hangman):
    words = hangman.file("a.txt", "ox\nbeast\n")
    hangman("-d", words, "--lines-per-entry", "2", "--no-header", typed="o\nx\n")
    assert [game["word"] for game in hangman.games()] == ["OX"]
    assert hangman("review").stderr == ""


def write_zip(hangman, parts):
    with zipfile.ZipFile(hangman.folder / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content, compresslevel=1)
    return "a.xlsx"


def test_shared_strings_rich_text_and_prefixes(hangman):
    book = write_zip(hangman, {
        "xl/workbook.xml": '<x:workbook><x:sheets><x:sheet r:id="a"/></x:sheets></x:workbook>',
        "xl/_rels/workbook.xml.rels": '<R><Relationship Id="a" Target="s.xml"/></R>',
        "xl/sharedStrings.xml": "<sst><si><r><t>sea</t></r><r><t> </t></r><r><t>lion</t></r></si>"
                                "<si><t>barks_x000D_loudly</t><rPh><t>no</t></rPh></si></sst>",
        "xl/s.xml": '<x:worksheet><x:sheetData><x:row><x:c t="s"><x:v>0</x:v></x:c>'
                    '<x:c t="s"><x:v>1</x:v></x:c></x:row></x:sheetData></x:worksheet>',
    })
    assert show(hangman, book) == "SEA LION\tbarks loudly\n"


def test_a_workbook_from_a_streaming_writer_and_a_damaged_one(hangman):
    book = openpyxl.Workbook()
    book.active.append(["otter", "swims"])
    book.save(hangman.folder / "plain.xlsx")
    with (zipfile.ZipFile(hangman.folder / "plain.xlsx") as plain,
          zipfile.ZipFile(hangman.folder / "zip64.xlsx", "w") as copy):
        for name in plain.namelist():
            with copy.open(name.replace("sheet1", "Sheet1"), "w", force_zip64=True) as part:
                part.write(plain.read(name))
    assert show(hangman, "zip64.xlsx") == "OTTER\tswims\n"

    whole = (hangman.folder / "zip64.xlsx").read_bytes()
    no_directory = whole.replace(b"PK\1\2", b"PK??").replace(b"PK??", b"PK\1\2", 1)
    for damaged in (whole[:-99], whole.replace(b"otter", b"utter"), no_directory):
        run = hangman("words", "show", hangman.file("damaged.xlsx", damaged), status=1)
        assert "damaged or locked" in run.stderr


def test_a_small_zip64_document(hangman):
    (hangman.folder / "word").mkdir()
    hangman.file("word/document.xml", "<document><body><p><t>otter</t></p></body></document>")
    subprocess.run(["zip", "-q", "-fz", "a.docx", "word/document.xml"], cwd=hangman.folder,
                   check=True)
    assert show(hangman, "a.docx") == "OTTER\n"


@pytest.mark.parametrize(
    "part, size, told",
    [("word/document.xml", 1, "broken XML"), ("content.xml", 1, "save it as .xlsx"),
     ("xl/workbook.xml", 2**28 + 1, "limit of 256 MiB")],
)
def test_other_archives_are_refused(hangman, part, size, told):
    archive = write_zip(hangman, {part: b" " * size})
    assert told in hangman("words", "show", archive, status=1).stderr
