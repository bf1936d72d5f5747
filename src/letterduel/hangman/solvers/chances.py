"""Each letter's chance of winning, with the best play after it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.hangman.rules.board import Board, Status
from letterduel.hangman.rules.candidates import best_first, index_of
from letterduel.words import Lexicon
from letterduel.words.lexicon import as_lexicon

if TYPE_CHECKING:  # the kernels are loaded by the first search
    from letterduel.hangman.solvers.kernels.search import Poll
    from letterduel.hangman.solvers.kernels.wins import Wins

_WIDTHS = (1, 2, 3, 0)  # the letters tried in each position; 0 is all, and so a proof


@dataclass(frozen=True)
class LetterChance:
    """After this letter, `wins` of the `words` that fit can be won; maybe more if not `proven`."""

    letter: str
    wins: int
    words: int
    proven: bool

    @property
    def chance(self) -> float:
        return self.wins / self.words


def letter_chances(
    words: Lexicon | Iterable[str],
    board: Board,
    *,
    letters: Iterable[str] | None = None,
    budget: Budget | None = None,
    jobs: int | None = None,
) -> list[LetterChance]:
    """Best first, with every word that fits as likely as another. Empty if none fits.

    >>> words = Lexicon(["bill", "fill", "hill", "half"])
    >>> [(each.letter, each.wins) for each in letter_chances(words, Board("____", lives=1))][:2]
    [('l', 2), ('f', 2)]

    `letters` default to those that some candidate has. Each gets at least the chance of playing
    on greedily, however small the budget.
    """
    from letterduel.hangman.solvers.kernels.wins import Wins
    from letterduel.hangman.solvers.problem import BoardProblem
    from letterduel.hangman.solvers.threads import Allowance, Team, default_jobs

    words = as_lexicon(words)
    candidates = index_of(words).candidates(board)
    if not candidates or board.status is not Status.PLAYING:
        return []
    chosen = [*words.alphabet.fold("".join(letters or ()))]
    chosen = chosen or best_first(candidates.letter_counts(board.guessed))
    problem = BoardProblem(board, [*candidates], words.alphabet)
    allowance = Allowance(Meter(), jobs or default_jobs())
    limits, total = Meter(budget), len(problem.words)
    team = Team(Wins, problem.roster(allowance.meter), allowance)
    lives = min(board.lives_left, problem.most_misses + 2)
    losses, proven = dict.fromkeys(chosen, total), set()

    def loss_after(letter: str, width: int, search: Wins, poll: Poll) -> int:
        number, limit = words.alphabet.letters.find(letter), losses[letter]
        if number < 0:
            return search.solve(lives - 1, limit, width, poll)
        return search.solve_after(number, lives, limit, width, poll)

    with suppress(OutOfBudget):
        for width in _WIDTHS:
            for letter in sorted((c for c in losses if c not in proven), key=losses.__getitem__):
                allowance.meter.spend()
                losses[letter] = min(losses[letter], team.run(partial(loss_after, letter, width)))
                if not (width and losses[letter]):
                    proven.add(letter)
            allowance.meter = limits
    ranked = sorted(losses, key=losses.__getitem__)
    return [LetterChance(c, total - losses[c], total, c in proven) for c in ranked]


def best_letter(words: Lexicon, board: Board, *, budget: Budget | None = None) -> LetterChance:
    """Far quicker than valuing every letter. The game must be on, and some word must fit."""
    from letterduel.hangman.solvers.problem import BoardProblem
    from letterduel.hangman.solvers.tasks import WinsTask
    from letterduel.hangman.solvers.threads import Allowance, default_jobs

    candidates = index_of(words).candidates(board)
    allowance = Allowance(Meter(), default_jobs())
    task = WinsTask(BoardProblem(board, [*candidates], words.alphabet), allowance)
    task.advance()
    allowance.meter = Meter(budget)
    with suppress(OutOfBudget):
        while not task.is_finished:
            allowance.meter.spend()
            task.advance()
    tree, greedy = task.result.tree(), best_first(candidates.letter_counts(board.guessed))[0]
    letter = tree[0][0]["guess"] if tree else greedy
    best = LetterChance(letter, int(task.result.lower), len(candidates), task.is_finished)
    task.close()
    return best
