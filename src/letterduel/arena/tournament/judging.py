"""Scoring every move of a tournament against the exact solver."""

from __future__ import annotations

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from letterduel.arena.contests.judge import SECONDS, Judgement
from letterduel.arena.tournament.results import Results


def judge(
    results: Results, seconds: float = SECONDS, progress: Callable[[int, int], None] | None = None
) -> dict[str, Any]:
    """Each guesser's `Accuracy`, or each player's `GhostAccuracy`.

    Each search gets so many seconds. `progress` hears the games done, and in all.

    >>> from letterduel import Lexicon, arena
    >>> settings = arena.Settings(Lexicon(["cat", "cot"]), seed=1, lives=2)
    >>> entrants = [arena.enter("frequency"), arena.enter("fair")]
    >>> with Results() as results:
    ...     _ = arena.run(entrants, settings, results=results)
    ...     judge(results)["frequency"]
    Accuracy(games=1000, guesses=2000, given_away=1.0, hopeless=1.0, proven=1.0)
    """
    if not (pairs := results.pairs()):
        return {}
    bench, contest, total, done = results.judge(seconds), results.contest, sum(pairs.values()), 0
    games, found = Counter[str](), defaultdict[str, Counter[Judgement]](Counter)
    saved = time.monotonic()
    try:
        for pair in pairs:
            for game in results.games(*pair):
                names = contest.names(pair, game)
                for side in bench.sides:
                    games[names[side]] += 1
                for verdict in filter(None, bench.verdicts(game)):
                    found[names[verdict.side]][verdict] += 1
                if time.monotonic() > saved + 1:
                    results.keep_verdicts(bench.unsaved())
                    saved = time.monotonic()
                done += 1
                if progress:
                    progress(done, total)
    finally:
        results.keep_verdicts(bench.unsaved())
    return {name: bench.assessment(count, found[name]) for name, count in games.items()}
