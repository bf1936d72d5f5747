"""Going over a game against a cheat. It leaves nothing to luck, so each chance is 1 or 0."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from letterduel.base.budget import Budget, Meter
from letterduel.errors import OutOfBudget
from letterduel.hangman.coaching.reviews import Remark, review
from letterduel.hangman.players.executioners import Cheating
from letterduel.hangman.rules.board import Board, Status
from letterduel.hangman.rules.candidates import Candidates, best_first, index_of
from letterduel.words import Lexicon

_EVERY_LETTER = 256
_WIDTHS = (1, 2, 3, 5, _EVERY_LETTER)


def against_perfect(
    words: Lexicon, boards: Sequence[Board], guesses: Sequence[str], *, budget: Budget | None = None
) -> list[Remark]:
    """It can reach any word that fits, so a guess wins only if it wins them all."""
    if reachable := [*index_of(words).candidates(boards[0]).decent]:
        words = Lexicon(reachable, language=words.alphabet.language.code)
    remarks = [
        replace(
            remark,
            chance=float(remark.chance == 1),
            best_chance=float(remark.best_chance == 1),
            best_guess=remark.best_guess if remark.best_chance == 1 else remark.guess,
        )
        for remark in review(words, boards, guesses, budget=budget)
    ]
    return _with_luck(remarks, boards)


def against_cheating(
    words: Lexicon, boards: Sequence[Board], guesses: Sequence[str], *, budget: Budget | None = None
) -> list[Remark]:
    """A guess wins if letters can then beat the answers that `Cheating` gives.

    A wrong word can steer it too, but with those in the search next to nothing could be proven.
    """
    meter, search, remarks = Meter(budget), _WideningSearch(), []
    fitting = [index_of(words).candidates(board).decent for board in boards]
    # Backwards, because late boards are quick, and leave their time to the early ones.
    for number in reversed(range(sum(map(bool, fitting[1:])))):
        board, guess, here = boards[number], guesses[number], fitting[number]
        time = meter.share(2)
        if len(guess) == 1:
            found, is_sure = search.winner(here, board.lives_left, [guess], time)
        elif boards[number + 1].status is Status.WON:
            found, is_sure = guess, True
        else:
            rest = fitting[number + 1]
            found, is_sure = search.winner(rest, board.lives_left - 1, _letters(rest, board), time)
        best, is_best_sure = (
            (guess, True)
            if found
            else search.winner(here, board.lives_left, _letters(here, board), meter.share(2))
        )
        hit = boards[number + 1].misses == board.misses
        chances = float(bool(found)), best or guess, float(bool(best))
        proven = is_sure and is_best_sure
        is_wasted = not hit and len(fitting[number + 1]) == len(here)
        remarks.append(Remark(number, board, guess, hit, len(here), *chances, 0, proven, is_wasted))
    return _with_luck(remarks[::-1], boards)


def _with_luck(remarks: list[Remark], boards: Sequence[Board]) -> list[Remark]:
    """There is some only where the cheat had answers that it liked equally, or time ran out."""
    if not remarks:
        return []
    status = boards[len(remarks)].status
    end = remarks[-1].chance if status is Status.PLAYING else float(status is Status.WON)
    afters = [*(remark.best_chance for remark in remarks[1:]), end]
    return [
        replace(remark, luck=after - remark.chance)
        for remark, after in zip(remarks, afters, strict=True)
    ]


def _letters(words: Candidates, board: Board) -> list[str]:
    return best_first(words.letter_counts(board.guessed))


class _WideningSearch:
    """Tries only the likeliest few letters at each turn, then more, and at last all."""

    def __init__(self) -> None:
        self._meter = Meter()
        self._won: set[tuple[int, int]] = set()
        self._lost_at_width: dict[tuple[int, int], int] = {}

    def winner(
        self, words: Candidates, lives: int, letters: Sequence[str], budget: Budget
    ) -> tuple[str | None, bool]:
        """One of the letters that wins, if any was found, and whether that is the last word."""
        self._meter, limits = Meter(), Meter(budget)  # the first pass is quick, and always made
        with suppress(OutOfBudget):
            for width in _WIDTHS if lives else ():
                for letter in letters:
                    if self._wins_after(words.families(letter), lives, width):
                        return letter, True
                self._meter = limits
            return None, True
        return None, False

    def _wins_after(
        self, families: dict[tuple[int, ...], Candidates], lives: int, width: int
    ) -> bool:
        return all(
            self._wins(families[places], lives - (not places), width)
            for places in Cheating.answers(families)
        )

    def _wins(self, words: Candidates, lives: int, width: int) -> bool:
        position = words.members, lives
        if len(words) <= lives or position in self._won:
            return True
        if not lives or self._lost_at_width.get(position, 0) >= width:
            return False
        self._meter.spend(1)
        tried = 0
        for letter in best_first(words.letter_counts(frozenset())):
            if len(families := words.families(letter)) == 1:
                continue  # it tells no words apart
            if self._wins_after(families, lives, width):
                self._won.add(position)
                return True
            if (tried := tried + 1) == width:
                break
        self._lost_at_width[position] = width
        return False
