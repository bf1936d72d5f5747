"""Run inside the static site's Python, where C's pointers and `long` have 32 bits."""

import json
import struct
from random import Random

from letterduel import Lexicon, ghost, hangman
from letterduel.automata import Automaton
from letterduel.hangman.coaching.cheat_reviews import against_cheating
from letterduel.hangman.solvers.kernels import wins


def ghost_value(case):
    if "regex" in case:
        words = Automaton.from_regex(case["regex"])
    else:
        words = (
            Lexicon.load(case["words"])
            if isinstance(case["words"], str)
            else Lexicon(case["words"])
        )
    rules = {key: case[key] for key in ("variant", "rule", "min_length") if key in case}
    found = ghost.solve(words, case["fragment"], **rules)
    return {
        "outcome": found.outcome.value,
        "plies": found.plies,
        "winning_moves": sorted(found.winning_moves),
    }


def hangman_values(case):
    words = (
        Lexicon.load(case["words"]) if isinstance(case["words"], str) else Lexicon(case["words"])
    )
    objectives = {
        "worst_case_misses": "worst-case",
        "best_wins": "wins",
        "least_total_misses": "misses",
    }
    found = {}
    for key in objectives.keys() & case:
        (solved,) = hangman.solve(
            words, objectives[key], lives=case["lives"], length=case.get("length")
        ).lengths
        found[key] = solved.lower if solved.lower == solved.upper else None
    return found


def review_values(case):
    words = Lexicon.load(case["words"])
    game = hangman.Game(hangman.EXECUTIONERS["cheating"](words, Random(0)), length=case["length"])
    for letter in case["guesses"]:
        game.guess(letter)
    remarks = against_cheating(words, game.boards, game.guesses)
    return {"remarks": [[each.chance, each.best_chance, each.best_guess] for each in remarks]}


def values(case):
    if "guesses" in case:
        return review_values(case)
    return ghost_value(case) if "fragment" in case else hangman_values(case)


def answers(cases):
    """Each case as it would be with the values that are found here."""
    assert struct.calcsize("P") == 4 and wins.__file__.endswith(".so")
    return json.dumps([case | values(case) for case in json.loads(cases)])
