"""Scoring every guess of a tournament against the exact solver."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from letterduel.arena.bots.entrants import Role
from letterduel.arena.settings import GameResult
from letterduel.arena.tournament.results import Results
from letterduel.base.budget import Budget
from letterduel.hangman import Board
from letterduel.hangman.coaching.reviews import cost_of_guess
from letterduel.hangman.rules.board import opening
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.solvers.chances import LetterChance, best_letter

SECONDS = 0.1
_NO_GUESS = ""


class Judgement(NamedTuple):
    cost: float
    """The chance of winning that the guess gave away, all candidates being equally likely."""
    best: str
    proven: bool
    is_hopeless: bool
    """Whether no candidate holds the guess."""


@dataclass(frozen=True)
class Accuracy:
    """Of one guesser. Guesses on boards that no listed word fits are not judged."""

    games: int
    guesses: int
    given_away: float
    """The chance of winning, summed over a game's guesses, in the mean game."""
    hopeless: float
    """The share of guesses that no candidate could hold."""
    proven: float
    """The share of guesses whose cost is proven. Below 1, `given_away` is an estimate."""


def turns(game: GameResult, lives: int) -> Iterator[tuple[Board, str, Board]]:
    """Each guess, between its boards."""
    held = game.held_words
    board = Board(opening(held[0]), lives=lives) if held else None
    for number, guess in enumerate(game.guesses, 1):
        assert board
        before, board = board, board.after(guess, held[min(number, len(held) - 1)])
        yield before, guess, board


class Judge:
    """Verdicts are kept in the results. An unproven one is tried again only with more time."""

    def __init__(self, results: Results, seconds: float = SECONDS) -> None:
        self._results, self._seconds = results, seconds
        self._words, self._lives = results.words, results.terms["lives"]
        self._known = {
            (board, guess): (cost, best, bool(proven))
            for board, guess, spent, cost, best, proven in results.verdicts()
            if proven or spent >= seconds
        }
        self._unsaved: list[tuple[object, ...]] = []
        self._best = lru_cache(50_000)(self._best_letter)

    def verdicts(self, game: GameResult) -> list[Judgement | None]:
        """A guesser's forfeit is one more, of a guess that gives everything away."""
        made = [*turns(game, self._lives)]
        found = [self._verdict(board, guess) for board, guess, _ in made]
        if game.forfeited_by == Role.GUESSER:
            last = made[-1][2] if made else Board(opening(game.held_words[0]), lives=self._lives)
            found.append(self._verdict(last, _NO_GUESS))
        return found

    def save(self) -> None:
        rows, self._unsaved = self._unsaved, []
        if rows:
            self._results.keep_verdicts(rows)

    def _verdict(self, board: Board, guess: str) -> Judgement | None:
        if not (candidates := index_of(self._words).candidates(board)):
            return None
        missed, wrong = "".join(sorted(board.missed)), tuple(sorted(board.wrong_words))
        key = "\t".join((board.pattern, missed, *wrong)), guess
        if key not in self._known:
            self._known[key] = self._weighed(
                Board(board.pattern, missed, wrong, board.lives), guess
            )
            self._unsaved.append((*key, self._seconds, *self._known[key]))
        is_held = candidates.containing(guess) if len(guess) == 1 else guess in candidates
        return Judgement(*self._known[key], is_hopeless=not is_held)

    def _weighed(self, board: Board, guess: str) -> tuple[float, str, bool]:
        best = self._best(board)
        if guess == _NO_GUESS:
            return best.chance, best.letter, best.proven
        return cost_of_guess(self._words, board, guess, best, Budget(self._seconds))

    def _best_letter(self, board: Board) -> LetterChance:
        return best_letter(self._words, board, budget=Budget(self._seconds))


def judge(
    results: Results, seconds: float = SECONDS, progress: Callable[[int, int], None] | None = None
) -> dict[str, Accuracy]:
    """Each guesser's, with so many seconds for each search. `progress` hears games done and in all.

    >>> from letterduel import Lexicon, arena
    >>> settings = arena.Settings(Lexicon(["cat", "cot"]), seed=1, lives=2)
    >>> entrants = [arena.enter("frequency"), arena.enter("fair")]
    >>> with Results() as results:
    ...     _ = arena.run(entrants, settings, results=results)
    ...     judge(results)["frequency"]
    Accuracy(games=1000, guesses=2000, given_away=1.0, hopeless=1.0, proven=1.0)
    """
    matches = results.standings().matches
    if not matches:
        return {}
    bench, total, done = Judge(results, seconds), sum(match.games for match in matches), 0
    found, saved = defaultdict[str, list[list[Judgement]]](list), time.monotonic()
    try:
        for match in matches:
            for game in results.games(match.guesser or "", match.executioner or ""):
                found[match.guesser or ""].append([*filter(None, bench.verdicts(game))])
                if time.monotonic() > saved + 1:
                    bench.save()
                    saved = time.monotonic()
                done += 1
                if progress:
                    progress(done, total)
    finally:
        bench.save()
    return {name: _accuracy(games) for name, games in found.items()}


def _accuracy(games: list[list[Judgement]]) -> Accuracy:
    verdicts = [verdict for game in games for verdict in game]
    count = len(verdicts) or 1
    return Accuracy(
        len(games),
        len(verdicts),
        given_away=sum(verdict.cost for verdict in verdicts) / len(games),
        hopeless=sum(verdict.is_hopeless for verdict in verdicts) / count,
        proven=1 - sum(not verdict.proven for verdict in verdicts) / count,
    )
