"""One guesser against one executioner, game after game."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from letterduel.arena.bots.builtin import BuiltIn
from letterduel.arena.bots.entrants import Contestant, Ended, Entrant, Forfeit, Role
from letterduel.arena.bots.models import Model
from letterduel.arena.bots.objects import InProcess
from letterduel.arena.bots.remote import Remote
from letterduel.arena.settings import AnnotatedResult, GameResult, Settings
from letterduel.base.text import quoted
from letterduel.errors import BadInput, IllegalMove, UnreadableMove
from letterduel.hangman import Board, Executioner, Game, Status
from letterduel.words import Lexicon
from letterduel.words.entries import count_letters

_SECONDS_BETWEEN_BATCHES = 0.1
_UNUSED_DICE = Random(0)


class Pairing(NamedTuple):
    guesser: Entrant
    executioner: Entrant
    games: int
    played: Sequence[GameResult] = ()
    """Its first games, from an earlier run."""


Deliver = Callable[[list[GameResult]], None]
Batch = tuple[int, list[GameResult]]  # with the number of its pairing


def seed_for(settings: Settings, entrant: Entrant, game: int) -> int:
    """It does not depend on the opponent, so every guesser meets the same words.

    It has 53 bits, which any language's JSON can hold. Game 0 stands for the match.
    """
    text = f"{settings.seed}/{entrant.role}/{entrant.name}/{game}"
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest()) >> 3


def contestant(entrant: Entrant, settings: Settings) -> Contestant:
    if entrant.is_built_in:
        return BuiltIn(entrant, settings)
    if entrant.model:
        return Model(entrant, settings)
    kind = Remote if entrant.command else InProcess
    return kind(entrant, settings, seed_for(settings, entrant, 0))


def lawful_word(chosen: str, words: Lexicon, length: int | None) -> str:
    """Folded. Raises Forfeit."""
    word = words.word_of(chosen)
    if word not in words:
        raise Forfeit(Role.EXECUTIONER, f"illegal move: {quoted(word)} is not in the list")
    if length not in (None, count_letters(word)):
        raise Forfeit(Role.EXECUTIONER, f"illegal move: {quoted(word)} has not {length} letters")
    return word


def play_match(settings: Settings, pairing: Pairing, deliver: Deliver) -> None:
    """Results are delivered as they come: singly if a submitted bot plays, else many a second."""
    is_slow = any(side.command or side.model for side in (pairing.guesser, pairing.executioner))
    interval = 0 if is_slow else _SECONDS_BETWEEN_BATCHES
    with closing(Encounter(settings, pairing)) as match:
        batch, due = list[GameResult](), time.monotonic() + interval
        for result in match.remaining_games():
            batch.append(result)
            if result.number == pairing.games or time.monotonic() >= due:
                deliver(batch)
                batch, due = [], time.monotonic() + interval


def replayed(words: Lexicon, lives: int, result: GameResult) -> Game | None:
    """None for a game that was forfeited before it had a word."""
    if not result.held_words:
        return None
    game = Game(_Keeper(words, result.held_words[0]), lives=lives)
    for number, guess in enumerate(result.guesses, 1):
        game.repeat(guess, result.held_words[min(number, len(result.held_words) - 1)])
    return game


class _Keeper(Executioner):
    """Holds the word that a contestant chose."""

    commits = False

    def __init__(self, lexicon: Lexicon, word: str, cheat: Contestant | None = None) -> None:
        super().__init__(lexicon, _UNUSED_DICE)
        self.word, self._cheat = word, cheat

    def choose(self, length: int | None = None) -> str:
        return self.word

    def reconsider(self, board: Board, guess: str, word: str) -> str:
        if self._cheat is None:
            return word
        return self.lexicon.alphabet.fold(self._cheat.reconsider(board, guess, word))


class Encounter:
    def __init__(self, settings: Settings, pairing: Pairing) -> None:
        self._settings, self._pairing = settings, pairing
        self.guesser = contestant(pairing.guesser, settings)
        self.executioner = contestant(pairing.executioner, settings)
        self._words, self._is_trusted = settings.secret_words, pairing.executioner.is_built_in

    def remaining_games(self) -> Iterator[GameResult]:
        """Both sides catch up with the games already played; the rest are played as asked for."""
        for result in self._pairing.played:
            self._recall(result)
        return map(self.play, range(len(self._pairing.played) + 1, self._pairing.games + 1))

    def close(self) -> None:
        with closing(self.guesser):
            self.executioner.close()

    def play(self, number: int) -> GameResult:
        settings, game = self._settings, None
        self.guesser.begin(seed_for(settings, self._pairing.guesser, number))
        self.executioner.begin(seed_for(settings, self._pairing.executioner, number))
        try:
            cheat = self.executioner if self._pairing.executioner.cheats else None
            game = Game(_Keeper(self._words, self._chosen_word(), cheat), lives=settings.lives)
            self._play_out(game)
            result = self._result(number, game, game.status is Status.WON)
        except Forfeit as forfeit:
            result = self._result(number, game, forfeit.role is Role.EXECUTIONER)
            result = result._replace(forfeited_by=forfeit.role.value, reason=str(forfeit))
        if game is not None:
            for_guesser, for_executioner = self._news(game, result)
            self.guesser.learn(for_guesser)
            self.executioner.learn(for_executioner)
        if any(texts := (self.guesser.printed(), self.executioner.printed())):
            result = AnnotatedResult(*result)
            result.printed = {r.value: text for r, text in zip(Role, texts, strict=True) if text}
        return result

    def _recall(self, result: GameResult) -> None:
        settings, pairing, number = self._settings, self._pairing, result.number
        game = replayed(self._words, settings.lives, result)
        for_guesser, for_executioner = self._news(game, result) if game else (None, None)
        self.guesser.recall(seed_for(settings, pairing.guesser, number), for_guesser)
        self.executioner.recall(seed_for(settings, pairing.executioner, number), for_executioner)

    def _chosen_word(self) -> str:
        length = self._settings.length
        word = self.executioner.choose(length)
        return word if self._is_trusted else lawful_word(word, self._words, length)

    def _play_out(self, game: Game) -> None:
        try:
            while game.status is Status.PLAYING:
                game.guess(self.guesser.guess(game.board))
        except (IllegalMove, UnreadableMove) as error:
            raise Forfeit(Role.GUESSER, f"illegal move: {error}") from None
        except BadInput as error:
            raise Forfeit(Role.EXECUTIONER, f"illegal move: {error}") from None

    def _result(self, number: int, game: Game | None, won: bool) -> GameResult:
        if game is None:
            return GameResult(number, won, (), ())
        held = game.held_words if game.swaps else game.held_words[:1]
        return GameResult(number, won, game.guesses, tuple(map(self._words.word_of, held)))

    def _news(self, game: Game, result: GameResult) -> tuple[Ended, Ended]:
        word, board = result.held_words[-1], game.board
        is_known = self._settings.reveal or board.status is Status.WON
        return (
            Ended(result.won, board, result.guesses, word if is_known else None),
            Ended(not result.won, board, result.guesses, word),
        )
