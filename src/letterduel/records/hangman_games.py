"""A game of Hangman, as it is saved."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from msgspec import structs

from letterduel import hangman
from letterduel.base.budget import Budget
from letterduel.errors import BadInput
from letterduel.hangman import Board, Status
from letterduel.hangman.coaching import cheat_reviews
from letterduel.hangman.players.registry import (
    EXECUTIONERS,
    as_guesser,
    executioner_named,
    kind_of_executioner,
)
from letterduel.hangman.players.suicide import AnyWordSuicide
from letterduel.hangman.rules.board import places_of
from letterduel.hangman.rules.candidates import index_of
from letterduel.hangman.rules.referee import TypedSecret, alphabet_alone
from letterduel.records.sources import Words
from letterduel.records.states import HangmanState, Question, ThinkState
from letterduel.words import Lexicon, bundled

_RENAMED_IN_VERSION_3 = {"strict-suicide": "suicide", "suicide": AnyWordSuicide.name}
_CHEAT_REVIEWS = {
    "cheating": cheat_reviews.against_cheating,
    "perfect": cheat_reviews.against_perfect,
}


@dataclass(frozen=True)
class SavedHangman:
    """A state, with the words and the guesser that it is played by."""

    game: ClassVar[str] = "hangman"
    state: HangmanState | ThinkState
    words: Lexicon
    guesser: str | None = None
    """None for a person."""
    warning: str | None = None
    display: Mapping[str, object] = field(default_factory=dict)
    """How it was shown, such as its theme."""

    @classmethod
    def of(
        cls, game: hangman.Game, executioner: hangman.Executioner, guesser: str | None = None
    ) -> SavedHangman:
        """The game as it now stands. Your own executioner is saved as `fair` or `cheating`."""
        words, kind = executioner.lexicon, type(executioner)
        if isinstance(words, TypedSecret):  # a copy of this list would show the secret
            words = alphabet_alone(words.alphabet.language)
        if kind not in (*EXECUTIONERS.values(), AnyWordSuicide):
            kind = hangman.Fair if executioner.commits else hangman.Cheating
        state = HangmanState.of(kind.name, game.board.lives, game.guesses, game.held_words)
        return cls(state, words, guesser)

    @property
    def executioner(self) -> str | None:
        """None if the word was in a person's head."""
        return self.state.executioner if isinstance(self.state, HangmanState) else None

    @property
    def exercise(self) -> str | None:
        """The name of the daily game or puzzle that it is."""
        return self.state.exercise if isinstance(self.state, HangmanState) else None

    @property
    def guesses(self) -> tuple[str, ...]:
        if isinstance(self.state, ThinkState):
            return tuple(question.letter for question, _ in self.state.answers)
        return self._referee.guesses

    @property
    def held_words(self) -> tuple[str, ...]:
        """The secret behind each board; none if it was in a person's head."""
        return () if isinstance(self.state, ThinkState) else self._referee.held_words

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        if isinstance(self.state, ThinkState):
            return tuple(self.state.replayed(self.words.alphabet))
        return self._referee.boards

    @cached_property
    def _referee(self) -> hangman.Game:
        return self.resumed(Random(0))[0]

    @property
    def is_given_up(self) -> bool:
        return isinstance(self.state, HangmanState) and self.state.is_given_up

    @property
    def is_over(self) -> bool:
        return self.is_given_up or self.boards[-1].status is not Status.PLAYING

    def rewound(self, guesses: int) -> SavedHangman:
        if isinstance(state := self.state, ThinkState):
            state = ThinkState(
                shape=state.shape, lives=state.lives, answers=state.answers[:guesses]
            )
        else:
            kept = state.guesses[:guesses]
            state = structs.replace(state, guesses=kept, exercise=None, is_given_up=False)
        return replace(self, state=state)

    def retried(self, guesses: int, rng: Random) -> SavedHangman:
        """Rewound for a person to play on, with a new word, since they have seen the old one."""
        return replace(self, state=self.state_to_retry(guesses, rng), guesser=None)

    def state_to_retry(self, guesses: int, rng: Random) -> HangmanState:
        earlier, words = self.rewound(guesses), self.likely_words
        fitting = [*index_of(words).candidates(earlier.boards[-1]).decent]
        if not (fitting or self.held_words):
            raise BadInput(f"no word in {words.name} fits that board, so it cannot be retried")
        word = self.dictionary.spelling(rng.choice(fitting)) if fitting else earlier.held_words[-1]
        executioner = self._kind if self.can_swap else hangman.Fair
        held = [word] * len(earlier.boards)
        return HangmanState.of(executioner.name, self.state.lives, earlier.guesses, held)

    @property
    def _kind(self) -> type[hangman.Executioner]:
        return kind_of_executioner(self.executioner or hangman.Fair.name)

    @property
    def can_swap(self) -> bool:
        return not self._kind.commits

    def resumed(self, rng: Random) -> tuple[hangman.Game, hangman.Executioner]:
        """For a game in which the referee holds the word."""
        if isinstance(state := self.state, ThinkState):
            raise BadInput("that word was in a person's head, so no executioner can go on with it")
        executioner = executioner_named(
            state.executioner, self.words, rng, state.lives, base_forms=True
        )
        return state.replayed(executioner), executioner

    def review(self, *, budget: Budget | None = None, skip: int = 0) -> list[hangman.Remark]:
        """Against `likely_words`, as if it had begun after `skip` guesses.

        Raises BadInput for Suicide Hangman.
        """
        if self._kind.is_suicide:
            raise BadInput("a review weighs the chance of finding the word, so Suicide has none")
        review = _CHEAT_REVIEWS.get(self.executioner or "", hangman.review)
        return review(self.likely_words, self.boards[skip:], self.guesses[skip:], budget=budget)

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
        secret = words.word_of(self.held_words[0])
        known = dict.fromkeys([*words.common_words, *words.secrets])
        common = [word for word in known if len(word) == len(secret)]
        if secret not in common:
            return words
        decent = [*dict.fromkeys([secret, *words.decent(common)])]
        return Lexicon(decent, language=language, name=f"the common words of {words.name}")

    @cached_property
    def dictionary(self) -> Lexicon:
        """A game on a typed secret has no list of its own, so its language's stands in."""
        language = self.words.alphabet.language
        if isinstance(self.words, TypedSecret) and language.base in bundled.BY_LANGUAGE:
            name = bundled.for_language(language.base)
            return Lexicon.load(name, language=language.base, strict_accents=language.is_strict)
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
        rules, moves = fields["rules"], fields["moves"]
        state: HangmanState | ThinkState
        if executioner is None:
            answers = tuple((Question(g), tuple(places_of(g, pattern))) for g, pattern in moves)
            state = ThinkState(shape=rules["start"], lives=rules["lives"], answers=answers)
        else:
            if fields["version"] < 3:
                executioner = _RENAMED_IN_VERSION_3.get(executioner, executioner)
            held = b64decode(fields["secrets"]).decode().split("\n")
            state = HangmanState.of(executioner, rules["lives"], [g for g, _ in moves], held)
            exercise, is_given_up = fields.get("exercise"), bool(fields.get("given_up"))
            state = structs.replace(state, exercise=exercise, is_given_up=is_given_up)
        return cls(state, words, guesser, warning, dict(fields.get("display", {})))
