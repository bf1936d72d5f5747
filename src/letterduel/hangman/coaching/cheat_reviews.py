"""Going over a game against a cheat. It leaves nothing to luck, so each chance is 1 or 0."""

from collections.abc import Sequence
from dataclasses import replace

from letterduel.base.budget import Budget, Meter
from letterduel.hangman.coaching.reviews import Remark
from letterduel.hangman.players.executioners import Cheating
from letterduel.hangman.rules.board import Board, Status
from letterduel.hangman.rules.candidates import Candidates, index_of
from letterduel.words import Lexicon


def against_perfect(
    words: Lexicon, boards: Sequence[Board], guesses: Sequence[str], *, budget: Budget | None = None
) -> list[Remark]:
    """It can reach any word that fits, so a guess wins only if it wins them all."""
    return _review(words, boards, guesses, Meter(budget), is_perfect=True)


def against_cheating(
    words: Lexicon, boards: Sequence[Board], guesses: Sequence[str], *, budget: Budget | None = None
) -> list[Remark]:
    """A guess wins if letters can then beat the answers that `Cheating` gives.

    A wrong word can steer it too, but with those in the search next to nothing could be proven.
    """
    return _review(words, boards, guesses, Meter(budget), is_perfect=False)


def _review(
    words: Lexicon, boards: Sequence[Board], guesses: Sequence[str], meter: Meter, is_perfect: bool
) -> list[Remark]:
    from letterduel.hangman.solvers.sure_wins import AgainstAnyAnswer, AgainstLargestFamily

    fitting = [index_of(words).candidates(board).decent for board in boards]
    if not (judged := sum(map(bool, fitting[1:]))):
        return []
    kind = AgainstAnyAnswer if is_perfect else AgainstLargestFamily
    search, remarks = kind(boards[0], fitting[0], words), []

    def outcomes(number: int) -> list[tuple[Candidates, Board]]:
        """Where the cheat's answers to the guess might have led."""
        if len(guess := guesses[number]) > 1:
            return [(fitting[number + 1], boards[number + 1])]
        families = fitting[number].families(guess)
        answers = families if is_perfect else Cheating.answers(families)
        return [(families[at], boards[number].answered(guess, at)) for at in answers]

    def wins(number: int) -> tuple[bool, bool]:
        for family, board in outcomes(number):
            if board.status is not Status.WON:
                letter, is_sure = search.winning_letter(family, board, meter.remaining())
                if letter is None:
                    return False, is_sure
        return True, True

    # Backwards, because late boards are quick, and what is learnt of them serves the early ones.
    for number in reversed(range(judged)):
        board, guess, here = boards[number], guesses[number], fitting[number]
        is_won, is_sure = wins(number)
        best, is_best_sure = (
            (guess, True) if is_won else search.winning_letter(here, board, meter.remaining())
        )
        hit = boards[number + 1].misses == board.misses
        chances = float(is_won), best or guess, float(bool(best))
        proven = is_sure and is_best_sure
        is_wasted = not hit and len(fitting[number + 1]) == len(here)
        remarks.append(Remark(number, board, guess, hit, len(here), *chances, 0, proven, is_wasted))
    return _with_luck(remarks[::-1], boards)


def _with_luck(remarks: list[Remark], boards: Sequence[Board]) -> list[Remark]:
    """There is some only where the cheat had answers that it liked equally, or time ran out."""
    status = boards[len(remarks)].status
    end = remarks[-1].chance if status is Status.PLAYING else float(status is Status.WON)
    afters = [*(remark.best_chance for remark in remarks[1:]), end]
    return [
        replace(remark, luck=after - remark.chance)
        for remark, after in zip(remarks, afters, strict=True)
    ]
