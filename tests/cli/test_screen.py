"""The full-screen game, in tmux."""

import json
import os
import re
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

MENU = ["Player", "Pack", "Difficulty", "Rules", "Theme", "Way to play", "Add a player",
        "Statistics", "History", "Leaderboard", "Topics", "Language", "Quit"]


def assert_left_in_good_order(terminal, status):
    terminal.wait_for("streak 0, best")
    terminal.type("echo status $?; stty -a | grep -o ' icanon iexten echo '\n")
    terminal.wait_for(f"status {status}\n icanon iexten echo")
    modes = terminal.run("display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}")
    assert modes == "010\n"


def choose(terminal, row, *keys):
    terminal.press("Tab", *["Down"] * MENU.index(row), *keys)


def process_of(terminal):
    shell = terminal.run("display", "-p", "#{pane_pid}").strip()
    process = shell
    while children := Path(f"/proc/{process}/task/{process}/children").read_text().split():
        process = children[0]
    return int(process)


def test_a_win_its_review_and_the_next_game(hangman, play):
    terminal = play()
    terminal.type("zoter")
    screen = terminal.wait_for("You win.")
    assert "otter: swims in rivers" in screen and "Ada: 1 win, 0 losses" in screen
    terminal.type("4")
    terminal.wait_for("Solver")
    terminal.press("Escape", "Enter")
    assert "streak 1" in terminal.wait_for("7 lives")
    assert hangman.games()[0]["guesses"] == list("ZOTER")


def test_a_loss(play):
    terminal = play()
    terminal.type("abcdfgh")
    assert "The word was: OTTER" in terminal.wait_for("You lose.")
    terminal.press("Escape")
    assert_left_in_good_order(terminal, 0)


def test_quitting_asks_once_then_shows_the_draw(hangman, play):
    terminal = play()
    terminal.press("t", "Escape")
    terminal.wait_for("leave this game a draw?")
    terminal.press("n", "o", "Escape", "y")
    terminal.wait_for("The word was: OTTER\nIt's a draw.")
    assert hangman.games()[0]["guesses"] == ["T", "O"]


def test_clue_hint_help_and_whole_word(hangman, play):
    terminal = play()
    terminal.type("12")
    assert "Clue: swims in rivers" in terminal.wait_for("1 word still fits")
    terminal.type("?")
    terminal.wait_for("guess the whole word")
    terminal.press("Escape", "3", *"ottex", "BSpace", "r", "Enter")
    terminal.wait_for("You win.")
    game = hangman.games()[0]
    assert (game["guesses"], game["clues"], game["hints"]) == (["/word OTTER"], 1, 1)


@pytest.mark.parametrize(
    "name, click", [("xterm", "\x1b[<0;38;11M\x1b[<0;38;11m"), ("screen", "\x1b[M F+\x1b[M#F+")]
)
def test_the_mouse_and_accents_guess_and_other_keys_do_not(hangman, play, name, click):
    terminal = play(variables=f"TERM={name}")
    terminal.press("Up", "Left", "F5", "Home", "C-Right", "M-x", "DC")
    terminal.type("\x1b[1;9Z\x1b[[A")
    terminal.type(click)
    terminal.type("é")
    terminal.wait_for("E✓")
    assert hangman.games()[0]["guesses"] == ["T", "E"]


def test_resizing(play):
    terminal = play()
    terminal.type("t")
    for size, text in (("40 12", "_ T T _ _"), ("39 12", "too small"), ("100 30", "┃ T ┃ ┃ T ┃")):
        columns, rows = size.split()
        terminal.run("resize-window", "-x", columns, "-y", rows)
        terminal.wait_for(text)


def test_ctrl_z_and_back(play):
    terminal = play()
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    terminal.type("fg\n")
    terminal.wait_for("Type a letter.")
    terminal.type("t")
    terminal.wait_for("T✓")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP])
def test_a_signal_restores_the_terminal(play, number):
    terminal = play()
    terminal.press("t", "Tab")
    terminal.wait_for("Leaderboard")
    if number == signal.SIGINT:
        terminal.press("C-c")
    else:
        os.kill(process_of(terminal), number)
    terminal.wait_for("It's a draw.")
    assert_left_in_good_order(terminal, 128 + number)


def test_it_sleeps_while_it_waits(play):
    status = Path(f"/proc/{process_of(play())}/status")
    before = re.findall("ctxt_switches.*", status.read_text())
    time.sleep(0.5)
    assert re.findall("ctxt_switches.*", status.read_text()) == before
    assert "sleeping" in status.read_text()


def test_the_menu_is_remembered_for_each_player_and_options_win(play):
    terminal = play("")
    choose(terminal, "Pack", *["Right", "Down"] * 5, "Escape")
    assert "╱" not in terminal.wait_for("Animals, evil, easy, stanford")
    play("").wait_for("Animals, evil, easy, stanford")
    play("-d food --rules classic").wait_for("Food, evil, easy ")
    play("--player Bob").wait_for("English words  ")


def test_a_remembered_choice_gives_way_to_an_option_that_it_clashes_with(play):
    terminal = play("")
    choose(terminal, "Way to play", "Right", "Right", "Escape")
    terminal.wait_for("English words, daily")
    assert "daily" not in play("--seed 1").wait_for("English words")


def test_a_long_clue_has_a_page_that_scrolls(hangman, play):
    clue = " ".join(f"fact{number}" for number in range(400))
    terminal = play(f"-d {hangman.file('long.txt', f'otter - {clue}')}")
    terminal.type("11")
    assert "fact399" not in terminal.wait_for("fact99")
    terminal.press("PageDown", "PageDown")
    terminal.wait_for("fact399")
    assert hangman.games()[0]["clues"] == 1


def test_a_change_waits_for_the_game_in_hand(play):
    terminal = play()
    terminal.type("t")
    choose(terminal, "Rules", "Right", "Escape")
    terminal.wait_for("start with the next game")
    terminal.type("oer\n")
    terminal.wait_for("8 lives")


def test_adding_and_choosing_a_player(hangman, play):
    terminal = play()
    choose(terminal, "Add a player", "Enter", *"Zoë", "Enter", "Escape", *"oter")
    terminal.wait_for("Zoë: 1 win")
    choose(terminal, "Player", "Right", "Escape")
    terminal.wait_for("Ada, streak 0")
    assert hangman.games("--all")[0]["player"] == "Zoë"


@pytest.mark.parametrize(
    "report, text",
    [("Statistics", "Games            1\n"), ("History", "STOAT  win"), ("Leaderboard", "100%")],
)
def test_reports_leave_the_open_game_out(hangman, play, report, text):
    hangman.play("stoat", "stoa")
    terminal = play()
    terminal.type("t")
    choose(terminal, report, "Enter")
    assert "OTTER" not in terminal.wait_for(text)


@pytest.mark.parametrize("options, done", [("", "You win."), ("--plain", "Play again?")])
def test_the_two_player_secret_is_never_shown(play, options, done):
    terminal = play(f"--two-player {options}", first="Secret word")
    for prompt, answer in (("Secret word", "stoat"), ("Once more", "stoat"), ("A clue", "")):
        terminal.wait_for(prompt)
        terminal.type(answer)
        assert "stoat" not in terminal.wait_for(prompt)
        terminal.press("Enter")
    terminal.wait_for("7 ")
    terminal.type("s\nt\no\na" + "\n" * bool(options))
    terminal.wait_for(done)


def test_no_colour_and_ascii(play):
    colour = re.compile(r"\x1b\[3[1-7]m")
    assert colour.search(play().screen("-e"))
    assert not colour.search(play(variables="NO_COLOR=1").screen("-e"))
    assert play(variables="LC_ALL=C").screen().isascii()


@pytest.mark.parametrize("name", ["dumb", "no-such-terminal"])
def test_a_terminal_that_cannot_draw_plays_line_by_line(play, name):
    terminal = play(variables=f"TERM={name}", first="Your guess:")
    terminal.type("t\n")
    terminal.wait_for("Your guess: t\nThat guess is correct.")


@pytest.mark.parametrize("options", ["", "--plain"])
def test_a_win_shows_its_points(play, options):
    terminal = play(f"-d otter.txt {options}", first="7 ")
    terminal.type("z\no\nt\ne\nr" + "\n" * bool(options))
    terminal.wait_for("You scored 88 points.")


def test_a_paste_is_not_played_but_can_be_typed_into_a_question(hangman, play):
    terminal = play()

    def paste(text):
        terminal.run("set-buffer", text, ";", "paste-buffer", "-p")

    paste("the quick brown fox\njumps over it\n" * 9)
    terminal.wait_for("single letters only")
    paste("é")
    terminal.type("3")
    paste("otter")
    terminal.press("Enter")
    terminal.wait_for("You win.")
    assert [game["guesses"] for game in hangman.games()] == [["E", "/word OTTER"]]


def test_an_old_mouse_report_is_a_click_and_not_letters(hangman, play):
    terminal = play(variables="TERM=xterm")
    terminal.type("\x1b[M F+\x1b[M#F+\x1b[M`bc")
    terminal.type("o")
    terminal.wait_for("O✓")
    assert hangman.games()[0]["guesses"] == ["T", "O"]


def test_another_pack_keeps_the_filters(hangman, play):
    terminal = play("-d otter.txt --family-safe --column 1")
    choose(terminal, "Pack", "Right", "Right", "Escape", "e")
    terminal.wait_for("Animals")
    with closing(sqlite3.connect(hangman.database)) as database:
        (source,), = database.execute("SELECT source FROM games").fetchall()
    assert json.loads(source) == {"words": "animals", "family_safe": True}


def test_homework_counts_its_words_and_ends_with_the_mark(hangman, play):
    terminal = play("-d otter.txt --homework", first="Clue: swims in rivers")
    terminal.type("2")
    assert "Word 1 of 1." in terminal.wait_for("Hints are turned off.")
    terminal.type("5y")
    terminal.wait_for("It's a draw.")
    terminal.press("Enter")
    assert "Homework done: 0 of 1 words, 0%." in terminal.wait_for("Words to look at again")


def test_it_follows_the_locale_and_lets_the_player_choose(play):
    terminal = play(variables="LANG=sv_SE.UTF-8")
    choose(terminal, "Language", "Right", "Right", "Escape")
    assert "lives" not in terminal.wait_for("Esc")
    assert "lives" not in play("--player Bo", "LANG=es_ES.UTF-8", first="Esc").wait_for("Esc")
    play("--plain", "LANG=es_ES.UTF-8", first="Your guess:")


def test_no_text_bypasses_the_catalogue(hangman, play):
    terminal = play(f"-d {hangman.file('Z', 'OTTER - ZZ')} --interface en-XA --player Z", first="♥")
    menu = ["Tab", *["Down"] * MENU.index("Statistics"), "Enter"]
    screens = ""
    for keys in (["z", "2", "1"], ["?"], ["Escape", "3"], ["Escape", "Escape"], [*"noter"], ["4"],
                 ["Escape", "Tab"], ["Escape", *menu], ["Escape", "Down", "Enter"],
                 ["Escape", "Down", "Enter"]):
        terminal.press(*keys)
        screens += terminal.wait_for("Esc")
    assert set(re.findall(r"\b[A-Za-z][a-z]{2,}\b", screens)) == {"Esc", "Tab"}


@pytest.mark.parametrize("options", ["", "--plain"])
@pytest.mark.parametrize("ending", ["Ctrl-C", "hang-up"])
def test_a_long_hint_says_that_it_is_thinking_and_can_be_stopped(play, options, ending):
    words = "/usr/share/dict/american-english --lowercase-only -m 7 --max-length 7"
    terminal = play(f"-d {words} --strategy exact --lives 5 {options}", first="5 ")
    process = Path(f"/proc/{process_of(terminal)}/cmdline")
    terminal.type("/hint\n" if options else "2")
    terminal.wait_for("Thinking...")
    terminal.press("C-c") if ending == "Ctrl-C" else terminal.run("kill-server")
    deadline = time.monotonic() + 20
    with pytest.raises((FileNotFoundError, ProcessLookupError, EOFError)):
        while time.monotonic() < deadline:
            if not process.read_bytes():
                raise EOFError


def break_history(hangman, fault):
    """Gives what to put before the command."""
    hangman.play("a", "a", "--player", "Bob")
    if fault == "damaged":
        hangman.database.write_text("junk" * 99)
    if fault == "newer":
        with closing(sqlite3.connect(hangman.database)) as database:
            database.execute("PRAGMA user_version = 99")
    return {
        "no HOME": "env -u HANGMAN_DATA_DIR",
        "unwritable": "HANGMAN_DATA_DIR=/proc/hangman",
        "no room": "prlimit --fsize=1000",
    }.get(fault, "")


@pytest.mark.parametrize("fault", ["damaged", "newer", "no HOME", "unwritable", "no room"])
def test_with_a_broken_history_it_warns_once_and_plays_on(hangman, play, fault):
    terminal = play(variables=break_history(hangman, fault), first="7 lives")
    terminal.type("oter")
    terminal.wait_for("Ada: 1 win")
    terminal.press("Escape")
    terminal.wait_for("streak 1, best 1\n$")
    terminal.type("echo status $?\n")
    assert terminal.wait_for("status 0").count("\nhangman: ") == 1
