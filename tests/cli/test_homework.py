"""Homework that is set, done and marked in the console."""

import csv
import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

WORDS = (
    "apple bread chair dance eagle flute grape house igloo juice "
    "knife lemon mouse night ocean piano queen river snake tiger"
).upper().split()
HOMEWORK = ("-d", "week3.csv", "--homework", "--brief")


@pytest.fixture(autouse=True)
def week3(hangman):
    rows = "".join(f"{word.lower()},number {i}\n" for i, word in enumerate(WORDS))
    hangman.file("week3.csv", "word,clue\n" + rows)


def do_homework(hangman, player, answers, *options):
    """Gives each word one of the answers, which know it by its clue, and then ends the input."""
    game = hangman.start(*HOMEWORK, "--player", player, *options)
    answers, seen = list(answers), ""
    for line in game.stdout:
        seen += line.decode()
        if clue := re.search(rb"number (\d+)", line):
            if not answers:
                break
            game.stdin.write(answers.pop(0)(WORDS[int(clue[1])]).encode())
    rest, errors = game.communicate()
    assert game.returncode == 0, errors
    return seen + rest.decode()


def wins(word):
    return f"/word {word}\n"


def loses(word):
    return "".join(f"{letter}\n" for letter in "ZXQVWYBJKFD" if letter not in word)[:14]


def sheet_of(hangman, *options):
    (homework,) = hangman.json("marks", *options)["homework"]
    return {it["player"]: (it["done"], it["won"], it["mark"]) for it in homework["pupils"]}


def test_each_word_comes_once_and_then_the_mark(hangman):
    seen = do_homework(hangman, "Ada", [wins] * 17 + [loses] * 3)
    assert re.findall(r"Word (\d+) of 20\.", seen) == [str(n) for n in range(1, 21)]
    assert "Homework done: 17 of 20 words, 85%." in seen and "Play again" not in seen
    assert sorted(game["word"] for game in hangman.games()) == WORDS


def test_one_who_stops_after_eight_is_unfinished_and_can_go_on(hangman):
    do_homework(hangman, "Bo", [wins] * 8)
    assert sheet_of(hangman) == {"Bo": (8, 8, 40)}
    assert re.search(r"Bo +8 +8 +40% +unfinished", hangman("marks").stdout)
    assert "Word 9 of 20." in do_homework(hangman, "Bo", [wins] * 12)
    assert sheet_of(hangman) == {"Bo": (20, 20, 100)}


def test_one_who_asks_for_hints_gets_no_letter(hangman):
    do_homework(hangman, "Cy", [lambda word: "/hint\n" + loses(word)] * 20)
    assert {game["hints"] for game in hangman.games("--player", "Cy")} == {0}
    assert sheet_of(hangman) == {"Cy": (20, 0, 0)}


def test_one_who_plays_past_the_end_gains_nothing(hangman):
    do_homework(hangman, "Di", [loses] * 10 + [wins] * 10)
    seen = do_homework(hangman, "Di", [wins] * 20)
    assert "Homework done: 10 of 20 words, 50%." in seen and "Your guess" not in seen
    assert sheet_of(hangman) == {"Di": (20, 10, 50)}


def test_leaving_spends_a_word_only_after_a_guess(hangman):
    first = hangman(*HOMEWORK).stdout
    assert hangman(*HOMEWORK).stdout == first
    hangman(*HOMEWORK, typed="z\n")
    assert "Word 2 of 20." in hangman(*HOMEWORK).stdout


def test_a_part_is_the_same_words_for_all_in_an_order_of_their_own(hangman):
    orders = []
    for player in ("Ada", "Bo"):
        do_homework(hangman, player, [wins] * 8, "--games", 8)
        orders.append([game["word"] for game in hangman.games("--player", player)])
    assert orders[0] != orders[1] and sorted(orders[0]) == sorted(orders[1])
    assert sheet_of(hangman) == {"Ada": (8, 8, 100), "Bo": (8, 8, 100)}


def test_two_pupils_of_one_name_stay_two_rows(hangman):
    for home, answers in (("one", [wins] * 20), ("two", [wins] * 5)):
        hangman.env["HANGMAN_DATA_DIR"] = str(hangman.folder / home)
        do_homework(hangman, "Sam", answers)
        hangman.file(f"{home}.json", hangman("history", "--all", "--json").stdout)
    hangman.env["HANGMAN_DATA_DIR"] = str(hangman.data)
    hangman("import", "one.json", "two.json")
    assert sheet_of(hangman) == {"Sam": (20, 20, 100), "Sam (2)": (5, 5, 25)}
    assert "These share a name: Sam, Sam (2)." in hangman("marks").stdout


def test_the_csv_has_a_row_for_each_pupil_of_each_homework(hangman):
    do_homework(hangman, "=Zoë", [wins] * 19 + [loses])
    hangman("-d", hangman.file("week4.txt", "owl"), "--homework", typed="/word owl\n")
    text = hangman("marks", "--csv").stdout
    assert text.startswith("\ufefflist,list_id,words,player,done,won,mark,APPLE,")
    zoe, ada = csv.DictReader(io.StringIO(text[1:]))
    assert (zoe["player"], zoe["mark"], zoe["OWL"]) == ("'=Zoë", "95", "")
    assert sorted(zoe[word] for word in WORDS) == ["loss"] + ["win"] * 19
    assert (ada["list"], ada["OWL"], ada["APPLE"]) == ("week4.txt", "win", "")
    assert sheet_of(hangman, "--list", "week4") == {"Ada": (1, 1, 100)}


def test_a_word_that_a_seed_set_is_reviewed_as_listed(hangman):
    for seed in range(3):
        hangman(*HOMEWORK, "--games", 2, "--seed", seed, typed="e\n")
        review = hangman.json("review")
        assert review["turns"][0]["odds"] is not None and not review["list_changed"]


def test_with_no_homework_there_are_no_marks(hangman):
    hangman.play("cat", "cat")
    assert hangman("marks").stdout == "No homework has been handed in yet.\n"
    assert hangman("marks", "--list", "x").stdout == "No homework has that list's name.\n"
    assert hangman.json("marks") == {"homework": []}
    hangman("marks", "--json", "--csv", status=2)


def test_a_site_replaces_an_earlier_one_but_no_other_page(hangman):
    web = ("web", "-d", "week3.csv", "--site", ".")
    if "has no page" in hangman.start(*web).communicate()[1].decode():
        pytest.skip("this build has no page")
    hangman(*web)
    hangman.file("index.html", "Hill School")
    assert "index.html is some other page" in hangman(*web, status=1).stderr
    assert (hangman.folder / "index.html").read_text() == "Hill School"


def test_a_scorm_package_is_a_zip_with_a_manifest_and_the_page(hangman):
    web = ("web", "-d", "week3.csv", "--scorm", "-o", "week3.zip")
    if "has no page" in hangman.start(*web).communicate()[1].decode():
        pytest.skip("this build has no page")
    assert "--scorm goes with --homework" in hangman(*web, status=2).stderr
    hangman("web", "--homework", "--scorm", status=2)
    hangman(*web, "--homework", "--title", "Q&A <3\ufffe")
    with zipfile.ZipFile(hangman.folder / "week3.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        resource = manifest.find(".//{*}resource")
        assert package.read(resource.get("href")).endswith(b"</html>\n")
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == "Q&A <3\ufffd"
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
