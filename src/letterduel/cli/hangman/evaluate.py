"""`hangman evaluate`."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import click

from letterduel import hangman
from letterduel.base.budget import Budget
from letterduel.base.text import counted
from letterduel.cli.compiler_warning import warn_once_if_slow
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
from letterduel.cli.stopping import stoppable
from letterduel.cli.terminal import FAINT, STRONG, Terminal
from letterduel.cli.word_source import WordSource, any_list, word_options
from letterduel.errors import BadInput, OutOfBudget
from letterduel.hangman.coaching.pictures import require_charts
from letterduel.hangman.players.evaluation import Unfinished
from letterduel.words.entries import count_letters

DEFAULT_GAMES = 1_000
_MOST_LIVES_SHOWN = 12


@dataclass
class Tally:
    """How much of the play falls on each (length, misses): words, games, or exact chances."""

    guesser: str
    lives: int
    unit: str
    amounts: dict[tuple[int, int], float]
    played: hangman.Evaluation | None = None
    """None for exact chances, which have no interval."""

    @classmethod
    def of(cls, result: hangman.Evaluation, unit: str) -> "Tally":
        counts = result.histograms.items()
        amounts = {(length, n): count for length, misses in counts for n, count in misses.items()}
        return cls(result.guesser, result.lives, unit, dict(amounts), result)

    def total(self, length: int | None = None, lives: float = math.inf) -> float:
        return sum(
            x for (size, n), x in self.amounts.items() if n < lives and length in (None, size)
        )

    def rate(self, length: int | None = None, lives: int | None = None) -> float:
        return self.total(length, lives or self.lives) / (self.total(length) or 1)

    @property
    def interval(self) -> tuple[float, float]:
        return self.played.interval if self.played else (self.rate(), self.rate())

    @property
    def lengths(self) -> list[int]:
        return sorted({length for length, _ in self.amounts})

    @property
    def all_lives(self) -> range:
        most = max(n for _, n in self.amounts) + 1
        if self.unit == "game":  # games stop at the last life, so they say nothing of more
            most = min(most, self.lives)
        return range(1, most + 1)

    def record(self) -> dict[str, object]:
        return {
            "guesser": self.guesser,
            "lives": self.lives,
            "unit": self.unit,
            "words": round(self.total(), 9),
            "wins": self.total(lives=self.lives),
            "total_misses": sum(n * amount for (_, n), amount in self.amounts.items()),
            "win_rate": self.rate(),
            **dict(zip(("low", "high"), self.interval, strict=True)),
            "by_length": [
                {"length": n, "words": self.total(n), "wins": self.total(n, self.lives)}
                for n in self.lengths
            ],
            "by_lives": [{"lives": n, "wins": self.total(lives=n)} for n in self.all_lives],
        }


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
    tallies, stopped = list[Tally](), None
    seed = Random().getrandbits(53) if seed is None else seed  # all must meet the same words

    def measured(name: str, budget: Budget) -> Tally:
        guesser = guesser_for(name, lexicon, Random(f"guesser {seed}"), lives)
        if not by_executioner:
            result = hangman.evaluate(lexicon, guesser, lives=lives, secrets=played, budget=budget)
            return Tally.of(result, "word")
        executioner = opponent.make(pool, Random(seed), lives)
        executioner.base_forms = type(executioner).base_forms  # as in the library
        return _against(guesser, executioner, games, lives, length, budget)

    for name in dict.fromkeys(guessers):
        with stoppable(terminal, f"Evaluating {name}", "games") as progress:
            try:
                tallies.append(measured(name, Budget(progress=progress)))
            except OutOfBudget as limit:
                if tallies:
                    stopped = f"{limit}, so {name} is left out"
                elif isinstance(limit, Unfinished):
                    tallies.append(Tally.of(limit.so_far, "game" if by_executioner else "word"))
                    stopped = (
                        f"{limit}, so only these {'games' if by_executioner else 'lengths'} count"
                    )
                else:
                    raise
                break
    if plot and not stopped:
        results = [tally.played for tally in tallies if tally.played]
        terminal.save(hangman.chart(results, f"Hangman on {pool.name}", chart_format), plot)
    leads, records = _leads(tallies), [tally.record() for tally in tallies]
    comparisons = [{**asdict(lead), "difference": lead.difference} for lead in leads]
    terminal.emit({**records[0], "guessers": records, "comparisons": comparisons})
    rival = f"the {opponent.executioner or 'fair'} executioner on " * by_executioner
    _show(terminal, tallies, leads, rival + pool.name)
    if stopped:
        terminal.warn(f"this is incomplete: {stopped}")


def _against(
    guesser: hangman.Guesser,
    executioner: hangman.Executioner,
    games: int | None,
    lives: int,
    length: int | None,
    budget: Budget,
) -> Tally:
    if games is None and (
        chances := hangman.chances_against(
            guesser, executioner, lives=lives, length=length, budget=budget
        )
    ):
        return Tally(guesser.name, lives, "chance", chances)
    result = hangman.play_games(
        guesser, executioner, games or DEFAULT_GAMES, lives=lives, length=length, budget=budget
    )
    return Tally.of(result, "game")


def _leads(tallies: list[Tally]) -> list[hangman.Lead]:
    """Of the first guesser that played over each of the others."""
    played = [tally.played for tally in tallies if tally.played]
    return [played[0].lead_over(other) for other in played[1:]]


def _show_lead(terminal: Terminal, lead: hangman.Lead, unit: str) -> None:
    points = f"{100 * lead.difference:+.2f} points"
    terminal.say(
        (f"{lead.guesser} less {lead.over}: {points}", STRONG),
        f", 95% interval {100 * lead.low:+.2f} to {100 * lead.high:+.2f}, ",
        "p < 0.001" if lead.p < 0.001 else f"p = {lead.p:.3f}",
    )
    alone = f"{lead.guesser} alone won {counted(lead.gained, unit)}"
    terminal.say((f"  {alone}, and {lead.over} alone {lead.lost:,}.", FAINT))


def _show(
    terminal: Terminal, tallies: list[Tally], leads: list[hangman.Lead], against: str
) -> None:
    first = tallies[0]
    terminal.say((f"Against {against}, with {counted(first.lives, 'life', 'lives')}:", FAINT))
    for tally in tallies:
        wins, total = int(tally.total(lives=tally.lives)), int(tally.total())
        low, high = tally.interval
        detail = f"({wins:,} of {counted(total, tally.unit)}), 95% interval {low:.1%} to {high:.1%}"
        terminal.say(
            (f"{tally.guesser} wins {tally.rate():.1%} ", STRONG),
            detail if tally.played else "(exactly)",
        )
    for lead in leads:
        _show_lead(terminal, lead, "word" if first.unit == "word" else "game")
    if len({tally.unit for tally in tallies}) > 1:
        terminal.say(("To compare them game by game, give --games.", FAINT))
    names = [f">{tally.guesser}" for tally in tallies]
    terminal.say()
    terminal.table(
        [">Length", ">Share", *names],
        [
            [
                str(n),
                f"{first.total(n) / first.total():.1%}",
                *(f"{t.rate(n):.1%}" if t.total(n) else "" for t in tallies),
            ]
            for n in first.lengths
        ],
    )
    terminal.say()
    known = first.lives if any(tally.unit == "game" for tally in tallies) else _MOST_LIVES_SHOWN
    most = min(max(len(tally.all_lives) for tally in tallies), max(known, first.lives))
    terminal.table(
        [">Lives", *names],
        [[str(n), *(f"{t.rate(lives=n):.1%}" for t in tallies)] for n in range(1, most + 1)],
    )
