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
    r"|homosexual|act of mating|buttocks|influence of narcotics|insane person|your god\b)"
)
# Innocent uses of blocked words, which would otherwise cost a feather or a child its main sense.
REWORDINGS = {
    "horny": "hornlike",
    "either sex": "either gender",
    "or sex": "or gender",
    "retards": "slows",
    "wild ass": "wild donkey",
}
REWORDED = re.compile(rf"\b(?:{'|'.join(REWORDINGS)})\b")
# The frame of a definition such as "in a quick manner" or "the quality of being quick".
EMPTY_WORDS = set("""a able act action again an and another any anything are as at be become
becomes being by can capable cause causing characteristic characterized condition degree easily
etc extent fashion feeling for from full has have having in instance into is it its like make
makes making manner marked more not of on one or person pertaining process property quality
related relating resembling respect result s showing some somebody someone something state such
that the thing to trait used very way which who with without""".split())
PREFIX = re.compile("^(?:dis|en|il|im|in|ir|mis|non|over|re|un|under)(?=....)")


def read_lines(path: Path) -> list[str]:
    """The lines of a data file, less blank lines and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_pairs(path: Path) -> dict[str, str]:
    """A data file with two cells a line."""
    return dict(line.split("\t") for line in read_lines(path))


def says_something(clue: str, word: str) -> bool:
    """Whether a clue has more to it than a frame and the word's relatives, which the game masks."""
    return any(not _share_a_stem(word, other)
               for other in re.findall("[a-z0-9]+", clue.lower()) if other not in EMPTY_WORDS)


def _share_a_stem(word: str, other: str) -> bool:
    """A rough test: one starts as the other does, with or without a prefix."""
    starts = [{text[:4], PREFIX.sub("", text)[:4]} for text in (word, other)]
    return any(start.startswith(other_start.rstrip("esy") or other_start)
               for start in starts[0] for other_start in starts[1])


class Clues:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._blocked = set(read_lines(DATA / "blocked/en.txt"))
        self._chosen = read_pairs(DATA / "english-senses.tsv")

    def of(self, word: str) -> str | None:
        """The word's clue, or None if the word is blocked or has no fit sense."""
        if word in self._blocked:
            return None
        start = self._chosen.get(word, "")
        for sense in self._wordnet.senses(word):
            clue = REWORDED.sub(lambda match: REWORDINGS[match[0]], sense.definition)
            if clue.startswith(start) and _is_plain(sense) and self._is_fit(clue.lower()):
                return clue
        return None

    def _is_fit(self, clue: str) -> bool:
        words = re.findall("[a-z]+", clue)
        return self._blocked.isdisjoint(words) and not UNFIT_WORDING.search(clue)


def _is_plain(sense: Sense) -> bool:
    """Whether a sense is neither a proper name nor marked as offensive."""
    return not sense.is_name and sense.usages.isdisjoint(UNFIT_USAGES)
