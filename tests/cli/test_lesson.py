"""Teams, spelling tests and worksheets, from the command line."""

import csv
import io
import re

import pytest


@pytest.fixture(autouse=True)
def lists(hangman):
    hangman.file("one.txt", "banana")
    hangman.file("friend.csv", "word,clue\nfriend,a pal")


def lines_of(run):
    return [line.removeprefix("Your guess: ") for line in run.stdout.splitlines()]


def test_teams_are_told_whose_turn_it_is_the_scores_and_the_winner(hangman):
    run = hangman("-d", "one.txt", "--teams", "Red,Blue", "--brief", typed="a\nx\nn\nb\n")
    assert [line for line in lines_of(run) if re.match("Red|Blue|Word", line)] == [
        "Word 1 of 1.", "Red to guess.", "Red to guess.", "Blue to guess.", "Blue to guess.",
        "Red 3, Blue 8.", "Blue wins.",
    ]
    assert [game["mode"] for game in hangman.games()] == ["teams"]
    assert hangman.json("stats")["games"] == 0


@pytest.mark.parametrize("can_save", [True, False])
def test_the_teacher_takes_back_skips_and_types_a_word(hangman, can_save):
    if not can_save:
        hangman.env["HANGMAN_DATA_DIR"] = str(hangman.folder / "one.txt" / "data")
    typed = "x\n/type\n/undo\n/type\nyak\nyak\n\n/word yak\n/skip\n"
    seen = lines_of(hangman("-d", "one.txt", "--teams", "A,B", "--brief", typed=typed))
    assert "Finish or skip this word first." in seen and "Word 2 of 2." in seen
    assert seen[-4:] == ["The word was: BANANA", "It's a draw.", "A 8, B 0.", "A wins."]


def test_teams_play_full_screen(play):
    terminal = play("-d otter.txt --teams Red,Blue")
    terminal.type("tx")
    terminal.wait_for("Red 2, Blue 0. Blue to guess.")
    terminal.type("7")
    terminal.wait_for("Red 2, Blue 0. Red to guess.")
    terminal.type("oer")
    terminal.wait_for("Red 10, Blue 0.")
    terminal.press("Enter")
    assert "Victory for Red!" in terminal.wait_for("Teams")


def spell(hangman, player, typed):
    options = ("-d", "friend.csv", "--homework", "--spell-first", "--brief", "--player", player)
    return hangman(*options, typed=typed).stdout


def test_the_mark_of_a_spelling_test_is_for_the_spelling(hangman):
    seen = spell(hangman, "Ada", "Friend\n")
    assert "This is a spelling test." in seen and "no mark" not in seen
    assert "Clue: a pal\nSpell the word: That is spelt right.\n" in seen
    seen = spell(hangman, "Bo", "/hlep\nfreind\n/word friend\n")
    assert "That is not how it is spelt.\nThe word now looks like this: ------\nYou have 6" in seen
    assert "This word earns no mark" in seen
    assert seen.endswith("You win.\nHomework done: 0 of 1 words, 0%.\n")
    assert "You have 7 guesses left." in spell(hangman, "Cy", "\n/word friend\n")

    hangman.file("class.json", hangman("history", "--all", "--json").stdout)
    hangman.env["HANGMAN_DATA_DIR"] = str(hangman.folder / "teacher")
    hangman("import", "class.json")
    (sheet,) = hangman.json("marks")["homework"]
    assert [(it["mark"], it["misspelt"]) for it in sheet["pupils"]] == [
        (100, {}), (0, {"FRIEND": "FREIND"}), (0, {"FRIEND": ""}),
    ]
    rows = csv.DictReader(io.StringIO(hangman("marks", "--csv").stdout))
    assert [row["FRIEND"] for row in rows] == ["right", "FREIND", "blank"]
    assert hangman("words", "show", "friend.csv", "--missed").stdout == "FRIEND\ta pal\n"


@pytest.mark.parametrize("options, typed, answer", [
    ("", "élève", "That is spelt right."),
    ("", "eleve", "That is not how it is spelt."),
    ("--ignore-accents", "eleve", "That is spelt right."),
])
def test_accents_count_unless_they_are_ignored(hangman, options, typed, answer):
    hangman.file("french.csv", "word,clue\nélève,pupil")
    run = hangman(*options.split(), "-d", "french.csv", "--homework", "--spell-first", typed=typed)
    assert answer in run.stdout


def test_the_teacher_is_shown_the_right_answers_and_the_doubts(hangman):
    hangman.file("es.txt", "rojo/a - red\nhotel - hotel\nsí, por favor - yes, please\nsol - sun")
    words = hangman.json("words", "show", "es.txt")["words"]
    assert [(it["word"], it["also_right"]) for it in words if it["also_right"]] == [
        ("ROJO", ["roja"]),
    ]
    check = hangman("words", "check", "es.txt")
    assert re.search("rojo +also right: roja\n +sí, por favor +typed whole", check.stdout)
    test = hangman("-d", "es.txt", "--homework", "--spell-first")
    for run in (check, test):
        assert "the clue is the answer itself: hotel\n" in run.stderr
    assert "rojo" not in test.stderr


def test_full_screen_asks_for_the_spelling_before_it_shows_a_tile(play):
    terminal = play("-d otter.txt --practice --spell-first", first="Spell the word:")
    terminal.type("oter\n")
    assert "6 lives" in terminal.wait_for("That is not how it is spelt.")


@pytest.mark.parametrize("options, status, reason", [
    ("--teams Red", 2, "two to six teams"),
    ("--teams A,B --homework", 2, "cannot go together"),
    ("--strict-accents --ignore-accents", 2, "excludes"),
    ("--spell-first", 2, "goes with --homework or --practice"),
    ("--homework --spell-first -d one.txt", 1, "have none: banana"),
    ("web --worksheet -o a.html", 2, "at most 200 words"),
])
def test_what_cannot_be_played_is_refused_with_the_reason(hangman, options, status, reason):
    assert reason in hangman(*options.split(), status=status).stderr


def test_a_worksheet_has_no_script_and_no_answer_before_its_key(hangman):
    hangman.file("words.csv", "word,clue\nice-cream,<script>cold & sweet\ncat,🐈 cats purr")
    page = hangman("web", "-d", "words.csv", "--worksheet", "--title", "Week 3", "-o", "-").stdout
    sheet, key = page.split("<body>")[1].split('class="key"')
    assert "<script" not in page and sheet.count("<i></i>") == 11
    assert "🐈" in sheet and "___ purr" in sheet and not re.search("cat|cream", sheet)
    assert "Week 3: answers" in key and "ice-cream" in key
