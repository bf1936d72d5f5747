"""A game of Hangman, as it is saved."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from letterduel import hangman
from letterduel.base.budget import Budget
from letterduel.errors import BadInput
from letterduel.hangman import Board, Status
from letterduel.hangman.coaching import cheat_reviews
from letterduel.hangman.players.registry import EXECUTIONERS, as_guesser, executioner_named
from letterduel.hangman.rules.board import places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import TypedSecret, alphabet_alone
from letterduel.records.sources import Words
from letterduel.words import Lexicon, bundled

_CHEAT_REVIEWS = {
    "cheating": cheat_reviews.against_cheating,
    "perfect": cheat_reviews.against_perfect,
}


@dataclass(frozen=True)
class SavedHangman:
    game: ClassVar[str] = "hangman"
    words: Lexicon
    boards: tuple[Board, ...]
    guesses: tuple[str, ...]
    held_words: tuple[str, ...] = ()
    """The secret behind each board; none if it was in a person's head."""
    executioner: str | None = None
    guesser: str | None = None
    """None for a person."""
    warning: str | None = None
    display: Mapping[str, object] = field(default_factory=dict)
    """How it was shown, such as its theme."""
    exercise: str | None = None
    """The name of the daily game or puzzle that it is."""

    @classmethod
    def of(
        cls, game: hangman.Game, executioner: hangman.Executioner, guesser: str | None = None
    ) -> SavedHangman:
        """The game as it now stands. Your own executioner is saved as `fair` or `cheating`."""
        moves, words = (game.boards, game.guesses, game.held_words), executioner.lexicon
        if isinstance(words, TypedSecret):  # a copy of this list would show the secret
            words = alphabet_alone(words.alphabet.language)
        is_ours = EXECUTIONERS.get(executioner.name) is type(executioner)
        alike = hangman.Fair if executioner.commits else hangman.Cheating
        name = executioner.name if is_ours else alike.name
        return cls(words, *moves, name, guesser)

    @property
    def is_over(self) -> bool:
        return self.boards[-1].status is not Status.PLAYING

    def rewound(self, guesses: int) -> SavedHangman:
        boards, held = self.boards[: guesses + 1], self.held_words[: guesses + 1]
        made = self.guesses[:guesses]
        return replace(self, boards=boards, guesses=made, held_words=held, exercise=None)

    def retried(self, guesses: int, rng: Random) -> SavedHangman:
        """Rewound for a person to play on, with a new word, since they have seen the old one."""
        earlier, words = self.rewound(guesses), self.likely_words
        fitting = [*index_of(words).candidates(earlier.boards[-1]).decent]
        if not (fitting or self.held_words):
            raise BadInput(f"no word in {words.name} fits that board, so it cannot be retried")
        word = self.dictionary.spelling(rng.choice(fitting)) if fitting else earlier.held_words[-1]
        executioner = self.executioner if self.can_swap else hangman.Fair.name
        return replace(
            earlier, held_words=(word,) * (guesses + 1), executioner=executioner, guesser=None
        )

    @property
    def can_swap(self) -> bool:
        return self.executioner is not None and not EXECUTIONERS[self.executioner].commits

    def resumed(self, rng: Random) -> tuple[hangman.Game, hangman.Executioner]:
        """For a game in which the referee holds the word."""
        lives = self.boards[0].lives
        executioner = executioner_named(self.executioner or "", self.words, rng, lives)
        game = hangman.Game(executioner, lives=lives, secret=self.held_words[0])
        for guess, word in zip(self.guesses, self.held_words[1:], strict=True):
            game.repeat(guess, word)
        return game, executioner

    def review(self, *, budget: Budget | None = None) -> list[hangman.Remark]:
        """Against `likely_words`. Raises BadInput for Suicide Hangman."""
        if self.executioner and EXECUTIONERS[self.executioner].is_suicide:
            raise BadInput("a review weighs the chance of finding the word, so Suicide has none")
        review = _CHEAT_REVIEWS.get(self.executioner or "", hangman.review)
        return review(self.likely_words, self.boards, self.guesses, budget=budget)

    @property
    def is_against_a_cheat(self) -> bool:
        """If not, its review assumes a fair opponent."""
        return self.executioner in _CHEAT_REVIEWS

    @cached_property
    def likely_words(self) -> Lexicon:
        """Those that a guesser had reason to expect: the common ones, if it was one of them."""
        words, language = self.dictionary, self.words.alphabet.language.code
        if self.can_swap or not (self.held_words and words.has_frequencies):
            return words
        secret = words.alphabet.fold(self.held_words[0])
        common = [word for word in words.common_words if len(word) == len(secret)]
        if secret not in common:
            return words
        decent = [*dict.fromkeys([secret, *words.decent(common)])]
        return Lexicon(decent, language=language, name=f"the common words of {words.name}")

    @cached_property
    def dictionary(self) -> Lexicon:
        """A game on a typed secret has no list of its own, so its language's stands in."""
        language = self.words.alphabet.language
        if isinstance(self.words, TypedSecret) and language.base in bundled.BY_LANGUAGE:
            return Lexicon.load(bundled.for_language(language.base), language=language.code)
        return self.words

    def fields(self) -> dict[str, Any]:
        last = self.boards[-1]
        return {
            "rules": {"lives": last.lives, "start": self.boards[0].pattern},
            "players": {"executioner": self.executioner, "guesser": self.guesser},
            "display": dict(self.display),
            # Only so that a glance at the file does not spoil the game.
            "secrets": b64encode("\n".join(self.held_words).encode()).decode(),
            "moves": [[g, b.pattern] for g, b in zip(self.guesses, self.boards[1:], strict=True)],
            "result": {"lives_left": last.lives_left, "status": last.status.value},
        }

    @classmethod
    def replayed(cls, fields: dict[str, Any], words: Words, warning: str | None) -> SavedHangman:
        if not isinstance(words, Lexicon):
            raise BadInput("Hangman needs a list")
        executioner, guesser = fields["players"]["executioner"], fields["players"]["guesser"]
        if guesser is not None:
            as_guesser(str(guesser), words)
        held = tuple(filter(None, b64decode(fields["secrets"]).decode().split("\n")))
        guesses = tuple(guess for guess, _ in fields["moves"])
        boards = [Board(fields["rules"]["start"], lives=fields["rules"]["lives"])]
        saved = cls(words, tuple(boards), guesses, held, executioner, guesser, warning)
        saved = replace(saved, display=dict(fields.get("display", {})))
        if executioner is not None:
            return replace(saved, boards=saved.resumed(Random(0))[0].boards)
        for letter, pattern in fields["moves"]:
            boards.append(boards[-1].answered(letter, places_of(letter, pattern)))
        return replace(saved, boards=tuple(boards))
