"""Marking a class of cheating executioners."""

import csv
from collections import Counter
from itertools import product
from random import Random

import pytest
from support.running import refusal, run

from letterduel import Lexicon, arena
from letterduel.hangman import Board

SOURCE = """
class Evil:
    def __init__(self, words, rng):
        self.words, self.rng, self.tried = list(words), rng, set()

    def choose(self, length):
        self.tried = set()
        self.all = self.left = [word for word in self.words if length in (None, len(word))]
        return self.rng.choice(self.left)

    def reconsider(self, board, guess, word):
        families = {}
        for each in self.left:
            key = tuple(at for at, letter in enumerate(each) if letter == guess)
            families.setdefault(key, []).append(each)
        best = max(families, key=lambda key: len(families[key]))
        self.left = families[best]
        return self.left[0]
"""
BEST = "max(families, key=lambda key: len(families[key]))"
PLACES = "tuple(at for at, letter in enumerate(each) if letter == guess)"
NARROWED = "[w for w in families[best] if board.after(guess, families[best][0]).fits(w)]"
RIGHT = {
    "first tie": {},
    "random tie": {BEST: "max(families, key=lambda k: (len(families[k]), self.rng.random()))"},
}
# Each with the fewest words and guesses that can show it.
WRONG = {
    "smallest": ({"max(": "min("}, 3, 1),
    "always a miss": ({BEST: f"() if () in families else {BEST}"}, 3, 1),
    "by count": ({PLACES: "each.count(guess)", "= families[best]": f"= {NARROWED}"}, 3, 1),
    "by first place": ({PLACES: "each.find(guess)", "= families[best]": f"= {NARROWED}"}, 3, 1),
    "loses a word": ({"in self.left:": "in self.left[:-1] or self.left:"}, 3, 1),
    "never narrows": ({"in self.left:": "in self.all:"}, 3, 2),
}
WORDS = Lexicon(["bill", "fill", "hill", "half", "jazz", "cat", "cot", "cut"])


def source(changes):
    text = SOURCE
    for old, new in changes.items():
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def kind(changes):
    exec(source(changes), found := {})
    return found["Evil"]


def marked(bot, rule="largest-family", seed=0):
    return arena.mark(arena.enter(bot), arena.Settings(WORDS, seed), rule)


@pytest.mark.parametrize("bot", [*map(kind, RIGHT.values()), "cheating"])
def test_any_tie_passes(bot):
    mark = marked(bot)
    assert (mark.passed, mark.right, mark.games) == (True, 320, 320)


@pytest.mark.parametrize("name", WRONG)
def test_each_fault_is_found_in_the_smallest_game(name):
    changes, words, guesses = WRONG[name]
    mark = marked(kind(changes))
    assert not mark.passed and mark.right < mark.games and mark.is_minimal
    assert (len(mark.words), len(mark.guesses), mark.earlier_games) == (words, guesses, 0)


@pytest.mark.parametrize("name", ["smallest", "always a miss", "by count", "loses a word"])
def test_a_student_who_plays_that_game_sees_the_fault(name):
    mark = marked(evil := kind(WRONG[name][0]))
    bot, board = evil(Lexicon(mark.words), Random(0)), Board("_" * mark.length)
    answer = bot.reconsider(board, mark.guesses, bot.choose(mark.length))
    sizes = Counter(board.after(mark.guesses, word) for word in mark.words)
    assert sizes[board.after(mark.guesses, answer)] < max(sizes.values())


def test_a_fault_that_needs_an_earlier_game():
    stale = {
        "        self.tried = set()\n": "",
        "families = {}": "families, seen = {}, guess in self.tried; self.tried.add(guess)",
        BEST: f"[*families][0] if seen else {BEST}",
    }
    assert marked(kind(stale)).earlier_games == 1


def test_a_fault_that_needs_a_long_list_is_shown_on_it():
    hasty = kind({"list(words), rng": "list(words)[:600], rng"})
    words = Lexicon(map("".join, product("abcdef", repeat=4)))
    mark = arena.mark(arena.enter(hasty), arena.Settings(words, 0))
    assert (mark.passed, mark.words, mark.is_minimal) == (False, (), False) and mark.right >= 300


def test_the_other_rules():
    dodger = kind(WRONG["always a miss"][0])
    assert marked(dodger, "miss-if-possible").passed and marked("fair", "keep-the-word").passed
    assert marked("cheating", "largest-then-fewest").passed
    assert not marked(kind({}), "largest-then-fewest").passed
    assert not marked("cheating", "keep-the-word").passed and not marked("fair").passed
    smallest = kind(WRONG["smallest"][0])
    assert marked(
        smallest, lambda sizes, _: [p for p in sizes if sizes[p] == min(sizes.values())]
    ).passed


@pytest.mark.slow
def test_a_class_gets_a_csv_of_marks(bot, word_file):
    bot("=ann.py", source=SOURCE)
    bot("bo.py", source=source(WRONG["always a miss"][0]))
    bot("cy.py", source="class Cy:\n def choose(self, length)\n")
    folder = bot("di.py").parent
    words = "--words", word_file(*WORDS)
    done = run("arena", "check", folder, "--mark", "largest-family", "--csv", *words)
    ann, bo, cy, di = csv.DictReader(done.stdout.splitlines())
    assert (done.returncode, ann["name"], ann["passed"], ann["right"]) == (1, "'=ann", "1", "320")
    assert bo["passed"] == "0" and "with a miss (1 word" in bo["fault"]
    assert (bo["words"].count(","), len(bo["guesses"])) == (2, 1)
    assert "SyntaxError" in cy["fault"] and "plays as guesser" in di["fault"]
    assert "for executioners" in refusal(
        "arena", "check", folder, "--mark", "largest-family", "--role", "player"
    )
