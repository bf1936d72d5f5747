"""What both sides can see, and the rules of a guess."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from letterduel.base.message import Message, Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.words import Alphabet
from letterduel.words.entries import MAX_WORD_LETTERS, count_letters
from letterduel.words.folding import is_letter

BLANK = "_"
DEFAULT_LIVES = 6


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


def opening(word: str) -> str:
    """The pattern before any guess: letters are blank and everything else is shown."""
    if word.replace(BLANK, "a").isalpha():
        return BLANK * len(word)
    return "".join([BLANK if is_letter(char) else char for char in word])


def by_opening(words: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(opening(word), []).append(word)
    return groups


def letters_alone(words: Iterable[str], opening_pattern: str) -> str:
    """Words with one opening pattern, joined, without their spaces and punctuation."""
    text = "".join(words)
    return "".join(filter(is_letter, text)) if opening_pattern.strip(BLANK) else text


def places_of(letter: str, word: str) -> list[int]:
    return [place for place, char in enumerate(word) if char == letter] if letter in word else []


@dataclass(frozen=True)
class Board:
    """A position, in folded letters. It is all that a guesser is given, and holds no secret.

    >>> board = Board("____").after("a", "bank")
    >>> board.pattern, board.fits("cart"), board.fits("mama")
    ('_a__', True, False)
    """

    pattern: str
    missed: str = ""
    wrong_words: tuple[str, ...] = ()
    lives: int = DEFAULT_LIVES
    hit_limit: int | None = field(default=None, repr=False)
    """With this many right letters the word counts as found."""

    def __post_init__(self) -> None:
        if self.lives < 1:
            raise BadInput(f"a game needs at least 1 life, not {self.lives}")
        if isinstance(self.wrong_words, str):
            object.__setattr__(self, "wrong_words", tuple(self.wrong_words.splitlines()))

    def _repr_html_(self) -> str:
        from letterduel.base.notebooks import as_html

        missed = ", ".join([*self.missed, *self.wrong_words]) or "none"
        return as_html(f"Misses: {missed}. Lives left: {self.lives_left}.", (), [self.pattern])

    @classmethod
    def parse(
        cls, pattern: str, alphabet: Alphabet, *, missed: str = "", lives: int = DEFAULT_LIVES
    ) -> Board:
        """A board as a person types it, such as '_A__' and 'e, i, o'. Raises BadInput."""
        pattern = alphabet.fold(" ".join(pattern.split()))
        length = pattern.count(BLANK) + count_letters(pattern)
        if not 1 <= length <= MAX_WORD_LETTERS:
            raise BadInput(
                Message(
                    "a pattern needs 1 to {most} letters or blanks, as in _a__, "
                    "and {pattern} has {length}",
                    most=MAX_WORD_LETTERS,
                    pattern=quoted(pattern),
                    length=length,
                )
            )
        letters = "".join(dict.fromkeys(alphabet.fold(missed).replace(",", "").replace(" ", "")))
        for letter in letters:
            if not is_letter(letter):
                raise BadInput(
                    Message(
                        "{letter} is not a letter, so it cannot have been missed",
                        letter=quoted(letter),
                    )
                )
            if letter in pattern:
                raise BadInput(
                    Message(
                        "{letter} is both in the pattern and missed; remove one",
                        letter=quoted(letter),
                    )
                )
        return cls(pattern, letters, lives=lives)

    @cached_property
    def guessed(self) -> frozenset[str]:
        """The letters tried so far."""
        return frozenset(self.missed).union(filter(is_letter, set(self.pattern)))

    @property
    def misses(self) -> int:
        return len(self.missed) + len(self.wrong_words)

    @property
    def lives_left(self) -> int:
        return max(0, self.lives - self.misses)

    @property
    def hits_left(self) -> int | None:
        return self.hit_limit and self.hit_limit - (len(self.guessed) - len(self.missed))

    @property
    def status(self) -> Status:
        if BLANK not in self.pattern or self.hits_left == 0:
            return Status.WON
        return Status.PLAYING if self.misses < self.lives else Status.LOST

    def fits(self, word: str) -> bool:
        """Could this be the secret?"""
        is_alike = opening(word) == opening(self.pattern) and word not in self.wrong_words
        return is_alike and self._wrong_place(word) is None

    def conflict(self, word: str) -> Refusal | None:
        """Why this cannot be the secret, or None if it can."""
        if opening(word) != opening(self.pattern):
            return Refusal("Its length, spaces or punctuation differ.")
        if (place := self._wrong_place(word)) is None:
            return Refusal("It was guessed, and was wrong.") if word in self.wrong_words else None
        shown = self.pattern[place]
        values = {"letter": quoted(word[place] if shown == BLANK else shown), "number": place + 1}
        if shown != BLANK:
            return Refusal("The board has {letter} in place {number}.", **values)
        if word[place] in self.missed:
            return Refusal(
                "It has {letter} in place {number}, but that letter was a miss.", **values
            )
        return Refusal(
            "It has {letter} in place {number}, but that letter was not shown there.", **values
        )

    def _wrong_place(self, word: str) -> int | None:
        guessed = self.guessed
        for place, (shown, char) in enumerate(zip(self.pattern, word, strict=True)):
            if char in guessed if shown == BLANK else char != shown:
                return place
        return None

    def check(self, guess: str) -> None:
        """Raise UnreadableMove or IllegalMove for a guess that does not count."""
        if len(guess) > 1:
            if why := self.conflict(guess):
                raise IllegalMove(Refusal("{move} does not fit.", move=quoted(guess), then=why))
        elif not guess or not is_letter(guess):
            raise UnreadableMove(Refusal("Type a letter, or the whole word."))
        elif guess in self.missed or guess in self.pattern:
            raise IllegalMove(Refusal("{move} has been tried already.", move=quoted(guess)))

    def after(self, guess: str, secret: str) -> Board:
        """The board after a guess, of a letter or a whole word, at this secret."""
        if len(guess) == 1:
            return self.answered(guess, places_of(guess, secret))
        self.check(guess)
        if guess == secret:
            return replace(self, pattern=secret)
        return replace(self, wrong_words=(*self.wrong_words, guess))

    def answered(self, letter: str, places: Collection[int]) -> Board:
        """The board once a letter is said to be in these places, counted from 0; none is a miss.

        Raises IllegalMove if the answer contradicts the board.
        """
        self.check(letter)
        if not places:
            return Board(
                self.pattern, self.missed + letter, self.wrong_words, self.lives, self.hit_limit
            )
        pattern = list(self.pattern)
        for place in set(places):
            if not 0 <= place < len(pattern):
                raise IllegalMove(
                    Refusal(
                        "There is no place {number}; the last is {last}.",
                        number=place + 1,
                        last=len(pattern),
                    )
                )
            if pattern[place] != BLANK:
                held = quoted(pattern[place])
                raise IllegalMove(
                    Refusal("Place {number} already holds {letter}.", letter=held, number=place + 1)
                )
            pattern[place] = letter
        return Board("".join(pattern), self.missed, self.wrong_words, self.lives, self.hit_limit)
