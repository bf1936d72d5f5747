"""The Hangman Challenge."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace
from typing import Any, ClassVar

from letterduel import records
from letterduel.arena.bots.entrants import HANGMAN_ROLES, Entrant, Role
from letterduel.arena.contests.contest import APART, Contest, Names, Terms
from letterduel.arena.contests.encounter import Pairing
from letterduel.arena.contests.hangman.encounter import (
    GameResult,
    HangmanEncounter,
    replayed,
    turns,
)
from letterduel.arena.contests.hangman.judging import HangmanJudge
from letterduel.arena.packing import as_stored, unpacked
from letterduel.arena.settings import Lists, Settings
from letterduel.base.text import counted, quoted
from letterduel.errors import BadInput
from letterduel.hangman import Fair
from letterduel.hangman.rules.referee import as_word_list
from letterduel.words import Lexicon


class HangmanContest(Contest):
    name, title, version = "hangman", "The Hangman Challenge", 2
    sides, roles = ("guesser", "executioner"), HANGMAN_ROLES
    term_types: ClassVar[dict[str, Any]] = {"lives": int, "reveal": int, "length": int | None}
    cross_title = "Games won by the guesser"
    turn_headings = "Guess", "Board", "Lives"
    list_headings = "Word", "Winner", "Guesses"

    def pairs(self, entrants: Sequence[Entrant]) -> list[tuple[Entrant, Entrant]]:
        guessers, executioners = ([e for e in entrants if e.role is role] for role in self.roles)
        if not (guessers and executioners):
            raise BadInput("a tournament needs a guesser and an executioner")
        return [*product(guessers, executioners)]

    def check_settings(self, settings: Settings) -> None:
        if settings.length is not None:
            Fair(settings.secret_words, Random(0)).pool(settings.length)

    def encounter(self, settings: Settings, pairing: Pairing) -> HangmanEncounter:
        return HangmanEncounter(settings, pairing)

    def stand_in(
        self, settings: Settings, entrant: Entrant, script: Sequence[str], number: int
    ) -> tuple[Settings, tuple[Entrant, Entrant]]:
        if entrant.role is not Role.GUESSER:
            raise BadInput("a secret is for a guesser, in place of an opponent")
        held = as_word_list(script[0], settings.words.alphabet.language.code)
        holder = SimpleNamespace(choose=lambda _: script[0])
        rival = Entrant("the secret", Role.EXECUTIONER, player=holder)
        return replace(settings, secrets=held), (entrant, rival)

    def row(self, pair: Names, game: GameResult) -> Sequence[object]:
        number, won, guesses, held, *forfeit = game
        return *pair, number, won, APART.join(guesses), APART.join(held), *forfeit

    def result(self, row: Sequence[Any]) -> GameResult:
        guesses, held = (tuple(text.split(APART)) if text else () for text in row[4:6])
        return GameResult(row[2], bool(row[3]), guesses, held, *row[6:])

    def words(self, stored: Lists) -> Lexicon:
        return stored_lists(stored)[0]

    def as_begun(self, settings: Settings, stored: Lists) -> Settings:
        """On the same edition of a bundled list, and without notation if it began before that."""
        words = as_stored(settings.words, stored[0])
        secrets = settings.secrets and as_stored(settings.secrets, stored[1])
        if self.words(stored).alphabet.language.is_literal:
            words, secrets = words.literal, secrets and secrets.literal
        return replace(settings, words=words, secrets=secrets)

    def judge(
        self, terms: Terms, lists: Lists, kept: Iterable[Sequence[Any]], seconds: float
    ) -> HangmanJudge:
        return HangmanJudge(self.words(lists), terms["lives"], kept, seconds)

    def saved_game(
        self, terms: Terms, lists: Lists, game: GameResult, cheats: bool
    ) -> records.SavedHangman:
        from letterduel.records.states import HangmanState

        if not game.held_words:
            raise BadInput(f"that game never began: {game.reason}")
        played = replayed(words := stored_lists(lists)[-1], terms["lives"], game)
        kind = "cheating" if cheats else "fair"
        state = HangmanState.of(kind, terms["lives"], played.guesses, played.held_words)
        return records.SavedHangman(state, words)

    def conditions(self, terms: Terms) -> list[str]:
        parts = [counted(terms["lives"], "life", "lives")]
        parts += [f"secrets from {terms['secrets']}"] * bool(terms["secrets"])
        parts += [f"words of {terms['length']} letters"] * bool(terms["length"])
        return parts + ["lost words revealed"] * terms["reveal"]

    def subject(self, game: GameResult) -> str:
        return "".join(game.held_words[-1:])

    def course(self, game: GameResult) -> tuple[str, ...]:
        return self.subject(game), *game.guesses

    def ending(self, game: GameResult) -> str:
        word = f" The word was {quoted(self.subject(game))}." * bool(game.held_words)
        return f"The {self.sides[not game.won]} wins game {game.number}.{word}"

    def turns(self, terms: Terms, game: GameResult) -> list[tuple[str, ...]]:
        made = turns(game, terms["lives"])
        return [(guess, board.pattern, str(board.lives_left)) for _, guess, board in made]

    def listed(self, game: GameResult) -> tuple[str, ...]:
        return self.subject(game), self.sides[not game.won], " ".join(game.guesses)

    def repeat_flags(
        self, terms: Terms, game: GameResult, side: int, baseline: str | None
    ) -> list[tuple[str, object]]:
        flags = [(key, terms[key]) for key in ("lives", "length")]
        if baseline and not terms["secrets"]:
            flags.append(("against", baseline))
        elif side == 0 and game.held_words:
            flags.append(("secret", self.subject(game)))
        return [*flags, ("words", terms["words"]), ("reveal", terms["reveal"])]


def stored_lists(stored: Lists) -> list[Lexicon]:
    """Words are stored folded, so any that now fold further are from before notation."""
    lists: list[Lexicon] = [*map(unpacked, filter(None, stored))]
    is_literal = any(
        words.notated or words.alphabet.fold(text := "\n".join(words.entries)) != text
        for words in lists
    )
    return [words.literal for words in lists] if is_literal else lists
