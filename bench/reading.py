"""Reading large lists, with our own sort and hash table."""

from pathlib import Path

from common import DICTIONARIES, HANGMAN, SCRATCH, Row, Run, medians, run, word_list


def check(words: Path, *options: str) -> Run:
    return run([HANGMAN, "words", "check", words, *options])


def beside_sort() -> list[Row]:
    big = word_list("big.txt")
    ours, theirs = medians(
        9, lambda: check(big).seconds,
        lambda: run(["sort", "-fu", "--parallel=1", big], LC_ALL="C").seconds,
    )
    megabytes = check(big).megabytes
    return [
        Row("`words check big.txt` (663,473 shuffled lines)",
            f"{ours:.2f} s, {ours / theirs:.2f} × the {theirs:.2f} s of `sort -fu`", "at most 1 ×",
            ours <= theirs),
        Row("Its memory", f"{megabytes:.0f} MB", "at most 100 MB", megabytes <= 100),
    ]


def growth() -> list[Row]:
    lines = (DICTIONARIES / "polish").read_bytes().splitlines(keepends=True)
    rows = []
    for step in (4, 2, 1):
        part = SCRATCH / "polish.txt"
        part.write_bytes(b"".join(lines[::step]))
        seconds = medians(3, lambda: check(part, "--language", "pl").seconds)[0]
        megabytes = check(part, "--language", "pl").megabytes
        rows.append(Row(f"`words check` on {len(lines[::step]):,} words of wpolish",
                        f"{seconds:.2f} s, {megabytes:.0f} MB"))
    return rows


def measure() -> list[Row]:
    return beside_sort() + growth()
