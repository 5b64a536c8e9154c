"""Chooses the clue of an English word: its commonest sense that is fit for a classroom."""

import re
from pathlib import Path

from wordnet import Sense, WordNet

DATA = Path(__file__).resolve().parent.parent / "data"
UNFIT_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
# What makes a definition crude or demeaning though it holds no blocked word.
UNFIT_WORDING = re.compile(
    r"\b(?:(?:derogatory|disparaging|offensive|pejorative) (?:term|name|word)|street name"
    r"|subnormal|retardation|mentally irregular|cripple|uncivilized|effeminate|eskimo"
    r"|american indians|by indians|seductive|amorous|sensuality|lust\b|large bosom|virgin\b"
    r"|homosexual|act of mating|buttocks|under the influence of narcotics)"
)


def read_lines(path: Path) -> list[str]:
    """The lines of a data file, less blank lines and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Clues:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._blocked = set(read_lines(DATA / "blocked/en.txt"))
        self._chosen = dict(line.split("\t") for line in read_lines(DATA / "english-senses.tsv"))

    def of(self, word: str) -> str | None:
        """The word's clue, or None if the word is blocked or has no fit sense."""
        if word in self._blocked:
            return None
        for sense in self._wordnet.senses(word):
            if sense.definition.startswith(self._chosen.get(word, "")) and self._is_fit(sense):
                return sense.definition
        return None

    def _is_fit(self, sense: Sense) -> bool:
        text = sense.definition.lower()
        return (
            not sense.is_name
            and sense.usages.isdisjoint(UNFIT_USAGES)
            and self._blocked.isdisjoint(re.findall("[a-z]+", text))
            and not UNFIT_WORDING.search(text)
        )
