"""Random patterns, and what they match according to `re`."""

import re
from itertools import product

from hypothesis import strategies as st


def patterns(atoms=("a", "b", "c"), repeats=("?", "*", "+"), size=7):
    def grow(parts):
        pairs = st.tuples(parts, parts)
        return (
            pairs.map("".join)
            | st.tuples(parts, parts, parts).map("".join)
            | pairs.map(lambda pair: f"({pair[0]}|{pair[1]})")
            | st.tuples(parts, st.sampled_from(repeats)).map(lambda pair: f"({pair[0]}){pair[1]}")
        )

    return st.recursive(st.sampled_from(atoms), grow, max_leaves=size)


def strings(letters, longest):
    return ["".join(s) for n in range(longest + 1) for s in product(letters, repeat=n)]


def matches(pattern, letters, longest):
    return list(filter(re.compile(pattern).fullmatch, strings(letters, longest)))
