"""One game of Hangman against an executioner."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from typing import ClassVar, Protocol

from letterduel.base.message import Message, Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, WordListError
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES, Board, Status, opening
from letterduel.words import Lexicon
from letterduel.words.clues import without_word
from letterduel.words.entries import MAX_WORD_LETTERS, count_letters
from letterduel.words.folding import Language
from letterduel.words.notation import Notation


@dataclass(frozen=True)
class Swap:
    """A change of word, with what the guess would have done before it and what it did."""

    guess: str
    old_word: str
    new_word: str
    old_hit: bool
    new_hit: bool
    old_candidates: int
    new_candidates: int


class WordHolder(Protocol):
    """What the referee asks of an executioner."""

    lexicon: Lexicon
    commits: ClassVar[bool]
    is_suicide: ClassVar[bool]
    hit_limit: ClassVar[int | None]

    def choose(self, length: int | None) -> str: ...
    def reconsider(self, board: Board, guess: str, word: str) -> str: ...
    def candidates(self, board: Board) -> Sized: ...
    def learn(self, guesses: Sequence[str]) -> None: ...


class TypedSecret(Lexicon):
    """The one word of a game that has no list."""


def as_word_list(secret: str, language: str | None) -> Lexicon:
    """A typed secret, tidied like any entry. Raises BadInput if it cannot be played."""
    try:
        return TypedSecret([secret], language=language, name="the secret")
    except WordListError:
        raise BadInput(
            Message(
                "a secret needs 1 to {most} letters and no control characters",
                most=MAX_WORD_LETTERS,
            )
        ) from None


def alphabet_alone(language: Language) -> Lexicon:
    """A stand-in for the list of a game on a typed secret, which does not show that secret."""
    return as_word_list(language.letters[:1] or "a", language.code)


class Game:
    """Holds the word, checks both sides, and keeps the board.

    The executioner picks a word of `length` letters, unless `secret` gives the one to start with.

    >>> from random import Random
    >>> from letterduel import Lexicon, hangman
    >>> game = Game(hangman.Fair(Lexicon(["Tante"], language="de"), Random(1)))
    >>> game.guess("t"), game.guess("x"), game.pattern, game.board.lives_left
    (True, False, 'T__t_', 5)
    """

    def __init__(
        self,
        executioner: WordHolder,
        *,
        lives: int = DEFAULT_LIVES,
        length: int | None = None,
        secret: str | None = None,
    ) -> None:
        self._executioner = executioner
        self._lexicon = executioner.lexicon
        self._language = self._lexicon.alphabet.language
        self.keys = self._lexicon.alphabet.keys
        if secret is None:
            self._word = executioner.choose(length)
            self._spelling = self._lexicon.spelling(self._word)
        else:
            typed = as_word_list(secret, self._language.code)
            self._word, self._spelling = typed.words[0], typed.entries[0]
            self.keys += "".join(key for key in typed.alphabet.keys if key not in self.keys)
        if length is not None and count_letters(self._word) != length:
            raise BadInput(f"the secret does not have {length} letters; leave out the length")
        self._board = Board(opening(self._word), lives=lives, hit_limit=executioner.hit_limit)
        self._status = self._board.status
        self._boards, self._held = [self._board], [self._spelling]
        self._guesses: list[str] = []
        self._swaps: list[Swap] = []

    @property
    def shown_keys(self) -> str:
        """The keys that a guesser may see: none if they would be the secret's own letters."""
        is_telling = not self._language.letters and len(self._lexicon.entries) == 1
        return "" if is_telling else self._lexicon.alphabet.shown_keys

    @property
    def board(self) -> Board:
        return self._board

    @property
    def status(self) -> Status:
        return self._status

    @property
    def guesses(self) -> tuple[str, ...]:
        """The guesses that counted, in order."""
        return tuple(self._guesses)

    @property
    def boards(self) -> tuple[Board, ...]:
        """At the start, and after each guess."""
        return tuple(self._boards)

    @property
    def held_words(self) -> tuple[str, ...]:
        """The secret behind each of the boards, as it is spelled."""
        return tuple(self._held)

    @property
    def swaps(self) -> tuple[Swap, ...]:
        """Every change of word. The last one gives away the word now held."""
        return tuple(self._swaps)

    @property
    def word(self) -> str | None:
        """Once the game is over, a word that fits every answer, as its entry is written."""
        return None if self.status is Status.PLAYING else self._spelling

    @property
    def clue(self) -> str | None:
        """The word's clue, with the word itself blanked out. None if the word may yet change."""
        clue = self._lexicon.clue_of(self._spelling) if self._executioner.commits else None
        return clue and without_word(clue, self._spelling, self._language)

    @property
    def _entry(self) -> Notation:
        return Notation(self._spelling, self._language)

    @property
    def pattern(self) -> str:
        """The board's pattern with its letters as the word spells them.

        While the word may still change they stay folded, or a swap could alter an accent.
        """
        if self._language.base == "ko" and BLANK not in self._board.pattern:
            return self._entry.board  # its jamo join into syllables
        return "".join(self.cells)

    @property
    def cells(self) -> list[str]:
        """The pattern, with an item for each place: a letter may carry marks."""
        if self.status is not Status.WON and not self._executioner.commits:
            return [*self._board.pattern]
        spelled = self._entry.cells
        pairs = zip(self._board.pattern, spelled, strict=True)
        return [BLANK if shown == BLANK else cell for shown, cell in pairs]

    def guess(self, text: str) -> bool:
        """Try a letter or the whole word, and return whether it was right.

        A guess that does not count raises UnreadableMove or IllegalMove, and costs nothing.
        """
        return self._guess(text, None)

    def repeat(self, guess: str, held_word: str) -> None:
        """Make one of `guesses` again, with the word that answered it then."""
        self._guess(guess, self._lexicon.word_of(held_word))

    def _guess(self, text: str, held_word: str | None) -> bool:
        if self._status is not Status.PLAYING:
            raise IllegalMove(Refusal("The game is over."))
        before = self._board
        is_key = len(text) == 1 and text in self.keys
        guess = text if is_key or held_word else self._language.fold(" ".join(text.split()))
        if len(before.pattern) != len(guess):
            guess = self._language.digraphs.get(guess, guess)
        if len(guess) > 1 and not (held_word or self._executioner.is_suicide):
            guess = self._meant_by(guess)
        if len(guess) > 1 and self._executioner.is_suicide:
            raise IllegalMove(Refusal("In this game you may only guess letters."))
        before.check(guess)
        if not is_key and len(guess) == 1 and guess not in self.keys:
            if not self._language.has_letter(guess):
                language = Message(self._language.name)
                raise IllegalMove(
                    Refusal("{move} is not a letter in {name}.", move=quoted(guess), name=language)
                )
            if self._executioner.is_suicide:
                raise IllegalMove(Refusal("{move} is not among the keys.", move=quoted(guess)))
        word = held_word or self._executioner.reconsider(before, guess, self._word)
        if word != self._word:
            self._swap(guess, word)
        self._board = after = before.after(guess, self._word)
        self._status = after.status
        self._guesses.append(guess)
        self._boards.append(after)
        self._held.append(self._spelling)
        if self._status is not Status.PLAYING:
            self._executioner.learn(self.guesses)
        return after.pattern != before.pattern

    def _meant_by(self, guess: str) -> str:
        """Any reading of an entry is a guess at its board. A cheat may hold any entry that fits."""
        if self._entry.is_read_as(guess):
            return self._word
        words = [self._word]
        if not self._executioner.commits:
            words += filter(self._board.fits, dict.fromkeys(self._lexicon.notated.values()))
        for word in words:
            if any(entry.is_read_as(guess) for entry in self._lexicon.entries_of(word)):
                return word
        return guess

    def _swap(self, guess: str, word: str) -> None:
        if self._executioner.commits or not self._board.fits(word) or word not in self._lexicon:
            raise BadInput(f"the executioner may not swap its word for {quoted(word)}")
        old, new = (self._board.after(guess, held) for held in (self._word, word))
        spelling = self._lexicon.spelling(word)
        self._swaps.append(
            Swap(
                guess,
                self._spelling,
                spelling,
                old_hit=old.misses == self._board.misses,
                new_hit=new.misses == self._board.misses,
                old_candidates=len(self._executioner.candidates(old)),
                new_candidates=len(self._executioner.candidates(new)),
            )
        )
        self._word, self._spelling = word, spelling
