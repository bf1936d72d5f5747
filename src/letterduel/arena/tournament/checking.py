"""Telling a bot's author what is wrong with it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from letterduel.arena.bots.entering import USUAL, enter
from letterduel.arena.bots.entrants import Entrant
from letterduel.arena.bots.remote import Remote
from letterduel.arena.contests.encounter import Encounter, Pairing, PlayedGame, Result
from letterduel.arena.contests.registry import CONTESTS
from letterduel.arena.settings import AnySettings
from letterduel.arena.tournament.report import commonest
from letterduel.base.text import quoted
from letterduel.errors import BadInput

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


class _OwnGame(NamedTuple):
    """As the entrant that is being tried had it."""

    result: Result
    won: bool
    forfeit: str | None
    printed: str


def check(entrant: Entrant, settings: AnySettings, games: int = 10) -> Checkup:
    """Play a short match, and then its second half again as a resumed run would."""
    pairing = Pairing(_paired(entrant, None, settings), games)
    played, slowest = _trial(settings, pairing, entrant)
    problems = _problems(played)
    if not (problems or entrant.model) and (look := CONTESTS[settings.game].second_look(settings)):
        others, slower = _trial(look[0], pairing._replace(games=3 * games), entrant)
        problems, slowest = _problems(others, f" with {look[1]}"), max(slowest, slower)
    warnings, results = [], [game.result for game in played]
    if not (problems or entrant.model):
        half = games // 2
        again = _trial(settings, pairing._replace(played=results[:half]), entrant)[0]
        problems = [*{f"{game.forfeit} [once resumed]" for game in again if game.forfeit}]
        if [game.result for game in again] != results[half:] and not problems:
            warnings.append(
                "it plays otherwise when a match is resumed, so a seed will not fix its games; "
                "draw on the seeds that it is given, and learn only from the ends of games"
            )
    if slowest > settings.limits.move_time * _CLOSE_TO_THE_LIMIT:
        warnings.append(
            f"a move took {slowest:.2f} s of the {settings.limits.move_time:g} s allowed"
        )
    rival = next(each for each in pairing.entrants if each is not entrant)
    wins = sum(game.won for game in played)
    printed = [(game.result.number, game.printed) for game in played if game.printed]
    return Checkup(rival.name, len(played), wins, slowest, (*problems,), (*warnings,), (*printed,))


def _problems(played: list[_OwnGame], terms: str = "") -> list[str]:
    reasons = commonest(Counter(game.forfeit for game in played if game.forfeit))
    return [f"{reason} [{count} of {len(played)} games{terms}]" for reason, count, _ in reasons]


def repeat(
    entrant: Entrant,
    settings: AnySettings,
    number: int,
    against: Entrant | None = None,
    secret: str | None = None,
    replies: Sequence[str] = (),
) -> tuple[Result, str]:
    """One game of a tournament with these settings, and what the entrant printed in it.

    The games before it are played too, since either side may learn. Or it is given just this game:
    a guesser on a `secret`, and a player of Ghost with the opponent's `replies`.
    """
    game, side = repeated(entrant, settings, number, against, secret, replies)
    return game.result, game.printed[side]


def repeated(
    entrant: Entrant,
    settings: AnySettings,
    number: int,
    against: Entrant | None,
    secret: str | None,
    replies: Sequence[str],
) -> tuple[PlayedGame, int]:
    """With the side that the entrant took."""
    contest, pair = CONTESTS[settings.game], _paired(entrant, against, settings)
    if script := [*replies, *[secret or ""] * (secret is not None)]:
        if against or bool(replies) != contest.swaps_sides:
            raise BadInput(
                "a secret is for a guesser, and replies for a player of Ghost, "
                "each in place of an opponent"
            )
        settings, pair = contest.stand_in(settings, entrant, script, number)
    with closing(contest.encounter(settings, Pairing(pair, number))) as match:
        game = match.play(number) if script else [*match.remaining_games()][-1]
    return game, match.side_of(entrant, number)


def _paired(
    entrant: Entrant, rival: Entrant | None, settings: AnySettings
) -> tuple[Entrant, Entrant]:
    contest = CONTESTS[settings.game]
    if entrant.role not in contest.roles:
        game = contest.name.title()
        raise BadInput(f"{quoted(entrant.name)} is entered as {entrant.role}, and this is {game}")
    contest.check_settings(settings)
    other = contest.facing(entrant.role)
    rival = rival or enter(USUAL[other], other)
    if (rival.role, rival.name) == (entrant.role, entrant.name):
        rival = replace(rival, name=f"{rival.name} 2")
    return contest.pairs([entrant, rival])[0]


def _own(settings: AnySettings, match: Encounter, entrant: Entrant, game: PlayedGame) -> _OwnGame:
    contest, result = CONTESTS[settings.game], game.result
    side = match.side_of(entrant, result.number)
    forfeit = result.reason if result.forfeited_by == contest.sides[side] else None
    return _OwnGame(result, contest.has_won(side, result), forfeit, game.printed[side])


def _trial(
    settings: AnySettings, pairing: Pairing, tested: Entrant
) -> tuple[list[_OwnGame], float]:
    with closing(CONTESTS[settings.game].encounter(settings, pairing)) as match:
        games = []
        for game in match.remaining_games():
            games.append(_own(settings, match, tested, game))
            if sum(bool(game.forfeit) for game in games) >= _MOST_FORFEITS:
                break
        bot = match.contestants[pairing.entrants.index(tested)]
        return games, bot.slowest_move if isinstance(bot, Remote) else 0.0
