"""Whole games, line by line."""

import re
import signal
import time

import pytest

PROMPT = b"Your guess: "


def turn(pattern, lives):
    left = "only one guess" if lives == 1 else f"{lives} guesses"
    return f"The word now looks like this: {pattern}\nYou have {left} left.\nYour guess: "


def test_a_classic_win(hangman):
    assert hangman.play("fuzzy", ["u", "x", "X", " U ", "ab", "f", "z", "y"]) == (
        "Welcome to Hangman!\n"
        f"{turn('-----', 7)}That guess is correct.\n"
        f"{turn('-U---', 7)}There are no X's in the word.\n"
        f"{turn('-U---', 6)}You already guessed X.\n"
        f"{turn('-U---', 6)}You already guessed U.\n"
        f"{turn('-U---', 6)}Please enter single letters only!\n"
        f"{turn('-U---', 6)}That guess is correct.\n"
        f"{turn('FU---', 6)}That guess is correct.\n"
        f"{turn('FUZZ-', 6)}That guess is correct.\n"
        "You guessed the word: FUZZY\nYou win.\n"
    )


def test_a_stanford_loss(hangman):
    misses = "".join(f"{turn('-U---', n)}There are no X's in the word.\n" for n in range(8, 0, -1))
    assert hangman.play("fuzzy", "uuxxxxxxxx", "--rules", "stanford") == (
        "Welcome to Hangman!\n"
        f"{turn('-----', 8)}That guess is correct.\n"
        f"{turn('-U---', 8)}That guess is correct.\n"
        f"{misses}You are completely hung.\nThe word was: FUZZY\nYou lose.\n"
    )


@pytest.mark.parametrize("leaving", [["/quit"], []])
def test_a_draw(hangman, leaving):
    assert hangman.play("fuzzy", ["z", *leaving]).endswith(
        f"{turn('--ZZ-', 7)}\n"
        "You did not guess enough letters to win or lose.\nThe word was: FUZZY\nIt's a draw.\n"
    )
    assert [game["outcome"] for game in hangman.games()] == ["draw"]


def test_an_untouched_game_keeps_its_secret(hangman):
    assert hangman.play("fuzzy", ["/help", "/stats"]).endswith(
        "Your guess: \nYou did not guess enough letters to win or lose.\n"
    )
    assert hangman.games() == []


def test_each_turn_shows_the_drawing_and_the_guessed_letters(hangman):
    words = hangman.file("words.txt", "Otter - swims")
    output = hangman("-d", words, "--lives", 2, typed="t\nx\nz\nn\n").stdout
    assert "  |     |\n  |\n /|\\\n============\nRight: T   Wrong: X\nThe word now" in output
    assert output.endswith(
        "  |    / \\\n /|\\\n============\n"
        "You are completely hung.\nThe word was: OTTER\nYou lose.\nOtter: swims\n"
        "Play again? (y/n) Ada: 0 wins, 1 loss, 0 draws; streak 0, best 0\n"
    )
    assert "\x1b" not in output


def test_other_themes_have_their_own_last_words(hangman):
    assert "The last petal has fallen.\n" in hangman.play("a", "b", "--lives=1", "--theme=flower")


def test_play_again_takes_enter_for_yes_and_asks_until_it_is_clear(hangman):
    output = hangman("-d", hangman.file("a.txt", "a"), typed="a\n\na\neh?\nYES\na\nn\na\n").stdout
    assert output.count("You win.") == 3
    assert output.count("Play again? (y/n) ") == 4


@pytest.mark.parametrize(
    "word, guesses, language",
    [("crème", "crem", "fr"), ("Fuß", "fus", "de"), ("Lo\u0308we", "löwe", "de"),
     ("Löwe", ["l", "o\u0308", "w", "e"], "sv"), ("x-ray", "xray", "en"), ("MP3", "mp", "en"),
     ("ılık", "ılk", "tr"), ("cœur", "cour", "fr"), ("Fuß", ["/word fuss"], "de")],
)
def test_every_secret_can_be_won(hangman, word, guesses, language):
    assert hangman.play(word, guesses, "--language", language).endswith("You win.\n")
    assert hangman.games()[0]["misses"] == 0


def test_what_the_pattern_shows(hangman):
    assert turn("N---", 7) in hangman.play("niño", "n", "--language", "es")
    assert turn("--ß", 7) in hangman.play("Fuß", "s")
    assert turn("_-_A_", 7) in hangman.play("x-ray", "a")


def test_illegal_input_costs_nothing_and_is_never_printed(hangman):
    lines = [b"", b"ab", b"7", b"\x1b[A", b"\xff", b"\0", b"q" * 2**20, b"/nothing", b"/word"]
    typed = b"\n".join(lines) + "\nж\n".encode()
    output = hangman("-d", "starter", "--brief", typed=typed).stdout
    assert output.count("Please enter single letters only!\n") == len(lines)
    assert "check your keyboard layout" in output
    assert output.count("You have 7 guesses left.") == len(lines) + 2
    assert hangman.games() == []


def test_clue_and_hint(hangman):
    output = hangman.play("otter - otters swim", ["/clue", "/hint"])
    assert "Clue: ___ swim\n" in output and "1 word still fits" in output
    assert [(game["clues"], game["hints"]) for game in hangman.games()] == [(1, 1)]


def test_ctrl_c_is_a_draw_and_exit_130(hangman):
    with hangman.start("-d", hangman.file("a.txt", "otter"), "--brief") as game:
        game.stdin.write(b"t\n")
        output = b""
        while output.count(PROMPT) < 2:
            output += game.stdout.read(1)
        game.send_signal(signal.SIGINT)
        assert game.stdout.read().endswith(b"The word was: OTTER\nIt's a draw.\n")
        assert game.wait() == 130


def test_two_players(hangman):
    output = hangman.play("unused", ["otter", "other", "otter", "OTTER", "swims", "/clue", *"oter"],
                          "--two-player")
    assert "The two do not match." in output and "Clue: swims" in output
    assert "otter" not in output and output.endswith("You win.\n")
    assert hangman.json("stats")["games"] == 0


def test_the_daily_word_counts_once_and_its_line_gives_nothing_away(hangman):
    share = hangman.play("otter", "zoter", "--daily").splitlines()[-1]
    assert share == f"Hangman word.txt {hangman.games()[0]['day']}: won with 1 miss [x......]"
    assert "does not count" in hangman.play("otter", "oter", "--daily")
    assert hangman.json("stats")["games"] == 1


def test_the_daily_word_tells_the_time_to_local_midnight(hangman):
    hangman.env["TZ"] = "EST5"
    words = hangman.file("words.txt", "otter")
    output = hangman("-d", words, "--daily", typed="/word otter\n").stdout
    hours, minutes = re.findall(r"1 day in a row. Next word in (\d+) h (\d+) min.", output)[0]
    now = time.gmtime(time.time() - 5 * 3600)
    minute_then = (now.tm_hour + int(hours)) * 60 + now.tm_min + int(minutes)
    assert minute_then % (24 * 60) in (0, 1)  # The minute may have turned since.


def test_giving_up_before_a_guess_is_a_draw_but_leaving_is_not_recorded(hangman):
    words = hangman.file("words.txt", "otter")
    assert "OTTER" not in hangman("-d", words, typed="/quit\n").stdout
    assert "The word was: OTTER" in hangman("-d", words, "--games", 1, typed="/giveup\n").stdout
    assert [game["outcome"] for game in hangman.games()] == ["draw"]


def test_practice_shows_the_clue_and_the_progress(hangman):
    output = hangman.play("otter - swims", "oter", "--practice")
    assert "0 of 1 known\nClue: swims\n" in output and output.endswith("1 of 1 known\n")


def test_no_word_comes_twice_across_runs(hangman):
    for _ in range(10):
        hangman("-d", "starter", typed="e\n")
    assert len({game["word"] for game in hangman.games()}) == 10


def test_a_system_dictionary(hangman):
    hangman("-d", "/usr/share/dict/words", "--lowercase-only", "-m", 12, typed="e\n")
    game = hangman.games()[0]
    assert game["list"] == "words" and len(game["word"]) >= 12 and game["word"].isalpha()


def test_points_fall_with_misses_clues_and_hints(hangman):
    def points(*guesses):
        hangman.play("a - first", [*guesses, "a"])
        return hangman.games()[0]["points"]

    scores = [points(), points("z"), points("/clue"), points("/hint")]
    assert scores == [100, 88, 75, 50] and hangman.json("stats")["points"] == sum(scores)


def test_clues_only_gives_no_hints(hangman):
    output = hangman.play("otter - swims", ["/clue", "/hint"], "--clues-only")
    assert "Clue: swims\n" in output and "Hints are turned off.\n" in output


def test_a_picture_shows_from_the_start_in_the_language_asked_for(hangman):
    output = hangman("-d", "pictures", "--language", "uk", "--category", "animals", typed="z\n")
    assert re.search(r"Clue: [^\w\s]+\n", output.stdout) and "another script" in output.stdout
    assert "there are in af ar" in hangman("-d", "pictures", "--language", "zu", status=1).stderr


def test_the_interface_changes_the_lines_and_not_what_is_stored(hangman):
    output = hangman.play("otter - ZZ", ["z", "z", "7", "/clue", "/hint", "/stats", "/giveup"],
                          "--interface", "en-XA")
    assert re.findall("[A-Z]?[a-z]+", output) == ["Ada"]
    assert "You win." not in hangman.play("otter", "oter", "--interface", "es")
    assert [game["outcome"] for game in hangman.games("--interface", "es")] == ["win", "draw"]
