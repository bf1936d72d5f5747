"""The words that fit a board, the best letters, and the hardest words."""

from __future__ import annotations  # or `hangman hint` would load the solvers

from collections.abc import Callable, Sequence
from itertools import islice

from letterduel import hangman
from letterduel.app.explore import hangman_sentences as sentences
from letterduel.app.results import Result
from letterduel.errors import BadInput
from letterduel.hangman.rules.candidates import Candidates, best_first, index_of
from letterduel.messages.translation import _
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters

_ANSWERS_SHOWN = 8


class BoardFamily(Result):
    pattern: str
    missed: str
    words: int


class RankedLetter(Result):
    letter: str
    words: int
    wins: int | None
    """Against how many of the candidates best play then wins; a lower bound unless proven."""
    chance: float | None
    proven: bool | None
    answers: list[BoardFamily]
    """The likeliest boards that it leads to."""


class BoardStudy(Result):
    pattern: str
    missed: str
    lives_left: int
    candidates: int
    words: list[str]
    """The commonest."""
    guess: str | None
    proven: bool | None
    """Whether that is proven best; null if there was no search."""
    letters: list[RankedLetter]
    advice: str
    """The best guess, or why there is none."""
    why: str | None
    """Why that is not the letter which most words have, if it is not."""
    summary: str
    language: str | None


class HardWord(Result):
    word: str
    misses: int
    guesses: int


class ChartCell(Result):
    length: int
    misses: int
    words: int


class Hardest(Result):
    words: int
    wins: int
    hardest: list[HardWord]
    chart: list[ChartCell]
    language: str | None


def board_study(
    words: Lexicon,
    board: hangman.Board,
    top: int,
    odds: Sequence[hangman.LetterChance],
    hint: hangman.Hint | None = None,
) -> BoardStudy:
    """The letters are ranked by `odds`, or else by a guesser's `hint`, or else by their words."""
    fitting, by_letter = index_of(words).candidates(board), {each.letter: each for each in odds}
    counts = fitting.letter_counts(board.guessed)
    letters = [*by_letter] or [*(hint.ranking if hint else best_first(counts))]
    guess, proven = next(iter(letters), None), hint.proven if hint else None
    if odds:
        proven = odds[0].is_best
    return BoardStudy(
        pattern=board.pattern,
        missed=board.missed,
        lives_left=board.lives_left,
        candidates=len(fitting),
        words=[*map(words.spelling, islice(fitting.decent, top))],
        guess=guess,
        proven=proven,
        letters=[
            RankedLetter(
                letter=letter,
                words=counts.get(letter, 0),
                wins=by_letter[letter].wins if odds else None,
                chance=by_letter[letter].chance if odds else None,
                proven=by_letter[letter].proven if odds else None,
                answers=_answers(board, letter, fitting),
            )
            for letter in letters
        ],
        advice=sentences.best_guess(board, len(fitting), guess, odds),
        why=sentences.why_not_likeliest(counts, odds),
        summary=sentences.board_state(board, len(fitting)),
        language=words.alphabet.language.base,
    )


def _answers(position: hangman.Board, letter: str, fitting: Candidates) -> list[BoardFamily]:
    families = sorted(fitting.decent.families(letter).items(), key=lambda pair: -len(pair[1]))
    boards = ((position.answered(letter, at), len(family)) for at, family in families)
    return [
        BoardFamily(pattern=after.pattern, missed=after.missed, words=size)
        for after, size in islice(boards, _ANSWERS_SHOWN)
    ]


def secrets_among(
    words: Lexicon, common: bool, length: int | None, min_length: int | None = None
) -> list[str] | None:
    """None for all of them. Raises BadInput."""
    if not (common or length or min_length):
        return None
    pool = words.common_words if common else words.words
    long_enough = (word for word in pool if count_letters(word) >= (min_length or 0))
    if secrets := [word for word in long_enough if length in (None, count_letters(word))]:
        return secrets
    raise BadInput(_("none of these words has that many letters; try another length"))


def hardest(
    words: Lexicon, played: hangman.Evaluation, top: int, spell: Callable[[str], str]
) -> Hardest:
    return Hardest(
        words=played.words,
        wins=played.wins,
        hardest=[
            HardWord(word=spell(each.word), misses=each.misses, guesses=each.guesses)
            for each in played.hardest(top)
        ],
        chart=[
            ChartCell(length=length, misses=misses, words=count)
            for length, histogram in played.histograms.items()
            for misses, count in histogram.items()
        ],
        language=words.alphabet.language.base,
    )
