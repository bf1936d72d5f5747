"""Tournaments of Ghost."""

import re
import shlex
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import cache
from html import unescape
from itertools import pairwise
from random import Random

import pytest
from support.running import ROOT, output, record, refusal, run

from letterduel import Automaton, Lexicon, arena, ghost
from letterduel.arena import GhostSettings
from letterduel.arena.bots.skeletons import skeleton
from letterduel.arena.contests.encounter import PlayedGame
from letterduel.arena.tournament.report import forfeit_rows
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import LEVEL_NAMES
from letterduel.ghost.rules.variants import VARIANTS

LISTED = ["bear", "beast", "cart", "carve", "catsup", "dove", "doves", "at", "ice cream"]
DICE = """
    class Dice:
        def __init__(self, words, rng, rules):
            self.rng, self.seen = rng, 0
            print(rules.variant, "at" in words, "bear" in words)
        def add_letter(self, fragment, moves):
            return moves[(self.seen + self.rng.randrange(9)) % len(moves)]
        def learn(self, game):
            self.seen += len(game.fragments) + game.seat + bool(game.won)
"""


def players(*bots):
    return [arena.enter(bot, "player") for bot in bots]


def games_of(entrants, settings, games, **options):
    with arena.Results() as results:
        for count in games:
            arena.run(entrants, settings, games=count, results=results, **options)
        return {pair: results.games(*pair) for pair in results.pairs()}


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_verdict_is_that_of_brute_force(variant):
    rng, rules = Random(variant), VARIANTS[variant]
    listed = sorted({"".join(rng.choices("abcd", k=rng.randint(4, 6))) for _ in range(14)})

    @cache
    def wins(fragment):
        moves = {move for letter in "abcd" for move in rules.additions(fragment, letter)}
        legal = (move for move in moves if any(rules.fits(move, word) for word in listed))
        return fragment in map(rules.normal, listed) or not all(map(wins, legal))

    settings = GhostSettings(Lexicon(listed), 1, variant=variant, opening=1)
    with arena.Results() as results:
        standings = arena.run(players(*LEVEL_NAMES), settings, games=20, results=results)
        accuracy, counts = arena.judge(results), {name: [0, 0] for name in LEVEL_NAMES}
        for game in (game for pair in results.pairs() for game in results.games(*pair)):
            for at, (before, after) in enumerate(pairwise(game.fragments)):
                counts[game[at % 2]][0] += wins(before)
                counts[game[at % 2]][1] += wins(before) and wins(after)
            assert game.won == bool(len(game.fragments) % 2)
            assert game.won or not (game.first == "perfect" and wins(game.fragments[0]))
    assert counts == {name: [a.won_positions, a.thrown_away] for name, a in accuracy.items()}
    assert counts["perfect"][1] == 0 < counts["beginner"][1]
    assert not standings.forfeits and sum(score.wins for score in standings.players) == 200


def test_seats_alternate_and_each_opening_is_played_from_both():
    settings = GhostSettings(Lexicon(LISTED), 1, opening=2)
    (games,) = games_of(players("perfect", "easy"), settings, [21]).values()
    assert [game.first for game in games] == ["easy", "perfect"] * 10 + ["easy"]
    openings = [game.fragments[0] for game in games]
    assert openings[:20:2] == openings[1::2] and {*openings} == {"be", "ca", "do"}


@pytest.mark.slow
def test_one_seed_fixes_every_game_however_it_is_run(bot):
    distributed = pytest.importorskip("distributed")
    entrants = players(bot("dice.py", source=DICE), "easy", "perfect")
    settings = GhostSettings(Lexicon(LISTED), 5, variant="superghost", opening=1)
    whole = games_of(entrants, settings, [9])
    assert not any(game.reason for games in whole.values() for game in games)
    assert games_of(entrants[::-1], settings, [4, 9], jobs=2) == whole
    assert games_of(entrants, replace(settings, seed=6), [9]) != whole
    options = {"processes": False, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(n_workers=1, protocol="tcp", **options) as cluster:
        assert games_of(entrants, settings, [9], scheduler=cluster.scheduler_address) == whole


def test_endless_play_is_drawn_and_counts_half():
    class Rash:
        def add_letter(self, fragment, moves):
            return moves[-1] if len(fragment) == 2 else moves[0]

    settings = GhostSettings(Automaton.from_regex("a*b"), 1, longest=8)
    with arena.Results() as results:
        standings = arena.run(players("perfect", Rash), settings, games=4, results=results)
        assert arena.judge(results, 60)["Rash"] == arena.GhostAccuracy(4, 12, 0, 0, 2, 1)
    rows = [(s.name, s.wins, s.draws, s.rate) for s in standings.players]
    assert rows == [("perfect", 2, 2, 0.75), ("Rash", 0, 2, 0.25)]
    assert standings.gaps == (arena.Gap("player", "perfect", "Rash", 4, 2, 0.5),)


def test_perfect_does_not_put_off_a_win():
    settings = GhostSettings(Automaton.from_regex("([a-y]a)*zz"), 1)
    (games,) = games_of(players("perfect", "beginner"), settings, [20]).values()
    assert {game.fragments for game in games if game.first == "perfect"} == {("", "z", "zz")}


def test_a_bot_is_given_compounds_that_it_can_look_up(bot):
    words = ghost.Compounds(Lexicon(["ab", "abc", "c"]), 2, 3)
    found = [text for text in ("", "ab", "abc", "ABAB", "abcabc", "cccc", "ca") if text in words]
    assert found == ["abc", "ABAB", "abcabc"]
    entrant = arena.enter(bot("mine.py", source=skeleton("player")))
    assert not arena.check(entrant, GhostSettings(words, 1), games=2).problems


def test_a_check_goes_beyond_one_line_of_play():
    class Narrow:
        def add_letter(self, fragment, moves):
            return "?" if fragment.startswith("do") else moves[0]

    words = Lexicon(["bear", "best", "dove", "dots"])
    (problem,) = arena.check(arena.enter(Narrow), GhostSettings(words, 1), games=1).problems
    assert problem.startswith("illegal move") and problem.endswith("with --opening 2]")


def test_one_bot_s_illegal_moves_are_shown_as_one():
    forfeits = [("bo", "crash: 'x'", 3), *(("di", f"illegal move: '{c}' is bad", 2) for c in "abc")]
    assert forfeit_rows(arena.Standings({}, (), (), tuple(forfeits))) == [
        ("di", "illegal move: 'a' is bad, and the like", 6),
        ("bo", "crash: 'x'", 3),
    ]


def test_neighbours_are_compared_seat_by_seat_and_with_each_other():
    with arena.Results() as results:
        results.begin(GhostSettings(Lexicon(LISTED), 1), players("easy", "hard", "medium"))
        # Whoever begins wins, except that hard beats medium from both seats three times.
        for a, b in [("easy", "hard"), ("easy", "medium"), ("hard", "medium")]:
            for n in range(1, 11):
                won = not (a == "hard" and n in (2, 4, 6))
                game = arena.GhostResult(*((a, b) if n % 2 else (b, a)), n, won, ("",))
                results.add((a, b), [PlayedGame(game)])
        standings = results.standings()
    assert [(s.name, s.wins) for s in standings.players] == [
        ("hard", 13),
        ("easy", 10),
        ("medium", 7),
    ]
    assert standings.gaps[0] == arena.Gap("player", "hard", "easy", 20, 3, 0.25)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("e", None),
        ("BE", None),
        ("x", "illegal move: no word in your words starts with 'bx'"),
        ("bear", "illegal move: 'bear' is not one move away"),
        (None, "illegal move: it returned no move"),
    ],
)
def test_what_counts_as_a_move(answer, reason):
    class Mine:
        def add_letter(self, fragment, moves):
            return answer if fragment == "b" else moves[0]

    with arena.Results() as results:
        settings = GhostSettings(["bears"], 1)
        arena.run(players(Mine, "perfect"), settings, games=2, results=results)
        game = results.games("perfect", "Mine")[1]
        assert (game.won, game.forfeited_by) == (bool(reason), reason and "second")
        assert (game.reason or "").startswith(reason or "")
        assert arena.judge(results)["Mine"].thrown_away == bool(reason)


def test_any_player_of_the_library_enters(bot):
    words = Lexicon(LISTED)
    source = """
        from letterduel import ghost
        class Borrowed(ghost.PerfectPlayer):
            def __init__(self, words, rng, rules):
                super().__init__(ghost.prepare(words, variant=rules.variant), rng)
    """
    own = ghost.PerfectPlayer(ghost.prepare(words, variant="xghost"), Random(1))
    entrants = [*map(arena.enter, [own, bot("mine.py", source=source), "easy"])]
    with arena.Results() as results:
        settings = GhostSettings(words, 1, variant="xghost", opening=1)
        assert not arena.run(entrants, settings, games=6, results=results).forfeits
        accuracy = arena.judge(results)
    assert accuracy["PerfectPlayer"].thrown_away == accuracy["mine"].thrown_away == 0
    strict = arena.Limits(no_strategies=True)
    assert (
        "not allowed" in arena.enter_all([bot("mine.py", source=source)], limits=strict)[0].failure
    )


@pytest.mark.parametrize(
    ("methods", "roles"),
    [
        (["guess(self, board)", "act(self, view)"], ["guesser"]),
        (["choose(self, n)", "add_letter(self, letter)"], ["executioner"]),
        (["choose(self, moves)", "add_letter(self, fragment, moves)"], ["player"]),
        (["choose(self, length)", "add_letter(self, fragment, moves)"], ["executioner", "player"]),
    ],
)
def test_a_helper_s_name_gives_no_role(bot, methods, roles):
    source = "class Bot:" + "".join(f"\n def {method}: 0" for method in methods)
    assert [each.role for each in arena.enter_all([bot("mine.py", source=source)])] == roles


def test_the_contract(word_file):
    words = "--words", word_file("bear", "cats")
    found = record(
        "arena", "ghost", "--player", "perfect", "--player", "easy", "--games", 6, *words
    )
    rows = [(r["first"], r["second"], r["games"], r["wins"]) for r in found["results"]]
    assert rows == [("easy", "perfect", 3, 3), ("perfect", "easy", 3, 3)]
    twins = record("arena", "ghost", *["--player", "perfect"] * 2, "--regex", "abc", "--games", 2)
    assert [(r["first"], r["wins"]) for r in twins["results"]] == [("perfect", 0), ("perfect 2", 0)]


@pytest.mark.slow
def test_a_class_from_its_folder_to_its_pages(bot, word_file, tmp_path):
    ann = bot("ann.py", source=DICE)
    bot("<b>o.py", source=DICE)
    folder, words = bot("cy.py").parent, word_file(*LISTED)
    results, page = folder / "ghost.db", folder / "ghost.html"
    command = "arena", "ghost", folder, "--player", "perfect", "--words", words, "--opening", 1
    command += "--variant", "superghost", "--games", 4, "--results", results, "--page", page
    found = record(*command, "--seed", 1)
    assert record(*command) == found == record("arena", "report", results)
    assert {p["player"]: p["failure"] for p in found["players"]} == {
        **dict.fromkeys(["ann", "<b>o", "perfect"]),
        "cy": "it plays Hangman, not Ghost",
    }
    assert "superghost False True" in output(
        "arena", "games", results, "perfect", "ann", "--game", 1
    )
    (entry,) = (folder / "ghost-entries").glob("player-ann-*")
    assert "<b>" not in page.read_text("utf-8") + entry.read_text("utf-8")
    commands = re.findall("letterduel (arena repeat .*)</pre>", unescape(entry.read_text("utf-8")))
    with_level = next(each for each in commands if "--against=perfect" in each)
    with_replies = next(each for each in commands if re.search("--game=1 .*--reply", each))
    for rival, line in (("perfect", with_level), ("<b>o", with_replies)):
        again = record(*shlex.split(line.replace("YOUR_BOT", str(ann))), "--words", words)
        first = record("arena", "games", results, "ann", rival)["games"][again["number"] - 1]
        assert again["fragments"] == first["fragments"]
    assert "wins game 2" in output("review", results, "--game", "perfect/ann/2")
    assert record("arena", "withdraw", results, "ann")["games"] == 8
    assert "with --variant superghost" in run(*command, "--variant", "spook").stderr
    assert "tournament of Ghost" in refusal("arena", "run", "--results", results, "--words", words)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"opening": 9}, "shorten the opening"),
        ({"variant": "goats"}, "no variant"),
        ({"min_length": 9}, "lower the minimum length"),
        ({"longest": 0}, "at least 1 move"),
    ],
)
def test_bad_settings(terms, cause):
    with pytest.raises(BadInput, match=cause):
        arena.run(players("easy", "hard"), GhostSettings(Lexicon(LISTED), 1, **terms))


def test_version_3_opens_and_resumes(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as db:
        db.executescript((ROOT / "tests" / "samples" / "results-v3.sql").read_text())
    with arena.Results(tmp_path / "old.db") as results:
        assert [(s.name, s.games) for s in results.standings().players][-1] == ("bo", 0)
        assert results.saved_game("easy", "perfect", 2)[0].is_over
        assert results.printed("perfect", "easy", 1) == {"first": "hello"}
        old, settings = (
            results.games("easy", "perfect"),
            GhostSettings(Lexicon(LISTED), 1, opening=1),
        )
        arena.run(players("easy", "perfect"), settings, games=5, results=results)
        assert results.games("easy", "perfect")[:-1] == old
        assert arena.judge(results)["perfect"].thrown_away == 0
