"""The options that several of the arena's commands have."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import click

from letterduel.arena import GhostSettings, Limits, Role, Settings
from letterduel.arena.settings import AnySettings
from letterduel.cli.bots import sandbox_option
from letterduel.cli.ghost.setup import Setup, setup_options
from letterduel.cli.hangman.options import length_option, lives_option
from letterduel.cli.options import Seconds, Size, count_option, gathered, several
from letterduel.errors import BadInput
from letterduel.hangman.rules.board import DEFAULT_LIVES

if TYPE_CHECKING:
    from letterduel.records.sources import Words

bot_limit_options = gathered(
    "limits",
    Limits,
    click.option(
        "--move-time",
        type=Seconds(),
        default=Limits.move_time,
        show_default=True,
        help="Seconds for each of a bot's moves.",
    ),
    click.option(
        "--start-time",
        type=Seconds(),
        default=Limits.start_time,
        show_default=True,
        help="Seconds for a bot to start.",
    ),
    click.option(
        "--bot-memory",
        "memory",
        type=Size(),
        default="1G",
        show_default=True,
        help="Memory for each of a bot's processes.",
    ),
    sandbox_option,
    click.option(
        "--no-strategies",
        is_flag=True,
        help="Keep bots from importing letterduel's own players and solvers.",
    ),
)
role_option = click.option(
    "--role",
    type=click.Choice([role.value for role in Role]),
    help="For an entry that has several.",
)


@dataclass(frozen=True)
class GameChoices:
    """What the options say of either game."""

    setup: Setup
    opening: int
    longest: int
    lives: int = DEFAULT_LIVES
    length: int | None = None
    reveal: bool = False

    @cached_property
    def words(self) -> "Words":
        return self.setup.words()

    def for_ghost(self, seed: int, limits: Limits) -> GhostSettings:
        setup = self.setup
        return GhostSettings(
            self.words,
            seed,
            variant=setup.variant,
            rule=setup.rule,
            min_length=setup.min_length,
            familiar=bool(setup.familiar),
            opening=self.opening,
            longest=self.longest,
            limits=limits,
        )

    def for_hangman(self, seed: int, limits: Limits) -> Settings:
        if not self.setup.is_list:
            raise BadInput("Hangman needs a list; give --words, or --role player for Ghost")
        return Settings(
            self.setup.source.lexicon,
            seed,
            lives=self.lives,
            length=self.length,
            reveal=self.reveal,
            limits=limits,
        )

    def for_role(self, role: Role, seed: int, limits: Limits) -> AnySettings:
        return (self.for_ghost if role is Role.PLAYER else self.for_hangman)(seed, limits)


reveal_option = click.option(
    "--reveal", is_flag=True, help="Tell a guesser the word after it has lost."
)
ghost_options = several(
    count_option(
        "--opening",
        default=0,
        least=0,
        most=20,
        help="In Ghost, start each two games from a random fragment of so many letters.",
    ),
    count_option(
        "--longest",
        default=GhostSettings.longest,
        most=900,
        help="Where Ghost need never end, a game is drawn after so many moves.",
    ),
    setup_options,
    gathered("choices", GameChoices),
)
either_game_s_options = several(lives_option, length_option, reveal_option, ghost_options)
