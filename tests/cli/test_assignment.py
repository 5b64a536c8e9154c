"""examples/assignment, as a student runs it."""

import random
import re
import shutil
import signal
import subprocess
import zipfile

import pytest
from assignment import ASSIGNMENT, CASES, FULL_GAME, ROOT, run

WIN = list("fuzyn")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "words.txt").write_text("fuzzy\n")
    return tmp_path


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    subprocess.run([ROOT / "scripts/pack-assignment", "packed.zip"], cwd=folder, check=True)
    return folder / "packed.zip"


@pytest.fixture
def unpacked(packed, tmp_path):
    zipfile.ZipFile(packed).extractall(tmp_path / "with a space")
    return tmp_path / "with a space/hangman-assignment"


def lose_games(folder, count):
    """The words that Ada was dealt. Q is in none of the words that these tests use."""
    result = run(folder, "words.txt stanford Ada", ([*"q" * 8, "y"] * count)[:-1])
    return re.findall(r"The word was: (\w+)", result.stdout), result.stderr


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_reports_cases(case):
    assert case.actual() == case.expected


def test_the_report_shows_what_the_program_and_the_tests_print():
    fresh = subprocess.check_output([ROOT / "scripts/capture", "--print"], encoding="utf-8")
    assert fresh == (ROOT / "docs/report.md").read_text(encoding="utf-8"), "run scripts/capture"
    assert "**No**" not in fresh


@pytest.mark.parametrize("rules", ["classic", "stanford"])
@pytest.mark.parametrize("seed", range(5))
def test_it_prints_the_lines_of_the_full_game(folder, rules, seed):
    """Random lines answer both prompts, so a run has several games, and ends anywhere."""
    lines = [*"fuzyFUZY", *"abcdeghij", " u ", "z\r", "", "ab", "7", "yes"]
    typed = random.Random(seed).choices(lines, k=60 * seed) + ["/quit"] * (seed % 2)
    (folder / "words.txt").write_text("FUZZY\n")
    full = subprocess.check_output(
        [FULL_GAME, "-d", "words.txt", "--rules", rules, "--player", "Ada", "--plain"], cwd=folder,
        input="".join(f"{line}\n" for line in typed), env={"HANGMAN_DATA_DIR": folder}, text=True,
    )
    games, ranking = run(folder, f"words.txt {rules} Ada", typed).stdout.split("\nRank")
    full_games, full_totals = full.rsplit("Ada: ", 1)
    assert games.rstrip() == full_games.rstrip()
    assert ranking.splitlines()[-1] == "Ada: " + full_totals.split(";")[0]


@pytest.mark.parametrize("content", [
    b"cat\ndog\nowl\n", b"cat\r\ndog\r\nowl\r\n", b"cat\rdog\rowl", b"\xef\xbb\xbfcat\ndog\nowl",
    b"\n  Owl\t\n\nDOG \ncat\r\nCat\nowl\n\n",
])
def test_a_word_file_reads_the_same_however_it_was_saved(folder, content):
    (folder / "words.txt").write_bytes(content)
    words, warnings = lose_games(folder, 6)
    assert (sorted(words[:3]), sorted(words[3:]), warnings) == (*[["CAT", "DOG", "OWL"]] * 2, "")


def test_lines_that_are_no_words_get_one_warning(folder):
    (folder / "words.txt").write_bytes(b"cat\r\n\r\ncaf\xc3\xa9\r\nx-ray\r\n\xff\0\r\n")
    assert lose_games(folder, 2) == (
        ["CAT", "CAT"], "words.txt: line 3 is not one word of A to Z. Lines skipped: 3.\n")


@pytest.mark.parametrize("name", ["missing.txt", ".", "blank.txt", "utf-16.txt"])
def test_a_word_file_that_will_not_do_gets_one_line(folder, name):
    (folder / "blank.txt").write_text("\n \n")
    (folder / "utf-16.txt").write_text("cat\r\ndog\r\n", encoding="utf-16")
    result = run(folder, name, [])
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert name in result.stderr


@pytest.mark.parametrize("arguments", [
    "--help", "words.txt standford", "words.txt classic a,b", "words.txt classic Mary Ann",
    "words.txt Ada", "words.txt classic /quit", "words.txt classic /history",
])
def test_wrong_arguments_get_the_usage(folder, arguments):
    result = run(folder, arguments, [])
    assert (result.returncode, result.stdout, result.stderr[:6]) == (2, "", "Usage:")
    assert '"Mary Ann"' in result.stderr


@pytest.mark.parametrize("name, advice", [
    ("stanford", "The word file comes first."), ("Ada", "The word file comes first."),
    ("commas.txt", "Put one word of A to Z on each line."), ("utf-16.txt", "in UTF-8."),
])
def test_the_advice_fits_what_is_wrong_with_the_word_file(folder, name, advice):
    (folder / "commas.txt").write_text("cat, dog, owl\n")
    (folder / "utf-16.txt").write_text("cat\r\ndog\r\n", encoding="utf-16")
    message = run(folder, name, []).stderr
    assert advice in message and ("UTF-8" in message) == ("UTF-8" in advice)


def test_the_rules_may_have_capitals(folder):
    assert "You have 8 guesses left." in run(folder, "words.txt Stanford", []).stdout


@pytest.mark.parametrize("at_keyboard, counts", [(True, [3, 1, 1]), (False, [0, 0, 0])])
def test_only_a_keyboard_gets_hints(folder, at_keyboard, counts):
    typed = ["/history", "quit", "/help", *"fuzy", "what", "n"]
    output = run(folder, "words.txt classic Ada", typed, at_keyboard).stdout
    hints = ["/quit to leave", "Type y to play again", "No games have been played yet."]
    assert [output.count(hint) for hint in hints] == counts


def test_with_no_argument_it_plays_words_txt(folder):
    assert run(folder, "", WIN).returncode == 0
    assert (folder / "history.txt").read_text() == "Player,FUZZY,4,win\n"


@pytest.mark.parametrize("answers, name", [
    ([" Ada Lee "], "Ada Lee"), ([""], "Player"), (["a,b", "/help", "/history", "Zoë"], "Zoë"),
])
def test_at_a_keyboard_it_asks_for_a_name_and_says_how_to_leave(folder, answers, name):
    output = run(folder, "", [*answers, *WIN], at_keyboard=True).stdout
    assert output.count("What is your name? ") == len(answers)
    assert "/quit" in output and "/history" in output and "Welcome back" not in output
    assert (folder / "history.txt").read_text(encoding="utf-8") == f"{name},FUZZY,4,win\n"


@pytest.mark.parametrize("typed", [[], ["/Quit"]])
def test_leaving_at_the_name_plays_no_game(folder, typed):
    result = run(folder, "", typed, at_keyboard=True)
    assert result.returncode == 0 and result.stdout.endswith("name? \nGoodbye.\n")


def test_a_name_that_was_asked_for_has_its_words_crossed_off(folder):
    words = [first + second for first in "ZEBRA" for second in "MONDAYS"]
    (folder / "words.txt").write_text("\n".join([*words, "FUZZY"]))
    (folder / "history.txt").write_text("".join(f"Ada,{word},2,win\n" for word in words))
    assert "The word was: FUZZY" in run(folder, "", ["ada", "q"], at_keyboard=True).stdout


def test_the_history_costs_nothing_and_shows_at_either_question(folder):
    output = run(folder, "", ["/history", *"fuzy", "/HISTORY", "n"]).stdout
    assert (output.count("\nRank"), output.count("    win        4  FUZZY\n")) == (3, 1)
    assert (folder / "history.txt").read_text() == "Player,FUZZY,4,win\n"


@pytest.mark.parametrize("typed, prompt, history", [
    ("", "Your guess: ", ""),
    ("z", "--ZZ-\nYou have 7 guesses left.\nYour guess: ", "Player,FUZZY,1,draw\n"),
    ("fuzy", "Play again? (y/n) ", "Player,FUZZY,4,win\n"),
], ids=["before any guess", "during a game", "between games"])
def test_ctrl_c_leaves_as_quit_does_but_with_status_130(folder, typed, prompt, history):
    after_quit = run(folder, "", [*typed, "/quit"]).stdout
    (folder / "history.txt").write_text("")
    with subprocess.Popen([ASSIGNMENT], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as game:
        game.stdin.write("".join(f"{letter}\n" for letter in typed).encode())
        output = game.stdout.read(1)
        while not output.endswith(prompt.encode()):
            assert game.poll() is None
            output += game.stdout.read(1)
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=60) == 130
        assert (output + game.stdout.read()).decode() == after_quit
    assert (folder / "history.txt").read_text() == history


def test_every_word_comes_before_any_comes_again_across_runs(folder):
    words = [first + second for first in "ZEBRA" for second in "MONDAYS"]  # Enough to need merging.
    (folder / "words.txt").write_text("\n".join(words))
    dealt = [word for _ in range(14) for word in lose_games(folder, 5)[0]]
    assert sorted(dealt[:35]) == sorted(dealt[35:]) == sorted(words)


def test_a_record_lasts_and_belongs_to_its_player(folder):
    run(folder, "words.txt classic Zoë", WIN)
    run(folder, "words.txt", list("abcdeghn"))
    run(folder, "words.txt", [])
    assert run(folder, "words.txt classic zoë", ["z"]).stdout.endswith(
        "\nZoë: 1 win, 0 losses, 1 draw\n")
    assert (folder / "history.txt").read_text(encoding="utf-8") == (
        "Zoë,FUZZY,4,win\nPlayer,FUZZY,7,loss\nzoë,FUZZY,1,draw\n")


def test_ties_in_the_ranking_go_by_win_rate_and_then_by_name(folder):
    games = "Eva,loss Dev,loss Dev,draw Ada,win Ada,draw Cleo,win ben,win".split()
    (folder / "history.txt").write_text("\n".join(game.replace(",", ",A,1,") for game in games))
    ranked = re.findall(r"^ +\d.* (\w+)$", run(folder, "words.txt", []).stdout, flags=re.MULTILINE)
    assert ranked == ["ben", "Cleo", "Ada", "Dev", "Eva"]


@pytest.mark.parametrize("damaged", [
    b"Ada,CAT,3,wi", b"Ada,CAT,3", b"Ada,CAT,-3,win", b"Ada,CAT,99999999999,win", b",CAT,3,win",
    b"Ada,CAT,3,win,win", b"Ada,,3,win", b"\x1b[2J,CAT,3,win", b"\xff\0\0",
])
def test_a_damaged_line_is_skipped_and_kept(folder, damaged):
    before = b"\xef\xbb\xbfAda,OWL,7,loss\r\n" + damaged
    (folder / "history.txt").write_bytes(before)
    result = run(folder, "words.txt classic Ada", WIN)
    assert result.stderr == "history.txt: line 2 is damaged, and was skipped.\n"
    assert result.stdout.endswith("Ada: 1 win, 1 loss, 0 draws\n")
    assert (folder / "history.txt").read_bytes() == before + b"\nAda,FUZZY,4,win\n"


def test_a_history_that_cannot_be_written_does_not_stop_the_game(folder):
    (folder / "history.txt").symlink_to("no/such/folder")
    result = run(folder, "words.txt", WIN)
    assert result.stderr == "Cannot write history.txt, so this game was not saved.\n"
    assert result.stdout.endswith("Player: 1 win, 0 losses, 0 draws\n")


def test_the_zip_builds_by_itself(unpacked):
    subprocess.run(["make", "CXXFLAGS=-Wall -Wextra -Werror"], cwd=unpacked, check=True)
    result = subprocess.run(
        ["./hangman", "words.txt"], cwd=unpacked, input="e\n", capture_output=True, text=True)
    assert (result.stderr, result.stdout.splitlines()[-1]) == (
        "", "Player: 0 wins, 0 losses, 1 draw")


def test_the_readmes_check_of_the_merge_sort(tmp_path):
    source = ROOT / "examples/assignment"
    words = (source / "words.txt").read_text().split()
    assert max(words[:50]) > min(words[50:]), "sorted words would never be merged"
    shutil.copy(source / "words.txt", tmp_path)
    shutil.copy(ASSIGNMENT, tmp_path / "hangman")
    readme = (source / "README.md").read_text(encoding="utf-8")
    commands = re.search(r"### Checking the merge sort.*?```sh(.*?)```", readme, re.DOTALL)[1]
    assert subprocess.check_output(["sh", "-c", commands], cwd=tmp_path, text=True) == "100\n"


def test_the_zips_report_prints_every_line_of_its_source(unpacked):
    command = ["pdftotext", "-layout", unpacked / "report.pdf", "-"]
    printed = "".join(subprocess.check_output(command, encoding="utf-8").split())
    sources = [*unpacked.rglob("*.h"), *unpacked.rglob("*.cpp"), unpacked / "Makefile"]
    lines = [line for source in sources for line in source.read_text().splitlines()]
    assert lines and [line for line in lines if "".join(line.split()) not in printed] == []


def test_the_zips_readme_names_only_what_is_in_the_zip(unpacked):
    readme = (unpacked / "README.md").read_text(encoding="utf-8")
    assert not re.search(r"scripts/|docs/|\.\./", readme)
    report = (ROOT / "docs/report.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\|.*\| (`\S+`: .*) \| (.*) \|$", readme, flags=re.MULTILINE)
    assert len(rows) == 15
    for places, tests in rows:
        for place in places.split("; "):
            file, *names = re.findall(r"`(.*?)`", place)
            assert all(name in (unpacked / file).read_text() for name in names), place
        for test in re.split(r"; | \(unit tests: ", tests.split(" (it uses")[0].removesuffix(")")):
            assert f"\n| {test} |" in report or test.startswith("[The check below]")


def test_cmake_builds_the_zip_and_puts_the_latest_words_beside_the_program(unpacked):
    """Like Visual Studio and Xcode, this generator would put the program in a folder Debug."""
    subprocess.run(["cmake", "-B", "build", "-G", "Ninja Multi-Config"], cwd=unpacked, check=True)
    (unpacked / "words.txt").write_text("fuzzy\n")
    subprocess.run(["cmake", "--build", "build"], cwd=unpacked, check=True)
    output = subprocess.check_output(["./hangman"], cwd=unpacked / "build", input="e\n", text=True)
    assert "The word was: FUZZY" in output


def test_cmake_finds_the_shared_sources_in_the_project(tmp_path):
    source = ROOT / "examples/assignment"
    subprocess.run(["cmake", "-S", source, "-B", tmp_path, "-G", "Ninja"], check=True)
    commands = subprocess.check_output(["ninja", "-C", tmp_path, "-t", "commands"], text=True)
    assert str(ROOT / "src/game/rules.cpp") in commands


def test_the_makefile_finds_the_shared_sources_in_the_project():
    command = ["make", "-C", ROOT / "examples/assignment", "--dry-run", "--always-make"]
    assert "../../src/game/rules.cpp" in subprocess.check_output(command, text=True)
