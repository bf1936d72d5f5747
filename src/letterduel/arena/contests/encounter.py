"""Two entrants, game after game. Each game has a subclass that referees it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import closing
from hashlib import blake2b
from typing import Any, NamedTuple

from letterduel.arena.bots.builtin import BuiltIn, BuiltInLevel
from letterduel.arena.bots.entrants import Contestant, Entrant, News
from letterduel.arena.bots.models import GhostModel, HangmanModel
from letterduel.arena.bots.objects import InProcess
from letterduel.arena.bots.remote import Remote
from letterduel.arena.settings import AnySettings, GhostSettings

Result = Any
"""A game's own named tuple. It has `number`, `won` (by the first side), `forfeited_by` (a side's
name) and `reason`."""


class Pairing(NamedTuple):
    entrants: tuple[Entrant, Entrant]
    games: int
    played: Sequence[Result] = ()
    """Its first games, from an earlier run."""

    @property
    def names(self) -> tuple[str, str]:
        return self.entrants[0].name, self.entrants[1].name


class PlayedGame(NamedTuple):
    result: Result
    printed: tuple[str, str] = ("", "")
    """By each side. That is no part of the result."""


def seed_of(*parts: object) -> int:
    """It has 53 bits, which any language's JSON can hold."""
    text = "/".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest()) >> 3


def seed_for(settings: AnySettings, entrant: Entrant, game: int) -> int:
    """It does not depend on the opponent, so every guesser meets the same words.

    Game 0 stands for the match.
    """
    return seed_of(settings.seed, entrant.role, entrant.name, game)


def contestant(entrant: Entrant, settings: AnySettings) -> Contestant:
    if entrant.is_built_in:
        if isinstance(settings, GhostSettings):
            return BuiltInLevel(entrant, settings)
        return BuiltIn(entrant, settings)
    if entrant.model:
        if isinstance(settings, GhostSettings):
            return GhostModel(entrant, settings)
        return HangmanModel(entrant, settings)
    kind = Remote if entrant.command else InProcess
    return kind(entrant, settings, seed_for(settings, entrant, 0))


class Encounter(ABC):
    def __init__(self, settings: AnySettings, pairing: Pairing) -> None:
        self.pairing, self._settings = pairing, settings
        self.contestants = [contestant(entrant, settings) for entrant in pairing.entrants]

    def seating(self, number: int) -> tuple[int, int]:
        """Which of the entrants takes each side in this game."""
        return 0, 1

    def side_of(self, entrant: Entrant, number: int) -> int:
        return self.seating(number).index(self.pairing.entrants.index(entrant))

    @abstractmethod
    def _refereed(self, number: int) -> Result:
        """A game that both have been told of."""

    @abstractmethod
    def _news(self, result: Result) -> Sequence[News]:
        """For each side; nothing if the game never began."""

    def remaining_games(self) -> Iterator[PlayedGame]:
        """Both sides catch up with the games already played; the rest are played as asked for."""
        for result in self.pairing.played:
            news = self._news(result) or (None, None)
            for (bot, seed), told in zip(self._sides(result.number), news, strict=True):
                bot.recall(seed, told)
        return map(self.play, range(len(self.pairing.played) + 1, self.pairing.games + 1))

    def play(self, number: int) -> PlayedGame:
        (first, _), (second, _) = sides = self._sides(number)
        for bot, seed in sides:
            bot.begin(seed)
        result = self._refereed(number)
        for bot, news in zip((first, second), self._news(result), strict=False):
            bot.learn(news)
        return PlayedGame(result, (first.printed(), second.printed()))

    def close(self) -> None:
        with closing(self.contestants[0]):
            self.contestants[1].close()

    def _sides(self, number: int) -> list[tuple[Contestant, int]]:
        return [
            (self.contestants[at], seed_for(self._settings, self.pairing.entrants[at], number))
            for at in self.seating(number)
        ]
