"""Other alphabets, played through the real binary."""

from pathlib import Path
from typing import Any

RELEASED = Path(__file__).resolve().parents[1] / "fixtures/release-1.0/export.json"


def test_korean_is_guessed_by_jamo_and_told_in_syllables(hangman: Any) -> None:
    said = hangman.play("꽃", "ㄲ가ㅗㅊ", "--language", "ko")
    assert "looks like this: ㄲ--" in said
    assert "You guessed the word: 꽃" in said
    assert hangman.games()[0]["misses"] == 0
    assert "In the list: 꽃" in hangman("-d", "word.txt", "--games", 1, typed="ㄲ\nㅗ\nㅊ\n").stdout


def test_a_korean_pattern_may_hold_syllables(hangman: Any) -> None:
    words = hangman.file("ko.txt", "사자\n수저\n학교\n")
    assert hangman.json("solve", "수__", "-d", words, "--language", "ko")["words"] == ["수저"]


def test_strict_accents_are_asked_for_and_recorded(hangman: Any) -> None:
    guesses = ["e", "/word ete", "é", "t"]
    said = hangman.play("été", guesses, "--language", "fr_FR.UTF-8", "--strict-accents")
    assert "You win." in said
    game = hangman.games()[0]
    assert (game["guesses"], game["misses"]) == (["E", "/word ETE", "É", "T"], 2)


def test_strict_accents_keep_the_greek_tonos(hangman: Any) -> None:
    said = hangman.play("νερό", "νεροό", "--language", "el", "--strict-accents")
    assert "You guessed the word: ΝΕΡΌ" in said
    assert hangman.games()[0]["misses"] == 1


def test_a_game_of_an_older_alphabet_is_not_reviewed_as_another_game(hangman: Any) -> None:
    hangman("import", RELEASED)
    words = hangman.file("ko.txt", "#language: ko\n학교\n")
    refusal = hangman("review", "71a2477215a1b2e5", "--player", "Zoë", "-d", words, status=1)
    assert "another alphabet" in refusal.stderr
