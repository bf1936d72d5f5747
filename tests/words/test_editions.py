"""A stored game names the edition of a bundled list that it was played on."""

import json
from hashlib import sha256

import pytest
from support.running import ROOT, output, refusal, run

from letterduel import Lexicon, arena, ghost, hangman, records
from letterduel.records.ghost_games import Seat
from letterduel.words import bundled
from letterduel.words.reading import bundled_lists

SAMPLES = ROOT / "tests" / "samples"


def digest(words):
    tiers = [(word, words.frequency(words.alphabet.fold(word))) for word in words.entries]
    return sha256(json.dumps(tiers).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "as_released"),
    [
        ["american", "e2518d485542"],
        ["british", "6e35c8760333"],
        ["german", "a7aa8128e3dd"],
        ["french", "b68a3b1c7a9a"],
        ["spanish", "c7945cfd6204"],
        ["german-standard", "1d030e38a846"],
        ["german-common-nouns", "3aa1f7c43b43"],
    ],
)
def test_the_first_edition_is_the_list_of_release_0_2(name, as_released):
    assert digest(Lexicon.load(f"{name}@1")) == as_released


@pytest.mark.parametrize("name", [f"{each}-common" for each in bundled.DICTIONARIES] + ["french"])
def test_a_dictionary_read_as_needed_is_the_one_read_at_once(name):
    lazy, eager = Lexicon.load(name), Lexicon.load(name, clue_column="none")
    assert type(lazy) is not type(eager)
    for part in ("words", "entries", "tiers", "common_words", "secrets", "sizes"):
        assert getattr(lazy, part) == getattr(eager, part), part
    assert all(lazy.of_size(size) == eager.of_size(size) for size in eager.sizes)
    assert set(eager.alphabet.letters) <= set(lazy.alphabet.letters)
    for word in (*lazy.words[::97], "zzzq", ""):
        assert (word in lazy, lazy.frequency(word)) == (word in eager, eager.frequency(word))
        assert lazy.spelling(word) == eager.spelling(word) or word in lazy.secrets


def test_a_ligature_counts_as_the_letters_that_it_is_played_as():
    words = Lexicon.load("french")
    assert "oeillades" in words.of_size(9) and words.spelling("oeillades") == "œillades"


def test_a_saved_game_names_its_edition(tmp_path):
    match = ghost.Match(ghost.prepare(Lexicon.load("french-everyday")))
    records.save(records.SavedGhost(match, (Seat("Ann"), Seat("Bo"))), tmp_path / "game")
    stored = json.loads((tmp_path / "game").read_bytes())["words"]
    assert (stored["name"], stored["load"]["source"]) == ("french-everyday", "french-everyday@2")


@pytest.mark.parametrize(
    ("sample", "word", "source"),
    [("german-game-v3.json", "engl", "german@1"), ("german-game-v4.json", "Hund", "german@2")],
)
def test_a_round_ends_on_what_was_familiar_when_it_was_played(sample, word, source):
    saved = records.load(SAMPLES / sample)
    assert (saved.match.rounds[0].game.word, saved.warning) == (word, None)
    assert saved.match.solver.words.origin["source"] == source


def test_an_edition_is_named_wherever_a_list_is():
    assert "situ" in output("words", "list", "american-standard@1").split()
    for name in ("american@3", "italian@1", "american@", "american@1@1"):
        assert "there is no file" in refusal("words", "list", name)


@pytest.mark.parametrize(("game", "sizes"), [("hangman", set()), ("ghost", {bundled.FAMILIAR})])
def test_a_game_starts_without_the_rare_words(monkeypatch, game, sizes):
    read, tiers = set(), bundled_lists._tiers
    monkeypatch.setattr(bundled_lists, "_tiers", lambda *given: read.add(given[1]) or tiers(*given))
    output(game, "play", "--words", "italian", "--seed", 1, stdin="a\n")
    assert read == sizes


def test_a_tournament_goes_on_and_is_repeated_on_its_own_edition(tmp_path):
    class Mine(hangman.Frequency): ...

    begun = arena.Settings(Lexicon.load("british-everyday@1"), 1)
    with arena.Results(tmp_path / "t.db", create=True) as results:
        arena.run([*map(arena.enter, [Mine(begun.words), "fair"])], begun, games=2, results=results)
    again = ["arena", "run", "--guesser", "frequency", "--results", tmp_path / "t.db", "--jobs", 1]
    again += ["--seed", 1, "--games", 2, "--page", tmp_path / "t.html", "--words"]
    assert "4 games" in output(*again, "british-everyday")
    pages = "".join(page.read_text() for page in (tmp_path / "t-entries").iterdir())
    assert "--words=british-everyday@1" in pages
    assert "was begun with --words british-everyday" in refusal(*again, "american-everyday")


def test_a_strategy_is_checked_against_its_own_edition(tmp_path):
    words = Lexicon.load("german-everyday@1")
    hangman.solve(words, "wins", lives=1, length=3).strategy().save(tmp_path / "s.json")
    replay = ["hangman", "replay", tmp_path / "s.json", "--words"]
    done = run(*replay, "german-everyday")
    assert done.returncode == 0 and "first edition of german-everyday" in done.stderr
    assert run(*replay, "german-common").returncode == 1
