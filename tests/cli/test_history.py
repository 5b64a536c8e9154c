"""The reports, import, and mending players."""

import csv
import io
import json
import re
import shutil
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def played(hangman):
    hangman.play("book", ["o", "/word look", "b", "k"])
    hangman.play("book", "bok", "--player", " ADA ")
    hangman.play("book", "x", "--lives", 1)
    hangman.play("book", "x", "--evil")
    hangman.play("thé", "thé", "--player", "Bob", "--language", "fr")
    return hangman


def test_a_record_has_every_field(played):
    game = played.games()[-1]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", game.pop("started"))
    assert len(game.pop("id")) == len(game.pop("list_id")) == len(game.pop("player_id")) == 16
    assert game == {
        "player": "Ada", "rules": "classic", "lives": 7, "mode": "normal", "list": "word.txt",
        "language": "en", "word": "BOOK", "guesses": ["O", "/word LOOK", "B", "K"], "misses": 1,
        "hints": 0, "clues": 0, "outcome": "win", "points": 88, "alphabet_version": 2,
    }
    assert played.games("--player", "bob")[0]["guesses"] == ["T", "H", "E"]


def test_stats_and_leaderboard(played):
    assert played.json("stats") == {
        "player": "Ada", "games": 4, "wins": 2, "losses": 1, "draws": 1, "win_rate": 0.5,
        "current_streak": 0, "best_streak": 2, "guesses_per_win": 3.5, "wins_by_misses": [1, 1],
        "points": 188, "daily_streak": 0,
    }
    assert "Win rate         50%\n" in played("stats").stdout
    assert played.json("stats", "--mode", "evil")["games"] == 1
    assert [row["player"] for row in played.json("leaderboard")["players"]] == ["Ada", "Bob"]
    assert "2  Bob        1      1      100%" in played("leaderboard").stdout
    assert played("stats", "--words", "--all").stdout == (
        "Word  Not won  Games  Misses\nBOOK        2      4       3\n"
    )


def test_the_words_missed_most_as_data(played):
    assert played.json("stats", "--words") == {
        "words": [{"word": "BOOK", "games": 4, "not_won": 2, "misses": 3}]
    }
    assert played.json("stats", "--words", "--player", "Bob") == {"words": []}
    assert "--all goes with --words" in played("stats", "--all", status=2).stderr


def test_an_empty_history_is_not_created_by_looking(hangman):
    assert hangman.json("stats")["guesses_per_win"] is None
    assert hangman.json("history") == {"format": 1, "games": []}
    assert hangman("leaderboard").stdout == "No games yet.\n"
    assert not hangman.data.exists()


def test_history_shows_the_latest_twenty_as_text_and_all_as_data(hangman):
    hangman("-d", hangman.file("a.txt", "a"), "--games", 22, typed="a\n" * 22)
    assert hangman("history").stdout.count(" win ") == 20
    assert hangman("history", "--limit", 3).stdout.count(" win ") == 3
    assert len(hangman.games()) == 22


def test_csv_has_the_same_games_and_no_formula(played):
    played.play("=cmd", "c", "--player", '@a,"b"')
    rows = list(csv.DictReader(io.StringIO(played("history", "--all", "--csv").stdout)))
    assert [row["id"] for row in rows] == [game["id"] for game in played.games("--all")]
    assert (rows[0]["player"], rows[0]["word"]) == ("'@a,\"b\"", "'=CMD")


def test_an_export_into_an_empty_history_gives_the_same(played):
    export, ranking = played("history", "--all", "--json").stdout, played.json("leaderboard")
    shutil.rmtree(played.data)
    saved = played.file("games.json", export.encode("utf-16"))
    assert "5 games added" in played("import", saved).stdout
    assert "0 games added, 0 continued, 5 known" in played("import", saved).stdout
    assert played("history", "--all", "--json").stdout == export
    assert played.json("leaderboard") == ranking


def test_an_imported_game_takes_its_place_in_time(played):
    export = played.json("history", "--limit", 1)
    export["games"][0].update(id="earlier", started="2001-01-01T00:00:00Z")
    played("import", played.file("old.json", json.dumps(export)))
    assert played.games()[-1]["id"] == played.games("--all")[-1]["id"] == "earlier"


def test_import_is_all_or_nothing_for_each_file(played):
    export = played.json("history")
    bobs = played.file("good.json", played("history", "--player", "Bob", "--json").stdout)
    export["games"][1]["outcome"] = "win"
    shutil.rmtree(played.data)
    run = played("import", played.file("bad.json", json.dumps(export)), bobs, status=1)
    assert re.search("bad.json: .*game 2: its guesses make a loss, not a win", run.stderr)
    assert [game["player"] for game in played.games("--all")] == ["Bob"]


def test_rename_merges_and_forget_asks(played):
    played("players", "rename", "bob", "Ada")
    ranking = played.json("leaderboard")["players"]
    assert [(p["player"], p["games"]) for p in ranking] == [("Ada", 5)]
    assert "no player called Bob" in played("players", "forget", "Bob", status=1).stderr

    played.play("a", "a", "--player", "'; DROP TABLE games; --")
    for answer in ("", "\n", "no\n"):
        played("players", "forget", "ada", typed=answer)
    assert len(played.games("--all")) == 6
    played("players", "forget", "ada", typed="y\n")
    assert [game["player"] for game in played.games("--all")] == ["'; DROP TABLE games; --"]


def test_a_rename_lasts_to_the_next_file(hangman):
    def hand_in(word):
        hangman.env["HANGMAN_DATA_DIR"] = str(hangman.folder / "pupil")
        hangman.play(word, word, "--player", "sam")
        saved = hangman("history", "--player", "sam", "--limit", 1, "--json").stdout
        hangman.env["HANGMAN_DATA_DIR"] = str(hangman.data)
        hangman("import", hangman.file("sam.json", saved))

    hand_in("a")
    hangman("players", "rename", "sam", "Sam Smith")
    hand_in("b")
    assert [game["player"] for game in hangman.games("--all")] == ["Sam Smith"] * 2


def test_where_the_history_lives(hangman):
    del hangman.env["HANGMAN_DATA_DIR"]
    for variable, folder in (("HOME", ".local/share/hangman"), ("XDG_DATA_HOME", "hangman")):
        hangman.env[variable] = str(hangman.folder)
        hangman.play("a", "a")
        assert (hangman.folder / folder / "history.db").exists()
        assert (hangman.folder / folder).stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize("kept_as", ["history", "export"])
def test_what_version_1_stored_still_opens_whole(hangman, kept_as):
    export = FIXTURES / "export-1.json"
    if kept_as == "history":
        hangman.data.mkdir()
        shutil.copy(FIXTURES / "history-1.db", hangman.database)
    else:
        hangman("import", export)
    saved = json.loads(export.read_text(encoding="utf-8"))["games"]
    opened = hangman.games("--all")
    assert [{name: now[name] for name in then} for then, now in zip(saved, opened)] == saved
    assert len(opened) == 8
    ranking = hangman.json("leaderboard")["players"]
    assert [(p["player"], p["wins"], p["games"]) for p in ranking] == [("Ada", 2, 4), ("Zoë", 1, 2)]


@pytest.mark.parametrize("opened", ["looked at", "migrated", "imported", "exported again"])
def test_what_the_first_release_stored_keeps_its_outcomes(hangman, opened):
    """Six of these games no longer replay, since their alphabets have been mended."""
    released = FIXTURES / "release-1.0"
    if opened == "imported":
        hangman("import", released / "export.json")
    else:
        hangman.data.mkdir()
        shutil.copy(released / "history.db", hangman.database)
    if opened == "migrated":
        assert "13 known" in hangman("import", released / "export.json").stdout
    if opened == "exported again":
        saved = hangman.file("again.json", hangman("history", "--all", "--json").stdout)
        shutil.rmtree(hangman.data)
        hangman("import", saved)

    csv_now = hangman("history", "--all", "--csv").stdout
    assert csv_now.encode() == (released / "history.csv").read_bytes()
    ranking = hangman.json("leaderboard")["players"]
    assert all(player.pop("points") >= 20 * player["wins"] for player in ranking)
    for player in ranking:
        del player["daily_streak"]  # It depends on today's date.
    assert ranking == json.loads((released / "leaderboard.json").read_bytes())["players"]
    if opened == "looked at":
        assert hangman.database.read_bytes() == (released / "history.db").read_bytes()


def test_what_schema_2_stored_still_opens_whole(hangman):
    hangman.data.mkdir()
    shutil.copy(FIXTURES / "history-2.db", hangman.database)
    saved = json.loads((FIXTURES / "history-2.json").read_bytes())["games"]
    opened = hangman.games("--all")
    assert [{name: now[name] for name in then} for then, now in zip(saved, opened)] == saved
    assert [game["mode"] for game in opened] == ["homework", "normal", "normal"]
