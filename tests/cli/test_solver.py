"""solve, review, reverse and bench."""

import json
from pathlib import Path

import pytest

ANIMALS = "bat\ncat\nhat\ndog\nhorse\nsea lion\n"


def plain_words(name):
    lines = Path("/usr/share/dict", name).read_text(encoding="utf-8").split()
    return [line for line in lines if line.isascii() and line.isalpha() and line.islower()]


@pytest.fixture
def animals(hangman):
    return hangman.file("animals.txt", ANIMALS)


@pytest.fixture
def sample(hangman):
    return hangman.file("sample.txt", "\n".join(plain_words("american-english")[15::16]))


@pytest.mark.parametrize("pattern", ["_A_", ".a?", "-A-", "-a-"])
def test_solve_gives_the_letter_its_chance_and_the_words(hangman, animals, pattern):
    answer = hangman.json("solve", pattern, "--wrong", "b", "-d", animals)
    assert answer == {"guess": "T", "chance": 1, "candidates": 2, "words": ["CAT", "HAT"],
                      "spellings": []}


@pytest.mark.parametrize("pattern", ["-----", "--R--", "--RSE", "--r-e", "-orse"])
def test_solve_takes_the_pattern_as_the_console_shows_it(hangman, animals, pattern):
    assert hangman.json("solve", "-d", animals, pattern)["words"] == ["HORSE"]


def test_solve_shows_twenty_words_at_most(hangman):
    answer = hangman.json("solve", "______")
    assert answer["candidates"] > len(answer["words"]) == 20


def test_solve_goes_by_spelling_when_no_word_fits(hangman):
    output = hangman("solve", "BLORFIN_").stdout
    assert output.startswith("Try G") and "No word in the list fits" in output
    assert "Perhaps" not in output


@pytest.mark.parametrize("pattern", ["F_CK", "N_GGER", "WH_RE", "SH_T", "OH SH_T", "F_CK _OU"])
def test_solve_offers_only_listed_words_and_so_no_blocked_one(hangman, pattern):
    answer = hangman.json("solve", pattern, "--limit", 1000)
    offered = set(" ".join(answer["words"] + answer["spellings"]).split())
    assert offered.isdisjoint({"FUCK", "NIGGER", "WHORE", "SHIT", "WHBRE"})


def test_solve_offers_any_word_of_the_users_own_list(hangman):
    assert hangman.json("solve", "SH_T", "-d", hangman.file("own.txt", "shit"))["words"] == ["SHIT"]


@pytest.mark.parametrize("arguments, guess, likeliest", [
    (["MON_AY"], "D", "MONDAY"),
    (["_ A _ _ M A _"], "N", "HANGMAN"),
    (["_A__MA_", "--wrong", "EIO"], "N", "HANGMAN"),
])
def test_solve_knows_a_friends_word_but_is_never_sure(hangman, arguments, guess, likeliest):
    answer = hangman.json("solve", *arguments)
    assert (answer["guess"], answer["words"][0]) == (guess, likeliest)
    assert 0.9 < answer["chance"] < 1


def test_solve_takes_a_phrase_word_by_word(hangman):
    output = hangman("solve", "P_ECE OF CA_E", "--wrong", "GRSVN").stdout
    assert "word by word" in output and "Perhaps PIECE OF CAKE, " in output


@pytest.mark.parametrize("pattern, phrase", [
    ("_ETTER L_TE T__N NE_ER", "BETTER LATE THAN NEVER"),
    ("M_T_ER'S DA_", "MOTHER'S DAY"),
])
def test_solve_fills_a_phrase_with_the_words_that_are_used_most(hangman, pattern, phrase):
    assert hangman.json("solve", pattern)["spellings"][0] == phrase


@pytest.mark.parametrize("arguments, reason", [
    (["_A_", "--wrong", "xa"], "shows A at place 2"),
    (["___", "--wrong", "xyz", "--lives", 3], "already lost"),
    (["123"], "no hidden tile"),
    (["___", "--jsn"], "--jsn"),
])
def test_solve_says_how_a_pattern_is_impossible(hangman, arguments, reason):
    assert reason in hangman("solve", *arguments, status=2).stderr


def test_solve_says_that_a_full_board_is_solved(hangman):
    assert hangman("solve", "CAT").stdout.startswith("That is solved")


def test_an_evil_game_played_on_hints_claims_no_chance(hangman):
    words = hangman.file("words.txt", "cat\ncot\ncut")
    game = hangman("-d", words, "--evil", "--lives", 1, typed="/hint\nc\n/hint\nt\n/hint\na\n")
    assert "Try A: the host may still dodge it." in game.stdout and "You lose." in game.stdout
    review = hangman("review").stdout
    assert "3 guesses are put down to hints" in review and "%" not in review


def test_review_of_the_last_game(hangman):
    words = hangman.file("word.txt", "cat\ncot\ncut")
    hangman("-d", words, "--lives", 1, "--brief", typed="c\nz\n")
    lines = hangman("review").stdout.splitlines()
    assert lines[2:11] == [
        "You lost after 2 guesses.",
        "Guess 2, Z, was the costliest choice: the odds of winning fell from 33% to 0%.",
        "Your skill was 50% of the solver's.",
        "You had 1 hit, where average luck gives 1.0.",
        "",
        " #  Words  Your guess       Solver  Odds",
        " 1      3  C     hit  100%  C 100%   33%",
        " 2      3  Z     miss   0%  T 100%    0%",
        "",
    ]


def test_review_finds_a_game_by_its_id(hangman):
    hangman.play("cat", "cat")
    hangman.play("cat", "xcat")
    review = hangman.json("review", hangman.games()[1]["id"])
    assert [turn["guess"] for turn in review["turns"]] == ["C", "A", "T"]
    assert "no game has the id" in hangman("review", "nonsense", status=1).stderr
    assert "no game to review" in hangman("review", "--player", "Bo", status=1).stderr


def test_review_has_odds_for_a_word_that_has_moved_to_another_difficulty(hangman):
    header = "#commonness column: 3\nword\tclue\tcommonness\n"
    words = hangman.file("words.tsv", header + "cat\tpet\t9\ndog\tpet\t2\nelk\tdeer\t1\n")
    hangman("-d", words, "--difficulty", "easy", "--games", 1, typed="c\na\nt\n")
    hangman.file("words.tsv", header + "cat\tpet\t1\ndog\tpet\t2\nelk\tdeer\t9\n")
    assert hangman.json("review")["turns"][0]["odds"] is not None


def test_review_says_when_the_list_has_changed_or_gone(hangman, animals):
    hangman.play("cat", "cat")
    assert hangman("review").stderr == ""
    hangman.file("word.txt", "dog")
    run = hangman("review")
    assert "changed" in run.stderr and "not in the list" in run.stdout
    (hangman.folder / "word.txt").unlink()
    assert "is gone" in hangman("review", status=1).stderr
    assert hangman.json("review", "-d", animals)["turns"][0]["candidates"] == 4


def test_review_takes_an_imported_list_for_a_pack_but_never_for_a_path(hangman):
    hangman.play("cat", "cat")
    game = hangman.games()[0]
    games = [{**game, "id": "pack", "list": "animals"}, {**game, "id": "file"}]
    hangman("import", hangman.file("games.json", json.dumps({"format": 1, "games": games})))
    assert hangman.json("review", "pack")["word"] == "CAT"
    assert "is gone" in hangman("review", "file", status=1).stderr


def reverse(hangman, words, *answers, options=()):
    typed = "".join(f"{answer}\n" for answer in answers)
    return hangman("reverse", "-d", words, "--brief", *options, typed=typed).stdout


def test_reverse_takes_back_an_answer_and_refuses_an_impossible_one(hangman, animals):
    output = reverse(hangman, animals, "three", 3, "no", "/undo", 2, 2, 4, 3, "no", 1)
    assert "give a number" in output
    assert 'place 2 already holds "A"' in output
    assert "places from 1 to 3" in output
    assert output.endswith("Your word is CAT.\nI win.\n")


def test_reverse_numbers_the_places_under_the_drawing(hangman, animals):
    output = hangman("reverse", "-d", animals, typed="3\n2\nno\n/quit\n").stdout
    assert "============\n_  A  _\n1  2  3\nNot in it: T\nI have 6 guesses left.\n" in output


def test_reverse_checks_the_word_that_beat_it(hangman, animals):
    def ending(word):
        return reverse(hangman, animals, 3, "no", word, options=["--lives", 1])

    assert ending("dog").endswith("You win.\n")
    assert ending("cat").endswith("you said that it has no A.\n")


def reverse_answered_truly(hangman, secret, *options):
    game = hangman.start("reverse", "--brief", *options)
    game.stdin.write("".join(" " if tile == " " else "_" for tile in secret).encode() + b"\n")
    output = ""
    while byte := game.stdout.read(1):
        output += byte.decode()
        if output.endswith(". Where is it? "):
            letter = output[-len("X. Where is it? ")]
            places = [str(place) for place, tile in enumerate(secret, 1) if tile == letter]
            game.stdin.write(f"{' '.join(places) or 'no'}\n".encode())
        assert not output.endswith("What was your word? ")
    assert game.wait() == 0
    assert output.endswith("I win.\n")
    return output


def test_reverse_does_not_say_a_word_that_it_does_not_list(hangman):
    assert "SHIT" not in reverse_answered_truly(hangman, "SHIT", "--lives", "26")


@pytest.mark.parametrize("secret", ["DOG", "FOX", "LAPTOP", "MONDAY", "PIECE OF CAKE"])
def test_reverse_wins_a_friends_word(hangman, secret):
    output = reverse_answered_truly(hangman, secret)
    assert "go by spelling" not in output and f"Your word is {secret}.\n" in output


def test_reverse_wins_a_phrase_that_is_not_in_its_list(hangman):
    output = reverse_answered_truly(hangman, "BLINKERING STRANDERS")
    assert output.count("I will go by spelling") == 1


# A change to a signature is a change in how the solver plays: see docs/solver.md.
@pytest.mark.parametrize("strategy, losses, signature", [
    ("greedy", 18, "bac4264f9774fb30"),
    ("quick", 13, "333ef3769b7aefe2"),
    ("deep", 13, "333ef3769b7aefe2"),
    ("exact", 13, "333ef3769b7aefe2"),
])
@pytest.mark.parametrize("threads", [1, 3])
def test_bench_plays_as_it_always_has(hangman, sample, strategy, losses, signature, threads):
    result = hangman.json("bench", "-d", sample, "--lives", 6, "--strategy", strategy,
                          "--threads", threads)
    assert (result["games"], result["losses"], result["signature"]) == (3992, losses, signature)
    assert not result["narrowed"]


def test_bench_guesses_unknown_words_as_it_always_has(hangman, sample):
    secrets = hangman.file("secrets.txt", "\n".join(plain_words("american-english")[::640]))
    result = hangman.json("bench", "-d", sample, "--secrets", secrets, "--lives", 6)
    assert (result["games"], result["wins"], result["signature"]) == (100, 76, "59cd2b0426f96831")


def test_bench_traces_each_game(hangman, animals):
    output = hangman("bench", "-d", animals, "--lives", 2, "--trace", "trace.tsv").stdout
    assert (hangman.folder / "trace.tsv").read_text().splitlines() == [
        "BAT\tATB", "CAT\tATBC", "DOG\tADGO", "HAT\tATBC", "HORSE\tEHORS", "SEA LION\tAEILNOS",
    ]
    assert "Won 5 games (83.33%) and lost 1 game" in output
    assert "Hardest: HAT, " in output
    assert "nowhere" in hangman("bench", "--trace", "nowhere/trace.tsv", status=1).stderr


@pytest.mark.parametrize("option", ["--words", "--secrets"])
def test_bench_never_traces_over_a_list(hangman, animals, option):
    (hangman.folder / "link.txt").symlink_to("animals.txt")
    for trace in ("animals.txt", "link.txt"):
        assert "write over" in hangman("bench", option, animals, "--trace", trace, status=2).stderr
    assert (hangman.folder / "animals.txt").read_text() == ANIMALS


def test_solve_knows_words_with_a_hyphen(hangman):
    for pattern, word in {"_-RAY": "X-RAY", "T-SH_RT": "T-SHIRT", "_O-_O": "YO-YO"}.items():
        assert word in hangman("solve", pattern).stdout.splitlines()[1].split(", ")


def test_medium_is_the_normal_difficulty(hangman):
    medium, normal = (hangman("words", "show", "animals", "--difficulty", name).stdout
                      for name in ("medium", "normal"))
    assert medium == normal != ""
