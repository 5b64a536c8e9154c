"""Nothing is lost. scripts/soak runs these with many more rounds."""

import json
import os
import random
import re
import resource
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
KILLS = int(os.environ.get("HANGMAN_KILLS", 12))
CROWDS = int(os.environ.get("HANGMAN_CROWDS", 2))


def sql(hangman, *statements):
    """Gives the last statement's rows."""
    with closing(sqlite3.connect(hangman.database)) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def answer(game, typed, expected):
    game.stdin.write(typed)
    while expected not in (line := game.stdout.readline()):
        assert line


def many_games(hangman, count):
    words = hangman.file("a.txt", "a")
    hangman("-d", words, "--brief", "--games", count, typed="a\n" * count)


def plays_on_with_one_warning(hangman, **options):
    run = hangman("-d", hangman.file("a.txt", "ab"), "--games", 2, typed="a\nb\n" * 2, **options)
    assert run.stdout.endswith("Ada: 2 wins, 0 losses, 0 draws; streak 2, best 2\n")
    assert run.stderr.count("\n") == 1
    return run.stderr


def test_kill_9_loses_no_guess_that_was_answered(hangman):
    words = hangman.file("a.txt", "abc")
    chance = random.Random(1)
    started = time.monotonic()
    hangman.play("a", "a")
    span = 1.5 * (time.monotonic() - started)  # From the start until well into play.
    answers = 0
    for turn in range(KILLS):
        if turn % 10 == 0:
            shutil.rmtree(hangman.data)  # So that some kills fall while the file is being made.
        with hangman.start("-d", words, "--brief", "--games", 999, "--player", turn) as game:
            game.stdin.write(b"x\na\nb\nc\n" * 999)
            time.sleep(chance.uniform(0, span))
            game.kill()
            output = game.stdout.read()
        answered = output.count(b"correct.") + output.count(b"There are no")
        games = hangman.games("--player", turn)
        saved = [guess for game in reversed(games) for guess in game["guesses"]]
        assert len(saved) in (answered, answered + 1) and saved == list("XABC" * 999)[:len(saved)]
        assert all((game["outcome"] == "draw") == (len(game["guesses"]) < 4) for game in games)
        assert not hangman.database.exists() or sql(hangman, "PRAGMA integrity_check") == [("ok",)]
        answers += answered
    assert answers > 0


@pytest.mark.parametrize("crowd", range(CROWDS))
@pytest.mark.parametrize("damaged", [False, True])
def test_sixteen_games_at_once_on_a_new_history(hangman, damaged, crowd):
    if damaged:
        hangman.data.mkdir()
        hangman.database.write_text("junk" * 99)
    words = hangman.file("a.txt", "abc")
    games = [hangman.start("-d", words, "--brief", "--games", 5) for _ in range(16)]
    for game in games:
        game.stdin.write(b"a\nb\nc\n" * 5)
    warnings = b"".join(game.communicate()[1] for game in games).splitlines()
    assert len(warnings) == damaged
    assert hangman.json("stats")["wins"] == 80


def test_no_home(hangman):
    del hangman.env["HANGMAN_DATA_DIR"]
    assert "HOME" in plays_on_with_one_warning(hangman)
    assert "HOME" in hangman("stats", status=1).stderr


def test_games_that_could_not_be_saved_are_saved_once_they_can_be(hangman):
    hangman.data.write_text("a file in the folder's way")
    with hangman.start("-d", hangman.file("a.txt", "a"), "--brief") as game:
        answer(game, b"a\n", b"You win.")
        hangman.data.unlink()
        game.communicate(b"y\na\n")
    assert hangman.json("stats")["wins"] == 2


def test_guesses_that_could_not_be_saved_are_saved_on_leaving(hangman):
    hangman.data.write_text("a file in the folder's way")
    with hangman.start("-d", hangman.file("a.txt", "ab"), "--brief") as game:
        answer(game, b"a\n", b"correct")
        hangman.data.unlink()
        game.communicate(b"/quit\n")
    assert [game["guesses"] for game in hangman.games()] == [["A"]]


def test_a_guess_is_answered_while_another_program_writes_and_saved_afterwards(hangman):
    hangman.play("a", "a", "--player", "Bob")
    with closing(sqlite3.connect(hangman.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with hangman.start("-d", hangman.file("a.txt", "abc"), "--brief") as game:
            answer(game, b"a\n", b"correct")
            answer(game, b"b\n", b"correct")
            other.execute("COMMIT")
            assert game.communicate(b"/quit\n")[1] == b""
    assert [game["guesses"] for game in hangman.games()] == [["A", "B"]]


def test_no_room_to_write(hangman):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "File too large" in plays_on_with_one_warning(hangman, preexec_fn=limit)
    hangman.play("a", "a")
    assert len(hangman.games()) == 1


@pytest.mark.parametrize("games_before", [0, 1])
def test_a_full_disk(hangman, games_before):
    hangman.data.mkdir()
    if games_before:
        hangman.play("a", "a", "--player", "Bob")
    on_a_full_disk = [
        "unshare", "--map-root-user", "--mount", "sh", "-c",
        'mkdir -p disk && mount -t tmpfs -o size=64k none disk && cp -r data disk &&'
        '! cat /dev/zero >disk/filler 2>&- && HANGMAN_DATA_DIR=disk/data exec "$@"', "sh",
    ]
    if subprocess.run([*on_a_full_disk, "true"], cwd=hangman.folder).returncode != 0:
        pytest.skip("this machine does not let a test mount a disk of its own")
    hangman.command[:0] = on_a_full_disk
    assert re.search("disk is full|No space left", plays_on_with_one_warning(hangman))
    assert len(hangman.games("--all")) == games_before


def test_a_read_only_folder(hangman):
    hangman.play("a", "a", "--player", "Bob")
    # Root may write anywhere, so it plays as another user, who needs a folder that they can reach.
    with tempfile.TemporaryDirectory() as name:
        folder = hangman.folder = Path(name)
        hangman.command = [shutil.copy(hangman.binary, folder)]
        data = hangman.env["HANGMAN_DATA_DIR"] = shutil.copytree(hangman.data, folder / "a?b")
        folder.chmod(0o755)
        data.chmod(0o555)
        user = {"user": "nobody"} if os.geteuid() == 0 else {}
        assert "Permission denied" in plays_on_with_one_warning(hangman, **user)
        assert "Bob" in hangman("leaderboard", **user).stdout
        data.chmod(0)
        assert "Permission denied" in hangman("stats", status=1, **user).stderr
        data.chmod(0o755)


def rewritten(change):
    return lambda hangman: hangman.database.write_bytes(change(hangman.database.read_bytes()))


DAMAGE = {
    "junk": rewritten(lambda old: b"junk" * 99),
    "one byte": rewritten(lambda old: old[:1]),
    "cut short": rewritten(lambda old: old[:5000]),
    "pages wiped": rewritten(lambda old: old[:4096].ljust(len(old), b"\xff")),
    "table gone": lambda hangman: sql(hangman, "DROP TABLE games"),
    "other database": lambda hangman: sql(
        hangman, "DROP TABLE games", "CREATE TABLE games (title)", "PRAGMA user_version = 0"
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("met_by", ["a game", "a report"])
def test_a_damaged_history_is_set_aside_whole(hangman, damage, met_by):
    hangman.play("a", "a")
    DAMAGE[damage](hangman)
    before = hangman.database.read_bytes()
    (hangman.data / "history.db.damaged").write_text("an earlier one")

    aside = hangman.data / "history.db.damaged-2"
    warning = plays_on_with_one_warning(hangman) if met_by == "a game" else hangman("stats").stderr
    assert str(aside) in warning and "0 games" in warning and "nothing was lost" not in warning
    assert aside.read_bytes() == before
    assert (hangman.data / "history.db.damaged").read_text() == "an earlier one"
    assert len(hangman.games()) == (2 if met_by == "a game" else 0)


@pytest.mark.parametrize("command", ["history --all --json", "import sent.json", "marks"])
def test_a_wiped_page_costs_only_its_own_rows_and_they_are_named(hangman, command):
    many_games(hangman, 150)
    hangman.play("owl", "owl", "--homework", "--player", "Bob")
    hangman.file("sent.json", hangman("history", "--player", "Bob", "--json").stdout)
    hangman("players", "class", hangman.file("class.txt", "Ada\nBob\n"))
    whole = hangman.database.read_bytes()
    pages = sql(hangman, "SELECT pageno, name, pagetype, ncell FROM dbstat")
    assert {kind for _, name, kind, _ in pages if name == "games"} == {"internal", "leaf"}

    for page, name, kind, rows in pages:
        shutil.rmtree(hangman.data)
        hangman.data.mkdir()
        damaged = whole[:(page - 1) * 4096] + bytes(4096) + whole[page * 4096:]
        hangman.database.write_bytes(damaged)
        said = hangman(*command.split()).stderr
        run = hangman("history", "--all", "--json")
        said += run.stderr
        record = json.loads(run.stdout)

        lost = rows if (name, kind) == ("games", "leaf") else 0
        was_imported_again = command.startswith("import") and "BOB" in said.upper()
        assert len(record["games"]) - was_imported_again == 151 - lost, (name, said)
        assert (f"lost: {lost} game" in said) == (lost > 0)
        assert ("lost: the class list" in said) == (name == "notes") == ("class" not in record)
        assert (hangman.data / "history.db.damaged").exists() == bool(said)


def test_a_damaged_history_that_cannot_be_salvaged_is_left_as_it_is(hangman):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    hangman.play("a", "a")
    DAMAGE["junk"](hangman)
    assert "no sound copy could be made" in hangman("stats", status=1, preexec_fn=limit).stderr
    assert os.listdir(hangman.data) == ["history.db"]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_a_damaged_history_of_any_version_is_salvaged(hangman, version):
    hangman.data.mkdir()
    shutil.copy(FIXTURES / f"history-{version}.db", hangman.database)
    before = hangman.json("history", "--all")
    rewritten(lambda old: bytes(4096) + old[4096:])(hangman)
    assert "damaged" in hangman("stats").stderr
    assert hangman.json("history", "--all") == before


@pytest.mark.parametrize("change", ["outcome = 'wim'", "misses = 99", "lives = 'x'", "rules = ''",
                                    "word = 'B'", "list = 'b.txt'"])
def test_a_bad_row_costs_one_game(hangman, change):
    many_games(hangman, 6)
    sql(hangman, f"UPDATE games SET {change} WHERE number = 5")
    for report in ("stats", "history", "leaderboard"):
        assert hangman(report).stderr.count("1 damaged game") == 1
    assert hangman.json("stats")["games"] == len(hangman.games()) == 5

    run = hangman("-d", "a.txt", "--games", 1, typed="a\n")
    assert "Ada: 6 wins" in run.stdout and run.stderr.count("\n") == 1
    assert not (hangman.data / "history.db.damaged").exists()


def wipe_a_page_of_each(hangman, *names):
    """Overwrites the middle page of those tables and indexes."""
    leaves = "SELECT pageno FROM dbstat WHERE name = '{}' AND pagetype = 'leaf'"
    for pages in [sql(hangman, leaves.format(name)) for name in names]:
        with hangman.database.open("r+b") as file:
            file.seek((pages[len(pages) // 2][0] - 1) * 4096)
            file.write(b"\xff" * 4096)


@pytest.mark.parametrize("wiped, least", [([], 300), (["games"], 250)])
def test_what_can_be_read_of_a_damaged_history_is_carried_over(hangman, wiped, least):
    many_games(hangman, 300)
    before = hangman.games()
    wipe_a_page_of_each(hangman, "games_by_player", *wiped)

    run = hangman("-d", "a.txt", "--games", 1, typed="a\n")
    after = hangman.games()
    assert least < len(after) and after[1] == before[0] and after[-1] == before[-1]
    assert f"begins with {len(after) - 1} games" in run.stderr
    assert f"Ada: {len(after)} wins" in run.stdout


def test_the_start_of_a_history_that_is_cut_short_is_carried_over(hangman):
    many_games(hangman, 300)
    rewritten(lambda old: old[:len(old) // 2])(hangman)
    run = hangman("-d", "a.txt", "--games", 1, typed="a\n")
    kept = len(hangman.games())
    assert 50 < kept < 300 and f"Ada: {kept} wins" in run.stdout
    assert "lost: probably some games" in run.stderr


def test_a_running_game_follows_a_history_that_another_sets_aside(hangman):
    with hangman.start("-d", hangman.file("abc.txt", "abc"), "--brief", "--games", 1) as game:
        answer(game, b"a\n", b"correct")
        sql(hangman, "DROP TABLE games")
        hangman.play("a", "a", "--player", "Bob")
        game.communicate(b"b\nc\n")
    assert [game["outcome"] for game in hangman.games("--all")] == ["win", "win"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_history_restored_from_a_dump_is_ours(hangman, version):
    hangman.data.mkdir()
    shutil.copy(FIXTURES / "history-1.db", hangman.database)
    if version == 2:
        hangman.play("a", "a")
    before = hangman.games("--all")
    with closing(sqlite3.connect(hangman.database)) as database:
        dump = list(database.iterdump())
    hangman.database.unlink()
    sql(hangman, *dump)

    assert hangman.games("--all") == before
    assert hangman("-d", hangman.file("a.txt", "a"), "--games", 1, typed="a\n").stderr == ""
    assert len(hangman.games("--all")) == len(before) + 1


def test_a_newer_history_is_left_untouched(hangman):
    hangman.play("a", "a")
    sql(hangman, "PRAGMA user_version = 99")
    before = hangman.database.read_bytes()
    assert "newer version" in plays_on_with_one_warning(hangman)
    assert "newer version" in hangman("players", "forget", "Ada", "--yes", status=1).stderr
    assert os.listdir(hangman.data) == ["history.db"] and hangman.database.read_bytes() == before
