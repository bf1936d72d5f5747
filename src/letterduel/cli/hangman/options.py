"""Options that the Hangman commands share."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import click

from letterduel import arena, hangman
from letterduel.base.files import data_folder
from letterduel.cli.bots import confined, sandbox_option
from letterduel.cli.options import Decorator, count_option, gathered
from letterduel.errors import BadInput
from letterduel.hangman.players.registry import (
    EXECUTIONERS,
    GUESSERS,
    as_guesser,
    executioner_named,
)
from letterduel.hangman.rules.board import DEFAULT_LIVES
from letterduel.words import Lexicon
from letterduel.words.entries import MAX_WORD_LETTERS


@dataclass(frozen=True)
class Opponent:
    """An executioner, as the options describe it."""

    executioner: str | None = None
    sample: int | None = None
    against: str | None = None

    def __post_init__(self) -> None:
        if self.sample is not None and self.executioner != "rare-letters":
            raise BadInput("--sample is for --executioner rare-letters")
        if self.against is not None and self.executioner != "hardest":
            raise BadInput("--against is for --executioner hardest")

    @property
    def kind(self) -> type[hangman.Executioner]:
        """For a bot, the kind that it is taken for until it has been started."""
        return EXECUTIONERS.get(self.executioner or "", hangman.Fair)

    @property
    def is_bot(self) -> bool:
        return self.executioner not in (None, *EXECUTIONERS)

    @property
    def is_tuned(self) -> bool:
        return self.sample is not None or self.against is not None

    def make(self, lexicon: Lexicon, rng: Random, lives: int) -> hangman.Executioner:
        if self.is_bot:
            return arena.as_executioner(self.executioner, lexicon, rng, lives, limits=confined())
        made: hangman.Executioner
        if self.sample is not None:
            made = hangman.RareLetters(lexicon, rng, self.sample)
        elif self.against is not None:
            made = hangman.Hardest(lexicon, rng, as_guesser(self.against, lexicon, rng))
        else:
            made = executioner_named(self.kind.name, lexicon, rng, lives)
        made.base_forms = True
        return made


class NameOrBot(click.Choice[str]):
    """A built-in name, or what the arena takes as a bot: a path, a command or a model."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        is_bot = os.path.exists(value) or re.search(r"[./: ]", value)  # noqa: PTH110
        return str(value) if is_bot else super().convert(value, param, ctx)


def guesser_for(
    name: str, lexicon: Lexicon, rng: Random, lives: int = DEFAULT_LIVES
) -> hangman.Guesser:
    if name in GUESSERS:
        return as_guesser(name, lexicon, rng)
    return arena.as_guesser(name, lexicon, rng, lives, limits=confined())


def memory_file() -> Path:
    return data_folder() / "adaptive-memory.json"


def guesser_option(purpose: str, multiple: bool = False) -> Decorator:
    return click.option(
        "--guesser",
        "guessers" if multiple else "guesser",
        type=NameOrBot(list(GUESSERS)),
        metavar="NAME",
        multiple=multiple,
        default=["greedy"] if multiple else "greedy",
        help=f"{purpose}: {', '.join(GUESSERS)}, or a bot.  [default: greedy]",
    )


opponent_options = gathered(
    "opponent",
    Opponent,
    click.option(
        "--executioner",
        "--level",
        type=NameOrBot(list(EXECUTIONERS)),
        metavar="NAME",
        help=f"Who holds the word: {', '.join(EXECUTIONERS)}, or a bot.",
    ),
    count_option(
        "--sample", most=1_000_000, help="How many words rare-letters looks through.  [default: 50]"
    ),
    click.option(
        "--against",
        type=click.Choice(list(GUESSERS)),
        metavar="NAME",
        help="The guesser that hardest prepares for.  [default: greedy]",
    ),
    sandbox_option,
)
lives_option = count_option("--lives", default=DEFAULT_LIVES, help="The N-th miss loses.")
length_option = count_option("--length", most=MAX_WORD_LETTERS, help="Only words of N letters.")
missed_option = click.option(
    "--missed", default="", metavar="LETTERS", help="The letters that missed."
)
