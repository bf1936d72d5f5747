import json
from contextlib import suppress
from itertools import product
from random import Random

import pytest
from support.ghost_reference import RULE_SETS
from support.ghost_tables import random_action, random_words
from support.running import ROOT

from letterduel import Automaton, Lexicon, ghost, hangman, records
from letterduel.errors import BadInput, IllegalMove
from letterduel.hangman.players.registry import EXECUTIONERS
from letterduel.records import history
from letterduel.records.files import _checksum

SEATS = (records.Seat("Zoë"), records.Seat("Computer", "easy"), records.Seat("Bo"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def ghost_game(words, *moves, **rules):
    match = ghost.Match(ghost.prepare(words, **rules), letters_to_lose=1)
    for move in moves:
        match.act(ghost.Action(ghost.Act.ADD, move))
    return records.SavedGhost(match, SEATS[:2])


@pytest.mark.parametrize(("variant", "rule"), RULE_SETS)
def test_every_ghost_game_replays_to_the_same_end(variant, rule, path):
    rng = Random(variant + rule)
    for flags, players in product(product([False, True], repeat=3), (2, 3)):
        words = random_words(rng)
        solver = ghost.prepare(Lexicon(words), variant=variant, rule=rule, min_length=2)
        house = ghost.HouseRules(bluffs=flags[0], auto_call=flags[1], accept_words=flags[2])
        match = ghost.Match(solver, players, house=house, letters_to_lose=2)
        tries = rng.choice([20, 10_000])
        while match.winner is None and (tries := tries - 1):
            with suppress(IllegalMove):
                match.act(random_action(rng, match, words))
        records.save(records.SavedGhost(match, SEATS[:players]), path)
        loaded = records.load(path)
        again = loaded.match
        assert (again.steps, again.view, again.winner) == (match.steps, match.view, match.winner)
        assert (loaded.seats, loaded.warning, again.letters) == (
            SEATS[:players],
            None,
            match.letters,
        )


@pytest.mark.parametrize("name", EXECUTIONERS)
def test_every_hangman_game_replays_and_goes_on(name, path):
    entries = ["Bär", "Bar", "Tür", "Tor", "Ohr", "Uhr", "Café", "a-b", "Maus", "Haus"]
    words, rng = Lexicon(entries, language="de", clues=entries[::-1]), Random(name)
    for _ in range(6):
        executioner = EXECUTIONERS[name](words, rng)
        game = hangman.Game(executioner, lives=4)
        for letter in rng.sample("abcefhmorstuäü", 14):
            if game.status == "playing":
                game.guess(letter)
                records.save(records.SavedHangman.of(game, executioner), path)
                old, (game, executioner) = game, records.load(path).resumed(rng)
                for part in ("boards", "swaps", "pattern", "word", "clue"):
                    assert getattr(game, part) == getattr(old, part)
        assert records.load(path).is_over


@pytest.mark.parametrize(
    ("words", "moves"),
    [
        (Automaton.from_regex("x.*y", alphabet="xyz"), ["x", "xz"]),
        (
            Automaton.from_transitions([(0, "ab", 0), (0, "c", 1)], start=[0], accept=[1]),
            ["a", "ab"],
        ),
        (ghost.Compounds(Lexicon(["Haus", "Tür"], language="de"), 2, None), ["t", "tü"]),
        (Lexicon(["##aa", "#a##"]), ["#", "##"]),
    ],
)
def test_every_kind_of_words_is_found_again(words, moves, path):
    game = ghost_game(words, *moves)
    records.save(game, path)
    solver = records.load(path).match.solver
    assert solver.description == game.match.solver.description
    assert solver.solve(moves[-1]) == game.match.solver.solve(moves[-1])


def test_a_long_list_is_named_and_may_move_or_change(word_file, path):
    entries = ["".join(letters) for letters in product("abcdef", repeat=4)]
    listed = word_file(*entries)
    records.save(ghost_game(Lexicon.load(listed, language="en"), "a", "ab", "abc", "abcd"), path)
    assert len(path.read_text()) < 1500 and records.load(path).warning is None

    word_file(*entries, "zebra")
    assert "not quite the list" in records.load(path).warning
    word_file("abcde")
    with pytest.raises(BadInput, match=r"another end.*not quite"):
        records.load(path)
    listed.unlink()
    with pytest.raises(BadInput, match="--words"):
        records.load(path)
    assert records.load(path, Lexicon(entries)).is_over


def test_the_file_does_not_show_the_secret(path):
    from letterduel.hangman.rules.referee import as_word_list

    keeper = hangman.Fair(as_word_list("zebra", "en"), Random(0))
    records.save(records.SavedHangman.of(hangman.Game(keeper), keeper), path)
    assert "zebra" not in path.read_text()
    assert records.load(path).held_words == ("zebra",)


def test_any_cut_or_edit_is_refused(path):
    records.save(ghost_game(Lexicon(["bear", "beast"]), "b", "be"), path)
    text = path.read_text()
    for cut in range(0, len(text) - 2, 7):
        path.write_text(text[:cut])
        with pytest.raises(BadInput, match="cut short"):
            records.load(path)
    for old, new, cause in [
        ('"easy"', '"hard"', "edited"),
        ('"version": 5', '"version": 6', "newer"),
        ("letterduel-game", "other", "another kind"),
    ]:
        path.write_text(text.replace(old, new))
        with pytest.raises(BadInput, match=cause):
            records.load(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_saving_it_again_in_an_editor_is_no_edit(path, encoding):
    records.save(ghost_game(Lexicon(["bär", "bärtig"]), "b", "bä"), path)
    tidied = json.dumps(json.loads(path.read_text()), indent=4, ensure_ascii=False)
    path.write_text(tidied, encoding=encoding, newline="\r\n")
    assert records.load(path).match.view.fragment == "bä"


@pytest.mark.parametrize("sample", ["ghost-game-v1.json", "hangman-game-v1.json"])
def test_nonsense_under_a_good_checksum_is_refused_cleanly(sample, path):
    original = json.loads((ROOT / "tests" / "samples" / sample).read_text())
    del original["checksum"]
    refusals = 0
    for part in ("rules", "players", "words", "moves", "game"):
        inner = original[part]
        keys = (
            inner
            if isinstance(inner, dict)
            else range(len(inner))
            if isinstance(inner, list)
            else []
        )
        for key, junk in product([None, *keys], [None, -1, "", "?", [], [[]], {}, 1.5]):
            record = json.loads(json.dumps(original))
            if key is None:
                record[part] = junk
            else:
                record[part][key] = junk
            path.write_text(json.dumps({**record, "checksum": _checksum(record)}))
            try:
                records.load(path)
            except BadInput:
                refusals += 1
    assert refusals > 100


def test_version_1_opens():
    saved = records.load(ROOT / "tests" / "samples" / "ghost-game-v1.json")
    assert (saved.match.letters, saved.match.view.fragment) == (("G", ""), "be")
    saved = records.load(ROOT / "tests" / "samples" / "hangman-game-v1.json")
    assert (saved.guesses, saved.boards[-1].pattern) == (("b", "l"), "__ll")


def test_version_2_opens():
    saved = records.load(ROOT / "tests" / "samples" / "ghost-game-v2.json")
    assert (saved.match.view.fragment, saved.is_over, saved.warning) == ("gues", False, None)


@pytest.mark.parametrize(
    ("sample", "executioner", "is_over"),
    [
        ("suicide-game-v2.json", "suicide", True),
        ("any-word-suicide-game-v2.json", "any-word-suicide", False),
        ("suicide-game-v3.json", "suicide", True),
    ],
)
def test_two_hits_end_suicide_only_if_that_was_its_rule(tmp_path, sample, executioner, is_over):
    saved = records.load(ROOT / "tests" / "samples" / sample)
    records.save(records.SavedHangman.of(*saved.resumed(Random(0))), tmp_path / "again")
    for game in saved, records.load(tmp_path / "again"):
        assert game.boards[-1].pattern == "___e_t"
        assert (game.executioner, game.is_over) == (executioner, is_over)


def test_a_record_has_one_suicide_hangman():
    record = json.loads((ROOT / "tests" / "samples" / "record-v1.json").read_text("utf-8"))
    names = "suicide", "strict-suicide", "any-word-suicide"
    record["entries"] = [record["entries"][0] | {"level": name} for name in names]
    assert {entry.level for entry in history.load(record)} == {"suicide"}


def test_a_retry_draws_a_word_that_fits_the_earlier_board():
    executioner = hangman.Fair(Lexicon(["bill", "fill", "hill", "half"]), Random(0))
    game = hangman.Game(executioner, secret="fill")
    for letter in "ifl":
        game.guess(letter)
    saved = records.SavedHangman.of(game, executioner, "greedy")
    retries = [saved.retried(1, Random(seed)) for seed in range(30)]
    assert {(each.boards[-1].pattern, each.guesser) for each in retries} == {("_i__", None)}
    assert {each.held_words[-1] for each in retries} == {"bill", "fill", "hill"}
