"""The real binary, run with a history of its own in an empty folder."""

import json
import os
import shlex
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tmux import Tmux

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("HANGMAN", ROOT / "build/release/hangman")).resolve()


class Hangman:
    def __init__(self, folder):
        self.binary = BINARY
        self.command = [BINARY]
        self.folder = folder
        self.data = folder / "data"
        self.database = self.data / "history.db"
        self.env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "LOGNAME": "Ada",
            "HANGMAN_DATA_DIR": str(self.data),
        }

    def __call__(self, *args, typed="", status=0, **options):
        """Runs it to the end, and checks its exit status."""
        text = typed if isinstance(typed, bytes) else typed.encode()
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        run = subprocess.run(
            [*self.command, *map(str, args)], input=text, env=self.env, cwd=self.folder,
            timeout=300, **options,
        )
        run.stdout, run.stderr = (run.stdout or b"").decode(), run.stderr.decode()
        assert run.returncode == status, run.stderr
        return run

    def start(self, *args, **options):
        pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
        return subprocess.Popen(
            [*self.command, *map(str, args)], env=self.env, cwd=self.folder, bufsize=0,
            **{**pipes, **options},
        )

    def json(self, *args):
        return json.loads(self(*args, "--json").stdout)

    def games(self, *args):
        return self.json("history", *args)["games"]

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    def play(self, word, guesses, *args):
        """One game on that word. The guesses are a string of letters, or a list of lines."""
        words = self.file("word.txt", word)
        typed = "".join(f"{guess}\n" for guess in guesses)
        return self("-d", words, "--brief", "--games", 1, *args, typed=typed).stdout


@pytest.fixture
def hangman(tmp_path):
    return Hangman(tmp_path)


@pytest.fixture
def play(hangman):
    """Starts a game from a shell, which afterwards shows the exit status and the tty's modes."""
    hangman.file("otter.txt", "otter - swims in rivers")
    with ExitStack() as stack:

        def start(options="-d otter.txt", variables="", first="Type a letter."):
            stack.close()
            terminal = stack.enter_context(Tmux(hangman.folder, "PS1='$ ' sh -i", hangman.env))
            terminal.wait_for("$")
            terminal.type(f"{variables} {shlex.quote(str(hangman.binary))} {options}\n")
            terminal.wait_for(first)
            return terminal

        yield start
