"""Chooses the clue of an English word: its commonest sense that is fit for a classroom."""

import re
from pathlib import Path

from wordnet import Sense, WordNet

DATA = Path(__file__).resolve().parent.parent / "data"
UNFIT_USAGES = {"obscenity", "ethnic_slur", "disparagement"}


def read_lines(path: Path) -> list[str]:
    """The lines of a data file, less blank lines and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Clues:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._blocked = set(read_lines(DATA / "blocked/en.txt"))

    def of(self, word: str) -> str | None:
        """The word's clue, or None if the word is blocked or has no fit sense."""
        if word in self._blocked:
            return None
        return next((s.definition for s in self._wordnet.senses(word) if self._is_fit(s)), None)

    def _is_fit(self, sense: Sense) -> bool:
        return (
            not sense.is_name
            and sense.usages.isdisjoint(UNFIT_USAGES)
            and self._blocked.isdisjoint(re.findall("[a-z]+", sense.definition.lower()))
        )
