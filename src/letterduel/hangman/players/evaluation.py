"""A guesser against many words, each played to the end."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress
from typing import NamedTuple

from letterduel.base import statistics
from letterduel.base.budget import Budget, Meter
from letterduel.base.message import Message
from letterduel.base.text import quoted
from letterduel.errors import BadInput, OutOfBudget
from letterduel.hangman.players.guessers import Guesser, WalkRule, walk_for, walk_rule
from letterduel.hangman.rules.board import BLANK, DEFAULT_LIVES, Board, by_opening, letters_alone
from letterduel.hangman.rules.candidates import Group, index_of
from letterduel.words import Lexicon
from letterduel.words.folding import is_letter
from letterduel.words.splitting import stem_of


class PlayedWords(NamedTuple):
    """Words with one number of letters, and the misses that each took."""

    length: int
    words: Sequence[str]
    misses: Sequence[int]


class Difficulty(NamedTuple):
    word: str
    misses: int

    @property
    def guesses(self) -> int:
        return self.misses + len(set(filter(is_letter, self.word)))


@dataclass(frozen=True)
class Lead:
    """How far one guesser is ahead of another, in the same games."""

    guesser: str
    over: str
    words: int
    gained: int
    """The words that only it won."""
    lost: int
    """Those that only the other won."""
    low: float
    high: float
    """The ends of a 95% confidence interval for `difference`."""
    p: float
    """How often luck alone would put either so far ahead."""

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / self.words


@dataclass(frozen=True)
class Evaluation:
    """How a guesser fares. A word is won if it takes fewer misses than there are lives."""

    guesser: str
    lives: int
    _played: tuple[PlayedWords, ...]
    _is_drawn: bool = False
    """Whether each word is an executioner's draw, and not one of a list."""

    def __repr__(self) -> str:
        return f"<Evaluation: {self.guesser} wins {self.wins:,} of {self.words:,}>"

    @cached_property
    def histograms(self) -> dict[int, Counter[int]]:
        """For each length, how many words take each number of misses."""
        counts: dict[int, Counter[int]] = defaultdict(Counter)
        for length, _, misses in self._played:
            counts[length].update({n: misses.count(n) for n in sorted(set(misses))})
        return dict(sorted(counts.items()))

    @cached_property
    def histogram(self) -> Counter[int]:
        return sum(self.histograms.values(), Counter())

    @property
    def words(self) -> int:
        return self.histogram.total()

    @property
    def wins(self) -> int:
        return self.wins_with(self.lives)

    @property
    def total_misses(self) -> int:
        return sum(misses * count for misses, count in self.histogram.items())

    @cached_property
    def interval(self) -> tuple[float, float]:
        """A 95% confidence interval for the share won of other words like these.

        A list's words that begin alike are often won or lost together, and then count for less.
        """
        games = Counter(self._rounds)
        losses = Counter(compress(self._rounds, self._losses))
        kinds = Counter((games[each], games[each] - lost) for each, lost in losses.items())
        perfect = Counter(games.values()) - Counter(games[each] for each in losses)
        kinds.update({(size, size): count for size, count in perfect.items()})
        return statistics.interval([(*kind, count) for kind, count in kinds.items()])

    def lead_over(self, other: Evaluation) -> Lead:
        """Word by word, or game by game. Raises BadInput unless both played the same.

        >>> from letterduel import hangman
        >>> words = ["bill", "fill", "hill"]
        >>> greedy, fixed = (hangman.evaluate(words, name) for name in ("greedy", "frequency"))
        >>> lead = greedy.lead_over(fixed)
        >>> lead.gained, lead.lost, lead.p
        (3, 0, 0.25)
        """
        ours, theirs = (dict(zip(it._games, it._losses, strict=True)) for it in (self, other))
        if ours.keys() != theirs.keys():
            raise BadInput("to compare two guessers, give both the same words, or as many games")
        leads, totals = [theirs[game] - lost for game, lost in ours.items()], Counter[object]()
        for each, lead in zip(self._rounds, leads, strict=True):
            totals[each] += lead
        kinds = Counter((games, totals[each]) for each, games in Counter(self._rounds).items())
        return Lead(
            self.guesser,
            other.guesser,
            len(leads),
            leads.count(1),
            leads.count(-1),
            *statistics.lead_interval([(*kind, count) for kind, count in kinds.items()]),
            statistics.p_value(Counter(totals.values())),
        )

    @property
    def _words(self) -> Iterator[str]:
        return chain.from_iterable(played.words for played in self._played)

    @property
    def _games(self) -> Iterable[object]:
        return range(self.words) if self._is_drawn else self._words

    @cached_property
    def _rounds(self) -> Sequence[object]:
        """For each game, the group that is taken to be independent of the others."""
        return range(self.words) if self._is_drawn else [*map(stem_of, self._words)]

    @property
    def _losses(self) -> list[bool]:
        lives = self.lives
        return [misses >= lives for played in self._played for misses in played.misses]

    def wins_with(self, lives: int, length: int | None = None) -> int:
        counts = self.histogram if length is None else self.histograms.get(length, Counter())
        return sum(count for misses, count in counts.items() if misses < lives)

    def difficulties(self) -> Iterator[Difficulty]:
        for _, words, misses in self._played:
            yield from map(Difficulty, words, misses)

    def hardest(self, top: int | None = None) -> list[Difficulty]:
        """Most misses first, then alphabetical."""
        least, found = max(self.histogram, default=0), 0
        while least and (top is None or (found := found + self.histogram[least]) < top):
            least -= 1
        hard = (each for each in self.difficulties() if each.misses >= least)
        return sorted(hard, key=lambda each: (-each.misses, each.word))[:top]


class Unfinished(OutOfBudget):
    """The budget ran out when some games, or all the words of some lengths, had been played."""

    so_far: Evaluation


def gathered(
    name: str, lives: int, play: Iterable[PlayedWords], is_drawn: bool = False
) -> Evaluation:
    played: list[PlayedWords] = []
    try:
        played.extend(play)
    except OutOfBudget as limit:
        if not played:
            raise
        unfinished = Unfinished(*limit.args)
        unfinished.so_far = Evaluation(name, lives, tuple(played), is_drawn)
        raise unfinished from None
    return Evaluation(name, lives, tuple(played), is_drawn)


def play_every_word(
    guesser: Guesser,
    secrets: Iterable[str] | None = None,
    lives: int = DEFAULT_LIVES,
    budget: Budget | None = None,
    may_prepare: bool = False,
) -> Evaluation:
    """`secrets` are folded, and default to the guesser's list. Progress counts words."""
    return gathered(guesser.name, lives, _groups(guesser, secrets, lives, budget, may_prepare))


def _groups(
    guesser: Guesser,
    secrets: Iterable[str] | None,
    lives: int,
    budget: Budget | None,
    may_prepare: bool,
) -> Iterator[PlayedWords]:
    lexicon, meter, rule = guesser.lexicon, Meter(budget), walk_rule(guesser)
    index = index_of(lexicon)
    if secrets is None and rule:
        for group in index.groups():
            walked = _walk(group, rule, lexicon, meter)
            yield PlayedWords(group.pattern.count(BLANK), group.words, walked)
            meter.spend(len(group.words))
        return

    by_pattern = by_opening(dict.fromkeys(lexicon if secrets is None else secrets))
    _check_letters(by_pattern.values(), lexicon)
    for pattern, words in by_pattern.items():
        misses: dict[str, int] = {}
        for group in index.groups(len(pattern)):
            if rule and group.pattern == pattern:
                if rule.fixed_order:  # which takes no notice of the other words
                    group = Group(pattern, [*filter(set(words).__contains__, group.words)], lexicon)
                misses = dict(zip(group.words, _walk(group, rule, lexicon, meter), strict=True))
        others = [word for word in words if word not in misses]
        start = Board(pattern, lives=lives)
        if may_prepare:
            guesser.prepare(start, replace(meter.remaining(), progress=lambda _: meter.spend()))
        is_shared = _can_share_guesses(guesser, start, others, meter)
        misses.update(_play(guesser, start, [others] if is_shared else zip(others), meter))
        yield PlayedWords(pattern.count(BLANK), words, [misses[word] for word in words])
        meter.spend(len(words) - len(others))


def _check_letters(groups: Iterable[list[str]], lexicon: Lexicon) -> None:
    text = "".join(map("".join, groups))
    if not text:
        raise BadInput(Message("there are no such words to play; loosen the filters"))
    if strange := sorted(filter(is_letter, set(text) - set(lexicon.alphabet.keys))):
        raise BadInput(
            f"the secrets use {quoted(''.join(strange), 20)}, which {lexicon.name} does not, so no "
            "guesser could finish them; give a language that folds those letters"
        )


def _walk(group: Group, rule: WalkRule, lexicon: Lexicon, meter: Meter) -> bytes:
    if rule.fixed_order:
        text, length = letters_alone(group.words, group.pattern), group.pattern.count(BLANK)
        places = text.translate({ord(c): place for place, c in enumerate(rule.fixed_order)})
        each = (set(places[at : at + length]) for at in range(0, len(text), length))
        return bytes([ord(max(letters)) + 1 - len(letters) for letters in each])
    return walk_for(group, rule, lexicon, meter).run()


def _can_share_guesses(guesser: Guesser, start: Board, words: list[str], meter: Meter) -> bool:
    """Not if it draws at random. A user's may do so undeclared, so ten words are tried twice."""
    if type(guesser).__module__.startswith("letterduel."):
        return not hasattr(guesser, "rng")
    if not guesser.is_fixed or len(words) <= 20:  # too few to be worth the trial
        return False
    given: dict[Board, str] = {}
    for word in 2 * words[:: len(words) // 10]:
        board = start
        while BLANK in board.pattern:
            meter.spend()
            if given.setdefault(board, guess := guesser.guess(board)) != guess:
                return False
            board = board.after(guess, word)
    return True


def _play(
    guesser: Guesser, start: Board, groups: Iterable[Sequence[str]], meter: Meter
) -> Iterator[tuple[str, int]]:
    """One group after another. The guesser is asked once about each board that a group reaches."""
    unvisited = [(start, words) for words in groups if words][::-1]
    while unvisited:
        board, words = unvisited.pop()
        meter.spend(BLANK not in board.pattern)
        if BLANK not in board.pattern:
            yield words[0], board.misses
            continue
        guess, families = guesser.guess(board), defaultdict(list)
        for word in words:
            families[board.after(guess, word)].append(word)
        unvisited += families.items()
