"""The terms of a tournament, in either game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from letterduel import ghost
from letterduel.arena import packing
from letterduel.base.budget import MEGABYTE
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.words import Lexicon
from letterduel.words.lexicon import WholeDictionary, as_lexicon

if TYPE_CHECKING:
    from letterduel.records.sources import Words

Lists = tuple[bytes, bytes | None]  # the words and the secrets, packed


@dataclass(frozen=True, kw_only=True)
class Limits:
    """For submitted bots. Times are by the clock, in seconds, and sizes in bytes."""

    move_time: float = 2.0
    start_time: float = 30.0
    memory: int = 1024 * MEGABYTE
    output: int = MEGABYTE
    """What it may print while working on one reply."""
    sandbox: bool = True
    """Without it, a bot has all the rights of whoever runs it."""
    no_strategies: bool = False
    """Whether bots are kept from importing letterduel's own players and solvers."""
    private: tuple[Path, ...] = ()
    """Files and folders that no bot gets, even from within an entry or an installed program."""


@dataclass(frozen=True)
class Settings:
    """Whatever decides the games of Hangman, apart from who plays them."""

    game: ClassVar[str] = "hangman"
    words: Lexicon
    seed: int
    _: KW_ONLY
    secrets: Lexicon | None = None
    """The executioners' list, if guessers are not to be given it."""
    lives: int = DEFAULT_LIVES
    length: int | None = None
    reveal: bool = False
    """Whether a guesser is told the word once it has lost."""
    limits: Limits = Limits()

    def __post_init__(self) -> None:
        if self.lives < 1:
            raise BadInput(f"a game needs at least 1 life, not {self.lives}")
        if self.secret_words.alphabet.language != self.words.alphabet.language:
            raise BadInput("the secrets and the words must be in one language; give it for both")

    @property
    def secret_words(self) -> Lexicon:
        return self.words if self.secrets is None else self.secrets

    @property
    def terms(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("seed", "lives", "length", "reveal")}

    @property
    def lists(self) -> Lists:
        return packing.packed(self.words), packing.packed(self.secrets) if self.secrets else None

    @property
    def list_names(self) -> dict[str, str | None]:
        return {"words": self.words.name, "secrets": self.secrets.name if self.secrets else None}

    def equipment(self, role: str) -> tuple[Lexicon]:
        """What a bot's class is made with, apart from its dice."""
        return (self.words if role == "guesser" else self.secret_words,)

    def briefing(self, role: str) -> dict[str, Any]:
        """The same, for the protocol."""
        (words,) = self.equipment(role)
        return {"lives": self.lives, "letters": words.alphabet.keys, **packing.described(words)}

    def __reduce__(self) -> tuple[Any, ...]:
        lists = _to_send(self.words), self.secrets and _to_send(self.secrets)
        return _arrived, (*lists, self.terms, self.limits)


def _to_send(words: Lexicon) -> tuple[Any, ...] | dict[str, Any]:
    """A bundled list goes by its name and edition."""
    is_bundled = isinstance(words, WholeDictionary) and not words.alphabet.language.is_literal
    return {**words.origin} if is_bundled and words.origin else packing.for_a_worker(words)


def _arrived(words: Any, secrets: Any, terms: dict[str, Any], limits: Limits) -> Settings:
    words, secrets = (
        Lexicon.load(**sent) if isinstance(sent, dict) else sent and packing.at_a_worker(*sent)
        for sent in (words, secrets)
    )
    return Settings(words, secrets=secrets, limits=limits, **terms)


@dataclass(frozen=True)
class GhostSettings:
    """Whatever decides the games of Ghost. The words and rules are those of `ghost.prepare`."""

    game: ClassVar[str] = "ghost"
    words: Words
    seed: int
    _: KW_ONLY
    variant: str = "ghost"
    rule: str = "standard"
    min_length: int | None = None
    familiar: bool = False
    opening: int = 0
    """Each two games start from the same fragment of so many letters, drawn at random."""
    longest: int = 100
    """Where play need never end, a game is drawn after so many moves."""
    limits: Limits = Limits()

    def __post_init__(self) -> None:
        if isinstance(self.words, Iterable):
            object.__setattr__(self, "words", as_lexicon(self.words))
        if not isinstance(self.variant, str):
            raise BadInput("your own variant cannot be played in the arena, since it is code")
        if self.opening < 0 or self.longest < 1:
            raise BadInput("the opening cannot be negative, and a game needs at least 1 move")

    @cached_property
    def solver(self) -> ghost.Solver:
        """On the words as they are stored, so that every worker and every later run agrees."""
        return solver_for(self.lists[0], vars(self))

    @cached_property
    def computers(self) -> dict[str, Any]:
        """The built-in players, which are slow to make, and so are kept from match to match."""
        return {}

    def with_opening(self, letters: int) -> GhostSettings:
        """It shares all that has been worked out."""
        other = replace(self, opening=letters)
        vars(other).update({key: getattr(self, key) for key in ("lists", "solver", "computers")})
        return other

    @property
    def terms(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in ("seed", "familiar", "opening", "longest")}
        return {"game": self.game, **asdict(self.solver.rules), **own}

    @cached_property
    def lists(self) -> Lists:
        """Of a list, only the words that count."""
        from letterduel.ghost.solvers.lists.solver import ListSolver
        from letterduel.records.sources import describe

        words, rules = self.words, _rules_in(vars(self))
        if isinstance(words, Lexicon) or self.familiar:  # which is refused for the other kinds
            whole = ghost.prepare(words, familiar=self.familiar, **rules)
            assert isinstance(whole, ListSolver) and isinstance(words, Lexicon)
            kept = dict.fromkeys(whole.playable_words)
            ranked = dict.fromkeys(filter(kept.__contains__, words.unparsed.words)) | kept
            fields = {"name": words.name, **packing.part_described(words, [*ranked])}
        elif isinstance(words, ghost.Compounds):
            fields = {"name": words.words.name, **packing.described(words.words)}
            fields["compounds"] = [words.least, words.most]
        else:
            fields = describe(words)
        return packing.pack(fields), None

    @property
    def list_names(self) -> dict[str, Any]:
        """With the options that name such words to a command."""
        words, fields = self.solver.words, self._described
        flags = {"regex": fields.get("pattern"), "alphabet": fields.get("alphabet")}
        if "pattern" not in fields:
            kind = next(key for key in ("words", "grammar", "transitions") if key in fields)
            flags = {kind.replace("transitions", "nfa"): fields["name"]}
        if isinstance(words, ghost.Compounds):
            flags["compounds"] = f"{words.least}-{words.most or ''}"
        return {"words": str(self.solver.name), "secrets": None, "given_by": flags}

    def equipment(self, role: str) -> tuple[Words, ghost.Rules]:
        return self.solver.words, self.solver.rules

    def briefing(self, role: str) -> dict[str, Any]:
        from letterduel.automata.automaton import Automaton, nfa_of, transitions_of

        words, fields = self.solver.words, _rules_in(asdict(self.solver.rules)) | self._described
        if isinstance(words, Automaton):
            fields |= {"transitions": transitions_of(words), "accept": [*nfa_of(words).accepting]}
        del fields["name"]  # of a file of the organiser's
        return {"longest": self.longest, "letters": self.solver.letters, **fields}

    @cached_property
    def _described(self) -> dict[str, Any]:
        return packing.fields_in(self.lists[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return _arrived_for_ghost, (self.lists, self.terms, self.limits)


def _arrived_for_ghost(lists: Lists, terms: dict[str, Any], limits: Limits) -> GhostSettings:
    del terms["game"]
    settings = GhostSettings(packing.unpacked(lists[0]), limits=limits, **terms)
    vars(settings)["lists"] = lists
    return settings


def solver_for(words: bytes, terms: dict[str, Any]) -> ghost.Solver:
    return ghost.prepare(packing.unpacked(words), **_rules_in(terms))


def _rules_in(terms: dict[str, Any]) -> dict[str, Any]:
    return {name: terms[name] for name in ("variant", "rule", "min_length")}


AnySettings = Settings | GhostSettings
