"""Holding feedback to account, a sentence at a time."""

import re


def assert_true(text, claims, seen):
    """Each sentence must match one of the claims' patterns, and pass its check."""
    for sentence in re.split(r"(?<=[.!]) ", text):
        found = [(each, match) for each in claims if (match := re.fullmatch(each, sentence))]
        assert found, f"nothing checks: {sentence}"
        ((pattern, match),) = found
        assert claims[pattern](*match.groups()), sentence
        seen[pattern] += 1
