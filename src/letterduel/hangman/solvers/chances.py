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
from letterduel.hangman.solvers.books import proven_wins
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
    is_best: bool = False
    """It is proven that no other letter wins more."""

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
    on greedily, however small the budget. What the opening books have proven is not searched.
    """
    words = as_lexicon(words)
    candidates = index_of(words).candidates(board)
    if not candidates or board.status is not Status.PLAYING:
        return []
    counts, total = candidates.letter_counts(board.guessed), len(candidates)
    chosen = [*words.alphabet.fold("".join(letters or ()))] or best_first(counts)
    known = proven_wins(words, board)
    most = max(known.values(), default=total)
    wins, proven = {letter: known.get(letter, 0) for letter in chosen}, {*known}
    if unknown := [letter for letter in wins if letter not in known]:
        for letter, won, is_exact in _search(words, board, unknown, most, budget, jobs):
            wins[letter] = won
            if is_exact:
                proven.add(letter)
    if proven >= {*counts} and wins.keys() >= {*counts}:
        most = max(wins.values())
    return [LetterChance(c, wins[c], total, c in proven, wins[c] == most) for c in best_first(wins)]


def _search(
    words: Lexicon,
    board: Board,
    letters: list[str],
    most: int,
    budget: Budget | None,
    jobs: int | None,
) -> list[tuple[str, int, bool]]:
    """Each letter with its wins, and whether those are proven. None wins more than `most`."""
    from letterduel.hangman.solvers.kernels.wins import Wins
    from letterduel.hangman.solvers.problem import BoardProblem
    from letterduel.hangman.solvers.threads import Allowance, Team, default_jobs

    candidates = index_of(words).candidates(board)
    problem = BoardProblem(board, [*candidates], words.alphabet)
    allowance = Allowance(Meter(), jobs or default_jobs())
    limits, total = Meter(budget), len(problem.words)
    team = Team(Wins, problem.roster(allowance.meter), allowance)
    lives = min(board.lives_left, problem.most_misses + 2)
    losses, proven = dict.fromkeys(letters, total), set()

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
                if not width or total - losses[letter] == most:
                    proven.add(letter)
            allowance.meter = limits
    return [(letter, total - loss, letter in proven) for letter, loss in losses.items()]


def best_letter(words: Lexicon, board: Board, *, budget: Budget | None = None) -> LetterChance:
    """Far quicker than valuing every letter. The game must be on, and some word must fit."""
    candidates = index_of(words).candidates(board)
    for letter, wins in proven_wins(words, board).items():
        return LetterChance(letter, wins, len(candidates), proven=True, is_best=True)

    from letterduel.hangman.solvers.problem import BoardProblem
    from letterduel.hangman.solvers.tasks import WinsTask
    from letterduel.hangman.solvers.threads import Allowance, default_jobs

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
    wins, is_proven = int(task.result.lower), task.is_finished
    task.close()
    return LetterChance(letter, wins, len(candidates), is_proven, is_proven)
