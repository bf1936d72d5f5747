"""How often one address may ask for something."""

import time

from cachetools import LRUCache

from letterduel.app import limits
from letterduel.errors import Busy
from letterduel.messages.translation import _

_BUCKETS_KEPT = 40_000


class Rates:
    """A token bucket for each rate and address."""

    def __init__(self) -> None:
        self._buckets = LRUCache[tuple[limits.Rate, str], tuple[float, float]](_BUCKETS_KEPT)

    def spend(self, rate: limits.Rate, address: str) -> None:
        """Raises Busy."""
        now = time.monotonic()
        left, then = self._buckets.get((rate, address), (rate.at_once, now))
        left = min(rate.at_once, left + (now - then) * rate.a_second)
        self._buckets[rate, address] = left - (left >= 1), now
        if left < 1:
            raise Busy(_(rate.refusal))
