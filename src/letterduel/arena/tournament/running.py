"""A whole tournament, of either game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, nullcontext
from functools import partial

from letterduel.arena.bots.entering import in_roles
from letterduel.arena.bots.entrants import Entrant
from letterduel.arena.bots.sandbox import check_can_run
from letterduel.arena.contests.encounter import Pairing, PlayedGame, Result
from letterduel.arena.contests.registry import CONTESTS
from letterduel.arena.settings import AnySettings
from letterduel.arena.tournament.matches import Batch, play_match
from letterduel.arena.tournament.results import Results
from letterduel.arena.tournament.standings import Standings
from letterduel.base.text import quoted
from letterduel.errors import BadInput


def run(
    entrants: Sequence[Entrant],
    settings: AnySettings,
    *,
    games: int = 1_000,
    results: Results | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Standings:
    """Play so many games in each match, apart from those that `results` already has.

    >>> from letterduel import Lexicon, arena
    >>> entrants = [arena.enter("greedy"), arena.enter("fair")]
    >>> standings = run(entrants, arena.Settings(Lexicon(["cat", "dog"]), seed=1), games=10)
    >>> standings.matches[0].wins
    10

    The game is that of the settings. An entry that plays only the other is listed, and scores zero.
    `scheduler` is the address of a Dask cluster. `progress` hears the games done, and in all.
    An entrant that has changed loses its old games, as a class or an object always does. The
    standings count every game in `results`.
    Raises BadInput.
    """
    with Results() if results is None else nullcontext(results) as kept:
        _play(entrants, settings, games, kept, jobs, scheduler, progress)
        return kept.standings()


def _play(
    entrants: Sequence[Entrant],
    settings: AnySettings,
    games: int,
    results: Results,
    jobs: int,
    scheduler: str | None,
    progress: Callable[[int, int], None] | None,
) -> None:
    contest = CONTESTS[settings.game]
    entrants, settings = in_roles(entrants, contest.roles), results.as_begun(settings)
    for (role, name), count in Counter((each.role, each.name) for each in entrants).items():
        if count > 1:
            raise BadInput(f"two {role}s are named {quoted(name)}; rename one")
    pairs = contest.pairs([entrant for entrant in entrants if not entrant.failure])
    contest.check_settings(settings)
    if not scheduler and any(entrant.command for entrant in entrants):
        check_can_run(settings.limits.sandbox)
    has_objects = any(entrant.player is not None for entrant in entrants)
    if has_objects and scheduler:
        raise BadInput("an object cannot travel to a cluster; enter its file")
    results.begin(settings, entrants)
    pairings = [Pairing((a, b), games, _unbroken(results.games(a.name, b.name))) for a, b in pairs]
    done, total = sum(min(len(each.played), games) for each in pairings), games * len(pairings)
    pairings = [pairing for pairing in pairings if len(pairing.played) < games]

    def keep(number: int, batch: list[PlayedGame]) -> None:
        nonlocal done
        done += results.add(pairings[number].names, batch)
        if progress:
            progress(done, total)

    if scheduler is None and (has_objects or min(jobs, len(pairings)) <= 1):
        for number, pairing in enumerate(pairings):
            play_match(settings, pairing, partial(keep, number))
    elif pairings:
        with closing(_batches(settings, pairings, jobs, scheduler)) as batches:
            for number, batch in batches:
                keep(number, batch)


def _unbroken(games: list[Result]) -> list[Result]:
    return [game for number, game in enumerate(games, 1) if game.number == number]


def _batches(
    settings: AnySettings, pairings: Sequence[Pairing], jobs: int, scheduler: str | None
) -> Generator[Batch, None, None]:
    if scheduler is None:
        from letterduel.arena.tournament.local import in_processes

        yield from in_processes(settings, pairings, min(jobs, len(pairings)))
    else:
        from letterduel.arena.tournament.cluster import on_cluster

        yield from on_cluster(settings, pairings, scheduler)
