"""A Hangman word that one person sets, and anyone with its link may try."""

from letterduel.errors import BadInput
from letterduel.messages.names import player_title
from letterduel.messages.translation import _
from letterduel.records.states import HangmanState
from letterduel.web import limits, seating
from letterduel.web.routes.context import GameAnswer, Id, Services, Token, check_owner, your_game
from letterduel.web.routes.router import Request, Router
from letterduel.web.schemas.requests import NewHangman, NewPuzzle, Player, SeatWish
from letterduel.web.schemas.views import Attempt, Puzzle
from letterduel.web.storage.rows import StoredGame, StoredPuzzle, fingerprint, new_key
from letterduel.web.workers import games as jobs
from letterduel.words import bundled

router = Router("/puzzles")


@router.post("", status_code=201)
async def set_word(setup: NewPuzzle, request: Request, server: Services) -> Puzzle:
    """The id says nothing of the word. The token shows who has tried it."""
    server.new_games.spend(request.scope)
    setup, pattern = await server.pools[limits.QUICK].run(jobs.checked_puzzle, setup)
    token = new_key()
    puzzle = StoredPuzzle(id=new_key(), owner=fingerprint(token), setup=setup, pattern=pattern)
    await server.store.add_puzzle(puzzle)
    return _public(puzzle).model_copy(update={"token": token})


@router.get("/{id}")
async def get_puzzle(id: Id, token: Token, server: Services) -> Puzzle:
    puzzle = await server.store.puzzle(id)
    shown = _public(puzzle)
    if fingerprint(token) == puzzle.owner:
        shown.secret = puzzle.setup.secret
        shown.attempts = [*map(_attempt, await server.store.attempts(id))]
    return shown


@router.post("/{id}/games", status_code=201)
async def try_puzzle(id: Id, player: Player, request: Request, server: Services) -> GameAnswer:
    """Start a game of your own on this word."""
    server.new_games.spend(request.scope)
    wanted, token = (await server.store.puzzle(id)).setup, new_key()
    if player.computer and wanted.language not in bundled.BY_LANGUAGE:
        raise BadInput(_("the computer has no words of that language to guess with"))
    setup = NewHangman(
        game="hangman",
        players=(SeatWish(**player.model_dump()),),
        words=bundled.for_language(wanted.language),
        clue=True,
        **wanted.model_dump(include={"lives", "theme", "hints", "strict_accents"}),
    )
    game = seating.new_game(setup, token)
    game.puzzle, game.puzzle_language = id, wanted.language
    game.state = HangmanState(lives=wanted.lives, secret=wanted.secret, clue=wanted.clue or None)
    return await your_game(server, await server.rooms.create(game), None, token)


@router.delete("/{id}", status_code=204)
async def delete_puzzle(id: Id, token: Token, server: Services) -> None:
    """With all its games."""
    check_owner((await server.store.puzzle(id)).owner, token)
    await server.store.delete_puzzle(id)
    await server.rooms.forget()


def _public(puzzle: StoredPuzzle) -> Puzzle:
    setup = puzzle.setup
    return Puzzle(id=puzzle.id, pattern=puzzle.pattern, lives=setup.lives, language=setup.language)


def _attempt(game: StoredGame) -> Attempt:
    first = game.seats[0].occupant_at(0)
    name = first.name or player_title(first.computer or "")
    assert game.glance
    return Attempt(game_id=game.id, name=name, **game.glance.model_dump(exclude={"is_listed"}))
