"""How far a win rate, or a lead, may be luck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import erfc, sqrt

_Z = 1.959964  # for 95%
_MOST_ROUNDS_COUNTED_EXACTLY = 100


def interval(rounds: Sequence[tuple[int, int, int]]) -> tuple[float, float]:
    """Wilson's interval, from (games, wins, how many rounds went so).

    The games of one round, with one number, often share their word. So they count for only as many
    independent games as the spread between rounds shows them to be worth.
    """
    games = sum(played * count for played, _, count in rounds)
    rate, variance = _mean_and_variance(rounds)
    worth = (
        min(games, rate * (1 - rate) / variance) if variance > 1e-18 else sum(r[2] for r in rounds)
    )
    centre = (rate + _Z**2 / (2 * worth)) / (1 + _Z**2 / worth)
    half = _Z * sqrt(rate * (1 - rate) / worth + (_Z / (2 * worth)) ** 2) / (1 + _Z**2 / worth)
    return max(0.0, min(centre - half, rate)), min(1.0, max(centre + half, rate))


def p_value(differences: Mapping[int, int]) -> float:
    """How often luck alone gives a lead as large, from the number of rounds with each difference.

    Between equals, each round's difference could as well have had the other sign. For a single
    opponent this is McNemar's test. It is exact unless many rounds differ.
    """
    sizes = [abs(size) for size, count in differences.items() for _ in range(count) if size]
    lead = abs(sum(size * count for size, count in differences.items()))
    if len(sizes) > _MOST_ROUNDS_COUNTED_EXACTLY:
        spread = sqrt(sum(size * size for size in sizes))
        return erfc(max(0, lead - 1) / spread / sqrt(2))
    ways = Counter({0: 1})
    for size in sizes:
        ahead = Counter({total + size: count for total, count in ways.items()})
        ways = ahead + Counter({total - size: count for total, count in ways.items()})
    return sum(count for total, count in ways.items() if abs(total) >= lead) / (1 << len(sizes))


def lead_interval(rounds: Sequence[tuple[int, int, int]]) -> tuple[float, float]:
    """For a difference of two rates on the same games, from (games, lead, how many rounds went so).

    Each side is given one more win, so that it also holds where few games differ.
    """
    padded = [*rounds, (1, 1, 1), (1, -1, 1)]
    centre, variance = _mean_and_variance(padded)
    seen, half = _mean_and_variance(rounds)[0], _Z * sqrt(variance)
    return max(-1.0, min(centre - half, seen)), min(1.0, max(centre + half, seen))


def _mean_and_variance(rounds: Sequence[tuple[int, int, int]]) -> tuple[float, float]:
    """The mean of a game, and the variance of that mean if rounds are independent."""
    games = sum(played * count for played, _, count in rounds)
    mean = sum(total * count for _, total, count in rounds) / games
    spread = sum((total - mean * played) ** 2 * count for played, total, count in rounds)
    return mean, spread / games**2
