"""All that a tournament has to know about its game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.encounter import Encounter, Pairing, Result
from letterduel.arena.contests.judge import Judge
from letterduel.arena.packing import unpacked
from letterduel.arena.settings import Lists

if TYPE_CHECKING:
    from letterduel.records import SavedGame

APART = "\t"  # between the moves in a stored game; no word or move holds one
Names = tuple[str, str]
Terms = dict[str, Any]


class Contest(ABC):
    """One game has two sides. Each is taken by an entrant in that side's role."""

    name: ClassVar[str]
    title: ClassVar[str]
    sides: ClassVar[tuple[str, str]]
    roles: ClassVar[tuple[Role, Role]]
    version: ClassVar[int]
    """Of its files of results."""
    term_types: ClassVar[dict[str, Any]]
    cross_title: ClassVar[str]
    turn_headings: ClassVar[tuple[str, ...]]
    list_headings: ClassVar[tuple[str, ...]]
    is_always_judged: ClassVar[bool] = False

    @property
    def swaps_sides(self) -> bool:
        """If so, each two games of a match make one round."""
        return self.roles[0] is self.roles[1]

    def facing(self, role: Role) -> Role:
        return self.roles[role is self.roles[0]]

    def side_of(self, role: str, name: str, names: Names) -> int:
        return names.index(name) if self.swaps_sides else self.roles.index(Role(role))

    def has_won(self, side: int, game: Result) -> bool:
        return game.won is not None and bool(game.won) != bool(side)

    @abstractmethod
    def pairs(self, entrants: Sequence[Entrant]) -> list[tuple[Entrant, Entrant]]:
        """Who meets whom. Raises BadInput if nobody would."""

    @abstractmethod
    def check_settings(self, settings: Any) -> None:
        """Raises BadInput if no game could be played."""

    def second_look(self, settings: Any) -> tuple[Any, str] | None:
        """Other settings that a check should try, and the option that gives them."""
        return None

    @abstractmethod
    def encounter(self, settings: Any, pairing: Pairing) -> Encounter: ...

    @abstractmethod
    def stand_in(
        self, settings: Any, entrant: Entrant, script: Sequence[str], number: int
    ) -> tuple[Any, tuple[Entrant, Entrant]]:
        """Settings and entrants for one game, against an opponent that follows a script."""

    def names(self, pair: Names, game: Result) -> Names:
        """Of who took each side."""
        return pair

    @abstractmethod
    def row(self, pair: Names, game: Result) -> Sequence[object]: ...

    @abstractmethod
    def result(self, row: Sequence[Any]) -> Result: ...

    def words(self, stored: Lists) -> Any:
        return unpacked(stored[0])

    def as_begun(self, settings: Any, stored: Lists) -> Any:
        """The settings with which a stored tournament goes on."""
        return settings

    @abstractmethod
    def judge(
        self, terms: Terms, lists: Lists, kept: Iterable[Sequence[Any]], seconds: float
    ) -> Judge: ...

    @abstractmethod
    def saved_game(self, terms: Terms, lists: Lists, game: Result, cheats: bool) -> SavedGame:
        """For review. Raises BadInput."""

    @abstractmethod
    def conditions(self, terms: Terms) -> list[str]:
        """The terms, apart from the words and the seed, as phrases."""

    @abstractmethod
    def subject(self, game: Result) -> str:
        """The word or the fragment that it ended on."""

    @abstractmethod
    def course(self, game: Result) -> tuple[str, ...]:
        """What it was played on, and then its moves."""

    def called(self, side: str, game: Result) -> str:
        """Who took a side, at the start of a sentence."""
        return f"The {side}"

    def cost_text(self, cost: float) -> str:
        return f"{cost:.1%}"

    @abstractmethod
    def ending(self, game: Result) -> str:
        """Who won, and on what, in sentences."""

    @abstractmethod
    def turns(self, terms: Terms, game: Result) -> list[tuple[str, ...]]:
        """A row for each move, under `turn_headings`. The move comes first."""

    @abstractmethod
    def listed(self, game: Result) -> tuple[str, ...]:
        """One row for it, under `list_headings`."""

    @abstractmethod
    def repeat_flags(
        self, terms: Terms, game: Result, side: int, baseline: str | None
    ) -> list[tuple[str, object]]:
        """For `arena repeat`. The author has no other bot than a baseline, and no secrets."""
