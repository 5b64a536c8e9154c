"""The command line itself: wrong usage, help, and what is made from its definition."""

import os
import re
import subprocess

import pytest


@pytest.mark.parametrize(
    "args, told",
    [("--rules mine", "classic, stanford"), ("--lives 27", "1 to 26"), ("--lives 0", "1 to 26"),
     ("--seed -1", "whole number"), ("--games x", "whole number"), ("--colour", "--theme"),
     ("--language klingon!", "such as en"), ("--encoding nope", "windows-1252"),
     ("stats --evil", "--player"), ("words", "list, show, check"), ("players rename a", "NAME"),
     ("-m 5 --max-length 4", "cannot be more"), ("history --json --csv", "one format"),
     ("--evil --daily", "cannot go together"), ("--seed 1 --daily", "the date chooses"),
     ("--seed 1 --practice", "history chooses"), ("--seed 1 --two-player", "a person chooses"),
     ("--practice --no-hints", "clue"), ("--daily --games 2", "one word a day"),
     ("--player \t", "1 to 64")],
)
def test_wrong_usage_says_what_is_allowed(hangman, args, told):
    run = hangman(*args.split(" "), status=2)
    assert told in run.stderr and run.stderr.count("\n") == 1 and run.stdout == ""


def test_help_and_version(hangman):
    assert "hangman -d week3.csv" in hangman("--help").stdout
    assert "hangman words check week3.xlsx" in hangman("words", "check", "--help").stdout
    assert re.fullmatch(r"hangman \d+\.\d+\.\d+\n", hangman("--version").stdout)


def test_the_man_page_has_every_option_of_the_help(hangman):
    page = hangman("man-page").stdout.replace("\\-", "-")
    for command in ("play", "history", "bench", "web"):
        options = set(re.findall(r"--[a-z-]+", hangman(command, "--help").stdout)) - {"--help"}
        assert [option for option in options if option not in page] == []


@pytest.mark.parametrize(
    "line, choices",
    [("hangman st", "stats"), ("hangman words c", "check"), ("hangman --rules s", "stanford"),
     ("hangman history --c", "--csv"),
     ("hangman -d s", "sayings science spanish sports starter s.csv"),
     ("hangman words show fr", "french"), ("hangman import s", "s.csv")],
)
def test_bash_completion(hangman, line, choices):
    hangman.file("s.csv", "")
    script = hangman("bash-completion").stdout + (
        f"COMP_WORDS=({line}); COMP_CWORD={line.count(' ')}; _hangman; echo ${{COMPREPLY[*]}}"
    )
    output = subprocess.check_output(["bash", "-c", script], cwd=hangman.folder, text=True)
    assert output == f"{choices}\n"


@pytest.mark.parametrize("command", ["play", "stats", "history --json", "words show english", "-h"])
def test_output_that_cannot_be_written_is_a_failure(hangman, command):
    with open("/dev/full", "w") as full:
        assert "No space left" in hangman(*command.split(), stdout=full, status=1).stderr


def test_a_closed_pipe_is_a_quiet_failure(hangman):
    reader, writer = os.pipe()
    os.close(reader)
    assert hangman("words", "show", "english", stdout=writer, status=1).stderr == ""
    os.close(writer)


def test_a_list_without_its_option_gets_a_suggestion(hangman):
    assert "hangman -d list.csv" in hangman("list.csv", status=2).stderr


def test_a_pack_may_be_named_in_any_case_but_a_file_comes_first(hangman):
    assert "Welcome" in hangman("-d", "Animals").stdout
    assert "this: ---\n" in hangman("-d", hangman.file("Food", "pie")).stdout


def test_a_second_list_gets_a_warning(hangman):
    run = hangman("-d", "food", "-d", hangman.file("a.txt", "pie"))
    assert "only the last, a.txt" in run.stderr and "this: ---\n" in run.stdout
