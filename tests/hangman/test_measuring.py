"""Splits, intervals, paired comparisons, and the spelling guesser's probabilities."""

from random import Random

import pytest
from support.running import output, record, refusal

from letterduel import Lexicon, hangman
from letterduel.base.statistics import interval, lead_interval
from letterduel.errors import BadInput
from letterduel.hangman import Board
from letterduel.hangman.players.evaluation import PlayedWords
from letterduel.words.splitting import split

EVERYDAY = "british-everyday"


@pytest.fixture
def sides(tmp_path):
    return tmp_path / "train.txt", tmp_path / "test.txt"


def read(sides):
    return [path.read_text(encoding="utf-8").splitlines() for path in sides]


@pytest.mark.parametrize("by", ["random", "prefix"])
def test_a_split_holds_each_word_once_and_a_seed_repeats_it(by, sides):
    command = "words", "split", EVERYDAY, "--test", 0.2, "--by", by, *sides
    sizes = record(*command)
    train, test = first = read(sides)
    assert sorted(train + test) == sorted(output("words", "list", EVERYDAY).split())
    assert (sizes["train"], sizes["test"]) == (len(train), len(test))
    assert len(test) / len(train + test) == pytest.approx(0.2, abs=0.003)
    shared = {word[:5] for word in train} & {word[:5] for word in test}
    assert bool(shared) == (by == "random")
    record(*command, "--seed", sizes["seed"] + 1)
    assert read(sides) != first
    record(*command, "--seed", sizes["seed"])
    assert read(sides) == first


def test_a_split_ignores_the_order_and_grows_with_its_share():
    words = Lexicon.load(EVERYDAY)
    small, large = (split(words, words, share, True, 1)[1] for share in (0.1, 0.3))
    assert set(small) < set(large)
    assert split(words, words.words[::-1], 0.1, True, 1)[1] == small[::-1]


@pytest.mark.parametrize("share", [0.01, 0.99])
def test_spellings_of_one_word_stay_together_and_no_side_is_empty(share, word_file, sides):
    source = word_file("Côte", "cote", "mer")
    output("words", "split", source, "--language", "fr", "--by", "random", "--test", share, *sides)
    assert sorted(read(sides)) == [["côte", "cote"], ["mer"]]


def test_a_split_that_would_lose_something_is_refused(word_file, sides):
    source, (train, test) = word_file("walked", "walker", "run"), sides
    assert "same file" in refusal("words", "split", source, train, train)
    assert "also read" in refusal("words", "split", source, train, source, "--force")
    assert "share" in refusal("words", "split", source, *sides, "--test", "nan")
    test.write_text("run\nmine\n")
    assert "--force" in refusal("words", "split", source, *sides)
    assert not train.exists() and test.read_text() == "run\nmine\n"
    output("words", "split", source, *sides, "--force")
    assert sorted(read(sides)) == [["run"], ["walked", "walker"]]
    assert "at random" in refusal("words", "split", "-", *sides, stdin="walked\nwalker\n")


def evaluation(misses):
    return hangman.Evaluation("it", 1, (PlayedWords(6, [*misses], [*misses.values()]),))


def test_forms_of_one_word_that_fare_alike_count_once():
    stems = {f"{n:05}": int(n < 182) for n in range(263)}
    forms = {stem + ending: lost for stem, lost in stems.items() for ending in "sdr"}
    for words in (stems, forms):
        assert evaluation(words).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_an_interval_groups_words_as_a_plain_count_would():
    rng = Random(1)
    misses = {f"{rng.randrange(60):05}{n}": rng.randrange(2) for n in range(200)}
    groups = [[m for w, m in misses.items() if w[:5] == stem] for stem in {w[:5] for w in misses}]
    expected = interval([(len(group), group.count(0), 1) for group in groups])
    assert evaluation(misses).interval == pytest.approx(expected)


def test_a_lead_is_counted_word_by_word():
    ours = {f"{n:05}": int(n >= 60) for n in range(100)}
    theirs = {f"{n:05}": int(not 10 <= n < 62) for n in reversed(range(100))}
    lead = evaluation(ours).lead_over(evaluation(theirs))
    assert (lead.gained, lead.lost, lead.difference) == (10, 2, 0.08)
    assert lead.p == 2 * (1 + 12 + 66) / 2**12
    half = 1.96 * ((14 / 102 - (8 / 102) ** 2) / 102) ** 0.5
    assert (lead.low, lead.high) == pytest.approx((8 / 102 - half, 8 / 102 + half), abs=1e-5)
    with pytest.raises(BadInput, match="same words"):
        evaluation(ours).lead_over(evaluation({"other": 0}))


@pytest.mark.parametrize(("ahead", "behind"), [(0.02, 0.01), (0.3, 0.1)])
def test_the_interval_of_a_lead_covers_the_truth(ahead, behind):
    rng, covered = Random(1), 0
    for _ in range(1000):
        leads = rng.choices([1, -1, 0], [ahead, behind, 1 - ahead - behind], k=60)
        rounds = [(size, size * lead, 1) for size, lead in zip([1, 3] * 30, leads, strict=True)]
        low, high = lead_interval(rounds)
        covered += low <= ahead - behind <= high
    assert covered >= 925


def test_evaluate_compares_guessers_on_the_same_words(word_file):
    words = "--words", word_file("bill", "fill", "hill")
    command = "hangman", "evaluate", "--guesser", "greedy", "--guesser", "frequency", *words
    got = record(*command)
    assert (got["low"], got["high"]) == pytest.approx((0.4385, 1), abs=1e-4)
    assert [(c["over"], c["gained"], c["p"]) for c in got["comparisons"]] == [
        ("frequency", 3, 0.25)
    ]
    assert "greedy less frequency: +100.00 points" in output(*command)
    exact = record(*command, "--executioner", "fair")
    assert (exact["low"], exact["high"], exact["comparisons"]) == (1, 1, [])


def test_without_a_seed_guessers_still_meet_the_same_words():
    guessers = "--guesser", "greedy", "--guesser", "common"
    got = record("hangman", "evaluate", *guessers, "--games", 30, "--words", EVERYDAY)
    first, second = ([row["words"] for row in each["by_length"]] for each in got["guessers"])
    (lead,) = got["comparisons"]
    assert first == second
    assert lead["gained"] - lead["lost"] == got["wins"] - got["guessers"][1]["wins"]


def test_the_probabilities_of_spelling_foretell_unseen_words():
    words = Lexicon.load(EVERYDAY)
    train, test = split(words, words, 0.02, False, 1)
    guesser, forecasts = hangman.Spelling(Lexicon(train)), []
    for secret in test:
        board = Board("_" * len(secret)).after("e", secret).after("t", secret)
        chances = guesser.probabilities(board)
        assert [*chances] == guesser.ranking(board) and not set("et") & set(chances)
        forecasts += [(chance, letter in secret) for letter, chance in chances.items()]
    for low, high in [(0, 0.1), (0.1, 0.4), (0.4, 1)]:
        said, seen = zip(*(each for each in forecasts if low <= each[0] <= high), strict=True)
        assert sum(said) / len(said) == pytest.approx(sum(seen) / len(seen), abs=0.03)
    assert sum(guesser.probabilities(Board("qu_ck")).values()) == pytest.approx(1)


def test_a_hint_by_spelling_gives_its_probabilities():
    got = record("hangman", "hint", "zorbi_g", "--guesser", "spelling", "--words", EVERYDAY)
    assert got["guess"] == "n" and got["probabilities"]["n"] > 0.9
