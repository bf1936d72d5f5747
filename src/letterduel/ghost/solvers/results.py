"""What solving a position gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from letterduel.ghost.rules.ruleset import Rules


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> "Outcome":
        """The same result, for the other player."""
        return {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}.get(self, self)


WORTH = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5, Outcome.LOSS: 0.0}


@dataclass(frozen=True)
class Line:
    """A game played to its end: each fragment in turn, and the word as the list spells it."""

    fragments: tuple[str, ...]
    word: str


@dataclass(frozen=True)
class MoveValue:
    """A move's result for the player who makes it. `plies` counts the move itself."""

    fragment: str
    outcome: Outcome
    plies: int | None = None
    line: Line | None = None


def best_first(moves: Iterable[MoveValue]) -> list[MoveValue]:
    """Quick wins first, and quick losses last."""
    order = [Outcome.WIN, Outcome.DRAW, Outcome.UNKNOWN, Outcome.LOSS]

    def rank(move: MoveValue) -> tuple[int, int]:
        plies = move.plies or 0
        return order.index(move.outcome), plies if move.outcome is Outcome.WIN else -plies

    return sorted(moves, key=rank)


@dataclass(frozen=True)
class Solution:
    """The value of a fragment for the player to move.

    `plies` is the number of letters still to be played if the winner hurries and the loser
    stalls. If the budget ran out, `stopped` says which limit it was and the other fields hold
    only what had been proven: `winning_moves` may then lack some, and `plies` may be None.
    If the outcome is unknown, neither player can force an end within `horizon` plies.
    """

    fragment: str
    rules: Rules
    outcome: Outcome
    plies: int | None
    winning_moves: tuple[str, ...]
    moves: tuple[MoveValue, ...] = ()
    stopped: str | None = None
    horizon: int | None = None

    def _repr_html_(self) -> str:
        from letterduel.base.notebooks import as_html

        def result(value: "Solution | MoveValue") -> str:
            return f"{value.outcome}{f' in {value.plies}' * bool(value.plies)}"

        moves = best_first(self.moves) or [MoveValue(m, Outcome.WIN) for m in self.winning_moves]
        where = f"From '{self.fragment}'" if self.fragment else "From the start"
        return as_html(
            f"{where}, for the player to move: {result(self)}. {self.rules}."
            + f" This is incomplete: {self.stopped}." * bool(self.stopped),
            ["Move", "Result", "Best play ends on"],
            [(move.fragment, result(move), move.line.word if move.line else "") for move in moves],
        )


@dataclass(frozen=True)
class Safety:
    """A move is safe if the other players together cannot make its maker finish a word.

    If the budget ran out, `stopped` names the limit, and some moves are in neither list.
    """

    fragment: str
    players: int
    safe: tuple[str, ...]
    unsafe: tuple[str, ...]
    stopped: str | None = None
