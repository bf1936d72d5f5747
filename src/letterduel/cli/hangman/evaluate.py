"""`hangman evaluate`."""

import math
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from random import Random

import click

from letterduel import hangman
from letterduel.app.results import Result
from letterduel.base.budget import Budget
from letterduel.base.text import counted
from letterduel.cli.compiler_warning import warn_once_if_slow
from letterduel.cli.encoding import INLINE
from letterduel.cli.hangman.options import (
    Opponent,
    guesser_for,
    guesser_option,
    length_option,
    lives_option,
    opponent_options,
)
from letterduel.cli.options import count_option, json_option, seed_option
from letterduel.cli.outputs import force_option, plot_option
from letterduel.cli.stopping import YOU_STOPPED_IT, stoppable
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.cli.word_source import WordSource, any_list, word_options
from letterduel.errors import BadInput, OutOfBudget
from letterduel.hangman.coaching.pictures import require_charts
from letterduel.hangman.players.evaluation import Unfinished
from letterduel.words.entries import count_letters

DEFAULT_GAMES = 1_000
_MOST_LIVES_SHOWN = 12


class LengthWins(Result):
    length: int
    words: float
    wins: float


class LivesWins(Result):
    lives: int
    wins: float


class Tally(Result):
    guesser: str
    lives: int
    unit: str
    """What is counted: `word`, `game`, or `chance`, which is exact."""
    words: float
    wins: float
    total_misses: float
    win_rate: float
    low: float
    high: float
    by_length: list[LengthWins]
    by_lives: list[LivesWins]

    @property
    def total(self) -> float:
        """`words`, before it was rounded."""
        return self.by_lives[-1].wins if self.unit == "chance" else self.words

    def rate_with(self, lives: int) -> float:
        return self.by_lives[:lives][-1].wins / self.total


class Margin(Result):
    lead: hangman.Lead = field(metadata=INLINE)
    difference: float


class Evaluated(Result):
    first: Tally = field(metadata=INLINE)
    guessers: list[Tally]
    comparisons: list[Margin]
    """Of the first guesser that played with each of the others that did."""


@click.command()
@guesser_option("Who guesses; repeat it to compare the first with others", multiple=True)
@lives_option
@length_option
@click.option(
    "--secrets",
    metavar="LIST",
    shell_complete=any_list,
    help="Play these words, which the guesser is not told.",
)
@opponent_options
@count_option(
    "--games",
    help="Play this many games against the executioner. Without it the chances are exact, or, "
    f"if a side learns or swaps, {DEFAULT_GAMES:,} games are played.",
)
@plot_option
@force_option
@word_options
@seed_option
@json_option
def evaluate(
    guessers: tuple[str, ...],
    lives: int,
    length: int | None,
    secrets: str | None,
    opponent: Opponent,
    games: int | None,
    plot: Path | None,
    source: WordSource,
    seed: int | None,
    terminal: Terminal,
) -> None:
    """Measure a guesser against every word, against --secrets, or against an executioner.

    \b
    Examples:
      letterduel hangman evaluate --guesser greedy --guesser frequency --plot chart.png
      letterduel hangman evaluate --executioner rare-letters --sample 500
    """
    by_executioner = opponent.executioner is not None or games is not None
    if opponent.kind.is_suicide:
        raise BadInput("the guessers try to win, so Suicide Hangman is for people")
    if plot and by_executioner:
        raise BadInput("--plot charts words played to the end; leave out --executioner and --games")
    if plot:
        require_charts(chart_format := plot.suffix[1:].lower())
    lexicon = source.lexicon
    pool = lexicon if secrets is None else source.secrets(secrets)
    played = None
    if pool is not lexicon or length is not None:
        played = [word for word in pool if length in (None, count_letters(word))]
    warn_once_if_slow(terminal)
    tallies, evaluations, stopped = list[Tally](), list[hangman.Evaluation](), None
    seed = Random().getrandbits(53) if seed is None else seed  # all must meet the same words

    def counted_up(result: hangman.Evaluation) -> Tally:
        evaluations.append(result)
        counts = result.histograms.items()
        amounts = {(size, n): count for size, misses in counts for n, count in misses.items()}
        unit = "game" if by_executioner else "word"
        return _tally(result.guesser, lives, unit, amounts, result.interval)

    def measured(name: str, budget: Budget) -> Tally:
        guesser = guesser_for(name, lexicon, Random(f"guesser {seed}"), lives)
        if not by_executioner:
            return counted_up(
                hangman.evaluate(lexicon, guesser, lives=lives, secrets=played, budget=budget)
            )
        executioner = opponent.make(pool, Random(seed), lives)
        executioner.base_forms = type(executioner).base_forms  # as in the library
        if games is None and (
            chances := hangman.chances_against(
                guesser, executioner, lives=lives, length=length, budget=budget
            )
        ):
            return _tally(guesser.name, lives, "chance", chances)
        return counted_up(
            hangman.play_games(
                guesser,
                executioner,
                games or DEFAULT_GAMES,
                lives=lives,
                length=length,
                budget=budget,
            )
        )

    for name in dict.fromkeys(guessers):
        with stoppable(terminal, f"Evaluating {name}", "games") as progress:
            try:
                tallies.append(measured(name, Budget(progress=progress)))
            except (OutOfBudget, KeyboardInterrupt) as limit:  # a guesser's training asks no budget
                if tallies:
                    stopped = f"{str(limit) or YOU_STOPPED_IT}, so {name} is left out"
                elif isinstance(limit, Unfinished):
                    tallies.append(counted_up(limit.so_far))
                    stopped = (
                        f"{limit}, so only these {'games' if by_executioner else 'lengths'} count"
                    )
                else:
                    raise
                break
    if plot and not stopped:
        terminal.save(hangman.chart(evaluations, f"Hangman on {pool.name}", chart_format), plot)
    leads = (evaluations[0].lead_over(other) for other in evaluations[1:])
    margins = [Margin(lead=lead, difference=lead.difference) for lead in leads]
    terminal.emit(found := Evaluated(first=tallies[0], guessers=tallies, comparisons=margins))
    rival = f"the {opponent.executioner or 'fair'} executioner on " * by_executioner
    _show(terminal, found, rival + pool.name)
    if stopped:
        terminal.warn(f"this is incomplete: {stopped}")


def _tally(
    guesser: str,
    lives: int,
    unit: str,
    amounts: Mapping[tuple[int, int], float],
    interval: tuple[float, float] | None = None,
) -> Tally:
    """From how much of the play falls on each (length, misses)."""

    def total(length: int | None = None, lives: float = math.inf) -> float:
        return sum(x for (size, n), x in amounts.items() if n < lives and length in (None, size))

    most = max(n for _, n in amounts) + 1
    if unit == "game":  # games stop at the last life, so they say nothing of more
        most = min(most, lives)
    rate = total(lives=lives) / (total() or 1)
    low, high = interval or (rate, rate)
    return Tally(
        guesser=guesser,
        lives=lives,
        unit=unit,
        words=round(total(), 9),
        wins=total(lives=lives),
        total_misses=sum(n * amount for (_, n), amount in amounts.items()),
        win_rate=rate,
        low=low,
        high=high,
        by_length=[
            LengthWins(length=n, words=total(n), wins=total(n, lives))
            for n in sorted({length for length, _ in amounts})
        ],
        by_lives=[LivesWins(lives=n, wins=total(lives=n)) for n in range(1, most + 1)],
    )


def _show_lead(terminal: Terminal, lead: hangman.Lead, unit: str) -> None:
    points = f"{100 * lead.difference:+.2f} points"
    terminal.say(
        (f"{lead.guesser} less {lead.over}: {points}", STRONG),
        f", 95% interval {100 * lead.low:+.2f} to {100 * lead.high:+.2f}, ",
        "p < 0.001" if lead.p < 0.001 else f"p = {lead.p:.3f}",
    )
    alone = f"{lead.guesser} alone won {counted(lead.gained, unit)}"
    terminal.say((f"  {alone}, and {lead.over} alone {lead.lost:,}.", FAINT))


def _show(terminal: Terminal, found: Evaluated, against: str) -> None:
    first, tallies = found.first, found.guessers
    terminal.say((f"Against {against}, with {counted(first.lives, 'life', 'lives')}:", FAINT))
    for tally in tallies:
        share = f"{int(tally.wins):,} of {counted(int(tally.words), tally.unit)}"
        detail = f"({share}), 95% interval {tally.low:.1%} to {tally.high:.1%}"
        terminal.say(
            (f"{tally.guesser} wins {tally.win_rate:.1%} ", STRONG),
            "(exactly)" if tally.unit == "chance" else detail,
        )
    for margin in found.comparisons:
        _show_lead(terminal, margin.lead, "word" if first.unit == "word" else "game")
    if len({tally.unit for tally in tallies}) > 1:
        terminal.say(("To compare them game by game, give --games.", FAINT))
    names = [f">{tally.guesser}" for tally in tallies]
    rates = [
        {row.length: f"{row.wins / row.words:.1%}" for row in tally.by_length if row.words}
        for tally in tallies
    ]
    terminal.say()
    terminal.table(
        [">Length", ">Share", *names],
        [
            [
                str(row.length),
                f"{row.words / first.total:.1%}",
                *(r.get(row.length, "") for r in rates),
            ]
            for row in first.by_length
        ],
    )
    terminal.say()
    known = first.lives if any(tally.unit == "game" for tally in tallies) else _MOST_LIVES_SHOWN
    most = min(max(len(tally.by_lives) for tally in tallies), max(known, first.lives))
    terminal.table(
        [">Lives", *names],
        [[str(n), *(f"{t.rate_with(n):.1%}" for t in tallies)] for n in range(1, most + 1)],
    )
