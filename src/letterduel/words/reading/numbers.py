"""Columns of numbers, as different countries write them."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

NUMBER = r"[-+]?(?:[0-9][0-9.,']{0,30}|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,3})?%?"
_NUMBER = re.compile(NUMBER)
_SPACES = re.compile(r"\s")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_SPACES.sub("", cell)) is not None


def parse_numbers(cells: Sequence[str]) -> list[float | None]:
    """None for a cell that holds no number. The whole column decides what '1.234' means."""
    if "".join(cells).isdecimal():
        return [float(cell) if 0 < len(cell) < 300 else None for cell in cells]
    bare = [re.sub(r"[\s'%]", "", cell) if is_number(cell) else "" for cell in cells]
    for mark in ",.":
        if _groups_thousands(mark, bare):
            bare = [cell.replace(mark, "") for cell in bare]
    return [_finite(cell.replace(",", ".")) for cell in bare]


def as_frequencies(numbers: Sequence[float | None]) -> list[float]:
    """A word with no number is as rare as any."""
    lowest = min((number for number in numbers if number is not None), default=0)
    return [min(lowest, 0) if number is None else number for number in numbers]


def is_numbering(cells: Sequence[str]) -> bool:
    """Do the numbers mostly count up in ones, as 1, 2, 3 do?"""
    numbers = [number for number in parse_numbers(cells) if number is not None]
    steps = [after - before == 1 for before, after in pairwise(numbers)]
    return sum(steps) * 2 > len(steps) or numbers == [1]


def _groups_thousands(mark: str, cells: list[str]) -> bool:
    other = ".,".replace(mark, "")
    grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[{other}]\d+)?")
    return all(grouped.fullmatch(cell) for cell in cells if mark in cell)


def _finite(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None
