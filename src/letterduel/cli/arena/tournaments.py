"""`arena run` and `arena ghost`."""

import secrets as randomness
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import click

from letterduel import arena
from letterduel.arena import Entrant, Limits, Role
from letterduel.arena.bots.entering import BASELINES, BUILT_IN, USUAL, in_roles, is_path
from letterduel.arena.settings import AnySettings
from letterduel.base.text import quoted
from letterduel.cli.arena.options import (
    GameChoices,
    bot_limit_options,
    ghost_options,
    reveal_option,
)
from letterduel.cli.arena.report import Output, output_options
from letterduel.cli.bots import confined
from letterduel.cli.completion import any_file, offering
from letterduel.cli.hangman.options import length_option, lives_option
from letterduel.cli.options import (
    Decorator,
    count_option,
    gathered,
    jobs_option,
    json_option,
    scheduler_option,
    seed_option,
    several,
)
from letterduel.cli.outputs import output_option
from letterduel.cli.stopping import keeping
from letterduel.cli.terminal import Terminal
from letterduel.cli.word_source import WordSource, any_list, word_options
from letterduel.hangman.solvers.threads import default_jobs


@dataclass(frozen=True)
class Tournament:
    bots: tuple[str, ...]
    baselines: bool
    games: int
    file: Path | None
    jobs: int | None
    scheduler: str | None
    seed: int | None
    limits: Limits
    output: Output
    terminal: Terminal

    def hold(
        self, named: dict[Role, tuple[str, ...]], settings: Callable[[int, Limits], AnySettings]
    ) -> None:
        limits = confined(self.limits)
        entrants = self._entrants(named, limits)
        with arena.Results(self.file, create=True) as results:
            drawn = results.terms.get("seed", randomness.randbits(53))
            with keeping(
                lambda: results.terms and results.standings().matches, self.terminal, "Playing"
            ) as show:
                arena.run(
                    entrants,
                    settings(drawn if self.seed is None else self.seed, limits),
                    games=self.games,
                    results=results,
                    jobs=self.jobs or default_jobs(),
                    scheduler=self.scheduler,
                    progress=lambda done, total: show(f"{done:,} of {total:,} games"),
                )
            self.output.show(self.terminal, results)

    def _entrants(self, named: dict[Role, tuple[str, ...]], limits: Limits) -> list[Entrant]:
        only = Role.PLAYER if Role.PLAYER in named else None
        entrants = in_roles(self._entered(self.bots, only, limits), named)
        for role, bots in named.items():
            entrants += self._entered(bots, role, limits)
        entrants = [entrant for n, entrant in enumerate(entrants) if entrant not in entrants[:n]]
        for entrant in entrants:
            if entrant.failure:
                self.terminal.warn(f"{quoted(entrant.name)} does not start: {entrant.failure}")
        for role in named:
            able = sum(entrant.role is role and not entrant.failure for entrant in entrants)
            names = [USUAL[role]] * (not able)
            if self.baselines or (only and able < 2):
                names = [*BASELINES[role]]
            ours = (arena.enter(name, role) for name in names)
            entrants += [each for each in ours if each not in entrants]
        taken = {(entrant.role, entrant.name) for entrant in entrants if entrant.is_built_in}
        return [  # a student may well hand in greedy.py
            replace(each, name=f"{each.name} (entry)")
            if (each.role, each.name) in taken and not each.is_built_in
            else each
            for each in entrants
        ]

    def _entered(self, bots: tuple[str, ...], role: Role | None, limits: Limits) -> list[Entrant]:
        paths = [bot for bot in bots if is_path(bot) and bot != "all"]
        entrants = arena.enter_all(
            paths, role, limits, lambda why: self.terminal.warn(f"{why}; it is left out")
        )
        for bot in dict.fromkeys(bot for bot in bots if bot not in paths):
            names = BUILT_IN[role] if bot == "all" and role else [bot]
            entrants += [arena.enter(name, role, limits) for name in names]
            if role is Role.PLAYER and bot in BUILT_IN[role] and bots.count(bot) > 1:
                entrants.append(replace(entrants[-1], name=f"{bot} 2"))
        return entrants


def _tournament_options(*roles: Role) -> Decorator:
    baselines = ", ".join(name for role in roles for name in BASELINES[role])
    return several(
        click.argument("bots", nargs=-1, shell_complete=any_file),
        *map(_entrants_option, roles),
        click.option("--baselines", is_flag=True, help=f"Add built-in players: {baselines}."),
        count_option("--games", default=1000, help="Games in each match."),
        output_option(
            "--results",
            "file",
            help="Keep every game in this SQLite file, and go on from what it has.",
            kind=None,
        ),
        jobs_option,
        scheduler_option,
        bot_limit_options,
        output_options,
        seed_option,
        json_option,
        gathered("tournament", Tournament),
    )


def _entrants_option(role: Role) -> Decorator:
    default = "all, if fewer than two are entered" if role is Role.PLAYER else USUAL[role]
    return click.option(
        f"--{role}",
        f"{role}s",
        metavar="BOT",
        shell_complete=offering(BUILT_IN[role], files=True),
        multiple=True,
        help=f"A bot, model:NAME@URL, all, or one of: {', '.join(BUILT_IN[role])}.  "
        f"[default: {default}]",
    )


@click.command()
@_tournament_options(Role.GUESSER, Role.EXECUTIONER)
@lives_option
@length_option
@click.option(
    "--secrets",
    metavar="LIST",
    shell_complete=any_list,
    help="The executioners' words; guessers are not given them.",
)
@reveal_option
@word_options
def run(
    tournament: Tournament,
    guessers: tuple[str, ...],
    executioners: tuple[str, ...],
    lives: int,
    length: int | None,
    secrets: str | None,
    reveal: bool,
    source: WordSource,
) -> None:
    """Hold a tournament of Hangman: every guesser against every executioner.

    Each of BOTS is an entry, or a class's folder or zip of them. An entry is a file of Python,
    Java or JavaScript, a notebook, a program, a folder or a zip. A language model is given as
    --guesser model:NAME@URL.

    \b
    Examples:
      letterduel arena run --guesser greedy --guesser entropy --executioner fair
      letterduel arena run class/ --results class.db --page class.html
    """
    words, hidden = source.lexicon, None if secrets is None else source.secrets(secrets)
    tournament.hold(
        {Role.GUESSER: guessers, Role.EXECUTIONER: executioners},
        lambda seed, limits: arena.Settings(
            words, seed, secrets=hidden, lives=lives, length=length, reveal=reveal, limits=limits
        ),
    )


@click.command()
@_tournament_options(Role.PLAYER)
@ghost_options
def ghost(tournament: Tournament, players: tuple[str, ...], choices: GameChoices) -> None:
    """Hold a tournament of Ghost: every player against every other, taking turns to begin.

    BOTS are as for `arena run`. Every move is judged by the exact solver.

    \b
    Examples:
      letterduel arena ghost --player easy --player perfect --variant superghost
      letterduel arena ghost class/ --baselines --opening 2 --games 100 --results ghost.db
    """
    _ = choices.words  # any fault in them is told before the entries are started
    tournament.hold({Role.PLAYER: players}, choices.for_ghost)
