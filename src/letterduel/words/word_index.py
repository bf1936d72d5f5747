"""What can be asked of a word list. lexicon.py says how one is made."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress, filterfalse, groupby, repeat
from operator import ne
from typing import Any, Self

from letterduel.base.message import Message
from letterduel.base.text import counted, listed, printable
from letterduel.errors import WordListError
from letterduel.words.alphabet import Alphabet
from letterduel.words.clues import one_line
from letterduel.words.entries import (
    NO_LETTERS,
    by_reason,
    distinct_characters,
    faults,
    tidy,
    with_any_of,
)
from letterduel.words.folding import Language, is_letter
from letterduel.words.kinds import coarse_in, is_base_form, starred, unfit_in
from letterduel.words.languages import language_named, likely_language
from letterduel.words.notation import Notation, board_of, boards_of
from letterduel.words.reading.model import MAX_ENTRIES, Contents, Reading, Request

MAX_COMMON_WORDS = 10_000
_MOST_CHOSEN_BY_HAND = 20_000
_MERGES_NAMED, _MOST_CLUES = 10, 20
_MOST_VERDICTS = 20_000


class WordIndex:
    """Entries, folded and ranked, with what is known of each."""

    entries: tuple[str, ...]
    """The playable entries as written, in the order given, repeats included."""
    dropped: dict[str, tuple[str, ...]]
    """The entries that were left out, by reason."""
    reading: Reading
    """How the list was read, with any doubts that its user should hear of."""
    origin: Mapping[str, Any] | None = None
    """The arguments with which `load` would read it again, if it can be read again."""
    notated: Mapping[str, str] = {}
    """The entries that carry notation, each with the folded word that its board holds."""
    _allows_coarse = False
    _chosen_secrets: Callable[[], list[str]] | None = None

    def _fill(self, contents: Contents, name: str, reads_notation: bool = True) -> None:
        self.name, self.reading = name, contents.reading
        language = language_named(contents.language)
        written = tidy(contents.entries, language)
        as_written = "\n".join(written)
        text = language.fold(as_written)
        folded = written if text == as_written else text.split("\n")
        characters = distinct_characters(text) - {"\n"}
        unplayable = faults(folded, characters)
        self.dropped = by_reason(contents.dropped, written, folded, unplayable)

        playable = [w and w not in unplayable for w in folded] if unplayable else folded
        self.entries = tuple(compress(written, playable))
        if not self.entries:
            raise WordListError(self._why_empty())
        if len(self.entries) > MAX_ENTRIES:
            raise Request(name).too_many_entries()
        self._is_as_written = folded is written
        self._folded = list(compress(folded, playable))
        if reads_notation and not all(map(is_letter, characters)):
            boards = boards_of(self.entries, language)
            words = language.fold("\n".join(boards.values())).split("\n")
            self.notated = dict(zip(boards, words, strict=False))
        if self.notated:
            self._folded = [*map(self.notated.get, self.entries, self._folded)]
            self._is_as_written = False
        if unplayable or self.notated:
            characters = distinct_characters("".join(self._folded))
        self.alphabet = Alphabet(filter(is_letter, characters), language)
        self._symbols = characters.difference(self.alphabet.letters)

        self._unsuggested = frozenset(map(language.fold, contents.withheld))
        self._chosen_secrets, self._tier_sizes = contents.secrets, contents.tier_sizes

        # The rest is worked out when needed: most commands use little of it.
        self._clue_column = list(compress(contents.clues or (), playable))
        self._frequency_column = list(compress(contents.frequencies or (), playable))
        self._verdicts: dict[str, bool] = {}
        self._ranked_by_size: dict[int, tuple[str, ...]] = {}

    @cached_property
    def familiar_part(self) -> Self | None:
        """Of a bundled dictionary with rarer words too, which take far longer to read."""
        return None

    @cached_property
    def literal(self) -> Self:
        """The same list in its `Language.literal`."""
        language = self.alphabet.language
        return self if language.is_literal else self._read_whole(language.literal)

    @cached_property
    def unparsed(self) -> Self:
        """The same list, with notation as part of its words."""
        return self._read_whole(self.alphabet.language) if self.notated else self

    def _read_whole(self, language: Language) -> Self:
        signs = self.dropped.get(NO_LETTERS, ())
        contents = Contents([*self.entries, *signs], self.reading, withheld=[*self._unsuggested])
        contents.language, contents.secrets = language.code, self._chosen_secrets
        contents.tier_sizes = self._tier_sizes
        contents.clues = self._clue_column and self._clue_column + [""] * len(signs)
        contents.frequencies = self._frequency_column and self._frequency_column + [0] * len(signs)
        twin = type(self).__new__(type(self))
        twin._fill(contents, self.name, reads_notation=False)
        twin.origin, twin._allows_coarse = self.origin, self._allows_coarse
        return twin

    def word_of(self, entry: str) -> str:
        """The folded word that an entry is played as: 'der hund' for 'der Hund, -e'."""
        return self.alphabet.fold(board_of(entry, self.alphabet.language))

    def _played(self, word: str) -> str:
        """A folded entry stands for its word."""
        return self.word_of(word) if self.notated and word not in self._first_entries else word

    def entries_of(self, word: str) -> list[Notation]:
        """The distinct entries that are played as this folded word, if any has notation."""
        return [Notation(each, self.alphabet.language) for each in self._notations.get(word, ())]

    @cached_property
    def _notations(self) -> dict[str, list[str]]:
        return self._all_of([e * (e in self.notated) for e in self.entries]) if self.notated else {}

    def _name_merged(self) -> None:
        spellings = {} if self.is_dictionary or self._is_as_written else self._all_of(self.entries)
        if not (merged := [each for each in spellings.values() if len(each) > 1]):
            return
        words = "; ".join(" = ".join(each) for each in merged[:_MERGES_NAMED])
        words = printable(words + "; …" * (len(merged) > _MERGES_NAMED))
        strict = self.alphabet.language.strict
        if any(len({Notation(entry, strict).word for entry in each}) > 1 for each in merged):
            self.reading.doubt(
                "took these as one word each: {words}; {--strict-accents} tells accents apart",
                words=words,
            )
        else:
            self.reading.doubt(
                "took these as one word each, with all their clues: {words}", words=words
            )

    def _all_of(self, column: Sequence[str]) -> dict[str, list[str]]:
        """For each folded word, its distinct cells."""
        cells: dict[str, list[str]] = {}
        for word, cell in zip(self._folded, column, strict=False):
            if cell and cell not in cells.setdefault(word, [])[:_MOST_CLUES]:
                cells[word].append(cell)
        return cells

    def __len__(self) -> int:
        return sum(len(self.of_size(size)) for size in self.sizes)

    def __bool__(self) -> bool:
        """No list is empty, so there is no need to count."""
        return True

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        words = self._first_entries
        return isinstance(word, str) and self._played(self.alphabet.fold(word)) in words

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}, {counted(len(self), 'word')}>"

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The folded words: commonest first, then alphabetical."""
        return self._ranked(self._folded)

    @cached_property
    def tiers(self) -> dict[int, list[str]]:
        """A bundled dictionary's `words`, by the SCOWL size of their tier. Others have none."""
        tiers = groupby(self.words if self._tier_sizes else (), self.frequency)
        return {self._tier_sizes[frequency]: [*words] for frequency, words in tiers}

    @property
    def sizes(self) -> tuple[int, ...]:
        """The numbers of characters that words have, in rising order."""
        return tuple(self._by_size)

    def of_size(self, size: int) -> tuple[str, ...]:
        """Those of `words` that have this many characters."""
        if size not in self._ranked_by_size:
            self._ranked_by_size[size] = self._ranked(self._by_size.get(size, []))
        return self._ranked_by_size[size]

    def spelling(self, word: str) -> str:
        """A folded word as the list first writes it. Any other word is returned as it is."""
        place = None if self._is_as_written else self._first_entries.get(word)
        return word if place is None else self.entries[place]

    def clue(self, word: str) -> str | None:
        """A folded word's clues, as one printable line."""
        return one_line("; ".join(self._clues.get(self._played(word), ())[:_MOST_CLUES])) or None

    def clue_of(self, entry: str) -> str | None:
        """'bank (money)' and 'bank (river)' are one word, but each keeps its own clue."""
        if not self._clue_column:
            return None
        whole = self if self.is_dictionary else self.literal
        if (written := whole.alphabet.fold(entry)) in whole._clues:
            return whole.clue(written)
        return self.clue(self.word_of(entry))

    @property
    def entry_clues(self) -> list[str]:
        """One for each of `entries`; it may be empty."""
        return [*map(one_line, self._clue_column or [""] * len(self.entries))]

    def withholds(self, word: str) -> bool:
        """Whether a folded word is a slur or coarse, and so counts but is never volunteered."""
        if (verdict := self._verdicts.get(word)) is None:
            if len(self._verdicts) >= _MOST_VERDICTS:
                self._verdicts.clear()
            verdict = self._verdicts[word] = bool(self.withheld([word]))
        return verdict

    def withheld(self, words: Sequence[str]) -> frozenset[str]:
        if self._allows_coarse:
            return frozenset()
        found = self._unsuggested.intersection(words) if self._unsuggested else frozenset()
        return found.union(*(coarse_in(language, words) for language in self._coarse_languages))

    @cached_property
    def _coarse_languages(self) -> list[Language]:
        """Lists from running text, and those of no stated language, may hold English too."""
        if not self.is_dictionary:
            return []
        english, own = language_named("en"), language_named(self.alphabet.language.base)
        if own.code:
            return [own, *[english] * (self.reading.format == "wordfreq")]
        return [english, *filter(None, [likely_language(self.alphabet.letters)])]

    def decent(self, words: Iterable[str]) -> list[str]:
        """Those that it does not withhold."""
        withheld = self.withheld(words := [*words])
        return [word for word in words if word not in withheld] if withheld else words

    def unfit(self, words: Sequence[str]) -> frozenset[str]:
        """Those that it withholds, and those that no teacher would set, such as 'torture'."""
        languages = () if self._allows_coarse else self._coarse_languages
        return self.withheld(words).union(*(unfit_in(each, words) for each in languages))

    def fit(self, words: Sequence[str]) -> list[str]:
        return [*filterfalse(self.unfit(words).__contains__, words)]

    @cached_property
    def secrets(self) -> tuple[str, ...]:
        """The folded words that a game may set: of a dictionary, base forms that suit a class."""
        named = self._chosen_secrets() if self._chosen_secrets else ()
        if chosen := self.fit([*filter(self.__contains__, map(self.alphabet.fold, named))]):
            return tuple(dict.fromkeys(chosen))
        return tuple(
            self.base_forms(self.fit(self.common_words) or self.fit(self.words) or self.words)
        )

    def base_forms(self, words: Sequence[str]) -> Sequence[str]:
        """Of a dictionary's words, those that are no plural, tense or comparison; or else all."""
        if not self.is_dictionary:
            return words
        own = self.alphabet.language.base
        plain = language_named(own) if own else likely_language(self.alphabet.letters)
        plain = plain or language_named("en")
        return [word for word in words if is_base_form(plain.fold(word), plain.code)] or words

    def shown(self, word: str) -> str:
        """As `spelling`, but a word that it withholds is starred out."""
        return starred(word) if self.withholds(word) else self.spelling(word)

    @property
    def is_dictionary(self) -> bool:
        """Any other list is somebody's choice, and is used whole."""
        is_ready_made = self.reading.format in ("bundled", "wordfreq")
        return is_ready_made or len(self.entries) > _MOST_CHOSEN_BY_HAND

    @property
    def has_clues(self) -> bool:
        return any(self._clue_column)

    @property
    def has_frequencies(self) -> bool:
        return bool(self._frequency_column)

    def frequency(self, word: str) -> float:
        """How common a folded word is, on the list's own scale; 0 if the list does not say."""
        return self._frequencies.get(self._played(word), 0)

    def frequencies_of(self, words: Iterable[str]) -> list[float]:
        """As `frequency`, but quick for many of the list's own `words`."""
        return [*map(self._frequencies.get, words, repeat(0))]

    @cached_property
    def common_words(self) -> tuple[str, ...]:
        """The commoner half of the words, at most 10,000, and any that tie with the last."""
        return self.commonest(self.words)

    def commonest(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """The common ones among some of the words, which must be in the list's order."""
        return words[: _count_common(words, lambda word: -self.frequency(word))]

    @cached_property
    def phrases(self) -> frozenset[str]:
        """The words that hold something besides letters: a space, hyphen, digit and so on."""
        return frozenset(with_any_of(self._symbols, self._folded))

    @cached_property
    def _first_entries(self) -> dict[str, int]:
        return dict(zip(reversed(self._folded), reversed(range(len(self._folded))), strict=True))

    @cached_property
    def _by_size(self) -> Mapping[int, list[str]]:
        return grouped_by_size(self._folded)

    @cached_property
    def _clues(self) -> dict[str, list[str]]:
        return self._all_of(self._clue_column)

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        """Each word's highest frequency."""
        highest = dict(zip(self._folded, self._frequency_column, strict=False))
        if len(highest) < len(self._frequency_column):
            for word, number in zip(self._folded, self._frequency_column, strict=True):
                if number > highest[word]:
                    highest[word] = number
        return highest

    def _ranked(self, words: list[str]) -> tuple[str, ...]:
        words = sorted(words)
        words[1:] = compress(words[1:], map(ne, words[1:], words))  # repeats are now neighbours
        if self.has_frequencies:
            words.sort(key=self._frequencies.__getitem__, reverse=True)
        return tuple(words)

    def _why_empty(self) -> str:
        reasons = [
            Message("{count} {reason}", count=len(entries), reason=reason)
            for reason, entries in self.dropped.items()
        ]
        if reasons:
            return Message(
                "{name} has no playable words (dropped: {reasons}); "
                "check {--encoding}, {--format} and {--column}",
                name=self.name,
                reasons=listed(reasons),
            )
        return Message("{name} has no words; put one on each line", name=self.name)


def _count_common(ranked: Sequence[Any], rarity: Callable[[Any], float]) -> int:
    last = ranked[min((len(ranked) + 1) // 2, MAX_COMMON_WORDS) - 1]
    return bisect_right(ranked, rarity(last), key=rarity)


def grouped_by_size(words: Iterable[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return dict(sorted(groups.items()))
