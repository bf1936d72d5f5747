"""Familiar words and base forms are the same in the library, the command and the web app."""

from random import Random

import pytest
from support.running import output, record, records
from support.serving import Server

from letterduel import Lexicon, ghost, hangman, records as saved
from letterduel.words.kinds import is_base_form

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as running:
        yield running


@pytest.fixture(scope="module")
def named(server, tmp_path_factory):
    """A list's name for the library and the command, and its name and token for the server."""
    entries = sorted(word for word in Lexicon.load().entries if word < "j")
    (path := tmp_path_factory.mktemp("own") / "own.txt").write_text(text := "\n".join(entries))
    kept = server.upload(text)
    return lambda name: (path, kept["id"], kept["token"]) if name == "own" else (name, name, None)


@pytest.mark.parametrize("name", ["american", "british-large", "german", "own"])
def test_familiar_words(server, named, name):
    source, id, token = named(name)
    words, fragment = Lexicon.load(source), "gra"
    moves = [*ghost.solve(words, fragment, familiar=True).winning_moves]
    assert moves != [*ghost.solve(words, fragment).winning_moves]
    assert (
        record("ghost", "solve", fragment, "--words", source, "--familiar")["winning_moves"]
        == moves
    )
    question = {"words": id, "fragment": fragment, "familiar": True}
    found = server.answer("POST", "/explore/ghost", question, token=token)["moves"]
    assert sorted(move["fragment"] for move in found if move["outcome"] == "win") == moves


@pytest.mark.parametrize(("flags", "status"), [(["--familiar"], "playing"), ([], "lost")])
def test_guess_can_be_spelled_at_the_terminal(tmp_path, flags, status):
    table = "--player", "Ann", "--player", "Bo", "--save", tmp_path / "game.json"
    assert records("ghost", "play", "gue", *table, *flags, stdin="s\n")[-1]["status"] == status
    assert saved.load(tmp_path / "game.json").is_over == (status == "lost")


@pytest.mark.parametrize(("flags", "is_lost"), [([], False), (["--all-words"], True)])
def test_people_start_on_familiar_words(flags, is_lost):
    table = "--player", "Ann", "--player", "Bo", "--no-save"
    assert (
        "Ann made 'gues'" in output("ghost", "play", "gue", *table, *flags, stdin="s\n")
    ) is is_lost


def test_a_pattern_is_played_on_all_its_words():
    assert records("ghost", "play", "--regex", "ab", stdin="a\n")[-1]["status"] == "won"


@pytest.mark.parametrize(
    ("name", "level", "language"),
    [
        ("american", "fair", "en"),
        ("british-everyday", "hard", "en"),
        ("german", "medium", "de"),
        ("own", "fair", "en"),
    ],
)
def test_base_forms(server, named, tmp_path, name, level, language):
    source, id, _ = named(name)
    words = Lexicon.load(source)
    executioner = hangman.EXECUTIONERS[level](words, Random(0))
    pool = {*executioner.secrets(9)}
    assert all(is_base_form(word, language) for word in pool)

    flags = "--words", source, "--executioner", level, "--length", 9
    chances = hangman.chances_against(hangman.Greedy(words), executioner, lives=2, length=9)
    chance = sum(share for (_, misses), share in chances.items() if misses < 2)
    assert record("hangman", "evaluate", *flags, "--lives", 2)["wins"] == pytest.approx(chance)
    dealt = []
    for seed in range(4):
        records(
            "hangman", "play", *flags, "--seed", seed, "--save", tmp_path / f"{seed}", stdin="e\n"
        )
        dealt.append(saved.load(tmp_path / f"{seed}").held_words[0])
    for _ in range(20):
        game = server.game("hangman", words=id, executioner=level, length=9, lives=1)
        dealt.append(game.guess("qxzjvwkyfbhgpmducltsronaieäöüß")["word"])
    assert {*map(words.alphabet.fold, dealt)} <= pool


def test_a_length_that_only_rare_words_have(american):
    assert all(is_base_form(word, "en") for word in hangman.Fair(american, Random(0)).secrets(20))
