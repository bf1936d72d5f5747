"""Whether a vector is a sum of whole multiples, positive or negative, of some others."""

from collections.abc import Iterable, Sequence


def is_spanned(vector: Sequence[int], generators: Iterable[Sequence[int]]) -> bool:
    basis: dict[int, Sequence[int]] = {}  # each by the place of its first number other than 0
    for rest in generators:
        for place in range(len(vector)):
            if rest[place] and place not in basis:
                basis[place] = rest
                break
            while rest[place]:  # Euclid's algorithm, on whole rows
                basis[place], rest = rest, _reduced(basis[place], rest, place)
    for place in sorted(basis):
        vector = _reduced(vector, basis[place], place)
    return not any(vector)


def _reduced(vector: Sequence[int], by: Sequence[int], place: int) -> list[int]:
    times = vector[place] // by[place]
    return [one - times * other for one, other in zip(vector, by, strict=True)]
