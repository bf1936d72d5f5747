"""Telling a bot's author what is wrong with it."""

from __future__ import annotations

from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from types import SimpleNamespace

from letterduel.arena.bots.entering import USUAL, enter
from letterduel.arena.bots.entrants import Entrant, Role
from letterduel.arena.bots.remote import Remote
from letterduel.arena.settings import GameResult, Settings, printed_in
from letterduel.arena.tournament.matches import Encounter, Pairing
from letterduel.errors import BadInput
from letterduel.hangman.rules.referee import as_word_list

_MOST_FORFEITS = 3
_CLOSE_TO_THE_LIMIT = 0.5


@dataclass(frozen=True)
class Checkup:
    opponent: str
    games: int
    wins: int
    slowest_move: float
    problems: tuple[str, ...]
    warnings: tuple[str, ...]
    printed: tuple[tuple[int, str], ...] = ()
    """For each game in which it printed, the game's number and the text."""


def check(entrant: Entrant, settings: Settings, games: int = 10) -> Checkup:
    """Play a short match, and then its second half again as a resumed run would."""
    is_guesser = entrant.role is Role.GUESSER
    rival = enter(USUAL[Role.EXECUTIONER if is_guesser else Role.GUESSER])
    pairing = Pairing(entrant, rival, games) if is_guesser else Pairing(rival, entrant, games)
    played, slowest = _trial(settings, pairing, entrant)
    reasons = Counter(game.reason for game in played if game.forfeited_by == entrant.role)
    problems = [f"{reason} [{count} of {len(played)} games]" for reason, count in reasons.items()]
    warnings = []
    if not (problems or entrant.model):
        half = games // 2
        again = _trial(settings, pairing._replace(played=played[:half]), entrant)[0]
        problems = [*{f"{game.reason} [once resumed]" for game in again if game.reason}]
        if again != played[half:] and not problems:
            warnings.append(
                "it plays otherwise when a match is resumed, so a seed will not fix its games; "
                "draw on the seeds that it is given, and learn only from the ends of games"
            )
    if slowest > settings.limits.move_time * _CLOSE_TO_THE_LIMIT:
        warnings.append(
            f"a move took {slowest:.2f} s of the {settings.limits.move_time:g} s allowed"
        )
    wins = sum(game.won == is_guesser for game in played)
    printed = [(g.number, text) for g in played if (text := printed_in(g).get(entrant.role))]
    return Checkup(rival.name, len(played), wins, slowest, (*problems,), (*warnings,), (*printed,))


def repeat(
    entrant: Entrant,
    settings: Settings,
    number: int,
    against: Entrant | None = None,
    secret: str | None = None,
) -> tuple[GameResult, str]:
    """One game of a tournament with these settings, and what the entrant printed in it.

    The games before it are played too, since either side may learn. A guesser can instead be given
    just this game, on a `secret`.
    """
    is_guesser = entrant.role is Role.GUESSER
    if secret is not None:
        if against or not is_guesser:
            raise BadInput("a secret is for a guesser, in place of an opponent")
        against = enter(SimpleNamespace(choose=lambda _: secret))
        held = as_word_list(secret, settings.words.alphabet.language.code)
        settings = replace(settings, secrets=held)
    rival = against or enter(USUAL[Role.EXECUTIONER if is_guesser else Role.GUESSER])
    pairing = Pairing(entrant, rival, number) if is_guesser else Pairing(rival, entrant, number)
    with closing(Encounter(settings, pairing)) as match:
        game = [*match.remaining_games()][-1] if secret is None else match.play(number)
    return game, printed_in(game).get(entrant.role, "")


def _trial(settings: Settings, pairing: Pairing, tested: Entrant) -> tuple[list[GameResult], float]:
    with closing(Encounter(settings, pairing)) as match:
        games = []
        for result in match.remaining_games():
            games.append(result)
            if sum(bool(game.reason) for game in games) >= _MOST_FORFEITS:
                break
        side = match.guesser if tested.role is Role.GUESSER else match.executioner
        return games, side.slowest_move if isinstance(side, Remote) else 0.0
