"""The packs, the block lists, and the scripts that make the english pack."""

import re
import subprocess
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
THEMES = """animals art books cities computing countries food history jobs music nature science
sports""".split()
LANGUAGES = {"french": "fr", "german": "de", "spanish": "es"}
WRITTEN = sorted(path.stem for path in (DATA / "packs").glob("*.tsv"))
ALL = [*WRITTEN, "english"]


@dataclass
class Pack:
    text: str
    language: str
    rows: list[list[str]]

    @property
    def clues(self) -> dict[str, str]:
        return {word: clue for word, clue, *_ in self.rows}


def entries(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith("#")]


def read_pack(path: Path) -> Pack:
    text = path.read_bytes().decode()
    start = re.match(r"#title: .+\n#language: (\w+)\n(#.+\n)*word\tclue(\t\w+)*\n", text)
    assert start, f"{path.name} does not start as a pack does"
    return Pack(text, start[1], [line.split("\t") for line in text[start.end():].splitlines()])


def blocked(language: str) -> list[str]:
    return entries((DATA / "blocked" / f"{language}.txt").read_text(encoding="utf-8"))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def pairs(name: str) -> dict[str, str]:
    return dict(line.split("\t") for line in entries((DATA / name).read_text(encoding="utf-8")))


@pytest.fixture(scope="module")
def packs(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Pack]:
    english = tmp_path_factory.mktemp("packs") / "english.tsv"
    subprocess.run([ROOT / "scripts/join-clues", "/usr/share/wordnet", english], check=True)
    return {path.stem: read_pack(path) for path in [english, *(DATA / "packs").glob("*.tsv")]}


@pytest.mark.parametrize("name", ALL)
def test_every_row_is_a_new_word_and_a_clue(packs: dict[str, Pack], name: str) -> None:
    pack = packs[name]
    assert unicodedata.is_normalized("NFC", pack.text)
    assert not re.search('["`\r]', pack.text)
    for word, clue in pack.clues.items():
        assert re.sub("[ ',-]" if name == "sayings" else " ", "", word).isalpha()
        assert (clue or name == "english") and clue == clue.strip()
    assert len({word.casefold() for word in pack.clues}) == len(pack.rows)


@pytest.mark.parametrize("name", ALL)
def test_the_game_reads_each_row_and_no_more(hangman, packs: dict[str, Pack], name: str) -> None:
    # Any option has the reading proposed, as it is for a user's file.
    known, proposed = (hangman("words", "show", name, *options).stdout.splitlines()
                       for options in ([], ["--language", packs[name].language]))
    assert known == proposed
    assert len(known) == len(packs[name].rows)


@pytest.mark.parametrize("name", ALL)
def test_no_pack_holds_a_blocked_word(packs: dict[str, Pack], name: str) -> None:
    pack = packs[name]
    assert words_in(pack.text) & set(blocked(pack.language)) == set()
    assert words_in(" ".join(pack.clues.values())) & set(blocked("en")) == set()


@pytest.mark.parametrize("name", WRITTEN)
def test_a_written_clue_does_not_hold_its_answer(packs: dict[str, Pack], name: str) -> None:
    rows = packs[name].rows
    assert [word for word, clue in rows if re.search(rf"\b{word}", clue, re.IGNORECASE)] == []


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_has_150_words_and_a_clue_for_each(packs: dict[str, Pack], name: str) -> None:
    assert len(set(packs[name].clues.values())) == len(packs[name].rows) >= 150


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_language_has_two_hundred_words(packs: dict[str, Pack], name: str) -> None:
    assert packs[name].language == LANGUAGES[name]
    assert len(packs[name].rows) >= 200


def test_sayings_are_many_and_fit_a_phone(packs: dict[str, Pack]) -> None:
    meanings = packs["sayings"].clues
    assert len(set(meanings.values())) == len(meanings) >= 300
    assert [saying for saying in meanings if " " not in saying or len(saying) > 40] == []
    assert packs["sayings"].text.isascii()


def test_starter_has_its_ten_words(packs: dict[str, Pack]) -> None:
    assert " ".join(packs["starter"].clues) == (
        "buoy computer connoisseur dehydrate fuzzy hubbub keyhole quagmire slither zircon"
    )


@pytest.mark.parametrize("language", ["en", *LANGUAGES.values()])
def test_a_block_list_has_one_lower_case_word_a_line(language: str) -> None:
    words = blocked(language)
    assert [word for word in words if not (word.isalpha() and word.islower())] == []
    assert words == sorted(set(words))


def test_the_english_block_list_has_inflections_and_no_lookalikes() -> None:
    words = set(blocked("en"))
    assert words_in("shitting shittiest bitches whoring pissed rapists orgies") <= words
    assert words_in("cocktail sextant assess grape crappie snigger lesbian gay") & words == set()


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory: pytest.TempPathFactory) -> Pack:
    path = tmp_path_factory.mktemp("packs") / "dictionary.tsv"
    sources = ["/usr/share/dict/scowl", "/usr/share/wordnet"]
    subprocess.run([ROOT / "scripts/make-dictionary", *sources, path], check=True)
    return read_pack(path)


def test_the_dictionary_ranks_what_people_choose(packs: dict[str, Pack], dictionary: Pack) -> None:
    commonness = {word: int(value) for word, _, value, _ in dictionary.rows}
    assert {"ox", "cats", "monday", "paris", "colour", "cafe", "don't"} < commonness.keys()
    assert packs["english"].clues.keys() < commonness.keys()
    assert commonness.keys().isdisjoint([*blocked("en"), "cat's", "q"])
    assert commonness["dog"] > commonness["dogs"] > commonness["dogging"]
    assert (min(commonness.values()), max(commonness.values())) == (1, 255)


def test_the_words_of_sayings_are_not_favourites_in_the_dictionary(dictionary: Pack) -> None:
    commonness = {word: int(value) for word, _, value, _ in dictionary.rows}
    assert commonness["than"] < 10 and commonness["bygones"] < 10


def test_a_part_of_a_name_is_known_but_is_no_favourite(dictionary: Pack) -> None:
    commonness = {word: int(value) for word, _, value, _ in dictionary.rows}
    assert commonness["aires"] < commonness["lines"] < commonness["paris"] == 255


def test_the_dictionary_knows_how_often_words_are_used(dictionary: Pack) -> None:
    frequency = {word: int(value or 0) for word, _, _, value in dictionary.rows}
    assert frequency["the"] == max(frequency.values()) == 15
    assert frequency["than"] > frequency["thin"] > frequency["zoo"] > frequency["fetter"] == 0


def test_the_frequencies_are_what_make_frequencies_makes(tmp_path: Path) -> None:
    subprocess.run([ROOT / "scripts/make-frequencies", tmp_path / "made.tsv"], check=True)
    assert (tmp_path / "made.tsv").read_bytes() == (DATA / "english-frequencies.tsv").read_bytes()


def test_english_txt_is_what_make_english_makes(tmp_path: Path) -> None:
    subprocess.run([ROOT / "scripts/make-english", tmp_path / "english.txt"], check=True)
    assert (tmp_path / "english.txt").read_bytes() == (DATA / "english.txt").read_bytes()


def test_english_has_about_twenty_thousand_words(packs: dict[str, Pack]) -> None:
    words = list(packs["english"].clues)
    assert words == sorted(sorted(pairs("english.txt") | pairs("english-familiar.tsv")), key=len)
    assert 18_000 <= len(words) <= 22_000
    assert min(map(len, words)) == 4


def test_the_familiar_words_alone_are_commonest(packs: dict[str, Pack]) -> None:
    rows = packs["english"].rows
    highest = max(int(commonness) for _, _, commonness in rows)
    familiar = {word: clue for word, clue, commonness in rows if int(commonness) == highest}
    assert familiar == pairs("english-familiar.tsv")
    assert len(familiar) >= 2_500


def test_a_written_english_clue_is_short_and_its_words_own() -> None:
    written = [row for name in ("familiar", "normal", "hard")
               for row in pairs(f"english-{name}.tsv").items()]
    assert len(dict(written)) == len({clue for _, clue in written}) == len(written)
    for word, clue in written:
        assert re.fullmatch("[a-z]{4,13}", word) and word not in clue.lower() and len(clue) <= 80


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
@pytest.mark.parametrize("options", [[], ["--seed", "1"], ["--practice"]])
def test_a_difficulty_starts_with_its_written_clues(hangman, difficulty, options) -> None:
    written = pairs(f"english-{difficulty}.tsv")
    assert len(written) >= 1_500
    output = hangman("--difficulty", difficulty, "--brief", "--games", 15, *options,
                     typed="/clue\n/giveup\n" * 15).stdout
    words = re.findall(r"The word was: (\w+)", output)
    assert len(words) == 15
    for word in words:
        assert written[word.lower()] in output


def test_the_words_of_english_are_still_those_that_seeds_and_days_depend_on(hangman) -> None:
    output = hangman("--brief", "--seed", 7, "--games", 3, typed="/giveup\n" * 3).stdout
    assert re.findall(r"The word was: (\w+)", output) == ["BLOOD", "EVASION", "MOUND"]


def test_a_clue_that_would_say_nothing_once_masked_is_dropped(packs: dict[str, Pack]) -> None:
    clues = packs["english"].clues
    assert [clues[word] for word in ("absurdly", "unsolved", "parenthood", "buyer")] == [""] * 4
    assert list(clues.values()).count("") < len(clues) / 20
    assert clues["overcoat"] == "a heavy coat worn over clothes in winter"


def test_english_can_be_spelt_first_though_some_words_have_no_clue(hangman) -> None:
    assert "Spell the word: " in hangman("--practice", "--spell-first", typed="/quit\n").stdout


def test_english_keeps_harmless_words(packs: dict[str, Pack]) -> None:
    harmless = "assassin cockpit peacock therapist title screw armadillo building physics chess"
    assert words_in(harmless) - set(packs["english"].clues) == set()


def test_english_lacks_unfit_words_and_plain_inflections(packs: dict[str, Pack]) -> None:
    unfit = "bitch raped lewd molest midget cripple retarded fagot hillbilly eggs allies jogging"
    assert words_in(unfit) & set(packs["english"].clues) == set()


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("want", "feel or have a desire for; want strongly"),  # the verb is commoner
        ("hunk", "a large piece of something without definite shape"),  # the first is sexual
        ("mongrel", "an inferior dog or one of mixed breed"),  # the first is derogatory
        ("poop", "the rear part of a ship"),  # chosen in english-senses.tsv
        ("youngster", "a young person of either gender"),  # reworded
    ],
)
def test_english_clues_give_the_expected_sense(
    packs: dict[str, Pack], word: str, clue: str
) -> None:
    assert packs["english"].clues[word] == clue


def test_every_chosen_sense_is_used(packs: dict[str, Pack]) -> None:
    for word, start in pairs("english-senses.tsv").items():
        assert packs["english"].clues[word].startswith(start)


def test_join_clues_names_a_missing_wordnet(tmp_path: Path) -> None:
    command = [ROOT / "scripts/join-clues", tmp_path / "nowhere", tmp_path / "english.tsv"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "nowhere/data.noun: No such file or directory" in result.stderr
    assert not (tmp_path / "english.tsv").exists()
