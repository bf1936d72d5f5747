"""Linear equations within bounds. HiGHS works in floating point, so it only ever suggests."""

from collections.abc import Sequence
from math import inf, isfinite
from typing import NamedTuple

import highspy

from letterduel.base.budget import Meter

_FIRST_SECONDS = 1.0  # the meter and Ctrl-C have to wait for the solver
_WEIGHT_SCALE = 1 << 40


class Equation(NamedTuple):
    factors: dict[int, int]  # by the unknown's number
    total: int


class Box(NamedTuple):
    """The bounds of each unknown."""

    least: list[int]
    most: list[int]


class Relaxation:
    def __init__(self, equations: Sequence[Equation], costs: list[float]) -> None:
        self._equations, size = equations, len(costs)
        self._solver = solver = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("presolve", "off")  # it would refute without saying how
        solver.addCols(size, costs, [0] * size, [inf] * size, 0, [], [], [])
        for factors, total in equations:
            solver.addRow(total, total, len(factors), [*factors], [*factors.values()])

    def guess(self, box: Box, meter: Meter) -> Sequence[float] | None:
        """A point to look near, which may be wrong. None only if there is proven to be none."""
        solver, size, seconds = self._solver, len(box.least), _FIRST_SECONDS
        solver.changeColsBounds(size, [*range(size)], [*box.least], [*box.most])
        status = highspy.HighsModelStatus.kTimeLimit
        while status == highspy.HighsModelStatus.kTimeLimit:
            meter.spend()
            allowed = min(seconds, meter.remaining().seconds or inf)
            solver.setOptionValue("time_limit", solver.getRunTime() + allowed)  # of all its runs
            solver.run()
            status, seconds = solver.getModelStatus(), 2 * seconds
        if status == highspy.HighsModelStatus.kOptimal:
            return solver.getSolution().col_value
        _, has_ray, ray = solver.getDualRay()  # type: ignore[attr-defined]
        if has_ray and refutes(_whole(ray.tolist()), self._equations, box):
            return None
        return [(least + most) / 2 for least, most in zip(*box, strict=True)]


def refutes(weights: Sequence[int], equations: Sequence[Equation], box: Box) -> bool:
    """Whether this weighted sum of the equations holds nowhere in the box (Farkas)."""
    summed, wanted = [0] * len(box.least), 0
    for weight, (factors, total) in zip(weights, equations, strict=True):
        if weight:
            wanted += weight * total
            for number, factor in factors.items():
                summed[number] += weight * factor
    ends = [(f * least, f * most) for f, least, most in zip(summed, *box, strict=True) if f]
    return not sum(map(min, ends)) <= wanted <= sum(map(max, ends))


def _whole(weights: Sequence[float]) -> list[int]:
    """Rounding can spoil a refutation, but never make a false one."""
    largest = max(map(abs, weights)) or 1.0
    return [round(w / largest * _WEIGHT_SCALE) if isfinite(w) else 0 for w in weights]
