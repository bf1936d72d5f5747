"""Two players of Ghost, who take turns to begin."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from letterduel import ghost
from letterduel.arena.bots.entrants import Forfeit, GhostEnded
from letterduel.arena.contests.encounter import Encounter, Pairing, seed_of
from letterduel.arena.settings import GhostSettings
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.ghost.players.openings import random_fragment
from letterduel.ghost.rules.notation import read_move

SEATS = "first", "second"
_TRIES_FOR_AN_OPENING = 1_000


class GhostResult(NamedTuple):
    first: str
    second: str
    number: int
    """Counted from 1 within its match."""
    won: bool | None
    """By the first to move; None for a draw."""
    fragments: tuple[str, ...]
    """The opening, and then each move."""
    forfeited_by: str | None = None
    reason: str | None = None


def opening_of(settings: GhostSettings, number: int) -> str:
    """The same in every match, and for games 1 and 2, 3 and 4, and so on. Raises BadInput."""
    if not settings.opening:
        return ""
    solver, rng = settings.solver, Random(seed_of(settings.seed, "opening", (number + 1) // 2))
    for _ in range(_TRIES_FOR_AN_OPENING):
        if len(fragment := random_fragment(solver, settings.opening, rng)) == settings.opening:
            return fragment
    raise BadInput(f"few games or none go on past {settings.opening} letters; shorten the opening")


class GhostEncounter(Encounter):
    _settings: GhostSettings

    def __init__(self, settings: GhostSettings, pairing: Pairing) -> None:
        super().__init__(settings, pairing)
        self._longest = settings.longest if settings.solver.is_endless else None

    def seating(self, number: int) -> tuple[int, int]:
        return (0, 1) if number % 2 else (1, 0)

    def _refereed(self, number: int) -> GhostResult:
        solver, seats, names = self._settings.solver, self.seating(number), self.pairing.names
        game = ghost.Game(solver, opening_of(self._settings, number))
        made, reason = 0, None
        try:
            while not game.is_over and made != self._longest:
                fragment, moves = game.fragment, game.legal_moves
                answer = self.contestants[seats[game.turn]].add_letter(fragment, moves)
                game.play(answer if answer in moves else read_move(solver, fragment, answer)[0])
                made += 1
        except (IllegalMove, UnreadableMove) as error:
            reason = f"illegal move: {error}"
        except Forfeit as forfeit:
            reason = str(forfeit)
        loser = game.turn if reason else game.loser
        won, by = None if loser is None else loser == 1, SEATS[game.turn] if reason else None
        return GhostResult(names[seats[0]], names[seats[1]], number, won, game.history, by, reason)

    def _news(self, result: GhostResult) -> Sequence[GhostEnded]:
        won = result.won
        return (
            GhostEnded(won, 0, result.fragments),
            GhostEnded(None if won is None else not won, 1, result.fragments),
        )
