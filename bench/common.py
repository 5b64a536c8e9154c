"""What the benchmarks share. Each is a module with `measure() -> list[Row]`, run by bench/run."""

import os
import shlex
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, Sequence, Union

ROOT = Path(__file__).resolve().parents[1]
HANGMAN = ROOT / "build/release/hangman"
SCRATCH = ROOT / "build/bench"
DICTIONARIES = Path("/usr/share/dict")

Command = Sequence[Union[str, Path]]


@dataclass
class Row:
    what: str
    measured: str
    target: str = ""
    met: Optional[bool] = None  # None where there is no target, or it could not be checked.


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command: Command, **variables: str) -> Run:
    """Times a whole command, and takes its peak memory from GNU time."""
    with tempfile.NamedTemporaryFile("r") as usage, tempfile.TemporaryFile("w+") as output:
        started = time.perf_counter()
        subprocess.run(
            ["/usr/bin/time", "-f", "%M", "-o", usage.name, *command],
            stdin=subprocess.DEVNULL, stdout=output, env={**os.environ, **variables}, check=True,
        )
        seconds = time.perf_counter() - started
        output.seek(0)
        return Run(seconds, int(usage.read()) * 1024 / 1e6, output.read())


def medians(rounds: int, *timers: Callable[[], float]) -> list[float]:
    """The timers take turns, so that a slow spell of the machine falls on all of them alike."""
    times = [[timer() for timer in timers] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def word_list(name: str) -> Path:
    """english.txt, sample.txt, unknown.txt or big.txt, made from Debian's wamerican lists."""
    american = DICTIONARIES / "american-english"
    path = SCRATCH / name

    def plain_words(dictionary: Path) -> list[str]:
        lines = dictionary.read_text(encoding="utf-8").split()
        return [line for line in lines if line.isascii() and line.isalpha() and line.islower()]

    SCRATCH.mkdir(parents=True, exist_ok=True)
    if name == "big.txt":
        insane = shlex.quote(f"{american}-insane")
        words = run(["sh", "-c", f"shuf --random-source={insane} {insane}"]).output.splitlines()
    elif name == "unknown.txt":
        known = set(plain_words(american))
        words = [word for word in plain_words(Path(f"{american}-huge")) if word not in known]
        words = words[89::90]
    else:
        words = plain_words(american)[15::16] if name == "sample.txt" else plain_words(american)
    path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return path
