"""The solver for word lists: text on the outside, numbered letters for the kernels."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain, count, filterfalse, islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from letterduel.base.budget import Meter, cores
from letterduel.ghost.rules.ruleset import Rules
from letterduel.ghost.rules.vocabulary import Vocabulary
from letterduel.ghost.solvers.interface import Solver
from letterduel.ghost.solvers.lists import scanners
from letterduel.ghost.solvers.lists.partner import partner
from letterduel.ghost.solvers.lists.search import ListSearch, score
from letterduel.ghost.solvers.results import Outcome
from letterduel.words import Alphabet

if TYPE_CHECKING:
    from letterduel.ghost.solvers.lists.coalition import Coalition

_SCANNERS = {
    "ghost": scanners.Scanner,
    "superghost": scanners.SuperghostScanner,
    "superduperghost": scanners.SuperduperghostScanner,
    "xghost": scanners.XghostScanner,
    "spook": scanners.SpookScanner,
}
_OVERHEAD_OF_A_POSITION = 60  # in the size of a stored word
_WORDS_FOR_TWO_THREADS = 30_000
_FIRST_TURN_SECONDS = 0.5
_EXAMPLES_WEIGHED, _WORDS_TO_JUDGE_SPELLING = 2_000, 20_000


class _Position(NamedTuple):
    words: array[int]  # those that may still end the game: shortest first, then commonest
    is_word: bool


class ListSolver(Solver):
    _counts_plies_last = True

    def __init__(
        self, words: list[str], alphabet: Alphabet, vocabulary: Vocabulary, rules: Rules
    ) -> None:
        """The words must be distinct, and shortest first."""
        super().__init__(vocabulary, rules, alphabet.letters)
        self._words, self._alphabet = words, alphabet
        text = alphabet.encode("\n".join(["", *words, ""]))
        self._scanner = scanner = _SCANNERS[rules.variant](text, len(alphabet.letters))
        self._offsets = array("i", bytes(scanner.words))
        self._search, self._text = ListSearch(scanner, rules.rule == "prefix"), text
        self._room = 3 * len(text) + 1_000_000
        self._coalitions: dict[tuple[int, int], Coalition] = {}
        self._forget_positions()

    @property
    def playable_words(self) -> Sequence[str]:
        return self._words

    def restricted(self, words: Sequence[str]) -> ListSolver:
        """The same game on some of the words."""
        return ListSolver(sorted(words, key=len), self._alphabet, self._vocabulary, self.rules)

    def has_word(self, word: str) -> bool:
        position = self._find(self.rules.moves.normal(word))
        alike = takewhile(lambda other: len(other) == len(word), self._words_of(position))
        return word in alike

    def fitting(self, fragment: str) -> Iterator[str]:
        """The words that allow it, shortest first."""
        words = self._words_of(self._find(fragment))
        return (word for word in words if self.rules.fits(fragment, word))

    def example(self, fragment: str) -> str | None:
        longer = (word for word in self.fitting(fragment) if len(word) > len(fragment))
        ranked = sorted(
            islice(longer, _EXAMPLES_WEIGHED), key=self._vocabulary.frequency, reverse=True
        )
        return next(chain(filterfalse(self._vocabulary.withholds, ranked), ranked), None)

    def is_decent(self, fragment: str) -> bool:
        if (verdict := self._decency.get(fragment)) is None:
            verdict = self._decency[fragment] = self._leads_to_decent(fragment)
        return verdict

    def _leads_to_decent(self, fragment: str) -> bool:
        withholds = self._vocabulary.withholds
        if self.is_word(fragment):
            return not withholds(self._word(fragment))
        return not all(map(withholds, self.fitting(fragment)))

    def could_be_word(self, text: str) -> bool:
        if len(self._words) < _WORDS_TO_JUDGE_SPELLING or not self.rules.moves.ordered:
            return True
        everything = " ".join(self._words)
        return all(text[at : at + 3] in everything for at in range(len(text) - 2))

    def breadth(self, fragment: str) -> int:
        return len(self._legal(fragment).words)

    def risk(self, move: str, players: int) -> float:
        words = self._legal(move).words
        under = [*map(partial(bisect_left, words), self._starts_by_length[len(move) :]), len(words)]
        return (sum(under[1::players]) - sum(under[:-1:players])) / len(words)

    @cached_property
    def _starts_by_length(self) -> list[int]:
        """For each length, the offset of the first word that is no shorter."""
        lengths = range(len(self._words[-1]) + 1)
        return [self._offsets[bisect_left(self._words, length, key=len)] for length in lengths]

    def _words_of(self, position: _Position | None) -> Iterator[str]:
        for offset in position.words if position else ():
            yield self._words[bisect_left(self._offsets, offset)]

    def _is_safe(self, move: str, players: int, meter: Meter) -> bool:
        from letterduel.ghost.solvers.lists.coalition import Coalition

        if (key := (players, len(move) % players)) not in self._coalitions:
            search = ListSearch(self._scanner, self.rules.rule == "prefix")
            self._coalitions[key] = Coalition(search, *key)
        meter.spend()
        return self._coalitions[key].spares(
            self._alphabet.encode(move), self._legal(move).words, meter
        )

    def is_legal(self, fragment: str) -> bool:
        return self._find(fragment) is not None

    def is_word(self, fragment: str) -> bool:
        position = self._find(fragment)
        return position is not None and position.is_word

    def _word(self, fragment: str) -> str:
        if self.rules.moves.ordered:
            return fragment
        return next(self._words_of(self._legal(fragment)))

    def moves(self, fragment: str) -> Sequence[str]:
        position = self._find(fragment)
        return () if position is None or position.is_word else self._children(fragment, position)

    @contextmanager
    def _with_help(self, fragment: str) -> Iterator[None]:
        """A second thread proves what `solve` will ask, coming from the other end."""
        words = self._legal(fragment).words
        if len(words) < _WORDS_FOR_TWO_THREADS or self.rules.variant == "ghost" or cores() < 2:
            yield
            return
        moves = self._quiet_moves(fragment)[::-1]
        jobs = [(self._alphabet.encode(f), self._legal(f).words) for f in (fragment, *moves)]
        scanner = partial(type(self._scanner), self._text, len(self._alphabet.letters))
        with partner(self._search, scanner, self.rules.rule == "prefix", jobs[0], jobs[1:]):
            yield

    def _outcome(self, fragment: str, meter: Meter, winner_only: bool = False) -> Outcome:
        if len(fragment) == 1 and (opening := self._opening()):
            return Outcome.LOSS if fragment in opening.winning_moves else Outcome.WIN
        return Outcome.WIN if self._reaches(fragment, 1, meter) else Outcome.LOSS

    def _plies(self, fragment: str, meter: Meter) -> int:
        parity = self._outcome(fragment, meter) is Outcome.LOSS
        return next(n for n in count(int(parity), 2) if self._ends_within(fragment, n, meter))

    def _ends_within(self, fragment: str, plies: int, meter: Meter) -> bool:
        ending = score(len(fragment) + plies, len(fragment))
        if plies % 2:
            return not self._reaches(fragment, ending + 1, meter)
        return self._reaches(fragment, ending, meter)

    def _likeliest_first(self, fragment: str, plies: int) -> Sequence[str]:
        offset = self._starts_by_length[len(fragment) + plies]

        def commonest_ending(move: str) -> float:
            words = self._legal(move).words
            at = bisect_left(words, offset)
            return words[at] if at < len(words) else float("inf")

        return sorted(
            self.moves(fragment), key=lambda m: (not self.is_decent(m), commonest_ending(m))
        )

    def _reaches(self, fragment: str, goal: int, meter: Meter) -> bool:
        words, is_word = self._legal(fragment)
        if is_word:
            return score(len(fragment), len(fragment)) >= goal
        meter.spend()
        if (answer := self._answers.get((fragment, goal))) is None:
            answer = self._answers[fragment, goal] = self._searched(fragment, words, goal, meter)
        return answer

    def _searched(self, fragment: str, words: array[int], goal: int, meter: Meter) -> bool:
        """The kernel can lose itself among a few very long words, where another move would win
        soon. So a long search gives half of its time to trying the moves in turns."""
        seconds, waiting = _FIRST_TURN_SECONDS, None
        while True:
            with meter.turn(seconds):
                return self._search.can_reach(self._alphabet.encode(fragment), words, goal, meter)
            if waiting is None:
                waiting = sorted(self._quiet_moves(fragment), key=self.breadth)
            meter.spend()  # the caller's own turn may be over
            for move in [*waiting]:
                with meter.turn(seconds / len(waiting)):
                    if not self._reaches(move, 1 - goal, meter):
                        return True
                    waiting.remove(move)
            seconds *= 2

    def _legal(self, fragment: str) -> _Position:
        position = self._find(fragment)
        assert position is not None
        return position

    def _find(self, fragment: str) -> _Position | None:
        if fragment not in self._positions and len(fragment) <= len(self._words[-1]):
            before = self._one_move_before(fragment)
            if position := self._find(before):
                self._children(before, position)
        return self._positions.get(fragment)

    def _one_move_before(self, fragment: str) -> str:
        """In every variant, a legal fragment can be reached by adding its letters at the end. But
        a known position, such as a game's last, spares a new way through the whole list."""
        if fragment[:-1] not in self._positions:
            for at in range(len(fragment)):
                shorter = fragment[:at] + fragment[at + 1 :]
                for before in filter(self._positions.__contains__, (shorter, shorter[::-1])):
                    if self.rules.moves.follows(before, fragment):
                        return before
        return fragment[:-1]

    def _children(self, fragment: str, position: _Position) -> tuple[str, ...]:
        if fragment not in self._moves:
            if self._stored > self._room:
                self._forget_positions()
            encoded = self._alphabet.encode(fragment)
            found = {
                self.rules.moves.normal(self._alphabet.decode(child)): _Position(words, is_word)
                for child, is_word, words in self._search.children(encoded, position.words, Meter())
            }
            self._positions.update(found)
            self._moves[fragment] = tuple(sorted(found))
            self._stored += sum(len(new.words) + _OVERHEAD_OF_A_POSITION for new in found.values())
        return self._moves[fragment]

    def _forget_positions(self) -> None:
        self._positions = {"": _Position(self._offsets, False)}
        self._moves: dict[str, tuple[str, ...]] = {}
        self._answers: dict[tuple[str, int], bool] = {}
        self._decency: dict[str, bool] = {}
        self._stored = 0
