"""What each guess gave away, all candidates being equally likely."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from letterduel.arena.bots.entrants import Role
from letterduel.arena.contests.hangman.encounter import GameResult, last_board, turns
from letterduel.arena.contests.judge import NO_MOVE, Finding, Judge, Judgement, share_proven
from letterduel.base.budget import Budget
from letterduel.hangman import Board
from letterduel.hangman.rules.candidates import index_of
from letterduel.words import Lexicon


@dataclass(frozen=True)
class Accuracy:
    """Of one guesser. Guesses on boards that no listed word fits are not judged."""

    headings: ClassVar[tuple[str, ...]] = "Chance given away a game", "Hopeless guesses", "Proven"
    columns: ClassVar[tuple[str, ...]] = "given_away", "hopeless", "proven"
    explanation: ClassVar[str] = (
        "Each guess is compared with the best one, with every word that fits as likely as another. "
        "A hopeless guess is in no word that fits, and a forfeit counts as one that gives "
        "everything away."
    )
    games: int
    guesses: int
    given_away: float
    """The chance of winning, summed over a game's guesses, in the mean game."""
    hopeless: float
    """The share of guesses that no candidate could hold."""
    proven: float
    """The share of guesses whose cost is proven. Below 1, `given_away` is an estimate."""

    @property
    def texts(self) -> tuple[str, ...]:
        mark, proven = share_proven(self.proven)
        return f"{mark}{self.given_away:.1%}", f"{self.hopeless:.1%}", proven


class HangmanJudge(Judge):
    sides = (0,)

    def __init__(
        self, words: Lexicon, lives: int, kept: Iterable[Sequence[Any]], seconds: float
    ) -> None:
        from letterduel.hangman.solvers.chances import best_letter

        super().__init__(kept, seconds)
        self._words, self._lives = words, lives
        self._best = lru_cache(50_000)(lambda b: best_letter(words, b, budget=Budget(seconds)))

    def verdicts(self, game: GameResult) -> list[Judgement | None]:
        found = [self._verdict(board, guess) for board, guess, _ in turns(game, self._lives)]
        if game.forfeited_by == Role.GUESSER:
            found.append(self._verdict(last_board(game, self._lives), NO_MOVE))
        return found

    def assessment(self, games: int, verdicts: dict[Judgement, int]) -> Accuracy:
        count, each = sum(verdicts.values()), verdicts.items()
        return Accuracy(
            games,
            count,
            given_away=sum(verdict.cost * n for verdict, n in each) / games,
            hopeless=sum(n for verdict, n in each if verdict.is_hopeless) / (count or 1),
            proven=1 - sum(n for verdict, n in each if not verdict.proven) / (count or 1),
        )

    def _verdict(self, board: Board, guess: str) -> Judgement | None:
        if not (candidates := index_of(self._words).candidates(board)):
            return None
        missed, wrong = "".join(sorted(board.missed)), tuple(sorted(board.wrong_words))
        finding = self._finding(
            "\t".join((board.pattern, missed, *wrong)),
            guess,
            lambda: self._weighed(Board(board.pattern, missed, wrong, board.lives), guess),
        )
        is_held = candidates.containing(guess) if len(guess) == 1 else guess in candidates
        return Judgement(0, *finding, is_hopeless=not is_held)

    def _weighed(self, board: Board, guess: str) -> Finding:
        from letterduel.hangman.coaching.reviews import cost_of_guess

        best = self._best(board)
        if guess == NO_MOVE:
            return best.chance, best.letter, best.proven
        return cost_of_guess(self._words, board, guess, best, Budget(self._seconds))
