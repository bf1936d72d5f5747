"""A game of Ghost, as it is saved."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, NamedTuple

from msgspec import convert, structs

from letterduel import ghost
from letterduel.base.budget import Budget
from letterduel.errors import BadInput
from letterduel.ghost.players.levels import check_level
from letterduel.ghost.rules.ruleset import OwnRules
from letterduel.records.sources import Words
from letterduel.records.states import GhostState


class Seat(NamedTuple):
    name: str
    level: str | None = None
    """None for a person."""

    @property
    def is_you(self) -> bool:
        """This is how the file marks the person who gave no name."""
        return self == ("You", None)


@dataclass(frozen=True)
class SavedGhost:
    """It follows its match as that is played."""

    game: ClassVar[str] = "ghost"
    match: ghost.Match[ghost.Solver]
    seats: tuple[Seat, ...]
    warning: str | None = None
    exercise: str | None = None
    """The name of the daily game, puzzle or drill that it is."""
    is_given_up: bool = False

    @property
    def words(self) -> Words:
        return self.match.solver.words

    @property
    def is_over(self) -> bool:
        return self.is_given_up or self.match.winner is not None

    @property
    def state(self) -> GhostState:
        state = GhostState.of(self.match, self.exercise)
        return structs.replace(state, is_given_up=self.is_given_up)

    def rewound(self, steps: int) -> SavedGhost:
        return SavedGhost(self.match.rewound(steps), self.seats)

    def review(
        self, *, budget: Budget | None = None, only_round: int | None = None
    ) -> list[ghost.Remark]:
        """Of the people's steps or, if only computers played, of all."""
        people = [number for number, seat in enumerate(self.seats) if seat.level is None]
        return ghost.review(self.match, people or None, only_round=only_round, budget=budget)

    def fields(self) -> dict[str, Any]:
        match = self.match
        if isinstance(match.solver.rules, OwnRules):
            raise BadInput("a game of your own variant cannot be saved, since its rules are code")
        rules = asdict(match.solver.rules) | asdict(match.house)
        return {
            "rules": rules | {"letters_to_lose": match.letters_to_lose, "start": match.start},
            "players": [seat._asdict() for seat in self.seats],
            "moves": [[act.value, text] for act, text in self.state.moves],
            "result": {"letters": [*match.letters], "winner": match.winner},
        }

    @classmethod
    def replayed(cls, fields: dict[str, Any], words: Words, warning: str | None) -> SavedGhost:
        # Version 1 has no `familiar`, which is then false.
        rules = convert(fields["rules"], ghost.Rules)
        solver = ghost.prepare(words, **asdict(rules))
        seats = tuple(Seat(str(player["name"]), player["level"]) for player in fields["players"])
        for seat in seats:
            if seat.level is not None:
                check_level(seat.level)
        stored = fields["rules"] | {"house": fields["rules"], "moves": fields["moves"]}
        state = convert(stored, GhostState)
        match = state.replayed(solver, len(seats))
        return cls(match, seats, warning, fields.get("exercise"), bool(fields.get("given_up")))
