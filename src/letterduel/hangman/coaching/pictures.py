"""Pictures of a guesser: its decision tree, and charts of how it fares."""

import io
from collections.abc import Sequence
from itertools import count
from typing import Any

from letterduel.base.dot import Digraph
from letterduel.base.text import counted, printable
from letterduel.errors import BadInput
from letterduel.hangman.coaching.analysis import Decision
from letterduel.hangman.players.evaluation import Evaluation

CHART_FORMATS = ("png", "svg", "pdf")
_LOSS = "#c0392b"


def draw_tree(tree: Decision) -> str:
    """Graphviz DOT. Misses are dashed."""
    picture, numbers = Digraph(""), count()

    def add(node: Decision) -> int:
        number = next(numbers)
        about = (
            f"{counted(node.candidates, 'word')}: guess {node.guess}"
            if node.guess
            else node.example
        )
        picture.node(
            number, label=f"{' '.join(node.board.pattern)}\n{about}", shape="box", style="rounded"
        )
        for answer in node.answers:
            is_miss = answer.board.misses > node.board.misses
            label = f"no {node.guess}" if is_miss else ""
            picture.edge(number, add(answer), label=label, style="dashed" if is_miss else "solid")
        return number

    add(tree)
    return str(picture)


def require_charts(file_format: str) -> None:
    """Raise BadInput now, and not after a long evaluation, if no chart could be made."""
    from importlib.util import find_spec

    if file_format not in CHART_FORMATS:
        raise BadInput("a chart's file name must end in .png, .svg or .pdf")
    if find_spec("matplotlib") is None:
        raise BadInput("charts need the plot extra; install it with: pip install matplotlib")


def chart(evaluations: Sequence[Evaluation], title: str, file_format: str = "png") -> bytes:
    """The first guesser's words by length and misses, beside every guesser's wins by lives."""
    require_charts(file_format)
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 4.8), layout="constrained")
    figure.suptitle(printable(title), parse_math=False)
    left, right = figure.subplots(1, 2)
    figure.colorbar(_misses_by_length(left, evaluations[0]), label="% of the words of that length")
    _wins_by_lives(right, evaluations)
    data = io.BytesIO()
    figure.savefig(data, format=file_format, dpi=100)
    return data.getvalue()


def _misses_by_length(axes: Any, result: Evaluation) -> Any:
    from matplotlib.colors import PowerNorm

    lengths = range(min(result.histograms), max(result.histograms) + 1)
    misses = range(max(*result.histogram, min(result.lives, 30)) + 1)
    shares = [
        [
            100 * counts[n] / counts.total()
            if (counts := result.histograms.get(length)) and counts[n]
            else float("nan")
            for length in lengths
        ]
        for n in misses
    ]
    mesh = axes.pcolormesh(lengths, misses, shares, cmap="YlGnBu", norm=PowerNorm(0.5, 0, 100))
    if result.wins < result.words:
        edge = result.lives - 0.5
        axes.axhline(edge, color=_LOSS)
        axes.axhspan(edge, misses[-1] + 0.5, color=_LOSS, alpha=0.07)
        lives = counted(result.lives, "life", "lives")
        lost = f"lost with {lives}: {result.words - result.wins:,} words"
        axes.text(lengths[-1], edge + 0.3, lost, color=_LOSS, ha="right", va="bottom")
    axes.set(title=f"Misses that {result.guesser} takes", xlabel="letters", ylabel="misses")
    axes.locator_params(integer=True)
    return mesh


def _wins_by_lives(axes: Any, evaluations: Sequence[Evaluation]) -> None:
    lives = range(1, max(max(result.histogram) for result in evaluations) + 2)
    for result, marker in zip(evaluations, "osD^v<>" * len(evaluations), strict=False):
        rates = [100 * result.wins_with(n) / result.words for n in lives]
        axes.plot(lives, rates, marker=marker, markersize=3, label=result.guesser)
    axes.set(title="Words won", xlabel="lives", ylabel="%", ylim=(0, 102))
    axes.locator_params(integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(frameon=False, loc="lower right")
