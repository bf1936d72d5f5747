"""The jobs that start, move and explain games."""

import json
from functools import partial
from typing import Any, NamedTuple, Self

from letterduel import hangman
from letterduel.base.message import Message, Refusal
from letterduel.base.text import quoted
from letterduel.errors import BadInput
from letterduel.hangman.rules.referee import alphabet_alone, as_word_list
from letterduel.messages import ghost_coaching, hangman_coaching
from letterduel.messages.translation import _
from letterduel.play import games
from letterduel.play.game import Move as PlayersMove
from letterduel.play.ghost import Ghost
from letterduel.play.think_of_a_word import ThinkOfAWord
from letterduel.records.states import HangmanState
from letterduel.web import limits
from letterduel.web.schemas import views
from letterduel.web.schemas.ghost_reviews import GhostReview
from letterduel.web.schemas.hangman_reviews import HangmanReview
from letterduel.web.schemas.requests import Move, NewGhost, NewPuzzle
from letterduel.web.storage.rows import Glance, StoredGame, StoredSeat, new_key
from letterduel.web.workers import cache, dispatch, ghost_reviews, hangman_reviews, showing
from letterduel.words import Lexicon, bundled
from letterduel.words.languages import language_named, language_that_spells

_MATCHES_KEPT = 1_500
Review = HangmanReview | GhostReview


class WrittenView(NamedTuple):
    """A view as JSON, and the few fields that a room needs. Its models stay in the worker, since
    passing them on would be a fifth of the server's work."""

    text: str
    revision: int
    turn: int | None
    patience: int
    result: str | None
    has_hints: bool
    offers_clue: bool
    locale: str
    trouble: str | None

    @classmethod
    def of(cls, view: views.View) -> Self:
        fields: dict[str, Any] = {"offers_clue": False, **vars(view)}
        return cls(view.model_dump_json(), *(fields[name] for name in cls._fields[1:]))

    def changed(self, **changes: object) -> Self:
        fields = json.loads(self.text) | changes
        return type(self)(json.dumps(fields), *map(fields.get, self._fields[1:]))


class Update(NamedTuple):
    game: StoredGame
    view: WrittenView


def _replayed(stored: StoredGame) -> games.AnyGame:
    start = partial(games.start, stored.state, stored.players, cache.computers())
    if not isinstance(stored.setup, NewGhost):
        words, is_strict = stored.setup.words, stored.setup.strict_accents
        if stored.puzzle and bundled.DICTIONARIES[words] != stored.puzzle_language:
            return start(alphabet_alone(language_named(stored.puzzle_language, is_strict)))
        return start(cache.lexicon(words, is_strict))
    solver = cache.solver(stored.setup)
    matches = cache.matches(solver)
    game = start(solver, matches.pop(stored.id, None))
    assert isinstance(game, Ghost)
    matches[stored.id] = game.match
    if len(matches) > _MATCHES_KEPT:
        del matches[next(iter(matches))]
    return game


def _note(stored: StoredGame, game: games.AnyGame) -> None:
    stored.state = game.state
    if not isinstance(game, Ghost):
        now = {name: getattr(game.board, name) for name in ("pattern", "lives_left", "status")}
        stored.glance = Glance(**now, is_listed=game.is_listed)


def _update(stored: StoredGame, game: games.AnyGame) -> Update:
    _note(stored, game)
    return Update(stored, WrittenView.of(showing.view(stored, game)))


def opened(stored: StoredGame) -> Update:
    """A new game is dealt."""
    return _update(stored, _replayed(stored))


def moved(stored: StoredGame, move: Move | None) -> Update:
    """With no move, the computer whose turn it is makes one. A quick reply is made at once."""
    game = _replayed(stored)
    if move:
        game.act(game.turn, PlayersMove(move.act, move.text, move.places))
        stored.move_number += 1
        _note(stored, game)
    computer = game.computer_to_move
    if not move or (computer and dispatch.for_moving(stored, computer) is limits.QUICK):
        game.move_computer()
        stored.move_number += 1
    stored.revision += 1
    return _update(stored, game)


def hint(stored: StoredGame) -> str:
    if isinstance(game := _replayed(stored), Ghost):
        tell = ghost_coaching.hint_without_words if stored.hides_words else ghost_coaching.hint
        return tell(game.solver, game.hint())
    return hangman_coaching.hint(game.hint())


def review(stored: StoredGame, only_round: int | None) -> Review:
    """Rounds and moves count from 1 in the API, and from 0 in the engine."""
    _check_not_homework(stored)
    game, budget = _replayed(stored), cache.budget(limits.SECONDS_FOR_A_REVIEW)
    if isinstance(game, Ghost):
        return ghost_reviews.review(game, stored, only_round and only_round - 1, budget)
    return hangman_reviews.review(game.finished(), budget)


def _check_not_homework(stored: StoredGame) -> None:
    if stored.homework:
        raise BadInput(_("homework has no review, which would give its other words away"))


def successor(old: StoredGame, shape: str | None, words: str | None) -> StoredGame:
    """The rematch, not yet dealt. `words` is the list as it is now."""
    game = _replayed(old)
    return StoredGame(
        id=new_key(),
        setup=old.setup.model_copy(update={"words": words}),
        hides_words=old.hides_words,
        seats=[seat.model_copy(update={"former": []}) for seat in old.seats],
        host=old.host,
        state=game.rematch(shape) if isinstance(game, ThinkOfAWord) else game.rematch(),
        series=old.series or old.id,
    )


def retried(old: StoredGame, move: int, host: str) -> Update:
    _check_not_homework(old)
    game, setup = _replayed(old).retried(move - 1), old.setup
    if isinstance(game.state, HangmanState):
        setup = setup.model_copy(update={"executioner": game.state.executioner})
    seats = [
        StoredSeat(computer=seat.computer, holder=None if seat.computer else host)
        for seat in game.seats
    ]
    new = StoredGame(
        id=new_key(), setup=setup, seats=seats, host=host, state=game.state, is_practice=True
    )
    new.hides_words = old.hides_words
    return _update(new, game)


def checked_puzzle(setup: NewPuzzle) -> tuple[NewPuzzle, str]:
    """With its language settled and its secret blanked out of the clue; and its opening board."""
    language = (
        language_named(setup.language) if setup.language else language_that_spells(setup.secret)
    )
    language = language.strict if setup.strict_accents else language
    typed = as_word_list(setup.secret, language.code)
    strange = [letter for letter in typed.alphabet.letters if not language.has_letter(letter)]
    if strange:
        raise BadInput(
            Refusal(
                "{move} is not a letter in {name}.",
                move=quoted(strange[0]),
                name=Message(language.name),
            )
        )
    with_clue = Lexicon(typed.entries, language=language.code, clues=[setup.clue])
    game = hangman.Game(hangman.Fair(with_clue, cache.computers().rng))
    settled = {"secret": typed.entries[0], "language": language.base, "clue": game.clue or ""}
    return setup.model_copy(update=settled), game.pattern
