"""A solution of Hangman, as JSON and in words."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import islice

from letterduel.app.results import Result
from letterduel.base.text import counted
from letterduel.cli.encoding import ABSENT, Absent
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.hangman import Bounds, Objective, Solution
from letterduel.words import Lexicon

_MIX_SHOWN, _MIX_SHOWN_IN_A_ROW = 20, 4
_LARGEST_SHOWN_DENOMINATOR = 10_000
_HEADINGS = {  # of the value, and of what stands beside it
    Objective.WORST_CASE: (">Misses", ""),
    Objective.WINS: (">Won", ">Share"),
    Objective.MISSES: (">Misses", ">A word"),
    Objective.EQUILIBRIUM: (">Chance", "The executioner's likeliest words"),
}


class SolvedLength(Result):
    length: int
    words: int
    weight: int
    lower: int | Fraction
    upper: int | Fraction
    proven: bool
    from_book: bool
    fraction: str | Absent | None
    """Only an equilibrium has this and `mix`."""
    mix: dict[str, float] | Absent


class SolvedHangman(Result):
    objective: Objective
    lives: int
    lower: int | Fraction
    upper: int | Fraction
    proven: bool
    stopped: str | None
    lengths: list[SolvedLength]


Bounded = SolvedHangman | SolvedLength


def span(objective: Objective, bounds: Bounds | Solution | Bounded) -> str:
    """Chances are rounded outwards, so that what is shown is proven too."""
    lower, upper = bounds.lower, bounds.upper
    if objective is not Objective.EQUILIBRIUM:
        return f"{lower:,}" if lower == upper else f"{lower:,} to {upper:,}"
    if lower == upper:
        is_plain = Fraction(lower).denominator <= _LARGEST_SHOWN_DENOMINATOR
        return str(lower) if is_plain else f"{float(lower):.6f}"
    return f"{math.floor(lower * 10_000) / 10_000:.4f} to {math.ceil(upper * 10_000) / 10_000:.4f}"


def in_brief(solution: Solution) -> str:
    unproven = [row for row in solution.lengths if not row.proven]
    if len(solution.lengths) == 1 or not unproven:
        return span(solution.objective, solution)
    return f"{span(solution.objective, solution)}, {counted(len(unproven), 'length')} open"


def _solved(solution: Solution, words: Lexicon) -> SolvedHangman:
    is_chance = solution.objective is Objective.EQUILIBRIUM
    number = Fraction if is_chance else int
    return SolvedHangman(
        objective=solution.objective,
        lives=solution.lives,
        lower=number(solution.lower),
        upper=number(solution.upper),
        proven=solution.proven,
        stopped=solution.stopped,
        lengths=[
            SolvedLength(
                length=row.length,
                words=row.words,
                weight=row.weight,
                lower=number(row.lower),
                upper=number(row.upper),
                proven=row.proven,
                from_book=row.from_book,
                fraction=(str(row.lower) if row.proven else None) if is_chance else ABSENT,
                mix={words.spelling(w): p for w, p in row.mix.items()} if is_chance else ABSENT,
            )
            for row in solution.lengths
        ],
    )


def show(terminal: Terminal, found: Solution, words: Lexicon, board: str, weighted: bool) -> None:
    terminal.emit(solution := _solved(found, words))
    # A word that the list withholds is starred out in the text.
    picks = {row.length: map(words.shown, row.mix) for row in found.lengths}
    terminal.say((_verdict(solution, weighted), STRONG))
    if len(solution.lengths) > 1:
        terminal.say()
        _show_lengths(terminal, solution, picks)
    elif mix := solution.lengths[0].mix:
        terminal.say()
        (picked,) = picks.values()
        shown = (f"{word} {share:.1%}" for word, share in zip(picked, mix.values(), strict=True))
        more = f", and {len(mix) - _MIX_SHOWN:,} more (see --json)" * (len(mix) > _MIX_SHOWN)
        terminal.say(f"The executioner picks {', '.join(islice(shown, _MIX_SHOWN))}{more}.")
    terminal.say()
    total = counted(sum(row.words for row in solution.lengths), "word")
    scope = f"{total} of {words.name}{f' that fit {board}' * bool(board)}"
    if solution.objective.counts_lives:
        scope += f"; {counted(solution.lives, 'life', 'lives')}{' at the start' * bool(board)}"
    terminal.say((f"{scope}.", FAINT))
    if known := sum(row.from_book for row in solution.lengths):
        which = "This comes" if known == len(solution.lengths) else f"{known} of the lengths come"
        source = "from the proofs that made the opening books; --afresh searches again."
        terminal.say((f"{which} {source}", FAINT))
    if solution.stopped and not solution.proven:
        terminal.say((f"These are proven bounds: {solution.stopped}.", "yellow"))


def _verdict(solution: SolvedHangman, weighted: bool) -> str:
    value, weight = span(solution.objective, solution), sum(r.weight for r in solution.lengths)
    match solution.objective:
        case Objective.WORST_CASE:
            return f"Fewest misses that always suffice: {value}."
        case Objective.WINS:
            if weighted:
                share = _share(solution, weight)
                return f"Most weight that one strategy wins: {share} ({value} of {weight:,} units)."
            return f"Most words that one strategy wins: {value} of {weight:,}."
        case Objective.MISSES:
            total = f"{_mean(solution, weight)} a word ({value} units)" if weighted else value
            return f"Least {'weighted ' * weighted}total of misses: {total}."
    return f"The guesser's chance when both sides play their best: {value}."


def _show_lengths(
    terminal: Terminal, solution: SolvedHangman, picks: Mapping[int, Iterable[str]]
) -> None:
    objective = solution.objective

    def aside(row: SolvedLength) -> str:
        if objective is Objective.EQUILIBRIUM:
            return ", ".join(islice(picks[row.length], _MIX_SHOWN_IN_A_ROW))
        if objective is Objective.WORST_CASE or not row.weight:
            return ""
        return _share(row, row.weight) if objective is Objective.WINS else _mean(row, row.weight)

    terminal.table(
        [">Length", ">Words", *_HEADINGS[objective]],
        [
            (str(row.length), f"{row.words:,}", span(objective, row), aside(row))
            for row in solution.lengths
        ],
    )


def _share(wins: Bounded, weight: int) -> str:
    return f"{'≥ ' * (not wins.proven)}{math.floor(1000 * wins.lower / (weight or 1)) / 1000:.1%}"


def _mean(misses: Bounded, weight: int) -> str:
    return f"{'≤ ' * (not misses.proven)}{float(misses.upper / (weight or 1)):.2f}"
