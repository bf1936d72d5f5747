"""Hangman as text."""

from __future__ import annotations

from collections.abc import Iterable

from cachetools import LRUCache

from letterduel.arena.environments.questions import TRIES, MoveQuestion, ask_guess
from letterduel.arena.environments.text import SECONDS, End, TextEnv, TextStep
from letterduel.base.budget import Budget
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.hangman import Board, Fair, Game, LetterChance, Status
from letterduel.hangman.coaching.reviews import cost_of_guess
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.hangman.solvers.chances import best_letter
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list
from letterduel.words.entries import count_letters
from letterduel.words.lexicon import as_lexicon

_ENDS: dict[Status, End] = {Status.WON: "won", Status.LOST: "lost"}
_BOARDS_REMEMBERED = 50_000


class HangmanTextEnv(TextEnv):
    """The model guesses. Every word is as likely as another, which is what makes a cost exact.

    >>> env = HangmanTextEnv(["bill", "fill", "hill", "half"], lives=1)
    >>> env.reset(seed=1).prompt.splitlines()[0]
    'We are playing Hangman, and you guess. The word is: _ _ _ _'
    >>> step = env.step("My guess is **B**.")
    >>> step.move, step.cost, step.best
    ('b', 0.25, 'l')

    With `shows_words` the prompt lists those of the secret's length. The budget is for each search.
    """

    def __init__(
        self,
        words: Lexicon | Iterable[str],
        *,
        lives: int = DEFAULT_LIVES,
        length: int | None = None,
        shows_words: bool = False,
        tries: int = TRIES,
        budget: Budget | float | None = SECONDS,
    ) -> None:
        super().__init__(tries, budget)
        words = as_lexicon(words)
        self._words, self._lives, self._shows_words = (
            _without_withheld(words) or words,
            lives,
            shows_words,
        )
        self._secrets = self._words.words
        if length is not None:
            self._secrets = tuple(w for w in self._secrets if count_letters(w) == length)
        if not self._secrets:
            raise BadInput(f"{words.name} has no word of {length} letters")

    def _begin(self, start: str | None) -> None:
        words = self._words
        if start is not None and start not in words:
            raise BadInput(f"{quoted(start)} is not among the words, so no cost could be found")
        secret = self._rng.choice(self._secrets) if start is None else start
        self._secret = words.spelling(words.word_of(secret))
        self._game = Game(Fair(words, self._rng), lives=self._lives, secret=self._secret)

    def _ask(self) -> MoveQuestion:
        board = self._game.board
        shown = self._words.of_size(len(board.pattern)) if self._shows_words else ()
        return ask_guess(board, self._words.alphabet, self._tries, shown)

    def _play(self, move: str) -> TextStep:
        game = self._game
        cost, best, proven = cost_of_guess(
            self._words, game.board, move, self._best(), self._budget
        )
        game.guess(move)
        return TextStep(None, _ENDS.get(game.status), move, None, cost, best, proven, game.word)

    def _forfeit(self) -> TextStep:
        best = self._best()
        return TextStep(cost=best.chance, best=best.letter, proven=best.proven, word=self._secret)

    def _best(self) -> LetterChance:
        known, board = _best_letters(self._words), self._game.board
        key = board, self._budget.seconds
        if key not in known:
            known[key] = best_letter(self._words, board, budget=self._budget)
        return known[key]


@cached_per_list
def _without_withheld(words: Lexicon) -> Lexicon | None:
    """A model may refuse to spell a slur, which says nothing of its play. None if there is none."""
    if len(decent := words.decent(words)) == len(words):
        return None
    return Lexicon(decent, language=words.alphabet.language.code, name=words.name)


@cached_per_list
def _best_letters(words: Lexicon) -> LRUCache[tuple[Board, float | None], LetterChance]:
    return LRUCache(_BOARDS_REMEMBERED)
