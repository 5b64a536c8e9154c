"""Runs examples/assignment as the test build made it, and holds the report's test cases."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FULL_GAME = Path(os.environ.get("HANGMAN", ROOT / "build/release/hangman")).resolve()
BUILT_TESTS = FULL_GAME.parent / "tests/unit"
ASSIGNMENT = BUILT_TESTS / "assignment"
PROMPTS = r"Your guess: |Play again\? \(y/n\) |What is your name\? "


def run(
    folder: Path, arguments: str, typed: list[str], at_keyboard: bool = False
) -> "subprocess.CompletedProcess[str]":
    """The lines come through a pipe, or else are typed ahead at a terminal and end with Ctrl-D."""
    command = [str(ASSIGNMENT), *arguments.split()]
    text = "".join(f"{line}\n" for line in typed)
    if not at_keyboard:
        return subprocess.run(
            command, input=text, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)
    keys, terminal = os.openpty()
    try:
        os.write(keys, f"{text}\x04".encode())
        return subprocess.run(
            command, stdin=terminal, cwd=folder, capture_output=True, encoding="utf-8", timeout=300)
    finally:
        os.close(keys)
        os.close(terminal)


@dataclass
class Case:
    """Ada plays at a keyboard. The last lines that match `watch` are compared with those expected.

    A case of several runs compares all the different lines that they gave, in sorted order.
    """

    name: str
    typed: str
    watch: str
    expected: list[str]
    words: str | None = "fuzzy"
    arguments: str = "classic Ada"
    history: str = ""
    runs: int = 1

    def actual(self) -> list[str]:
        if self.runs > 1:
            return sorted({line for _ in range(self.runs) for line in self.watched_lines()})
        return self.watched_lines()[-len(self.expected):]

    def watched_lines(self) -> list[str]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            if self.words is not None:
                (folder / "words.txt").write_text(self.words, encoding="utf-8")
            (folder / "history.txt").write_text(self.history, encoding="utf-8")
            result = run(folder, f"words.txt {self.arguments}", self.typed.split(), True)
        text = re.sub(PROMPTS, "", f"{result.stderr}{result.stdout}exit {result.returncode}")
        return [" ".join(line.split()) for line in text.splitlines() if re.search(self.watch, line)]


WORD = "The word now looks like this: "
ENDING = r"^You (win|lose)|^It's|^Ada:"
CASES = [
    Case("A random word, in 60 runs", "z", "^The word was",
         ["The word was: CAT", "The word was: DOG", "The word was: OWL"], words="owl\ncat\ndog",
         runs=60),
    Case("A hit", "b", "looks like", [WORD + "--BB-B"], words="hubbub"),
    Case("A miss", "e", "^There|left",
         ["There are no E's in the word.", "You have 6 guesses left."]),
    Case("Letters guessed", "z e F a", "^Right", ["Right: Z F Wrong: E A"]),
    Case("A win on the last life", "a b c d e g f u z y n", ENDING,
         ["You win.", "Ada: 1 win, 0 losses, 0 draws"]),
    Case("Six misses", "a b c d e g", "left|^You lose", ["You have only one guess left."]),
    Case("Seven misses", "a b c d e g h n", ENDING, ["You lose.", "Ada: 0 wins, 1 loss, 0 draws"]),
    Case("A classic repeat", "a a", "already|left",
         ["You already guessed A.", "You have 6 guesses left."]),
    Case("Stanford repeats", "x x x x x x x x n", r"left|^You lose",
         ["You have only one guess left.", "You lose."], arguments="stanford Ada"),
    Case("Illegal input", "ab 7 é", "^Please|left",
         ["Please enter single letters only!", "You have 7 guesses left."]),
    Case("Quitting", "z /quit", ENDING, ["It's a draw.", "Ada: 0 wins, 0 losses, 1 draw"]),
    Case("End of input", "z", ENDING, ["It's a draw.", "Ada: 0 wins, 0 losses, 1 draw"]),
    Case("Playing again", "f u z y what y f u z y n", "^Ada:", ["Ada: 2 wins, 0 losses, 0 draws"]),
    Case("No word file", "", ".",
         ["Cannot find words.txt. The word file comes first. "
          'For example: ./hangman words.txt stanford "Mary Ann"', "exit 1"], words=None),
    Case("An empty word file", "", ".",
         ["words.txt has no words. Put one word of A to Z on each line.", "exit 1"], words=""),
    Case("A line that is no word", "", "^words|looks like",
         ["words.txt: line 1 is not one word of A to Z. Lines skipped: 1.", WORD + "---"],
         words="ice cream\ncat"),
    Case("A collision, in 60 runs", "z", "^The word was",
         ["The word was: CAT", "The word was: DOG", "The word was: HEN"],
         words="cat\nhen\ndog\ndog", runs=60),
    Case("A duplicate, in 60 runs", "z", "^The word was",
         ["The word was: CAT", "The word was: HEN"], words="cat\nhen\ndog\ndog",
         history="Ada,DOG,3,win", runs=60),
    Case("A word already had", "", "looks like", [WORD + "-----"], words="cat\nfuzzy\nowl",
         history="Ada,CAT,3,win\nAda,OWL,7,loss"),
    Case("A returning player, at a keyboard", "ada", "^Welcome back",
         ["Welcome back, Ada: 1 win, 1 loss, 0 draws"], arguments="classic",
         history="Ada,CAT,3,win\nAda,OWL,7,loss"),
    Case("Past games", "/history", "CAT|OWL|DOG", ["win 3 CAT", "loss 7 OWL"],
         history="Ada,CAT,3,win\nBen,DOG,4,win\nAda,OWL,7,loss"),
    Case("The ranking", "", r"^ +\d", ["1 2 0 0 4.5 Ben", "2 1 0 0 3.0 Ada"],
         history="Ada,CAT,3,win\nBen,CAT,4,win\nben,OWL,5,win"),
    Case("A damaged history", "", "^history|^Ada:",
         ["history.txt: line 1 is damaged, and was skipped.", "Ada: 1 win, 0 losses, 0 draws"],
         history="Ada,OWL,7,lo\nAda,CAT,3,win"),
]
