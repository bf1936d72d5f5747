"""Going over a game: what each guess gave away, and what was only luck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from letterduel.base.budget import Budget, Meter
from letterduel.hangman.rules.board import Board, Status
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.solvers.chances import LetterChance, best_letter, letter_chances
from letterduel.words import Lexicon
from letterduel.words.lexicon import as_lexicon

_SMALLEST_MISTAKE = 0.005
_EXAMPLES = 3


@dataclass(frozen=True)
class Remark:
    """Chances are of winning with the best play afterwards, all candidates being equally likely.

    Over a game, the first `best_chance`, less every `cost`, plus every `luck`, is the result.
    """

    number: int
    board: Board
    """Before the guess."""
    guess: str
    hit: bool
    candidates: int
    chance: float
    best_guess: str
    best_chance: float
    luck: float
    """How far the answer moved the chance from what the guess could expect."""
    proven: bool
    """If not, the chances are estimates from a narrower search."""
    is_wasted: bool = False
    """No candidate had the letter, or was the word, so the guess could only cost a life."""

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance

    @property
    def is_mistake(self) -> bool:
        return self.cost >= _SMALLEST_MISTAKE


def costliest(remarks: Sequence[Remark]) -> Remark | None:
    mistakes = (remark for remark in remarks if remark.is_mistake)
    return max(mistakes, key=lambda remark: remark.cost, default=None)


def examples(words: Lexicon, remark: Remark) -> list[str]:
    """Common words that fitted the board and have the better guess in them."""
    fitting = index_of(words).candidates(remark.board).fit.containing(remark.best_guess)
    least = words.frequency(words.common_words[-1])
    common = takewhile(lambda word: words.frequency(word) >= least, fitting)
    return [*map(words.spelling, islice(common, _EXAMPLES))]


def review(
    words: Lexicon | Iterable[str],
    boards: Sequence[Board],
    guesses: Sequence[str],
    *,
    budget: Budget | None = None,
) -> list[Remark]:
    """Each guess leads from one board to the next. Remarks end where no listed word fits."""
    words = as_lexicon(words)
    guesses = [guesses] if isinstance(guesses, str) and len(boards) == 2 else guesses
    meter, remarks = Meter(budget), list[Remark]()
    counts = [len(index_of(words).candidates(board)) for board in boards]
    judged = sum(map(bool, counts[1:]))
    last = boards[judged]
    after = float(last.status is Status.WON)
    if last.status is Status.PLAYING and judged:
        after = best_letter(words, last, budget=meter.share(judged + 1)).chance
    # Backwards, because late boards are quick, and leave their time to the early ones.
    for number in reversed(range(judged)):
        board, guess = boards[number], guesses[number]
        chance, is_proven = chance_after(words, board, guess, meter.share(2 * number + 2))
        best = best_letter(words, board, budget=meter.share(2 * number + 1))
        better = (best.letter, best.chance) if best.chance > chance else (guess, chance)
        hit = boards[number + 1].misses == board.misses
        proven = chance == 1 or (is_proven and best.proven)
        figures = counts[number], chance, *better, after - chance
        is_wasted = not hit and counts[number + 1] == counts[number]
        remarks.append(Remark(number, board, guess, hit, *figures, proven, is_wasted))
        after = remarks[-1].best_chance
    return remarks[::-1]


def chance_after(words: Lexicon, board: Board, guess: str, budget: Budget) -> tuple[float, bool]:
    """Of winning, with the best play after this guess; and whether that is proven."""
    if len(guess) == 1:
        (found,) = letter_chances(words, board, letters=guess, budget=budget)
        return found.chance, found.proven
    candidates, wrong = index_of(words).candidates, board.after(guess, secret="")
    total, others = len(candidates(board)), len(candidates(wrong))
    if not (others and wrong.lives_left):
        return 1 - others / total, True
    best = best_letter(words, wrong, budget=budget)
    return (total - others + best.wins) / total, best.proven


def cost_of_guess(
    words: Lexicon, board: Board, guess: str, best: LetterChance, budget: Budget
) -> tuple[float, str, bool]:
    """The chance that it gives away beside the best letter; a best guess; and if that is proven."""
    if guess == best.letter:
        return 0.0, guess, best.proven
    chance, is_proven = chance_after(words, board, guess, budget)
    if chance >= best.chance:
        return 0.0, guess, best.proven or chance == 1
    return best.chance - chance, best.letter, best.proven and is_proven
