"""Find the puzzles, daily games and cribs of records/banks/.

    python scripts/build_bank.py [CODE ...]

It builds the bank of each language that is named, or else of all, and prints their checksums for
tests/play/test_bank.py. Past days and links must keep their games, so a bank that has been
released is never rebuilt.
"""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from hashlib import sha256
from itertools import chain, cycle, islice, product
from random import Random
from typing import Any

import ghost_finding
import hangman_finding
from dictionaries import files

from letterduel import Lexicon, ghost, hangman
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.ghost.solvers.lists.solver import ListSolver
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.records.bank import BANKS, FIRST, GRADES, Bank, Day, slug
from letterduel.words.familiarity import familiarity

Row = list[Any]
WEEKS = 105  # two years, in which no day's puzzle or word comes twice
MOST_ROUNDS_OF_WORDS = 2
WEEKDAYS = 5
WANTED = dict.fromkeys(["ghost", "superghost"], WEEKDAYS * WEEKS)
WANTED_OF_OTHERS, WANTED_OF_HANGMAN = 100, 200
LONGEST_FRAGMENT, BATCH, MOST_WALKS = 9, 500, 150
SECRET_LENGTHS, BOARD_LENGTHS = range(5, 9), range(4, 10)
MOST_CRIBS, LENGTHS_OF_A_CRIB = 4, range(3, 26)


def graded(rows: Sequence[tuple[float, Row]]) -> list[Row]:
    """Each grade is a fifth of them, by difficulty."""
    ranked = [row for _, row in sorted(rows)]
    return [[*row, 1 + len(GRADES) * at // len(ranked)] for at, row in enumerate(ranked)]


def days_before(bank: Bank) -> list[Day]:
    """Those that the first bank dealt, which should not come again so soon."""
    days = range((bank.first_day - FIRST.first_day).days * (bank.language == FIRST.language))
    return [FIRST.day(FIRST.first_day + timedelta(day)) for day in days]


def fragments(variant: str, words: Sequence[str], rng: Random) -> list[str]:
    if variant == "ghost":
        found = {word[:size] for word in words for size in range(2, LONGEST_FRAGMENT + 1)}
    elif variant in ("xghost", "spook"):
        long = (word for word in words if len(word) > 6)
        picked = ([word[at] for at in sorted(rng.sample(range(len(word)), 6))] for word in long)
        found = {"".join(sorted(each) if variant == "spook" else each) for each in picked}
    else:
        found = {word[at : at + 4] for word in words for at in range(len(word) - 3)}
        found |= {each[:3] for each in found}
    shuffled = rng.sample(sorted(found), len(found))
    # Neighbours in the alphabet share positions, which the solver keeps for a while.
    return [
        each for at in range(0, len(found), BATCH) for each in sorted(shuffled[at : at + BATCH])
    ]


def ghost_puzzles(
    bank: Bank, words: Lexicon, variant: str, rng: Random
) -> Iterator[tuple[float, Row]]:
    """The best first; no round can end on an unfit word.

    In classic Ghost, one that leads to no secret mostly turns on an ending, as 'shunn' does.
    """
    solver = ghost.prepare(words, variant=variant)
    assert isinstance(solver, ListSolver)
    unfit = solver.restricted(sorted(words.unfit(solver.playable_words)))
    secrets, spare = {*words.secrets}, []
    taken = {slug(day.puzzle.variant, day.puzzle.fragment) for day in days_before(bank)}
    others = familiarity(words).common(word for word in words if word not in secrets)
    candidates = chain.from_iterable(fragments(variant, w, rng) for w in (words.secrets, others))
    for fragment in candidates:
        if (name := slug(variant, fragment)) in taken:
            continue
        taken.add(name)
        readings = [fragment, fragment[::-1]] if variant == "superduperghost" else [fragment]
        if any(map(unfit.is_legal, readings)) or not solver.moves(fragment):
            continue
        found = ghost_finding.puzzle_at(solver, fragment)
        if found and not words.unfit([fragment, found.answer]):
            row = found.difficulty, [variant, fragment, found.answer, words.spelling(found.word)]
            is_stale = variant == "ghost" and found.word not in secrets
            if is_stale or found.lure < 1:
                spare.append((-min(found.lure, 1), is_stale, rng.random(), row))
            else:
                yield row
    yield from (row for *_, row in sorted(spare))


def hangman_puzzles(words: Lexicon, rng: Random) -> Iterator[tuple[float, Row]]:
    """No two share more than half of their words."""
    seen, used = set[Candidates](), list[set[str]]()
    for _, length in product(range(MOST_WALKS), BOARD_LENGTHS):
        start = hangman.Board("_" * length, lives=4)
        everything = index_of(words).candidates(start)
        for board, fitting in hangman_finding.small_boards(start, everything, rng):
            if fitting in seen or fitting.fit != fitting:
                continue
            seen.add(fitting)
            if found := hangman_finding.puzzle_at(board, fitting):
                own = {*fitting}
                if all(2 * len(own & other) <= len(own) for other in used):
                    used.append(own)
                    row = [board.pattern, board.missed, found.lives_left, found.answer]
                    yield found.difficulty, [*row, words.spelling(min(own))]


def daily_words(bank: Bank, words: Lexicon, rng: Random) -> list[tuple[str, int]]:
    """The commonest secrets that the optimal guesser finds, with its misses."""
    guesser = hangman.GUESSERS["optimal"](words)
    for length in SECRET_LENGTHS:
        guesser.prepare(hangman.Board("_" * length))
    dealt = {day.word for day in days_before(bank)}
    secrets = [
        word
        for word in rng.sample(words.secrets, len(words.secrets))
        if len(word) in SECRET_LENGTHS
        and len(word) == len(words.spelling(word))
        and word not in dealt
    ]
    found: list[tuple[str, int]] = []
    for word in sorted(secrets, key=familiarity(words).rank):
        game = hangman.Game(hangman.Fair(words, rng), secret=word)
        while game.status is hangman.Status.PLAYING:
            game.guess(guesser.guess(game.board))
        if game.status is hangman.Status.WON:
            found.append((words.spelling(word), game.board.misses))
        if len(found) == MOST_ROUNDS_OF_WORDS * 7 * WEEKS:
            break
    # Whole rounds of the puzzles, so that none comes early where the days start again.
    found = found[: len(found) - len(found) % (7 * WEEKS)]
    assert found, "too few secrets for two years"
    return rng.sample(found, len(found))


def daily_puzzles(rows: list[Row], rng: Random) -> Iterator[str]:
    """Classic Ghost on as many weekdays as it has puzzles for, and then Superghost.

    Each grows harder from day to day.
    """
    piles: list[list[str]] = []
    for variant in WANTED:
        names = [slug(*row[:2]) for row in rows if row[0] == variant]
        days = min(len(names) // WEEKS, 7 - len(piles))
        for day in range(days):
            share = names[len(names) * day // days : len(names) * (day + 1) // days]
            piles.append(rng.sample(share, WEEKS))
    assert len(piles) == 7, "too few puzzles for two years"
    return cycle(chain.from_iterable(zip(*piles, strict=True)))


def cribs(words: Lexicon) -> list[Row]:
    """The shortest few that are worth a drill, and in which every word is fit for a class."""
    unfit, found = words.unfit(words.words), []
    steering_clear = Lexicon(
        words,
        language=words.alphabet.language.code,
        frequencies=map(words.frequency, words),
        withheld=unfit,
    )
    solver = ghost.prepare(steering_clear)
    for opening in filter(str.isascii, solver.solve().winning_moves):
        crib = ghost.crib(solver, "second", start=opening, commoner=True)
        if unfit.isdisjoint(crib.words) and len(crib.words) in LENGTHS_OF_A_CRIB:
            found.append([opening, *map(words.spelling, crib.words)])
    return sorted(found, key=len)[:MOST_CRIBS]


def tables_of(bank: Bank) -> dict[str, list[Row]]:
    assert bank.first_day.weekday() == 0
    rng = Random(bank.language)
    familiar, common = Lexicon.load(bank.ghost_words), Lexicon.load(bank.hangman_words)
    ghosts = []
    for variant in VARIANTS:
        found = ghost_puzzles(bank, familiar, variant, rng)
        ghosts += graded([*islice(found, WANTED.get(variant, WANTED_OF_OTHERS))])
    days = zip(daily_words(bank, common, rng), daily_puzzles(ghosts, rng), strict=False)
    boards = graded([*islice(hangman_puzzles(common, rng), WANTED_OF_HANGMAN)])
    assert len({slug(*row[:2]) for row in boards}) == len(boards)
    return {
        "ghost": ghosts,
        "hangman": boards,
        "cribs": cribs(familiar),
        "days": [[word, par, puzzle] for (word, par), puzzle in days],
    }


def build(bank: Bank) -> None:
    start, tables = time.monotonic(), tables_of(bank)
    parts = (
        f'"{name}": [\n' + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"
        for name, rows in tables.items()
    )
    files.write(bank.file, ["{" + ",\n".join(parts) + "}"])
    sizes = Counter(row[0] for row in tables.pop("ghost"))
    sizes.update({name: len(rows) for name, rows in tables.items()})
    print(f"{bank.language}, {time.monotonic() - start:.0f} s: {dict(sizes)}", file=sys.stderr)


def main(codes: Sequence[str]) -> None:
    for code in codes:
        build(BANKS[code])
    for bank in map(BANKS.__getitem__, codes):
        print(f'    "{bank.file.name}": "{sha256(bank.text()).hexdigest()[:16]}",')


if __name__ == "__main__":
    main(sys.argv[1:] or [*BANKS])
