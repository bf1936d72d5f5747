"""How often texts have a word, from wordfreq."""

import math
from functools import cache
from importlib.metadata import version

import wordfreq

VERSION = "3.1.1"


@cache
def shares(code: str) -> dict[str, float]:
    """By case-folded word."""
    if version("wordfreq") != VERSION:
        raise SystemExit(f"The lists are ranked by wordfreq {VERSION}; install that version.")
    return wordfreq.get_frequency_dict(code)


def zipf(share: float) -> float:
    """3 is once in a million words."""
    return math.log10(share) + 9 if share > 1e-9 else 0
