"""The full game: round after round, until one player is left."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from letterduel.errors import BadInput
from letterduel.ghost.rules.actions import Act, Action, HouseRules, View
from letterduel.ghost.rules.referee import Game, check_players
from letterduel.ghost.rules.word_set import Words

PENALTY = "GHOST"


@dataclass(frozen=True)
class Round(Generic[Words]):
    game: Game[Words]
    seats: tuple[int, ...]
    """The match's seats that take part, in the order of play."""

    @property
    def loser(self) -> int | None:
        return None if self.game.loser is None else self.seats[self.game.loser]


class Step(NamedTuple):
    """One action, with who made it and what they saw."""

    round: int
    seat: int
    view: View
    action: Action


class Match(Generic[Words]):
    """The loser of a round takes a letter of GHOST and opens the next. So many put a player out.

    >>> from letterduel import Lexicon, ghost
    >>> match = Match(ghost.prepare(Lexicon(["bear"])), 3, start="bea")
    >>> match.act(ghost.Action(ghost.Act.ADD, "bear"))
    >>> match.letters, match.turn, match.winner
    (('G', '', ''), 0, None)
    """

    def __init__(
        self,
        solver: Words,
        players: int = 2,
        *,
        house: HouseRules | None = None,
        letters_to_lose: int = len(PENALTY),
        start: str = "",
    ) -> None:
        check_players(players)
        if not 1 <= letters_to_lose <= len(PENALTY):
            raise BadInput(f"1 to {len(PENALTY)} letters put a player out, not {letters_to_lose}")
        self.solver, self.house = solver, house or HouseRules()
        self.start = solver.read_start(start)
        self.letters_to_lose = letters_to_lose
        self._losses = [0] * players
        self._rounds: list[Round[Words]] = []
        self._steps: list[Step] = []
        self._open_round(0)

    @property
    def rounds(self) -> Sequence[Round[Words]]:
        """The last is being played, unless the match is over."""
        return tuple(self._rounds)

    @property
    def steps(self) -> Sequence[Step]:
        return tuple(self._steps)

    @property
    def letters(self) -> tuple[str, ...]:
        """What each seat has taken, such as 'GHO'."""
        return tuple(PENALTY[:losses] for losses in self._losses)

    @property
    def remaining(self) -> tuple[int, ...]:
        return tuple(seat for seat, n in enumerate(self._losses) if n < self.letters_to_lose)

    @property
    def winner(self) -> int | None:
        return self.remaining[0] if len(self.remaining) == 1 else None

    @property
    def turn(self) -> int:
        """The seat to act."""
        return self._rounds[-1].seats[self._rounds[-1].game.turn]

    @property
    def view(self) -> View:
        return self._rounds[-1].game.view

    def act(self, action: Action) -> None:
        """For the seat whose turn it is. Raises IllegalMove, and then changes nothing."""
        self._step(action, lambda game: game.act(action))

    def agree_draw(self) -> None:
        """End the round with everybody's consent, whoever stands to lose."""
        self._step(Action(Act.DRAW), Game.agree_draw)

    def replay(self, actions: Iterable[Action]) -> None:
        """Of a game that has been played: its draws stand, and are not judged again."""
        for action in actions:
            if action.act is Act.DRAW:
                self.agree_draw()
            else:
                self.act(action)

    def _step(self, action: Action, perform: Callable[[Game[Words]], None]) -> None:
        current, step = self._rounds[-1], Step(len(self._rounds) - 1, self.turn, self.view, action)
        perform(current.game)
        self._steps.append(step)
        if current.game.is_over:
            if current.loser is not None:
                self._losses[current.loser] += 1
            if self.winner is None:
                self._open_round(current.seats[1] if current.loser is None else current.loser)

    def rewound(self, steps: int) -> Match[Words]:
        """A new match, as this one was after so many steps."""
        earlier = Match(
            self.solver,
            len(self._losses),
            house=self.house,
            letters_to_lose=self.letters_to_lose,
            start=self.start,
        )
        earlier.replay(step.action for step in self._steps[:steps])
        return earlier

    def _open_round(self, opener: int) -> None:
        seats = sorted(self.remaining, key=lambda seat: (seat - opener) % len(self._losses))
        game = Game(self.solver, self.start, players=len(seats), house=self.house)
        self._rounds.append(Round(game, tuple(seats)))
