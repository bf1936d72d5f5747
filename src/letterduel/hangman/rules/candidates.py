"""The words that fit a board, found with one big integer for each place and letter."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from weakref import proxy

from letterduel.hangman.rules.board import BLANK, Board, opening
from letterduel.words import Lexicon
from letterduel.words.caching import cached_per_list

_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")
_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Group:
    """The words with one opening pattern, commonest first. Bit i of a set stands for word i."""

    def __init__(self, pattern: str, words: list[str], lexicon: Lexicon) -> None:
        self.pattern = pattern
        self.words = words
        self.everything = (1 << len(words)) - 1
        self._lexicon, self._alphabet = lexicon, lexicon.alphabet

    def __getstate__(self) -> dict[str, object]:
        """Without the list, which is held weakly: a hint outlives it, and needs only the words."""
        return {name: value for name, value in vars(self).items() if name != "_lexicon"}

    @cached_property
    def withheld(self) -> int:
        return self.set_of(self._lexicon.withheld(self.words))

    @cached_property
    def unfit(self) -> int:
        return self.set_of(self._lexicon.unfit(self.words))

    def set_of(self, some: frozenset[str]) -> int:
        flags = bytes(map(some.__contains__, reversed(self.words if some else [])))
        return int(flags.translate(_DIGITS) or b"0", 2)

    @cached_property
    def at(self) -> dict[int, dict[str, int]]:
        """For each blank place and each letter, the words that have that letter there."""
        text, size = "".join(reversed(self.words)), len(self.pattern)
        blanks = (place for place in range(size) if self.pattern[place] == BLANK)
        return {place: self._sets_in(text[place::size]) for place in blanks}

    def _sets_in(self, column: str) -> dict[str, int]:
        if not self._alphabet.suits_the_solvers:
            sets: dict[str, int] = {}
            for number, letter in enumerate(reversed(column)):
                sets[letter] = sets.get(letter, 0) | 1 << number
            return sets
        numbers = self._alphabet.encode(column)
        return {
            letter: int(numbers.translate(b"0" * n + b"1" + b"0" * (255 - n)), 2)
            for n, letter in enumerate(self._alphabet.letters)
            if n in numbers
        }

    @cached_property
    def having(self) -> dict[str, int]:
        """For each letter, the words that have it anywhere."""
        sets: dict[str, int] = {}
        for column in self.at.values():
            for letter, words in column.items():
                sets[letter] = sets.get(letter, 0) | words
        return dict(sorted(sets.items()))


@dataclass(frozen=True)
class Candidates:
    """A set of words that fit some board. It iterates commonest first."""

    group: Group
    members: int

    def __len__(self) -> int:
        return self.members.bit_count()

    def __iter__(self) -> Iterator[str]:
        flags = f"{self.members:b}"[::-1].encode().translate(_DIGIT_VALUES)
        return compress(self.group.words, flags)

    def letter_counts(self, tried: frozenset[str]) -> dict[str, int]:
        """How many of the words have each untried letter, alphabetically; no count is 0."""
        return {
            letter: count
            for letter, words in self.group.having.items()
            if letter not in tried and (count := (words & self.members).bit_count())
        }

    @property
    def decent(self) -> Candidates:
        """Less the slurs and coarse words."""
        return Candidates(self.group, self.members & ~self.group.withheld)

    @property
    def fit(self) -> Candidates:
        """Less those, too, that no teacher would set."""
        return Candidates(self.group, self.members & ~self.group.unfit)

    def containing(self, letter: str) -> Candidates:
        return Candidates(self.group, self.members & self.group.having.get(letter, 0))

    def families(self, letter: str) -> dict[tuple[int, ...], Candidates]:
        """The words grouped by the places that they have the letter in; () is the miss."""
        families: dict[tuple[int, ...], int] = {(): self.members} if self.members else {}
        for place, column in self.group.at.items():
            if here := column.get(letter, 0) & self.members:
                families = {
                    places: part
                    for old, words in families.items()
                    for places, part in ((old, words & ~here), ((*old, place), words & here))
                    if part
                }
        return {places: Candidates(self.group, words) for places, words in families.items()}


def best_first(scores: Mapping[str, float]) -> list[str]:
    """The keys must be in alphabetical order, which then breaks ties."""
    return sorted(scores, key=scores.__getitem__, reverse=True)


class Index:
    """A list's words by opening pattern, sorted out one size at a time as they are needed."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon: Lexicon = proxy(lexicon)  # a strong reference would keep both for ever
        self._by_size: dict[int, dict[str, Group]] = {}
        self._latest: tuple[Board, Candidates] | None = None

    def groups(self, size: int | None = None) -> Iterator[Group]:
        """The groups of words with this many characters, or all of them."""
        for each in self._lexicon.sizes if size is None else (size,):
            yield from self._groups(each).values()

    def _groups(self, size: int) -> dict[str, Group]:
        if size not in self._by_size:
            words, phrases = self._lexicon.of_size(size), self._lexicon.phrases
            by_pattern = {
                BLANK * size: [w for w in words if w not in phrases] if phrases else [*words]
            }
            for phrase in filter(phrases.__contains__, words) if phrases else ():
                by_pattern.setdefault(opening(phrase), []).append(phrase)
            self._by_size[size] = {
                pattern: Group(pattern, members, self._lexicon)
                for pattern, members in by_pattern.items()
                if members
            }
        return self._by_size[size]

    def candidates(self, board: Board) -> Candidates:
        """The words for which `board.fits` holds."""
        # A guesser and its caller usually ask about the same board in turn.
        latest = self._latest
        if latest is None or latest[0] is not board:
            latest = self._latest = board, self._fitting(board)
        return latest[1]

    def _fitting(self, board: Board) -> Candidates:
        group = self._groups(len(board.pattern)).get(opening(board.pattern))
        if group is None:
            return Candidates(Group("", [], self._lexicon), 0)
        members = group.everything
        if not (board.guessed or board.wrong_words):  # which spares making the sets
            return Candidates(group, members)
        shown = board.guessed.difference(board.missed)
        unwanted = 0
        for letter in board.missed:
            unwanted |= group.having.get(letter, 0)
        for place, column in group.at.items():
            if board.pattern[place] != BLANK:
                members &= column.get(board.pattern[place], 0)
            else:
                for letter in shown:
                    unwanted |= column.get(letter, 0)
        for word in board.wrong_words:
            if word in group.words:
                unwanted |= 1 << group.words.index(word)
        return Candidates(group, members & ~unwanted)


index_of = cached_per_list(Index)
