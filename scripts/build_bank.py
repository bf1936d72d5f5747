"""Find the puzzles, daily games and cribs of records/bank.json.

    python scripts/build_bank.py OUT.json

It takes about six minutes. Past days and links must keep their games, so the bank that has been
released is never rebuilt: a later one may only gain puzzles.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import ghost_finding
import hangman_finding

from letterduel import Lexicon, ghost, hangman
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman.rules.candidates import best_first, index_of
from letterduel.records import bank
from letterduel.words.kinds import is_base_form, is_coarse

WANTED = {"superghost": 520, "superduperghost": 200, "xghost": 150, "spook": 150, "hangman": 300}
LONGEST_FRAGMENT, WEEKS, OPENINGS = 6, 260, "jrmh"
GAMES_SEARCHED = 80_000
SECRET_LENGTHS = range(5, 9)
# Not coarse, but not what a child's day should start with. Model-labelled.
GRIM = set(Path(__file__).with_name("grim_words.txt").read_text().split())
rng = Random(1)


def is_unfit(word: str) -> bool:
    return is_coarse(word, "en") or word in GRIM


def graded(rows: Sequence[tuple[float, list[Any]]]) -> list[list[Any]]:
    """Each grade is a fifth of them, by difficulty."""
    ranked = [row for _, row in sorted(rows)]
    return [[*row, 1 + len(bank.GRADES) * at // len(ranked)] for at, row in enumerate(ranked)]


def fragments(variant: str, common: Sequence[str]) -> list[str]:
    if variant == "ghost":
        found = {word[:size] for word in common for size in range(2, LONGEST_FRAGMENT + 1)}
    elif variant in ("xghost", "spook"):
        long = (word for word in common if len(word) > 6)
        picked = ([word[at] for at in sorted(rng.sample(range(len(word)), 5))] for word in long)
        found = {"".join(sorted(each) if variant == "spook" else each) for each in picked}
    else:
        found = {word[at : at + 4] for word in common for at in range(len(word) - 3)}
        found |= {each[:3] for each in found}
    return rng.sample(sorted(found), len(found))


def ghost_puzzles(variant: str, common: Sequence[str]) -> Iterator[tuple[float, list[Any]]]:
    solver = ghost.prepare(words := Lexicon.load(bank.GHOST_WORDS), variant=variant)
    coarse = [word for word in words if is_coarse(word, "en")]
    for fragment in fragments(variant, common):
        is_open = solver.is_legal(fragment) and not solver.is_word(fragment)
        if is_open and not any(solver.rules.fits(fragment, word) for word in coarse):
            found = ghost_finding.puzzle_at(solver, fragment)
            # So many end like 'shunn', on -ed or -ing, that most of those are left out.
            is_stale = found and found.word == f"{fragment}ed" and rng.random() < 0.8
            if (
                found
                and not is_stale
                and not any(map(is_unfit, [fragment, found.answer, found.word]))
            ):
                yield found.difficulty, [variant, fragment, found.answer, found.word]


def boards_towards(word: str, words: Lexicon) -> Iterator[hangman.Board]:
    """As a person might come to them, who tries one of the likeliest few letters each time."""
    board = hangman.Board("_" * len(word), lives=4)
    while board.lives_left and len(fitting := index_of(words).candidates(board)) > 3:
        yield board
        board = board.after(rng.choice(best_first(fitting.letter_counts(board.guessed))[:6]), word)


def hangman_puzzles() -> Iterator[tuple[float, list[Any]]]:
    """No two share more than half of their words."""
    words, used = Lexicon.load(bank.HANGMAN_WORDS), list[set[str]]()
    puzzle_at = cache(partial(hangman_finding.puzzle_at, words))
    secrets = [word for word in words if 4 <= len(word) <= 9]
    for word in rng.choices(secrets, k=GAMES_SEARCHED):
        for board in boards_towards(word, words):
            if found := puzzle_at(replace(board, missed="".join(sorted(board.missed)))):
                fitting = {*index_of(words).candidates(board)}
                is_new = all(2 * len(fitting & other) <= len(fitting) for other in used)
                if is_new and not any(map(is_unfit, fitting)):
                    used.append(fitting)
                    row = [board.pattern, "".join(sorted(board.missed)), found.lives_left]
                    yield found.difficulty, [*row, found.answer, min(fitting)]


def daily_words() -> Iterator[tuple[str, int]]:
    """Everyday words that the optimal guesser finds, with its misses."""
    words = Lexicon.load(bank.HANGMAN_WORDS)
    guesser = hangman.GUESSERS["optimal"](words)
    for length in SECRET_LENGTHS:
        guesser.prepare(hangman.Board("_" * length))
    everyday = [word for word in Lexicon.load("american-everyday") if len(word) in SECRET_LENGTHS]
    for word in rng.sample(everyday, len(everyday)):
        if is_base_form(word, "en") and not is_unfit(word):
            game = hangman.Game(hangman.Fair(words, rng), secret=word)
            while game.status is hangman.Status.PLAYING:
                game.guess(guesser.guess(game.board))
                assert guesser.proven
            if game.status is hangman.Status.WON:
                yield word, game.board.misses


def daily_puzzles(rows: list[list[Any]]) -> Iterator[str]:
    """Classic Ghost from grade 1 on Monday to 5 on Friday, and Superghost at the weekend."""
    puzzles = [bank.GhostPuzzle(*row) for row in rng.sample(rows, len(rows))]
    week = [("ghost", [grade]) for grade in bank.GRADES]
    week += [("superghost", [1, 2]), ("superghost", [3, 4, 5])]
    piles = [
        cycle([each.name for each in puzzles if each.variant == variant and each.grade in grades])
        for variant, grades in week
    ]
    return map(next, cycle(piles))


def cribs() -> list[list[str]]:
    solver = ghost.prepare(Lexicon.load(bank.GHOST_WORDS))
    found = {o: ghost.crib(solver, "second", start=o, commoner=True) for o in OPENINGS}
    assert all(crib.wins for crib in found.values())
    return sorted(([opening, *crib.words] for opening, crib in found.items()), key=len)


def main(out: Path) -> None:
    assert bank.FIRST_DAY.weekday() == 0
    common = [word for word in Lexicon.load(bank.HANGMAN_WORDS) if len(word) > 3]
    ghosts = [
        row
        for variant in VARIANTS
        for row in graded([*islice(ghost_puzzles(variant, common), WANTED.get(variant))])
    ]
    days = zip(islice(daily_words(), 7 * WEEKS), daily_puzzles(ghosts), strict=False)
    tables = {
        "ghost": ghosts,
        "hangman": graded([*islice(hangman_puzzles(), WANTED["hangman"])]),
        "cribs": cribs(),
        "days": [[word, par, puzzle] for (word, par), puzzle in days],
    }
    parts = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]"
        for name, rows in tables.items()
    )
    out.write_text("{" + ",\n".join(parts) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
