"""The jobs that deal a game, move in it and give a hint."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple, Self

from cachetools import LRUCache
from msgspec import json, structs

from letterduel.app import limits, workbench
from letterduel.app.encoding import encode
from letterduel.app.games import dispatch, showing
from letterduel.app.games.requests import NewGhost, NewMove
from letterduel.app.games.results import View
from letterduel.app.games.sentences import hints
from letterduel.app.games.stored import Glance, StoredGame
from letterduel.app.keys import new_key
from letterduel.ghost import Match, Solver
from letterduel.hangman.rules.referee import alphabet_alone
from letterduel.play import games
from letterduel.play.events import Event
from letterduel.play.game import Move
from letterduel.play.ghost import Ghost
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.records.literal_games import as_played
from letterduel.records.states import HangmanState, ThinkState
from letterduel.words import Lexicon, bundled
from letterduel.words.languages import language_named

_MATCHES_KEPT, EVENTS_KEPT = 1_500, 12


class WrittenView(NamedTuple):
    """A view as JSON, and the few fields that a room needs. Its results stay in the worker, since
    passing them on would be a fifth of the server's work."""

    text: bytes
    revision: int
    turn: int | None
    patience: int
    result: str | None
    has_hints: bool
    offers_clue: bool
    locale: str
    trouble: str | None

    @classmethod
    def of(cls, view: View) -> Self:
        fields: dict[str, Any] = {"offers_clue": False, **vars(view)}
        return cls(encode(view), *(fields[name] for name in cls._fields[1:]))

    def changed(self, **changes: object) -> Self:
        fields = json.decode(self.text) | changes
        return type(self)(encode(fields), *map(fields.get, self._fields[1:]))


class Update(NamedTuple):
    game: StoredGame
    view: WrittenView


@lru_cache(12)
def _matches(solver: Solver) -> LRUCache[str, Match[Solver]]:
    """By game, to spare a replay."""
    return LRUCache(_MATCHES_KEPT)


def replayed(stored: StoredGame) -> games.AnyGame:
    start = partial(games.start, stored.state, stored.players, workbench.computers())
    if not isinstance(stored.setup, NewGhost):
        return start(_words(stored))
    solver = workbench.solver(stored.setup, bool(stored.upload) and not stored.has_notation)
    matches = _matches(solver)
    game = start(solver, matches.pop(stored.id, None))
    assert isinstance(game, Ghost)
    matches[stored.id] = game.match
    return game


def _words(stored: StoredGame) -> Lexicon:
    name, is_strict, state = stored.setup.words or "", stored.setup.strict_accents, stored.state
    if stored.puzzle and bundled.DICTIONARIES[bundled.plain(name)] != stored.puzzle_language:
        words = alphabet_alone(language_named(stored.puzzle_language, is_strict))
    else:
        words = workbench.lexicon(name, is_strict)
    if stored.has_notation:
        return words
    secret = state.secret if isinstance(state, HangmanState) else None
    return as_played(words, [state.shape if isinstance(state, ThinkState) else secret or ""])


def _note(stored: StoredGame, game: games.AnyGame) -> None:
    stored.state = game.state
    if not isinstance(game, Ghost):
        now = {name: getattr(game.board, name) for name in ("pattern", "lives_left", "status")}
        stored.glance = Glance(**now, is_listed=game.is_listed)


def shown(stored: StoredGame, game: games.AnyGame) -> Update:
    _note(stored, game)
    return Update(stored, WrittenView.of(showing.view(stored, game)))


def opened(stored: StoredGame) -> Update:
    """A new game is dealt."""
    return shown(stored, replayed(stored))


def moved(stored: StoredGame, move: NewMove | None) -> Update:
    """With no move, the computer whose turn it is makes one. A quick reply is made at once."""
    game = replayed(stored)

    def make(one_move: Callable[[], list[Event]]) -> None:
        round = len(game.match.rounds) if isinstance(game, Ghost) else None
        events = [(stored.move_number + 1, round, event) for event in one_move()]
        stored.events = (*stored.events, *events)[-EVENTS_KEPT:]
        stored.move_number += 1

    if move:
        make(partial(game.act, game.turn, Move(move.act, move.text, move.places)))
        _note(stored, game)
    computer = game.computer_to_move
    if not move or (computer and dispatch.for_moving(stored, computer) is limits.QUICK):
        make(game.move_computer)
    stored.revision += 1
    return shown(stored, game)


def hint(stored: StoredGame) -> str:
    if isinstance(game := replayed(stored), Ghost):
        tell = hints.without_words if stored.hides_words else hints.in_ghost
        return tell(game.solver, game.hint())
    return hints.in_hangman(game.hint())


def successor(old: StoredGame, shape: str | None, words: str | None) -> StoredGame:
    """The rematch, not yet dealt. `words` is the list as it is now."""
    game = replayed(old)
    return StoredGame(
        id=new_key(),
        setup=structs.replace(old.setup, words=words),
        hides_words=old.hides_words,
        has_notation=True,
        seats=[structs.replace(seat, former=()) for seat in old.seats],
        host=old.host,
        state=game.rematch(shape) if isinstance(game, ThinkOfAWord) else game.rematch(),
        series=old.series or old.id,
    )
