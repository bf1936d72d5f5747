"""A tournament of Ghost, for two at a table and without bluffs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, cycle
from types import SimpleNamespace
from typing import Any, ClassVar

from letterduel import ghost, records
from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.contests.contest import APART, Contest, Names, Terms
from letterduel.arena.contests.encounter import Pairing
from letterduel.arena.contests.ghost.encounter import SEATS, GhostEncounter, GhostResult, opening_of
from letterduel.arena.contests.ghost.judging import GhostJudge
from letterduel.arena.settings import GhostSettings, Lists, solver_for
from letterduel.base.text import counted, quoted
from letterduel.errors import BadInput

_CHECKED_OPENING = 2


class GhostContest(Contest):
    name, title, version = "ghost", "The Ghost Tournament", 3
    sides, roles = SEATS, (Role.PLAYER, Role.PLAYER)
    term_types: ClassVar[dict[str, Any]] = {
        **dict.fromkeys(["variant", "rule"], str),
        **dict.fromkeys(["min_length", "familiar", "opening", "longest"], int),
        "given_by": dict,
    }
    cross_title = "Games won by the first to move, who is on the left"
    turn_headings = "Move", "From", "By"
    list_headings = "First", "Winner", "Moves"
    is_always_judged = True

    def pairs(self, entrants: Sequence[Entrant]) -> list[tuple[Entrant, Entrant]]:
        if len(entrants) < 2:
            raise BadInput("a tournament of Ghost needs two players")
        return [*combinations(sorted(entrants, key=lambda entrant: entrant.name), 2)]

    def check_settings(self, settings: GhostSettings) -> None:
        settings.solver.read_start(opening_of(settings, 1))
        if APART in settings.solver.letters:
            raise BadInput("a tab cannot be a letter in the arena; leave it out of the pattern")

    def second_look(self, settings: GhostSettings) -> tuple[GhostSettings, str] | None:
        """From the empty fragment, a bot without dice shows only one line of play."""
        if settings.opening:
            return None
        other = settings.with_opening(_CHECKED_OPENING)
        with suppress(BadInput):
            self.check_settings(other)
            return other, f"--opening {_CHECKED_OPENING}"
        return None

    def encounter(self, settings: GhostSettings, pairing: Pairing) -> GhostEncounter:
        return GhostEncounter(settings, pairing)

    def stand_in(
        self, settings: GhostSettings, entrant: Entrant, script: Sequence[str], number: int
    ) -> tuple[GhostSettings, tuple[Entrant, Entrant]]:
        """Where the game leaves the script, it takes the first move that is legal."""
        follower = SimpleNamespace(
            add_letter=lambda _, moves: next((m for m in script if m in moves), moves[0])
        )
        rival = Entrant("the opponent", Role.PLAYER, player=follower)
        is_second = bool(script) and len(script[0]) == settings.opening + 1
        return settings, (entrant, rival) if is_second != bool(number % 2) else (rival, entrant)

    def names(self, pair: Names, game: GhostResult) -> Names:
        return game.first, game.second

    def row(self, pair: Names, game: GhostResult) -> Sequence[object]:
        return *game[:4], APART.join(game.fragments), *game[5:]

    def result(self, row: Sequence[Any]) -> GhostResult:
        first, second, number, won, fragments, *forfeit = row
        won = None if won is None else bool(won)
        return GhostResult(first, second, number, won, tuple(fragments.split(APART)), *forfeit)

    def judge(
        self, terms: Terms, lists: Lists, kept: Iterable[Sequence[Any]], seconds: float
    ) -> GhostJudge:
        return GhostJudge(partial(solver_for, lists[0], terms), kept, seconds)

    def saved_game(
        self, terms: Terms, lists: Lists, game: GhostResult, cheats: bool
    ) -> records.SavedGhost:
        from letterduel.records.ghost_games import Seat

        start, *moves = game.fragments
        match = ghost.Match(solver_for(lists[0], terms), letters_to_lose=1, start=start)
        match.replay(ghost.Action(ghost.Act.ADD, move) for move in moves)
        return records.SavedGhost(match, (Seat(game.first), Seat(game.second)))

    def conditions(self, terms: Terms) -> list[str]:
        parts = [str(ghost.Rules(terms["variant"], terms["rule"], terms["min_length"]))]
        parts += ["familiar words only"] * terms["familiar"]
        return parts + [f"openings of {counted(terms['opening'], 'letter')}"] * bool(
            terms["opening"]
        )

    def subject(self, game: GhostResult) -> str:
        return game.fragments[-1]

    def course(self, game: GhostResult) -> tuple[str, ...]:
        return game.fragments

    def called(self, side: str, game: GhostResult) -> str:
        return str(getattr(game, side))

    def cost_text(self, cost: float) -> str:
        return {0: "", 0.5: "half a win", 1: "a win"}.get(cost, f"{cost:g} wins")

    def ending(self, game: GhostResult) -> str:
        if game.won is None:
            moves = counted(len(game.fragments) - 1, "move")
            return f"Game {game.number} is drawn after {moves}."
        winner, loser = (game.first, game.second)[:: 1 if game.won else -1]
        word = f", since {loser} made {quoted(self.subject(game))}" * (not game.reason)
        return f"{winner} wins game {game.number}{word}."

    def turns(self, terms: Terms, game: GhostResult) -> list[tuple[str, ...]]:
        return [*zip(game.fragments[1:], game.fragments, cycle((game.first, game.second)))]

    def listed(self, game: GhostResult) -> tuple[str, ...]:
        winner = "drawn" if game.won is None else game.first if game.won else game.second
        moves = game.fragments if len(game.fragments) <= 20 else (*game.fragments[:12], "…")
        return game.first, winner, " ".join(moves).strip()

    def repeat_flags(
        self, terms: Terms, game: GhostResult, side: int, baseline: str | None
    ) -> list[tuple[str, object]]:
        flags: list[tuple[str, object]] = [*terms["given_by"].items()]
        names = ("variant", "rule", "min_length", "familiar", "opening", "longest")
        flags += [(key, terms[key]) for key in names if terms[key] != getattr(GhostSettings, key)]
        if baseline:
            return [*flags, ("against", baseline)]
        replies = game.fragments[2 - side :: 2] or [""]
        return flags + [("reply", reply) for reply in replies]
